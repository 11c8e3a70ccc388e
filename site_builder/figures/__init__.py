"""Stored results as Plotly figures, each defined once for both the page and the export."""
