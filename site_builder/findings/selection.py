"""Which screened runs the page shows."""

import math

from ..results.format import Run

SHOWN = 3


def ratio(run: Run) -> float:
    """ORCA's mean set size over PCP's."""
    return size_ratio(run.methods["orca"].mean_size, run.methods["pcp"].mean_size)


def size_ratio(size: float, reference: float) -> float:
    """With whole-number data a set can be a few points, of size 0."""
    return size / reference if reference else math.inf if size else 1.0


def favours_orca(run: Run) -> bool:
    """Whether ORCA is smaller than PCP by more than rounding."""
    return ratio(run) < 1 - 1e-8


def select(runs: list[Run], show: list[int] | None) -> list[Run]:
    """The pinned seeds; else the first that favour ORCA; else, if none does, the first."""
    if show is None:
        return ([run for run in runs if favours_orca(run)] or runs)[:SHOWN]
    by_seed = {run.seed: run for run in runs}
    return [by_seed[seed] for seed in show]
