"""A good allocation, fast: the cheaper it is, the more the screening can rule out."""

import numpy as np

from ..arrays import Floats, Ints
from .problem import Problem

STARTS = 100


def greedy(problem: Problem, cutoff: float) -> Ints | None:
    """Levels (K,) that cover enough cases with balls under `cutoff`, if it finds any.

    Completes an allocation from each of the most promising balls, then lowers one rank of the
    best and completes it again for as long as that helps.
    """
    search = _Search(problem, cutoff)
    if not search.ranks.size:
        return None
    promise = np.log(search.covers.sum(axis=0).clip(1)) * 2 - np.log(search.costs)
    first = np.argsort(-promise, kind="stable")[:: search.stride][:STARTS]
    levels = np.zeros((len(first), len(problem.costs)), np.intp)
    levels[np.arange(len(first)), search.ranks[first]] = search.levels[first]
    best, cost = search.complete(levels, np.full(len(first), -1), np.inf)
    while best is not None:
        ranks, lower = np.nonzero(np.arange(problem.costs.shape[1]) < best[:, None])
        ranks, lower = ranks[:: search.stride], lower[:: search.stride]
        levels = np.tile(best, (len(ranks), 1))
        levels[np.arange(len(ranks)), ranks] = lower
        better, cost = search.complete(levels, ranks, cost)
        if better is None:
            break
        best = better
    return best


class _Search:
    """The affordable balls of a problem, laid out to advance many allocations in one step."""

    def __init__(self, problem: Problem, cutoff: float) -> None:
        self.problem = problem
        self.stride = problem.stride
        self.ranks, self.levels = problem.balls(cutoff)
        self.costs = problem.costs[self.ranks, self.levels].astype(np.float32)
        self.covers = problem.covers(self.ranks, self.levels).T.astype(np.float32)

    def complete(self, levels: Ints, frozen: Ints, to_beat: float) -> tuple[Ints | None, float]:
        """Grow allocations (S, K), each but for its `frozen` rank, by least cost per new case.

        Returns the cheapest that comes to cover enough and its cost, if that is below `to_beat`.
        """
        problem, best = self.problem, None
        reach = problem.reach.T.copy()[:, None]
        uncovered = (reach > levels.T.astype(np.int16)[:, :, None]).all(axis=0).astype(np.float32)
        while len(levels):
            paid: Floats = problem.costs[np.arange(len(problem.costs)), levels]
            total, need = paid.sum(axis=1), uncovered.sum(axis=1, keepdims=True) - problem.spare
            gain = np.minimum(uncovered @ self.covers, need)
            gain[frozen[:, None] == self.ranks] = 0
            extra = (self.costs - paid.astype(np.float32)[:, self.ranks]).clip(1e-30)

            # The ball that finishes the job is often not the one with the best ratio.
            finish = np.where(gain >= need, extra, np.inf)
            done = need[:, 0] <= 0
            finished = total + np.where(done, 0, finish.min(axis=1))
            if finished[winner := finished.argmin()] < to_beat * (1 - 1e-6):
                best, to_beat = levels[winner].copy(), float(finished[winner])
                if not done[winner]:
                    last = finish[winner].argmin()
                    best[self.ranks[last]] = self.levels[last]

            rows, ball = np.arange(len(levels)), (gain / extra).argmax(axis=1)
            levels[rows, self.ranks[ball]] = self.levels[ball]
            uncovered *= 1 - self.covers.T[ball]
            going = (gain[rows, ball] > 0) & (total + extra[rows, ball] < to_beat)
            levels, uncovered, frozen = levels[going], uncovered[going], frozen[going]
        return best, to_beat
