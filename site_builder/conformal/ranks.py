"""Counts that follow from a coverage level, in exact arithmetic.

In floating point 150 * 0.82 is just below 123 and 100 * 0.55 just above 55.
"""

from fractions import Fraction
from math import ceil


def required_cases(n: int, coverage: float) -> int:
    """The fewest of n cases that make up a share of at least `coverage`."""
    return ceil(n * Fraction(str(coverage)))


def conformal_rank(n: int, coverage: float) -> int:
    """Which of n calibration scores, counted from the smallest, is the threshold."""
    return required_cases(n + 1, coverage)


def fewest_calibration_cases(coverage: float) -> int:
    """The least n that has a score of that rank."""
    level = Fraction(str(coverage))
    return ceil(level / (1 - level))
