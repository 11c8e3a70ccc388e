"""Find the allocation: a greedy start, screening into small problems, and HiGHS on each."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from . import milp
from .greedy import greedy
from .problem import Candidates, Problem, candidate_radii
from .screening import FEW_BALLS, screen

EXACT_NODES = 500
"""For this many nodes the search aims at the optimum itself; then it settles for the gap."""
START_NODES = 10
"""What taking up a problem counts as, so that the node limit also bounds their number."""
TOLERANCE = 1e-7


@dataclass(frozen=True)
class Allocation:
    radii: Floats
    """(K,) the base radius of each rank."""
    objective: float
    gap: float
    """Proved: no allocation's objective is below `objective * (1 - gap)`."""


def allocate(
    distance: Floats,
    dimension: int,
    required: int,
    *,
    candidates: Candidates,
    min_radius: float,
    relative_gap: float,
    node_limit: int,
) -> Allocation:
    """Minimise `sum(radii ** dimension)` so that `required` of the cases (n, K) are covered."""
    radii = candidate_radii(distance, candidates, min_radius)
    # In units of the smallest ball that covers enough alone, whatever the units of the data.
    unit = max(np.sort(distance, axis=0)[required - 1].min(), min_radius) or radii.max() or 1
    volumes = (radii / unit) ** dimension
    search = _Search(Problem.of(distance, radii, volumes, required), volumes)
    search.run(0, min(EXACT_NODES, node_limit))
    search.run(relative_gap, node_limit)
    best = radii[np.arange(len(radii)), search.levels]
    return Allocation(best, float((best**dimension).sum()), search.gap())


class _Search:
    """The best allocation so far, and the problems in which a better one may still lie."""

    def __init__(self, whole: Problem, volumes: Floats) -> None:
        self.volumes = volumes
        self.open = [whole]
        self.nodes = 0
        self.levels, self.objective = whole.floor, np.inf
        self.lowest_cutoff = np.inf
        if whole.required > 0:
            alone = np.sort(whole.reach, axis=0)[whole.required - 1]
            ranks = np.arange(len(alone))
            self.offer(whole, alone * (ranks == whole.costs[ranks, alone].argmin()))

    def offer(self, problem: Problem, levels: Ints | None) -> None:
        """Keep an allocation of `problem` if it covers enough and is the cheapest yet."""
        if levels is None or (problem.reach <= levels).any(axis=1).sum() < problem.required:
            return
        levels = np.maximum(levels, problem.floor)
        objective = float(self.volumes[np.arange(len(levels)), levels].sum())
        if objective < self.objective:
            self.levels, self.objective = levels, objective

    def run(self, gap: float, node_limit: int) -> None:
        """Work on the most promising problem until `gap` is proved or the nodes are spent."""
        while self.open and self.nodes < node_limit:
            self.open.sort(key=lambda problem: -problem.bound)
            if self.open[-1].bound >= self.objective * (1 - gap - TOLERANCE):
                return
            self.open += self.narrow(self.open.pop(), gap, node_limit - self.nodes)

    def narrow(self, problem: Problem, gap: float, nodes: int) -> list[Problem]:
        """What is still open of `problem` after one step of work on it."""
        if problem.required <= 0:
            self.offer(problem, problem.floor)
            return []
        if not problem.feasible():
            return []
        balls = len(problem.balls(self.objective)[0])
        # Nodes of a large problem count several times. Fitted so that each is about a millisecond.
        weight = max(1, int((balls * (len(problem.reach) + 150) / 20_000) ** 1.1))
        if balls > FEW_BALLS:
            self.offer(problem, greedy(problem, self.objective))
            cutoff = self.objective * (1 - gap)
            self.lowest_cutoff = min(self.lowest_cutoff, cutoff)
            branches = screen(problem, cutoff)
            self.nodes += weight * (START_NODES + len(branches) // 4)
            return branches
        outcome = milp.solve(problem, self.objective * (1 - gap), gap, max(1, nodes // weight))
        self.nodes += weight * (START_NODES + outcome.nodes)
        self.offer(problem, outcome.levels)
        return [replace(problem, bound=max(problem.bound, outcome.bound))]

    def gap(self) -> float:
        bound = min(self.objective, self.lowest_cutoff, *(problem.bound for problem in self.open))
        return round(1 - bound / self.objective, 6) if self.objective else 0.0
