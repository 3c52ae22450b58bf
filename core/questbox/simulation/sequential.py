"""Tests and intervals that may be looked at after every game, and stay valid whenever the run stops.

Bet a fixed part of one's money, round after round, that a score between 0 and 1 will be above some mean. If it is
not, the chance of ever multiplying one's money by 1/a is at most a (Ville's inequality). The money is spread
over several such parts, since the best one depends on the size of the lead.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log, sqrt

from questbox.simulation.stats import ALPHA

STAKES = (0.04, 0.1, 0.2, 0.35, 0.55, 0.75, 0.95)
RATE_STAKES = (0.002, 0.01, *STAKES)  # a playtest may be long enough to show a lead of under a point
TYPICAL_GAMES = 100  # `anytime_z` is least at about ten times this

Tally = Mapping[float, float]  # how often each score came


class RoundScores:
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
        return _side(self.counts, 0.5, 2 * tests / ALPHA, STAKES)

    def interval(self) -> tuple[float, float]:
        """The means that no bet has ruled out, at 95%."""
        return _interval(self.counts, 2 / ALPHA, STAKES, STAKES)


def rate_side(rate: float, games: int, share: float, tests: int = 1) -> int:
    """As `RoundScores.side`, for a win rate against any share."""
    return _side(_wins_and_losses(rate, games), share, 2 * tests / ALPHA, RATE_STAKES)


def rate_bounds(
    rate: float, games: int, share: float, tolerance: float, tests: int = 1
) -> tuple[float, float]:
    """Bounds of a win rate, by the bets that soonest show it to be within a tolerance of its share.

    A rate can be too far out on one side only, so each bound may take the whole 5%.
    """

    def stakes(mean: float) -> list[float]:
        best = tolerance / (1 - mean + tolerance)  # Kelly's, if the rate is exactly its share
        return [best, best / 2, best / 4]

    return _interval(_wins_and_losses(rate, games), tests / ALPHA, stakes(share), stakes(1 - share))


def anytime_z(games: int, tests: int = 1) -> float:
    """The standard errors within which a nearly normal estimate stays at every look, 95 times in 100.

    It is the same bet, with stakes spread as a bell curve (Robbins's normal mixture).
    """
    ratio = max(1, games) / TYPICAL_GAMES
    return sqrt((1 + 1 / ratio) * (log(1 + ratio) + 2 * log(tests / ALPHA)))


def _wins_and_losses(rate: float, games: int) -> Tally:
    """A win rate as a tally. Splitting shared wins into wins and losses only makes the test more cautious."""
    return {1.0: rate * games, 0.0: (1 - rate) * games}


def _mirrored(counts: Tally) -> Tally:
    return {1 - score: times for score, times in counts.items()}


def _side(counts: Tally, mean: float, needed: float, stakes: Sequence[float]) -> int:
    return _exceeds(counts, mean, needed, stakes) - _exceeds(_mirrored(counts), 1 - mean, needed, stakes)


def _interval(
    counts: Tally, needed: float, on_more: Sequence[float], on_less: Sequence[float]
) -> tuple[float, float]:
    return _lower_bound(counts, needed, on_more), 1 - _lower_bound(_mirrored(counts), needed, on_less)


def _exceeds(counts: Tally, mean: float, needed: float, stakes: Sequence[float]) -> bool:
    """Whether betting on scores above this mean has multiplied the money as much as is needed."""
    growths = [
        sum(times * log(1 + stake * (score / mean - 1)) for score, times in counts.items())
        for stake in stakes
    ]
    return sum(exp(min(growth, 100)) for growth in growths) / len(stakes) >= needed


def _lower_bound(counts: Tally, needed: float, stakes: Sequence[float]) -> float:
    low, high = 0.0, 1.0
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if _exceeds(counts, middle, needed, stakes) else (low, middle)
    return low
