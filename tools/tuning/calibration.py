"""Whether the chances that a player is told come true, in games that were not used for fitting."""

from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from questbox.engine.chance import Rng
from tools.tuning.selfplay import outcome, positions

TOLERANCE = 0.05
FEWEST_GAMES = 200  # with fewer, luck alone often moves a tenth by more than the tolerance


class Tenth(NamedTuple):
    """The predictions that fell in one tenth of the range of chances."""

    number: int
    predicted: float
    happened: float
    error: float  # the standard error of the gap, allowing for the predictions of a game hanging together
    predictions: int
    games: int

    @property
    def gap(self):
        return self.happened - self.predicted

    @property
    def is_off(self):
        return self.games >= FEWEST_GAMES and abs(self.gap) > TOLERANCE

    def __str__(self):
        note = "  OFF" if self.is_off else "  too few games to judge" if self.games < FEWEST_GAMES else ""
        return (
            f"{10 * self.number:3}-{10 * self.number + 10:<3} said {self.predicted:6.1%}  won {self.happened:6.1%}"
            f"  gap {100 * self.gap:+5.1f} ±{196 * self.error:.1f}  {self.predictions:6} in {self.games:5} games{note}"
        )


def predictions(roster, seeds, share, samples):
    """Yield (seed, chance, share of the win), where a seat judges its chance from samples of its own view."""
    game, advisor = roster.game, roster.advisor
    for seed in seeds:
        state, rng = game.start(seed, {}), Rng.seeded(-seed)
        said = []
        for _ in positions(advisor, state, rng, share):
            seat = rng.choice(game.seats)
            view = game.view(state, seat)
            chances = [advisor.worth(game.sample(view, seat, rng))[seat] for _ in range(samples)]
            said.append((seat, sum(chances) / samples))
        result = outcome(game, state)
        for seat, chance in said:
            yield seed, chance, result[seat]


def tenths(predicted):
    """The Tenths that any of the (game, chance, share of the win) fell in."""
    sorted_out = defaultdict(list)
    for game, chance, won in predicted:
        sorted_out[min(int(10 * chance), 9)].append((game, chance, won))
    return [_tenth(number, sorted_out[number]) for number in sorted(sorted_out)]


def _tenth(number, entries):
    count = len(entries)
    predicted = sum(chance for _, chance, _ in entries) / count
    happened = sum(won for _, _, won in entries) / count
    surprises = defaultdict(float)
    for game, chance, won in entries:
        surprises[game] += won - chance - (happened - predicted)
    error = sqrt(sum(surprise**2 for surprise in surprises.values())) / count
    return Tenth(number, predicted, happened, error, count, len(surprises))
