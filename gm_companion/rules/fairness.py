"""Whether a tally of faces looks like a fair die's: Pearson's chi-squared test."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt

LEAST_EXPECTED = 5
"""The fewest rolls for each face with which the test of fairness says anything reliable."""


def chance_of_straying(counts: Sequence[int]) -> float | None:
    """How often a fair die would come out at least this unevenly. None for too few rolls to tell."""
    if len(counts) < 2 or (expected := sum(counts) / len(counts)) < LEAST_EXPECTED:
        return None
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    return _upper_tail(statistic, len(counts) - 1)


def _upper_tail(statistic: float, freedom: int) -> float:
    """The upper tail of the chi-squared distribution.

    It is the finite series for whole degrees of freedom, in logarithms so that no term overflows.
    """
    if not statistic:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (term + odd / 2 for term in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + odd * erfc(sqrt(half)))
