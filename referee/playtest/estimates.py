"""Figures with their 95% confidence intervals."""

from math import sqrt
from statistics import NormalDist
from typing import TypedDict

Z = NormalDist().inv_cdf(0.975)


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def rate(hits: float, tries: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1 and for few games."""
    share, spread = hits / tries, Z * Z / tries
    middle = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return _estimate(share, max(0, middle - margin), min(1, middle + margin))


def beyond_chance(tests: int, once_in: int = 20) -> float:
    """How many standard errors a figure must stray, if chance may flag any of so many tests only that seldom."""
    return NormalDist().inv_cdf(1 - 0.5 / once_in / max(1, tests))


def around(value: float, error: float) -> Estimate:
    return _estimate(value, value - Z * error, value + Z * error)


def _estimate(value: float, low: float, high: float) -> Estimate:
    return Estimate(value=round(value, 4), low=round(low, 4), high=round(high, 4))
