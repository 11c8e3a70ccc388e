"""site.toml as validated, frozen models."""
