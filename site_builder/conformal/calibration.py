"""Calibrate: score cases against a union of closed balls, and scale the balls to cover.

Standard CP, PCP and ORCA differ only in their centres and base radii, so all three use these.
"""

import numpy as np

from .arrays import Floats, Mask
from .ranks import conformal_rank


def distances(responses: Floats, centres: Floats) -> Floats:
    """From each response (n, d) to its case's centres (n, K, d): shape (n, K)."""
    offsets = centres - responses[:, None]
    squared: Floats = np.einsum("nkd,nkd->nk", offsets, offsets)
    return np.sqrt(squared)


def scores(distance: Floats, base: Floats) -> Floats:
    """The least factor by which base radii (K,) must grow to reach each case (n, K)."""
    with np.errstate(divide="ignore", invalid="ignore"):
        factors: Floats = np.where(distance == 0, 0, distance / base).min(axis=1)
    return factors


def threshold(calibration_scores: Floats, coverage: float) -> float:
    """The split-conformal order statistic of the scores (n,)."""
    return float(np.sort(calibration_scores)[conformal_rank(len(calibration_scores), coverage) - 1])


def scaled(base: Floats, factor: float) -> Floats:
    """Radii `factor * base`, rounded so that a case whose score ties with `factor` is covered."""
    radii = factor * base
    for _ in range(2):  # A division and a product each lose at most one floating-point step.
        wider = np.nextafter(radii, np.inf)
        ties = (radii > 0) & (scores(wider[:, None], base[:, None]) <= factor)
        radii = np.where(ties, wider, radii)
    return radii


def covered(distance: Floats, radii: Floats) -> Mask:
    """Whether each case (n, K) lies in at least one of its balls (K,)."""
    return np.asarray((distance <= radii).any(axis=1))
