"""The static site: its page, assets and metadata, and a preview server."""
