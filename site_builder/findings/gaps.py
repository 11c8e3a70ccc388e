"""What the solver left unproved."""

from ..results.format import Run


def unproved_gaps(runs: list[Run], relative_gap: float) -> list[float]:
    """The gaps of the runs that reached the node limit before `relative_gap`."""
    return [run.solver.gap for run in runs if run.solver.gap > relative_gap + 1e-6]
