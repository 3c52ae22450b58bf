"""What gems are likely to score at the end, for the bots: the lead in each colour, and sets."""

from functools import lru_cache
from math import exp, sqrt
from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import Heap
from questbox.games.gold.pieces import GEMS, Colour

SPITE: Final = 0.1  # the part of a gem's worth that lies in keeping it from the others

Holdings = tuple[int, ...]  # of one colour, by seat


class Race:
    """The contest for one gem colour. A player's odds of leading grow exponentially with each token."""

    def __init__(self, gem: Colour, holdings: Holdings, at_large: int) -> None:
        self.gem = gem
        self.holdings = holdings
        self.left = max(0, at_large - sum(holdings))
        to_come = 0.1 + self.left / len(holdings)  # for each player; thieves keep it above zero
        self.none_comes = exp(-to_come)
        # The chance that a player still gets at least none, one and two.
        self.finds = [1.0, 1.0 - self.none_comes, 1.0 - self.none_comes * (1.0 + to_come)]
        self.steepness = 1.3 / sqrt(to_come + 0.15)
        odds = 0.0
        for held in holdings:
            odds += exp(self.steepness * held)
        self.odds = odds
        # By seat: the chance of leading, and what one more token adds to it.
        self.leads = [self.lead(held, 0) for held in holdings]
        self.gains = [self.lead(held, 1) - self.leads[seat] for seat, held in enumerate(holdings)]

    def lead(self, held: int, change: int) -> float:
        """The chance that a player who holds so many ends in the lead, after a change to that number."""
        own = exp(self.steepness * held)
        changed = exp(self.steepness * (held + change)) if change else own
        return changed / (max(0.0, self.odds - own) + changed)


class Sets:
    """A seat's full sets, and its chances of one more and of two more."""

    def __init__(self, races: list[Race], seat: SeatId) -> None:
        self.held = held = min([race.holdings[seat] for race in races])
        next_set = set_after = 1.0
        for race in races:
            spare = race.holdings[seat] - held
            if spare < 2:
                next_set *= race.finds[1 - spare]
                set_after *= race.finds[2 - spare]
        self.next = next_set
        self.after = set_after

    def gain(self, race: Race, seat: SeatId) -> float:
        """The sets that one more gem is likely to add."""
        spare, finds = race.holdings[seat] - self.held, race.finds
        if spare > 1:
            return 0.0
        closer = 0.0 if spare else self.next * (1.0 / finds[1] - 1.0)
        return closer + self.after * (finds[1 - spare] / finds[2 - spare] - 1.0)


class GemForecast:
    """The races for all colours. It is shared, and each figure is for a seat that is not cursed."""

    def __init__(self, config: GoldConfig, holdings: tuple[Holdings, ...], lost: Heap) -> None:
        self.config = config
        supply, gone = config.edition.supply, lost.counts()
        self.races = races = [
            _race(gem, holdings[at], supply[gem] - gone[gem]) for at, gem in enumerate(GEMS)
        ]
        self.left = sum([race.left for race in races])
        self._sets = [Sets(races, seat) for seat in config.seats] if config.advanced else []
        self.points = [self._points(seat) for seat in config.seats]

    def _points(self, seat: SeatId) -> float:
        leads = 0.0
        for race in self.races:
            leads += race.leads[seat]
        if not self._sets:
            return leads * self.config.lead
        sets = self._sets[seat]
        return leads * self.config.lead + (sets.held + sets.next + sets.after) * self.config.points.gem_set

    def gain(self, race: Race, seat: SeatId) -> float:
        """What one more gem would be worth."""
        points = self.config.lead * race.gains[seat] + SPITE
        return (
            points + self.config.points.gem_set * self._sets[seat].gain(race, seat) if self._sets else points
        )

    def loss(self, gem: Colour, seat: SeatId) -> float:
        """Roughly what parting with one would cost."""
        race = self.races[GEMS.index(gem)]
        held = race.holdings[seat]
        points = self.config.lead * (race.leads[seat] - race.lead(held, -1))
        if not self._sets or held > self._sets[seat].held + 1:
            return points
        sets = self._sets[seat]
        return points + self.config.points.gem_set * race.none_comes * (
            sets.next if held > sets.held else 1.0
        )


# A search meets the same few races and forecasts again and again.
@lru_cache(maxsize=1024)
def _race(gem: Colour, holdings: Holdings, at_large: int) -> Race:
    return Race(gem, holdings, at_large)


@lru_cache(maxsize=256)
def gem_forecast(config: GoldConfig, holdings: tuple[Holdings, ...], lost: Heap) -> GemForecast:
    return GemForecast(config, holdings, lost)
