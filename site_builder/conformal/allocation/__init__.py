"""Optimize: the cheapest radius per rank that still covers enough exploration cases."""
