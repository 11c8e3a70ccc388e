"""Timings of the commands and the page. Run `make bench` on an otherwise idle machine."""
