"""Pearson's chi-squared test of a die's counts."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt


def chi_squared(counts: Sequence[int]) -> float:
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


def p_value(chi: float) -> float:
    """How often a fair six-sided die (5 degrees of freedom) is at least this uneven."""
    return erfc(sqrt(chi / 2)) + sqrt(2 * chi / pi) * exp(-chi / 2) * (1 + chi / 3)
