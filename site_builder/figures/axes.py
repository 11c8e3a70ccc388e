"""Axis ranges, ticks and rounding that suit data in any units, at any offset."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from .style import RULE, Spec, literal

CHARACTERS = 30
"""How many fit along the shortest axis that is drawn."""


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
        """About so many round values and their labels; fewer if the labels are long."""
        unit = 10.0 ** math.floor(math.log10(self.width / most))
        choices = [(unit * factor, self._labels(unit * factor)) for factor in (1, 2, 5, 10, 20)]
        choices = [(step, ticks) for step, ticks in choices if len(ticks) >= 2]
        for step, ticks in choices:
            room = CHARACTERS * step / self.width
            if len(ticks) <= most and max(map(len, ticks.values())) < room:
                return ticks
        # No even spacing has room: keep the two ends that stand furthest apart.
        ends = ([min(ticks), max(ticks)] for _, ticks in choices[-2:])
        return {v: _label(v) for v in max(ends, key=lambda e: e[1] - e[0], default=[])}

    def _labels(self, step: float) -> dict[float, str]:
        """The multiples of `step`, but for long labels that would stick out past an end."""
        steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        ticks = {value: _label(value) for value in (float(f"{i * step:.14g}") for i in steps)}
        return {
            value: label
            for value, label in ticks.items()
            if min(value - self.low, self.high - value) / self.width >= (len(label) - 3) / 60
        }


def _label(value: float) -> str:
    return f"{value:.14g}".replace("-", "−")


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
