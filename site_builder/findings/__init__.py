"""What stored results show: which runs to plot, and what may be said about them."""
