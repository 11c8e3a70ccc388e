"""The comparison: one panel for each method's prediction set, on shared axes."""

import numpy as np

from ..conformal.arrays import Floats
from ..conformal.calibration import distances
from ..findings.report import View
from ..results.format import METHODS, Method
from .axes import Span, axis, hidden_axis, upright_axis
from .outlines import density_bands, grid, merged_intervals, union_outline
from .style import COLOURS, INK, MUTED, Margin, Spec, area, figure, line, marks, note

DENSITY = "True density"
CENTRE = "Mixture centre"
SIGMA = "1σ"
POINT = "Generated point / CP mean"
RESPONSE = "Response"

STRIP = Span(-0.3, 1.12)
"""Upwards in a 1D panel: the rug below 0, the density from 0 to 1."""
SQUARE_MARGIN = Margin(l=38, r=4, t=4, b=38)
"""As much across as down, so that a square panel has equal aspect."""


def panels(view: View) -> dict[Method, Spec]:
    spans = frame(view)
    return _strips(view, *spans) if len(spans) == 1 else _squares(view, *spans)


def frame(view: View) -> list[Span]:
    """Ranges of equal width that hold the three sets, the response and the bulk of each mode."""
    balls = [view.balls(method) for method in METHODS]
    if mixture := view.report.mixture:
        balls.append((mixture.means, 2 * mixture.sd))
    edges = [centres + side * radii[:, None] for centres, radii in balls for side in (-1, 1)]
    spans = [Span.around(values) for values in np.vstack([*edges, view.case.response]).T]
    return [span.widened(max(other.width for other in spans)) for span in spans]


def response_mark(view: View) -> Spec:
    """The probe at its start, for figures in which it cannot move."""
    match view.case.response:
        case [x]:
            return line(RESPONSE, [x, x], [STRIP.low, STRIP.high], INK)
        case point:
            mark = marks(RESPONSE, point[:1], point[1:], "white", "diamond", 6)
            mark["marker"]["line"] = {"color": INK, "width": 1.2}
            return mark


def _mode_label(view: View, x: Span, offsets: Floats) -> list[Spec]:
    """Name the diffuse mode, at whichever offset (in σ) from its centre is clearest of samples."""
    mixture, diffuse = view.report.mixture, view.report.diffuse_mode
    if not mixture or diffuse is None:
        return []
    spots = mixture.means[diffuse] + mixture.sd[diffuse] * offsets
    clearance = distances(spots, np.array([view.case.samples])).min(axis=1)
    across, *up = spots[clearance.clip(max=x.width / 7).argmax()].tolist()
    return [note("diffuse mode", across, up[0] if up else 0.6)]


def _strips(view: View, x: Span) -> dict[Method, Spec]:
    under, over, notes = [], [], []
    if mixture := view.report.mixture:
        points = grid(mixture, x, 0)
        height = mixture.density(points[:, None]) ** 0.4  # Lifts faint modes into view.
        curve = STRIP.rounded([0, *(height / height.max()), 0])
        under = [area(DENSITY, x.rounded([x.low, *points, x.high]), curve, MUTED, 0.2)]
        means = mixture.means[:, 0]
        whiskers = x.rounded(np.c_[means - mixture.sd, means + mixture.sd, means * np.nan])
        over = [
            line(SIGMA, whiskers, [0.07] * len(whiskers), MUTED, dash="2px,2px"),
            marks(CENTRE, x.rounded(means), [0.07] * len(means), INK, "cross-thin-open", 6),
        ]
        notes = _mode_label(view, x, np.linspace(-1, 1, 9)[:, None])

    # Three strips have little height to spare, so the axis has a title only if the author gave one.
    (title,) = view.report.settings.axes or [""]
    across, margin = axis(x, title, x.ticks(12)), Margin(l=8, r=8, t=4, b=36 if title else 22)

    def strip(method: Method) -> Spec:
        centres, radii = view.balls(method)
        left, right = merged_intervals(centres, radii).T
        corners = x.rounded(np.c_[left, left, right, right, left, left * np.nan])
        up = [0, 1.08, 1.08, 0, 0, None] * len(left)
        traces = [
            *under,
            area("", corners, up, COLOURS[method], 0.22, edge=1),
            *over,
            marks(POINT, x.rounded(centres), [-0.15] * len(centres), INK, "line-ns-open", 7),
        ]
        return figure(traces, across, hidden_axis(STRIP), margin, notes)

    return {method: strip(method) for method in METHODS}


def _squares(view: View, x: Span, y: Span) -> dict[Method, Spec]:
    def xy(points: Floats) -> tuple[list[float | None], list[float | None]]:
        return x.rounded(points[:, 0]), y.rounded(points[:, 1])

    under, notes = [], []
    if mixture := view.report.mixture:
        turn = np.append(np.linspace(0, 2 * np.pi, 41), np.nan)
        circle = np.c_[np.cos(turn), np.sin(turn)]
        rings = mixture.means[:, None] + mixture.sd[:, None, None] * circle
        under = [area(DENSITY, *xy(band), MUTED, 0.06) for band in density_bands(mixture, x, y)]
        under.append(line(SIGMA, *xy(rings.reshape(-1, 2)), MUTED, 0.8, dash="2px,2px"))
        under.append(marks(CENTRE, *xy(mixture.means), INK, "cross-thin-open", 6))
        notes = _mode_label(view, x, np.array([[0, 1.35], [0, -1.35], [0, 0.5], [0, -0.5]]))

    def square(method: Method) -> Spec:
        centres, radii = view.balls(method)
        outline = xy(union_outline(centres, radii, x))
        traces = [
            *under,
            area("", *outline, COLOURS[method], 0.25, edge=1.2),
            marks(POINT, *xy(centres), INK, "circle", 3),
        ]
        across, up = axis(x, view.report.axes[0]), upright_axis(y, view.report.axes[1])
        return figure(traces, across, up, SQUARE_MARGIN, notes)

    return {method: square(method) for method in METHODS}
