"""A scenario's study runs, summed up."""

from dataclasses import dataclass
from statistics import fmean, median

import numpy as np

from ..conformal.arrays import Floats
from ..results.format import METHODS, Method, Run
from .selection import favours_orca, ratio, size_ratio

CONFIDENCE = 0.95
RESAMPLES = 2000
FEWEST_FOR_INTERVALS = 10


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None
    """None if the runs are too few to tell."""


@dataclass(frozen=True)
class Summary:
    runs: list[Run]
    wins: int
    median_ratio: Estimate
    ratio_of_means: Estimate
    worst: Run
    coverage: dict[Method, Estimate]
    size: dict[Method, float]


def summarise(runs: list[Run]) -> Summary:
    """Intervals are percentile bootstraps that resample whole runs."""
    ratios = [ratio(run) for run in runs]
    sizes = {m: np.array([run.methods[m].mean_size for run in runs]) for m in METHODS}
    size = {method: fmean(values) for method, values in sizes.items()}
    picks = np.random.default_rng(0).integers(len(runs), size=(RESAMPLES, len(runs)))
    orca, pcp = sizes["orca"][picks].mean(axis=1), sizes["pcp"][picks].mean(axis=1)
    means = np.array(list(map(size_ratio, orca, pcp, strict=True)))

    def estimate(value: float, resampled: Floats) -> Estimate:
        tails = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
        low, high = np.quantile(resampled, tails, method="inverted_cdf").tolist()
        return Estimate(value, (low, high) if len(runs) >= FEWEST_FOR_INTERVALS else None)

    coverage = {m: np.array([run.methods[m].coverage for run in runs]) for m in METHODS}
    return Summary(
        runs=runs,
        wins=sum(map(favours_orca, runs)),
        median_ratio=estimate(median(ratios), np.median(np.array(ratios)[picks], axis=1)),
        ratio_of_means=estimate(size_ratio(size["orca"], size["pcp"]), means),
        worst=max(runs, key=ratio),
        coverage={m: estimate(fmean(c), c[picks].mean(axis=1)) for m, c in coverage.items()},
        size=size,
    )
