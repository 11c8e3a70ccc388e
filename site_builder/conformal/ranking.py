"""Explore: order each case's samples from the most crowded to the most isolated."""

import numpy as np

from .arrays import Floats, blocks


def rank(samples: Floats, neighbors: int) -> Floats:
    """Sort samples (n, K, d) by mean distance to their nearest others, ties in drawn order."""
    n, k, _ = samples.shape
    isolation = np.empty((n, k))
    for rows in blocks(n, k * k):
        first, *others = (np.square(x[:, :, None] - x[:, None]) for x in _axes(samples[rows]))
        squared = sum(others, first)
        squared.sort(axis=2)
        # Column 0 is the sample's distance to itself.
        isolation[rows] = np.sqrt(squared[:, :, 1 : neighbors + 1]).mean(axis=2)
    return samples[np.arange(n)[:, None], isolation.argsort(axis=1, kind="stable")]


def _axes(points: Floats) -> Floats:
    """Points (n, K, d) as d contiguous arrays (n, K)."""
    return np.ascontiguousarray(points.transpose(2, 0, 1))
