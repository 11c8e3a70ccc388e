"""Rule out balls by Lagrangian bounds, so that HiGHS gets small and tight problems.

The problem's LP relaxation is weak because it can buy a fraction of a large ball. So split it
into one branch for each ball that could be the dearest, and bound all branches together.

The bound: put any price >= 0 on each case. An allocation covers `required` cases, so it collects
at least the sum of that many lowest prices; and no rank can profit by more than its best ball's
prices less that ball's cost. The first minus the second is thus at most the allocation's cost.
Subgradient steps look for the prices that make this largest. Poor prices only rule out less.
"""

import numpy as np

from ..arrays import Floats, Ints, Mask, blocks
from .problem import Problem

STEPS = 150
"""Subgradient steps, and down to a third of that where branches come in thousands."""
FEW_BALLS = 30
"""HiGHS settles a problem of this many balls in a millisecond or two."""
MARGIN = 1e-4
"""Given away on every bound, relative to the cutoff: far more than single precision loses."""


def screen(problem: Problem, cutoff: float) -> list[Problem]:
    """Smaller problems that between them hold every allocation up to `cutoff`."""
    budget = cutoff * (1 + MARGIN) - problem.spent
    ranks, levels = problem.balls(cutoff * (1 + MARGIN))
    if not ranks.size:
        return []
    # With many levels, one branch stands for a run of them: from `lowest` up to `highest`.
    runs = ranks * problem.costs.shape[1] + levels // problem.stride
    first = np.flatnonzero(np.diff(runs, prepend=-1))
    last = np.append(first[1:], len(runs)) - 1
    rank, lowest, highest = ranks[first], levels[first], levels[last]

    steps = max(STEPS // 3, min(STEPS, STEPS * 2000 // len(rank)))
    branches = []
    for rows in blocks(len(rank), problem.costs.size, size=1 << 20):
        costs = _branch_costs(problem, rank[rows], lowest[rows], highest[rows], budget)
        left = 1 - problem.costs[rank[rows], lowest[rows]] / budget
        uncovered = ~problem.covers(rank[rows], lowest[rows])
        for row, bound, allowed in _survivors(problem, costs, uncovered, left, steps):
            r, level = rank[rows][row], lowest[rows][row]
            total = problem.spent + problem.costs[r, level] + bound * budget - MARGIN * cutoff
            padding = (0, 0), (0, problem.costs.shape[1] - len(allowed))
            branch = problem.taking(r, level, np.pad(allowed.T, padding), max(total, problem.bound))
            branches.append(branch)
    return branches


def _branch_costs(
    problem: Problem, rank: Ints, lowest: Ints, highest: Ints, budget: float
) -> Floats:
    """(S, L, K) what each further ball costs in each branch, as a share of the budget."""
    table = (problem.costs.T / budget).clip(max=2).astype(np.float32)
    paid, dearest = table[lowest, rank], table[highest, rank]
    costs = np.where(table <= np.minimum(dearest, 1 - paid)[:, None, None], table, np.inf)
    level = np.arange(len(table))
    growth = (level > lowest[:, None]) & (level <= highest[:, None])
    costs[np.arange(len(rank)), :, rank] = np.where(growth, table.T[rank] - paid[:, None], np.inf)
    costs[:, 0] = 0
    in_use = np.flatnonzero((costs <= 1).any(axis=(0, 2)))
    return costs[:, : in_use[-1] + 1].copy()


def _survivors(
    problem: Problem, costs: Floats, uncovered: Mask, left: Floats, steps: int
) -> list[tuple[int, float, Mask]]:
    """The index, bound and possible balls (L, K) of each branch that may finish within `left`."""
    _, n_levels, k = costs.shape
    levels, ranks = np.divmod(np.arange(n_levels * k), k)
    covers = problem.covers(ranks, levels).astype(np.float32)
    rows, left = np.arange(len(costs)), left.astype(np.float32)
    prices = _first_prices(problem, uncovered, left)
    direction, bounds = np.zeros_like(prices), np.zeros_like(left)

    for step in range(steps):
        top = np.sort(prices)[:, problem.required - 1, None]
        net = costs - (prices @ covers.T).reshape(costs.shape)
        best = net.min(axis=1, keepdims=True)
        bound = (
            np.minimum(prices, top).sum(axis=1) - problem.spare * top[:, 0] + best.sum(axis=(1, 2))
        )
        bounds = np.maximum(bounds, bound)
        if step % 10 == 9:
            costs[net - best > (left - bound)[:, None, None]] = np.inf
            costs[:, 0] = 0
            if np.isfinite(costs[:, 1:]).sum() <= FEW_BALLS:
                break

        bought = (net == best).reshape(len(rows), -1).astype(np.float32) @ covers
        slope = ((prices <= top) - bought) * uncovered
        slope *= (prices > 0) | (slope > 0)
        # Keep the part of the last direction that stops the steps from zigzagging.
        opposed = -np.vecdot(slope, direction) / np.vecdot(direction, direction).clip(1e-3)
        direction = slope + opposed.clip(0)[:, None] * direction
        move = direction * (prices + 0.1 * top + 1e-6)
        length = (1.05 * left - bound) / np.vecdot(move, direction).clip(1e-9)
        prices = (prices + move * (length * 1.5 * (1 - 0.9 * step / steps))[:, None]).clip(0, 2)

        if not (alive := bounds <= left).all():
            state = rows, left, bounds, costs, uncovered, prices, direction
            rows, left, bounds, costs, uncovered, prices, direction = (a[alive] for a in state)
            if not rows.size:
                break
    return list(zip(rows.tolist(), bounds.tolist(), np.isfinite(costs), strict=True))


def _first_prices(problem: Problem, uncovered: Mask, left: Floats) -> Floats:
    """(S, n) prices in proportion to the least that any ball pays per case to cover each case."""
    ranks = np.arange(len(problem.costs))
    counts = np.zeros(problem.costs.shape)
    np.add.at(counts, (ranks, problem.reach), 1)
    per_case = problem.costs / counts.cumsum(axis=1).clip(1)
    from_level = np.minimum.accumulate(per_case[:, ::-1], axis=1)[:, ::-1]
    cheapest = from_level[ranks, problem.reach].min(axis=1)
    top = np.sort(cheapest)[problem.required - 1]
    need = uncovered.sum(axis=1) - problem.spare
    scale = 0.4 * left / need.clip(1)
    return np.asarray(uncovered * np.minimum(cheapest / top, 1) * scale[:, None], np.float32)
