"""What the commands print: progress, the results table, and which figures moved."""

from collections.abc import Iterable, Iterator

lazy from rich import box
lazy from rich.console import Console
lazy from rich.progress import track
lazy from rich.table import Column, Table

from .config.project import Project
from .findings import numbers
from .findings.gaps import unproved_gaps
from .findings.report import Report
from .findings.selection import ratio
from .findings.study import Summary, summarise
from .results.format import METHODS, Method, Run, Stored

MOST_LINES = 24


def progress(runs: Iterable[Run], total: int) -> Iterable[Run]:
    console = Console(stderr=True)
    label = f"Computing {numbers.count(total, 'run')}"
    if console.is_terminal:
        return track(runs, label, total, console=console, transient=True)
    print(f"{label}...")
    return runs


def print_tables(reports: list[Report]) -> None:
    rows = []
    for report in reports:
        shown = {view.run.seed for view in report.views}
        for run in report.screened:
            seed = f"{'*' * (run.seed in shown)}{run.seed}"
            cells = [_outcome(run, method) for method in METHODS]
            gap = numbers.gap(run.solver.gap)
            rows.append([report.name, seed, *cells, numbers.times(ratio(run)), gap])
    _print_table(
        "Coverage and mean set size (* shown on the page; ratio = ORCA / PCP)",
        ["Scenario", "Seed", *METHODS.values(), "Ratio", "Gap"],
        rows,
    )
    _print_table(
        "Study",
        ["Scenario", "ORCA smaller", "Median ratio", "Ratio of means", "Worst ratio"],
        [[r.name, *_study_figures(r.study).values()] for r in reports if r.study],
    )


def print_moved(before: Stored, after: Stored) -> None:
    old, new = dict(_headlines(before)), dict(_headlines(after))
    moved = []
    for what, figures in new.items():
        then = old.get(what, figures)
        if changes := [f"{k} {then[k]} -> {now}" for k, now in figures.items() if now != then[k]]:
            moved.append(f"  {what}: {', '.join(changes)}")
    if moved:
        more = [f"  and {len(moved) - MOST_LINES} more"] * (len(moved) > MOST_LINES)
        print("Figures that moved:", *moved[:MOST_LINES], *more, sep="\n")
    elif old.keys() & new.keys():
        print("No figure moved.")


def print_unproved(project: Project, stored: Stored) -> None:
    for kind, results in stored.items():
        for name, scenario in results.scenarios.items():
            asked = project.scenarios[name].relative_gap
            if gaps := unproved_gaps(scenario.runs, asked):
                print(
                    f"{name} ({kind}): {numbers.count(len(gaps), 'run')} reached node_limit; "
                    f"the gap proved is up to {numbers.gap(max(gaps))}, "
                    f"not {numbers.exact_percent(asked)}."
                )


def _outcome(run: Run, method: Method) -> str:
    outcome = run.methods[method]
    return f"{outcome.coverage:.3f} {numbers.size(outcome.mean_size)}"


def _study_figures(summary: Summary) -> dict[str, str]:
    return {
        "ORCA smaller in": f"{summary.wins} of {len(summary.runs)}",
        "median ratio": numbers.times(summary.median_ratio.value),
        "ratio of means": numbers.times(summary.ratio_of_means.value),
        "worst ratio": numbers.times(ratio(summary.worst)),
    }


def _headlines(stored: Stored) -> Iterator[tuple[str, dict[str, str]]]:
    for kind, results in reversed(stored.items()):
        for name, scenario in results.scenarios.items():
            if kind == "experiments":
                for run in scenario.runs:
                    figures = {label: _outcome(run, method) for method, label in METHODS.items()}
                    yield f"{name}, seed {run.seed}", figures
            elif scenario.runs:
                yield f"{name}, study", _study_figures(summarise(scenario.runs))


def _print_table(title: str, headers: list[str], rows: list[list[str]]) -> None:
    if rows:
        columns = (Column(header, justify="right", overflow="fold") for header in headers)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
        for row in rows:
            table.add_row(*row)
        Console(markup=False, emoji=False, highlight=False).print("", title, table, sep="\n")
