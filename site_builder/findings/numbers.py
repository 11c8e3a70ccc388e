"""How numbers are written, the same in the terminal, the figures and the page."""

import math


def size(value: float) -> str:
    """Four significant digits, so that sizes in any units keep their precision."""
    return f"{value:,.0f}" if value == 0 or 1e3 <= value < 1e7 else f"{value:#.4g}"


def percent(share: float) -> str:
    """A measured share."""
    return f"{share:.1%}"


def fine_percent(share: float) -> str:
    """A mean of shares, or a bound on one."""
    return f"{share:.2%}"


def exact_percent(share: float) -> str:
    """A share that was set or proved, without trailing zeros."""
    return f"{share * 100:.6g}%"


def gap(share: float) -> str:
    """A proved gap, rounded up so that the statement stays true."""
    return exact_percent(math.ceil(round(share * 1e4, 6)) / 1e4)


def times(ratio: float) -> str:
    return "∞" if ratio == math.inf else f"{ratio:,.2f}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
