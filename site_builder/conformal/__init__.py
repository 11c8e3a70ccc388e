"""The method itself: arrays in, arrays out. Knows nothing of files, settings or pages."""
