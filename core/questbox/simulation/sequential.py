"""A test and an interval that may be looked at after every round, and stay valid whenever the run stops.

Bet a fixed part of one's money, round after round, that a score between 0 and 1 will be above some mean. If it is
not, the chance of ever multiplying one's money by 1/a is at most a (Ville's inequality). The money is spread
over several such parts, since the best one depends on the size of the lead.
"""

from collections import Counter
from math import exp, log

from questbox.simulation.stats import ALPHA

STAKES = (0.04, 0.1, 0.2, 0.35, 0.55, 0.75, 0.95)


class Scores:
    """Independent scores between 0 and 1, such as a bot's share of the wins in each round."""

    def __init__(self) -> None:
        self.counts: Counter[float] = Counter()

    def add(self, score: float) -> None:
        self.counts[round(score, 9)] += 1

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def total(self) -> float:
        return sum(score * times for score, times in self.counts.items())

    def side(self, tests: int = 1) -> int:
        """1 or -1 if the mean is shown to be above or below a half, else 0.

        Among so many `tests`, one run in twenty at most ever gets a wrong answer, however often it asks.
        """
        needed = 2 * tests / ALPHA
        return _exceeds(self.counts, 0.5, needed) - _exceeds(self._mirrored(), 0.5, needed)

    def interval(self) -> tuple[float, float]:
        """The means that no bet has ruled out, at 95%."""
        return _lower_bound(self.counts), 1 - _lower_bound(self._mirrored())

    def _mirrored(self) -> Counter[float]:
        return Counter({1 - score: times for score, times in self.counts.items()})


def _exceeds(counts: Counter[float], mean: float, needed: float) -> bool:
    """Whether betting on scores above this mean has multiplied the money as much as is needed."""
    growths = [
        sum(times * log(1 + stake * (score / mean - 1)) for score, times in counts.items())
        for stake in STAKES
    ]
    return sum(exp(min(growth, 100)) for growth in growths) / len(STAKES) >= needed


def _lower_bound(counts: Counter[float]) -> float:
    low, high = 0.0, 1.0
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if _exceeds(counts, middle, 2 / ALPHA) else (low, middle)
    return low
