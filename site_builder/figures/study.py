"""The study's two figures, each with one row per scenario."""

import math

import numpy as np

from ..findings import numbers
from ..findings.report import Report
from ..findings.selection import favours_orca, ratio
from ..findings.study import Summary
from ..findings.theory import coverage_law
from ..results.format import Run
from .axes import Span, axis, hidden_axis
from .style import COLOURS, INK, MUTED, Margin, Spec, bars, figure, line, literal, marks, note, tint

type Rows = list[tuple[Report, Summary]]

MARGIN = Margin(l=12, r=12, t=4, b=38)
ROW_HEIGHT = 72
WIDEST = 10
"""Ratios beyond 2 to this power, either way, are drawn at the edge."""
BINS = 40


def study_figures(reports: list[Report]) -> dict[str, Spec]:
    rows = [(report, report.study) for report in reports if report.study]
    return {"study-ratios": _ratios(rows), "study-coverage": _coverage(rows)} if rows else {}


def height(reports: list[Report]) -> int:
    return ROW_HEIGHT * sum(bool(report.study) for report in reports) + MARGIN.t + MARGIN.b


def _ratios(rows: Rows) -> Spec:
    """Every run's size ratio on a log scale, with the shown experiments under each row."""
    runs = [run for report, study in rows for run in (*study.runs, *report.screened)]
    x, y = Span.around([-0.5, 0.5, *(_log(ratio(run)) for run in runs)]), Span(1 - len(rows), 1)

    def across(runs: list[Run]) -> list[float | None]:
        return x.rounded([_log(ratio(run)) for run in runs])

    traces = [line("Equal size", [0, 0], [y.low, y.high], MUTED, dash="2px,2px")]
    for row, (report, study) in enumerate(rows):
        for name, wins, colour, symbol in (
            ("ORCA smaller", True, tint(COLOURS["orca"], 0.6), "circle"),
            ("ORCA not smaller", False, tint(COLOURS["pcp"], 0.75), "circle-open"),
        ):
            some = [run for run in study.runs if favours_orca(run) == wins]
            # Golden-ratio steps scatter the dots evenly, and the same way every time.
            up = y.rounded([0.28 + 0.4 * (run.seed * 0.618034 % 1) - row for run in some])
            traces.append(marks(name, across(some), up, colour, symbol, 5))
        middle = x.rounded([_log(study.median_ratio.value)] * 2)
        traces.append(line("Median", middle, y.rounded([0.22 - row, 0.74 - row]), INK, 2))
        shown = across([view.run for view in report.views])
        traces.append(marks("On the page", shown, [0.13 - row] * len(shown), INK, "triangle-up", 8))

    powers = x.ticks(6) if x.width > 5 else range(-5, 6)
    ticks = {float(power): f"{2.0**power:.3g}" for power in powers}
    if x.width < 3:
        ticks |= {math.log2(value): f"{value:g}" for value in (0.75, 1.5, 3)}
    title = "ORCA’s mean set size over PCP’s (log scale)"
    return figure(traces, axis(x, title, ticks), hidden_axis(y), MARGIN, _labels(rows))


def _coverage(rows: Rows) -> Spec:
    """A histogram of ORCA's coverage, over the law that it should follow."""
    laws = [
        coverage_law(r.settings.calibrate, r.settings.test, r.settings.coverage) for r, _ in rows
    ]
    seen = [[run.methods["orca"].coverage for run in study.runs] for _, study in rows]
    likely = [np.flatnonzero(law > law.max() / 1000) / (len(law) - 1) for law in laws]
    x, y = Span.around(np.concatenate([*likely, *seen])), Span(1 - len(rows), 1)

    traces = []
    for row, ((report, _), law, coverages) in enumerate(zip(rows, laws, seen, strict=True)):
        # A bin holds a whole number of covered-case counts, so none is over-represented.
        test, base = report.settings.test, 0.05 - row
        counts = math.ceil(x.width * test / BINS)
        expected = np.add.reduceat(law, np.arange(0, test + 1, counts))
        found = np.bincount(
            np.rint(np.multiply(coverages, test)).astype(int) // counts, minlength=len(expected)
        )
        middles = (np.arange(len(expected)) * counts + (counts - 1) / 2) / test
        keep = (middles > x.low - counts / test) & (middles < x.high + counts / test)
        shares = np.array([expected, found / len(coverages)])[:, keep]
        expected, found = 0.8 * shares / shares.max()
        at = x.rounded(middles[keep])
        target = [report.settings.coverage] * 2
        traces += [
            bars(
                "ORCA’s runs", at, y.rounded(found), tint(COLOURS["orca"], 0.5), 0.9 * counts / test
            )
            | {"base": base},
            line("Theory", at, y.rounded(base + expected), INK, 1.2),
            line("Target", target, [base, base + 0.88], MUTED, dash="2px,2px"),
        ]
    ticks = {share: numbers.exact_percent(share) for share in x.ticks(7) if 0 <= share <= 1}
    across = axis(x, "held-out coverage of one run", ticks)
    return figure(traces, across, hidden_axis(y), MARGIN, _labels(rows))


def _labels(rows: Rows) -> list[Spec]:
    corner = {"xref": "x domain", "xanchor": "left", "yanchor": "top"}
    return [
        note(f"<b>{literal(report.label)}</b>", 0, 1 - row, INK, **corner)
        for row, (report, _) in enumerate(rows)
    ]


def _log(value: float) -> float:
    return math.log2(min(max(value, 2.0**-WIDEST), 2.0**WIDEST))
