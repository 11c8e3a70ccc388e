"""Axis ranges, ticks and rounding that suit data in any units, at any offset."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from .style import RULE, Spec, literal


@dataclass(frozen=True)
class Span:
    low: float
    high: float

    @classmethod
    def around(cls, values: ArrayLike, padding: float = 0.04) -> Self:
        numbers = np.asarray(values, float)
        low, high = float(numbers.min()), float(numbers.max())
        room = max((high - low) * padding, abs(high) * 1e-12) if high > low else abs(high) or 1
        return cls(low - room, high + room)

    @property
    def width(self) -> float:
        return self.high - self.low

    def widened(self, width: float) -> Self:
        extra = (width - self.width) / 2
        return type(self)(self.low - extra, self.high + extra)

    def rounded(self, values: ArrayLike) -> list[float | None]:
        """To well under a pixel, which keeps the page light. NaN becomes a gap."""
        decimals = 4 - round(math.log10(self.width))
        numbers: list[float] = np.ravel(values).tolist()
        return [None if math.isnan(v) else round(v, decimals) + 0.0 for v in numbers]

    def ticks(self, most: int) -> dict[float, str]:
        """At most so many round values and their labels; fewer if the labels are long."""
        unit = 10.0 ** math.floor(math.log10(self.width / most))
        ticks: dict[float, str] = {}
        for step in (unit * factor for factor in (1, 2, 5, 10, 20, 50)):
            steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
            values = [float(f"{i * step:.14g}") for i in steps]
            if ticks and len(values) < 2:
                break
            ticks = {value: f"{value:.14g}".replace("-", "−") for value in values}
            if len(ticks) <= most and sum(map(len, ticks.values())) <= min(4 * most, 30):
                break
        return ticks


def axis(span: Span, title: str = "", ticks: dict[float, str] | None = None) -> Spec:
    ticks = span.ticks(7) if ticks is None else ticks
    return {
        "type": "linear",
        "range": span.rounded([span.low, span.high]),
        "title": {"text": literal(title), "font": {"size": 11}, "standoff": 4},
        "tickvals": list(ticks),
        "ticktext": list(ticks.values()),
        "tickangle": 0,
        "ticks": "outside",
        "ticklen": 3,
        "tickcolor": RULE,
        "showline": True,
        "linecolor": RULE,
        "showgrid": False,
        "zeroline": False,
        "automargin": False,
        "fixedrange": True,
    }


def upright_axis(span: Span, title: str, most: int = 7) -> Spec:
    """A y axis. Long labels are turned along it, so that the margin can stay fixed."""
    ticks = span.ticks(most)
    turned = max(map(len, ticks.values()), default=0) > 3
    return axis(span, title, ticks) | {"tickangle": -90 if turned else 0}


def hidden_axis(span: Span) -> Spec:
    return {"range": span.rounded([span.low, span.high]), "visible": False, "fixedrange": True}
