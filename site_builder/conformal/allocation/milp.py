"""One allocation problem as a binary MILP, solved by HiGHS.

    minimise    sum of step[b] * x[b]      x[b] = 1: the rank of ball b reaches at least its level
    subject to  x[b] >= x[b + 1]           for successive balls of one rank
                missed[i] + sum over ranks of x[smallest ball that covers case i] >= 1
                sum of missed[i] <= n - required

`missed` can stay continuous: with binary x, it is forced to 1 or free to be 0.
"""

from dataclasses import dataclass

import highspy
import numpy as np
from highspy import HighsModelStatus, HighsStatus, SolutionStatus

from ..arrays import Floats, Ints
from .problem import Problem

OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    # With a near-optimal cutoff, everything but plain branch and bound costs more than it saves.
    "presolve": "off",
    "mip_allow_restart": False,
    "mip_allow_cut_separation_at_nodes": False,
    "mip_detect_symmetry": False,
    "mip_find_analytic_centre": False,
    "mip_heuristic_effort": 0.0,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_pool_soft_limit": 1,
    "mip_pscost_minreliable": 0,
}
SCALE = 1000
"""The cutoff in the units that HiGHS sees: its tolerances are absolute, so tiny costs fail."""


@dataclass(frozen=True)
class Outcome:
    levels: Ints | None
    """(K,) the best allocation found, if any."""
    bound: float
    """Proved: the problem has no allocation with a lower objective."""
    nodes: int


def solve(problem: Problem, cutoff: float, gap: float, node_limit: int) -> Outcome:
    """Look for an allocation cheaper than `cutoff`, to within a relative `gap` of the best."""
    ranks, levels = problem.balls(cutoff)
    if not ranks.size:
        return Outcome(None, cutoff, 0)
    highs = _model(problem, ranks, levels, SCALE / cutoff)
    limits = {"objective_bound": float(SCALE), "mip_rel_gap": gap, "mip_max_nodes": node_limit}
    for name, value in (OPTIONS | limits).items():
        _check(highs.setOptionValue(name, value), f"option {name} = {value!r}")
    highs.run()

    status, info = highs.getModelStatus(), highs.getInfo()
    if status == HighsModelStatus.kInfeasible:  # Nothing lies below the cutoff.
        return Outcome(None, cutoff, info.mip_node_count)
    if status not in (HighsModelStatus.kOptimal, HighsModelStatus.kSolutionLimit):
        raise RuntimeError(f"HiGHS stopped with: {highs.modelStatusToString(status)}")
    best = None
    if info.primal_solution_status == SolutionStatus.kSolutionStatusFeasible:
        taken = np.array(highs.getSolution().col_value[: len(ranks)]) > 0.5
        best = np.zeros_like(problem.floor)
        np.maximum.at(best, ranks[taken], levels[taken])
    return Outcome(best, min(info.mip_dual_bound / SCALE, 1) * cutoff, info.mip_node_count)


def _model(problem: Problem, ranks: Ints, levels: Ints, scale: float) -> highspy.Highs:
    """Columns are the balls' x, then the cases' `missed`."""
    balls, n = np.arange(len(ranks)), len(problem.reach)
    missed = len(balls) + np.arange(n)
    absent = len(balls) + n
    upper = balls[1:][ranks[1:] == ranks[:-1]]
    steps = problem.costs[ranks, levels]
    steps[upper] -= steps[upper - 1]
    smallest = np.full(problem.costs.shape, absent)
    smallest[ranks, levels] = balls
    smallest = np.minimum.accumulate(smallest[:, ::-1], axis=1)[:, ::-1]
    covering = smallest[np.arange(len(smallest)), problem.reach]

    highs = highspy.Highs()
    highs.silent()

    def require(columns: Ints, signs: Floats | int, at_least: int) -> None:
        """A row for each line of `columns`, leaving out the absent ones."""
        present = columns != absent
        sizes, values = present.sum(axis=1), np.broadcast_to(signs, columns.shape)[present]
        low, high = np.full(len(columns), float(at_least)), np.full(len(columns), np.inf)
        starts = sizes.cumsum() - sizes
        added = highs.addRows(len(low), low, high, len(values), starts, columns[present], values)
        _check(added, "rows")

    _check(highs.addVars(absent, np.zeros(absent), np.ones(absent)), "columns")
    _check(highs.changeColsCost(len(balls), balls, (steps * scale).tolist()), "costs")
    _check(highs.changeColsIntegrality(len(balls), balls, np.ones_like(balls)), "binaries")
    _check(highs.changeObjectiveOffset(problem.spent * scale), "offset")
    require(np.column_stack([upper - 1, upper]), np.array([1.0, -1.0]), 0)
    require(np.column_stack([covering, missed]), 1, 1)
    require(missed[None], -1, problem.required - n)
    return highs


def _check(status: HighsStatus, what: str) -> None:
    """HiGHS reports a rejected call only through its return value."""
    if status == HighsStatus.kError:
        raise RuntimeError(f"HiGHS {highspy.Highs().version()} rejected the {what}")
