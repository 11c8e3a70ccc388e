"""Radius by rank: ORCA's bars against PCP's one radius."""

import numpy as np

from ..findings.report import View
from .axes import Span, axis, upright_axis
from .style import COLOURS, INK, Margin, Spec, bars, figure, line, marks, note, tint

MARGIN = Margin(l=38, r=8, t=6, b=36)
PALE = tint(COLOURS["orca"], 0.4)


def radius_chart(view: View) -> Spec:
    orca, pcp = view.run.methods["orca"].radii, view.run.methods["pcp"].radii[0]
    x, y = rank_span(len(orca)), radius_span([*orca, pcp])
    traces = [
        bars("ORCA radius", ranks(view), y.rounded(orca), PALE),
        line("PCP radius", [x.low, x.high], y.rounded([pcp] * 2), COLOURS["pcp"], 1.5, dash="dash"),
    ]
    across = rank_axis(len(orca), "rank, from most crowded to most isolated")
    label = note("PCP", x.high, pcp, COLOURS["pcp"], xanchor="right", yanchor="bottom")
    return figure(traces, across, upright_axis(y, "radius", 4), MARGIN, [label])


def response_marks(view: View) -> list[Spec]:
    """What the page draws for the moving probe, here for the response where it starts."""
    distance, radii = view.to_response("orca"), view.run.methods["orca"].radii
    covering = np.where(distance <= radii, radii, 0).tolist()
    return [
        bars("Covers the response", ranks(view), covering, COLOURS["orca"]),
        marks("Distance to the response", ranks(view), distance.tolist(), INK, "circle", 3.5),
    ]


def rank_span(k: int) -> Span:
    return Span(0.5, k + 0.5)


def radius_span(radii: list[float]) -> Span:
    return Span(0, 1.25 * max(radii) or 1)


def rank_axis(k: int, title: str) -> Spec:
    ticks = {1, *(rank for rank in rank_span(k).ticks(7) if rank.is_integer())}
    return axis(rank_span(k), title, {rank: f"{rank:g}" for rank in sorted(ticks)})


def ranks(view: View) -> list[int]:
    return list(range(1, len(view.case.samples) + 1))
