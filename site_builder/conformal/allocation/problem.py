"""The allocation problem in discrete form: each rank picks a level among its candidate radii."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints, Mask

type Candidates = int | Literal["all"]

LOWEST_QUANTILE = 0.08


def candidate_radii(distance: Floats, candidates: Candidates, min_radius: float) -> Floats:
    """Each rank's ascending candidates (K, L), from the exploration distances (n, K)."""
    if candidates == "all":
        radii = np.sort(distance, axis=0)
    else:
        radii = np.quantile(distance, np.linspace(LOWEST_QUANTILE, 1, candidates - 1), axis=0)
    return np.maximum(np.pad(radii.T, ((0, 0), (1, 0))), min_radius)


@dataclass(frozen=True)
class Problem:
    """What is left to decide once each rank has at least its `floor` level.

    A *ball* is a rank at a level above its floor. Level 0 stands for leaving the rank alone.
    """

    costs: Floats
    """(K, L) what each ball adds to the objective; infinite if it is ruled out."""
    all_reach: NDArray[np.int16]
    """(cases, K) the lowest level at which each rank covers each exploration case."""
    spare: int
    """How many cases may stay uncovered."""
    floor: Ints
    """(K,) the levels already taken."""
    spent: float
    """The objective at the floor."""
    bound: float
    """No allocation of this problem has a lower objective."""

    @classmethod
    def of(cls, distance: Floats, radii: Floats, volumes: Floats, required: int) -> Self:
        """The whole problem, for candidates `radii` (K, L) that cost `volumes` (K, L)."""
        ranks = np.arange(len(radii))
        reach = np.array([radii[r].searchsorted(distance[:, r]) for r in ranks], np.int16).T
        # A level that reaches no case beyond those of the level below is never worth its cost.
        costs = np.full(radii.shape, np.inf)
        costs[ranks, reach] = (volumes - volumes[:, :1])[ranks, reach]
        costs[:, 0] = 0
        spent = float(volumes[:, 0].sum())
        return cls(costs, reach, len(reach) - required, 0 * ranks, spent, spent)

    @cached_property
    def reach(self) -> NDArray[np.int16]:
        """(n, K) the rows of `all_reach` for the cases that the floor leaves uncovered."""
        return np.asarray(self.all_reach[(self.all_reach > self.floor).all(axis=1)])

    @property
    def required(self) -> int:
        """How many of those n cases must be covered."""
        return len(self.reach) - self.spare

    @property
    def stride(self) -> int:
        """How many neighbouring levels to treat as one where a coarse view is enough."""
        return max(1, self.costs.shape[1] // 20)

    def balls(self, cutoff: float) -> tuple[Ints, Ints]:
        """The rank and level of each ball that an objective up to `cutoff` can pay for."""
        ranks, levels = np.nonzero(self.costs[:, 1:] <= cutoff - self.spent)
        return ranks, levels + 1

    def feasible(self) -> bool:
        """Whether all the balls together cover enough cases."""
        highest = (np.isfinite(self.costs) * np.arange(self.costs.shape[1])).max(axis=1)
        return bool((self.reach <= highest).any(axis=1).sum() >= self.required)

    def covers(self, ranks: Ints, levels: Ints) -> Mask:
        """(balls, n) which cases each of these balls covers."""
        return self.reach.T[ranks] <= levels.astype(np.int16)[:, None]

    def taking(self, rank: int, level: int, allowed: Mask, bound: float) -> Self:
        """The smaller problem that takes one ball and may add only the `allowed` (K, L)."""
        paid = self.costs[rank, level]
        costs = np.where(allowed, self.costs, np.inf)
        costs[rank] -= paid
        costs[:, 0] = 0
        floor = self.floor.copy()
        floor[rank] = level
        return replace(self, costs=costs, floor=floor, spent=self.spent + paid, bound=bound)
