"""A small picture for each of the method's three steps, from one saved run."""

import numpy as np

from ..findings import numbers
from ..findings.report import View
from ..results.format import CURVE_STEPS
from .axes import Span, axis, upright_axis
from .radii import MARGIN, radius_span, rank_axis, ranks
from .style import COLOURS, INK, MUTED, Spec, bars, figure, line, marks, note, tint


def steps(view: View) -> dict[str, Spec]:
    return {"explore": _explore(view), "optimize": _optimize(view), "calibrate": _calibrate(view)}


def _explore(view: View) -> Spec:
    """Where each rank's sample lies: low ranks bunch up, high ranks scatter."""
    position = np.array(view.case.samples)[:, 0]
    k, y = len(position), Span.around(position, padding=0.1)
    dots = marks("Sample", ranks(view), y.rounded(position), INK, "circle", 4.5)
    return figure([dots], rank_axis(k, "rank"), upright_axis(y, view.report.axes[0], 5), MARGIN, [])


def _optimize(view: View) -> Spec:
    radii = view.case.base_radii
    k, y = len(radii), radius_span(radii)
    learnt = bars("Base radius", ranks(view), y.rounded(radii), COLOURS["orca"])
    return figure([learnt], rank_axis(k, "rank"), upright_axis(y, "base radius", 4), MARGIN, [])


def _calibrate(view: View) -> Spec:
    threshold, target = view.run.methods["orca"].threshold, view.report.settings.coverage
    x, y = Span(0, CURVE_STEPS[-1] * threshold or 1), Span(0, 1.05)
    scales = x.rounded(np.array(CURVE_STEPS) * threshold)
    corner = x.rounded([0, threshold, threshold]), [target, target, 0]
    traces = [
        line("Covered", scales, y.rounded(view.case.calibration_curve), COLOURS["orca"], 1.8)
        | {"fill": "tozeroy", "fillcolor": tint(COLOURS["orca"], 0.1)},
        line("Threshold", *corner, MUTED, dash="2px,2px"),
    ]
    notes = [
        note(f" t = {numbers.size(threshold)}", threshold, 0.15, INK, xanchor="left"),
        note(f" {numbers.exact_percent(target)}", 0, target, INK, xanchor="left", yanchor="top"),
    ]
    across, up = axis(x, "scale of the radii", x.ticks(5)), upright_axis(y, "share covered", 3)
    return figure(traces, across, up, MARGIN, notes)
