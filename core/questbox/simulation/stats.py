"""Confidence intervals, p-values and distributions."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import erfc, inf, sqrt
from statistics import NormalDist

from questbox.simulation.document_types import Distribution, Estimate, Mean

ALPHA = 0.05


def z_for() -> float:
    """How many standard errors make an interval hold 95 times in 100."""
    return NormalDist().inv_cdf(1 - ALPHA / 2)


def t_for(freedom: int) -> float:
    """Student's 97.5th percentile, by Fisher's series. Below 4 degrees of freedom it is taken as infinite."""
    if freedom < 4:
        return inf
    z = z_for()
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


def wilson(rate: float, games: float) -> tuple[float, float]:
    """Wilson's score interval. Shared wins vary less than whole ones, so with them it errs on the wide side."""
    if not games:
        return 0.0, 1.0
    weight = z_for() ** 2 / games
    middle = (rate + weight / 2) / (1 + weight)
    reach = sqrt(max(0.0, weight * rate * (1 - rate)) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))


def share_of(times: float, chances: int) -> Estimate:
    low, high = wilson(times / chances, chances)
    return {"value": times / chances, "low": low, "high": high}


def mean_of(games: int, total: int, squares: int) -> Mean:
    """A count's mean, from its sum and sum of squares. The interval allows for a rare game that has not come."""
    mean, sd = total / games, standard_deviation(games, total, squares)
    reach = z_for() * sqrt(sd**2 / games + (2 / games) ** 2)
    low = max(0.0, mean - reach) if mean >= 0 else mean - reach
    return {"mean": mean, "sd": sd, "low": low, "high": mean + reach, "games": games}


def ratio_of(parts: Sequence[int], wholes: Sequence[int]) -> Estimate:
    """The parts' share of the wholes. Each game is one sample, since its decisions are not independent."""
    games, total = len(wholes), max(1, sum(wholes))
    ratio = sum(parts) / total
    squares = sum((part - ratio * whole) ** 2 for part, whole in zip(parts, wholes, strict=True))
    reach = t_for(games - 1) * sqrt(squares * games / max(1, games - 1) + 1) / total
    return {"value": ratio, "low": max(0.0, ratio - reach), "high": min(1.0, ratio + reach)}


def two_sided(z: float) -> float:
    """The chance of a normal value at least this far from 0."""
    return erfc(abs(z) / sqrt(2))


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values, raised so that the chance of even one false alarm among them all is what they say."""
    adjusted = [1.0] * len(p_values)
    floor = 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=lambda place: p_values[place])):
        floor = adjusted[place] = min(1.0, max(floor, (len(p_values) - rank) * p_values[place]))
    return adjusted


def standard_deviation(size: int, total: int, squares: int) -> float:
    """Of whole numbers, from their count, their sum and the sum of their squares."""
    return sqrt((size * squares - total**2) / (max(1, size) * max(1, size - 1)))


def nearest_rank(counts: Counter[int], percent: float) -> int:
    """A percentile of whole numbers, from how often each came."""
    values, size = sorted(counts), counts.total()
    ranks = accumulate(counts[value] for value in values)
    return next(value for value, rank in zip(values, ranks, strict=True) if 100 * rank >= percent * size)


def distribution(counts: Counter[int]) -> Distribution | None:
    """Mean, standard deviation and percentiles of whole numbers, from how often each came."""
    size = counts.total()
    if not size:
        return None
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    return {
        "mean": total / size,
        "sd": standard_deviation(size, total, squares),
        "min": min(counts),
        "p5": nearest_rank(counts, 5),
        "median": nearest_rank(counts, 50),
        "p95": nearest_rank(counts, 95),
        "max": max(counts),
    }
