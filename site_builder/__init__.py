"""Builds the ORCA project page: settings, experiments, results, figures, site."""
