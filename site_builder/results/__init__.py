"""The stored results: their format, fingerprints, reading and writing."""
