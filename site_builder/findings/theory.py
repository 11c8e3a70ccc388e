"""What theory says about coverage and size, to hold the runs against."""

import math

import numpy as np

from ..conformal.arrays import Floats
from ..conformal.ranks import conformal_rank
from ..experiments.mixture import Mixture

POINTS = 20_000


def coverage_bounds(calibrate: int, coverage: float) -> tuple[float, float]:
    """Expected coverage lies between these; the upper one needs scores without ties."""
    return coverage, coverage + 1 / (calibrate + 1)


def coverage_law(calibrate: int, test: int, coverage: float) -> Floats:
    """The chance of covering 0, 1, ..., `test` cases: beta-binomial, for scores without ties."""
    a = conformal_rank(calibrate, coverage)
    b, j = calibrate + 1 - a, np.arange(test)
    log_steps = np.log((test - j) * (j + a) / ((j + 1) * (test - j - 1 + b)))
    log_law = np.append(0, log_steps.cumsum())
    law: Floats = np.exp(log_law - log_law.max())
    return law / law.sum()


def smallest_size(mixture: Mixture, coverage: float) -> float:
    """The size of the highest-density region: no set that covers as much is smaller.

    A region's size is the mean of 1 / density over the points that fall in it. Each component is
    stood in for by evenly spread points on a spiral, so modes of any width are resolved alike.
    """
    index = np.arange(POINTS)
    radius = np.sqrt(-2 * np.log1p(-(index + 0.5) / POINTS))
    angle = index * math.pi * (3 - math.sqrt(5))
    normal = (radius * [np.cos(angle), np.sin(angle)]).T[:, : mixture.origin.dimension]
    components = zip(mixture.means, mixture.sd, strict=True)
    density = np.concatenate([mixture.density(mean + sd * normal) for mean, sd in components])
    order = np.argsort(-density, kind="stable")
    mass = np.repeat(mixture.weights / POINTS, POINTS)[order]
    return float(np.interp(coverage, mass.cumsum(), (mass / density[order]).cumsum()))
