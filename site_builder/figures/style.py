"""The look that all figures share, and the few kinds of marks that they are made of.

Figures are plain dictionaries of scatter and bar traces, which the basic plotly.js can draw.
"""

import html
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..results.format import Method

type Spec = dict[str, Any]
"""A Plotly figure, or a part of one."""
type Values = Sequence[float | None]
"""Coordinates along one axis. None lifts the pen."""

COLOURS: dict[Method, str] = {"cp": "#007a5a", "pcp": "#0067a5", "orca": "#bf4a00"}
"""The Okabe-Ito green, blue and vermilion, darkened to be legible as text."""
INK = "#1f2328"
MUTED = "#59626c"
RULE = "#c4c9cf"
FONT = {"family": "Helvetica Neue, Helvetica, Arial, sans-serif", "size": 11, "color": MUTED}


class Margin(NamedTuple):
    """Pixels around a plot's axes, under Plotly's names."""

    l: int  # noqa: E741
    r: int
    t: int
    b: int


def figure(traces: list[Spec], x: Spec, y: Spec, margin: Margin, notes: list[Spec]) -> Spec:
    layout = canvas("rgba(0,0,0,0)") | {"xaxis": x, "yaxis": y, "annotations": notes}
    return {"data": traces, "layout": layout | {"margin": margin._asdict(), "showlegend": False}}


def canvas(background: str) -> Spec:
    colours = {"paper_bgcolor": background, "plot_bgcolor": background}
    return colours | {"font": FONT, "dragmode": False, "hovermode": False, "barmode": "overlay"}


def line(name: str, x: Values, y: Values, colour: str, width: float = 1, **style: Any) -> Spec:
    pen = {"color": colour, "width": width, "simplify": False, **style}
    return {"type": "scatter", "mode": "lines", "name": name, "x": x, "y": y, "line": pen}


def area(name: str, x: Values, y: Values, colour: str, opacity: float, edge: float = 0) -> Spec:
    return line(name, x, y, colour, edge) | {"fill": "toself", "fillcolor": tint(colour, opacity)}


def marks(name: str, x: Values, y: Values, colour: str, symbol: str, size: float) -> Spec:
    stroke = 1.2 if symbol.endswith("-open") else 0
    marker = {"color": colour, "symbol": symbol, "size": size, "line": {"width": stroke}}
    return {"type": "scatter", "mode": "markers", "name": name, "x": x, "y": y, "marker": marker}


def bars(name: str, x: Values, y: Values, colour: str, width: float = 0.75) -> Spec:
    marker = {"color": colour, "line": {"width": 0}}
    return {"type": "bar", "name": name, "x": x, "y": y, "width": width, "marker": marker}


def note(text: str, x: float, y: float, colour: str = MUTED, **placing: Any) -> Spec:
    """A label at a point in data coordinates."""
    at = {"x": x, "y": y, "xref": "x", "yref": "y"}
    return {"text": text, "showarrow": False, "font": {"color": colour}} | at | placing


def tint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"


def literal(text: str) -> str:
    """An author's text, kept from Plotly's reading of labels as HTML."""
    return html.escape(text, quote=False)
