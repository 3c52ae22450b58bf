"""What tokens are likely to be worth at the end, for the bots."""

from functools import lru_cache
from math import exp, sqrt
from typing import Final, TypeVar

from questbox.engine.seats import SeatId
from questbox.games.gold.heaps import Counts, Heap
from questbox.games.gold.memory import remembered
from questbox.games.gold.pieces import BLACK, COINS, GEMS, GOLD, RED, SILVER, Colour
from questbox.games.gold.state import GoldState

T = TypeVar("T")

SPITE: Final = 0.1  # the part of a gem's worth that lies in keeping it from the others
CARD: Final = 2.0  # points that a Magic Object card is worth, with time to use it
FREED: Final = 0.25  # points that the cursed player gains per gem to come, by leaving it and taking coins


class Race:
    """The contest for one gem colour. A player's odds of leading grow exponentially with each token."""

    def __init__(self, gem: Colour, holdings: tuple[int, ...], at_large: int) -> None:
        self.gem = gem
        self.left = max(0, at_large - sum(holdings))
        self.to_come = 0.1 + self.left / len(holdings)  # for each player; thieves keep it above zero
        self.none_comes = exp(-self.to_come)
        self.steepness = 1.3 / sqrt(self.to_come + 0.15)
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

    def finds(self, lacking: int) -> float:
        """The chance that a player still gets so many, which is at most two."""
        if lacking <= 0:
            return 1.0
        return 1.0 - self.none_comes * (1.0 if lacking == 1 else 1.0 + self.to_come)


@lru_cache(maxsize=4096)
def _race(gem: Colour, holdings: tuple[int, ...], at_large: int) -> Race:
    """A search meets the same few races again and again."""
    return Race(gem, holdings, at_large)


class Valuation:
    """A forecast of the score from the tokens that lie, or are believed to lie, behind the screens."""

    def __init__(self, state: GoldState, screens: list[Counts]) -> None:
        self.config = config = state.config
        self.screens = screens
        lost, supply, by_colour = state.lost.counts(), config.edition.supply, list(zip(*screens, strict=True))
        self.races = [_race(gem, by_colour[gem], supply[gem] - lost[gem]) for gem in GEMS]
        self.card = CARD * min(1.0, 0.3 + len(state.bag) / 30) if config.advanced else 0.0
        self.red = self.card * config.edition.cards_per_red  # what a red token draws for a wizard
        self._points: dict[SeatId, float] = {}
        self._values: dict[SeatId, list[float]] = {}

    def is_cursed(self, seat: SeatId) -> bool:
        return self.config.curse and self.screens[seat][BLACK] > 0

    def points(self, seat: SeatId) -> float:
        points = self._points.get(seat)
        if points is None:
            points = self._points[seat] = self._forecast(seat)
        return points

    def _forecast(self, seat: SeatId) -> float:
        screen, each = self.screens[seat], self.config.points.token
        coins = screen[SILVER] * each[SILVER] + screen[GOLD] * each[GOLD] + screen[RED] * each[RED]
        gems = self._freed() if self.is_cursed(seat) else self._gem_points(seat)
        return coins + screen[BLACK] * each[BLACK] + gems

    def values(self, seat: SeatId) -> list[float]:
        """What one more token of each colour would be worth to a seat. The list is the caller's to change."""
        values = self._values.get(seat)
        if values is None:
            values = self._values[seat] = self._next_tokens(seat)
        return values.copy()

    def _next_tokens(self, seat: SeatId) -> list[float]:
        config, screen = self.config, self.screens[seat]
        values = [float(points) for points in config.points.token]
        cursed = self.is_cursed(seat)
        lead = config.lead * SPITE if cursed else float(config.lead)
        for race in self.races:
            values[race.gem] = lead * race.gains[seat] + SPITE
        if config.advanced and not cursed:
            sets = self._sets_held(screen)
            next_set, set_after = self._set_chance(screen, sets + 1), self._set_chance(screen, sets + 2)
            for race in self.races:
                lacking = sets + 1 - screen[race.gem]
                closer = next_set * (race.finds(lacking - 1) / race.finds(lacking) - 1.0)
                closer += set_after * (race.finds(lacking) / race.finds(lacking + 1) - 1.0)
                values[race.gem] = values[race.gem] + config.points.gem_set * closer
        if config.curse and not cursed:
            values[BLACK] = values[BLACK] + (self._freed() - self._gem_points(seat))
        return values

    def loss(self, seat: SeatId, colour: Colour) -> float:
        """Roughly what parting with a coin or a gem would cost a seat."""
        config = self.config
        if colour in COINS:
            return float(config.points.token[colour])
        if self.is_cursed(seat):
            return 0.0
        screen, race = self.screens[seat], self.races[GEMS.index(colour)]
        held = screen[colour]
        breaks_set = held <= self._sets_held(screen) + 1
        sets = config.points.gem_set * race.none_comes * self._set_chance(screen, held) if breaks_set else 0.0
        return config.lead * (race.lead(held, 0) - race.lead(held, -1)) + sets

    def _freed(self) -> float:
        left = 0
        for race in self.races:
            left += race.left
        return FREED * left

    def _gem_points(self, seat: SeatId) -> float:
        leads = 0.0
        for race in self.races:
            leads += race.leads[seat]
        if not self.config.advanced:
            return leads * self.config.lead
        screen = self.screens[seat]
        held = self._sets_held(screen)
        sets = held + self._set_chance(screen, held + 1) + self._set_chance(screen, held + 2)
        return leads * self.config.lead + sets * self.config.points.gem_set

    def _sets_held(self, screen: Counts) -> int:
        sets = screen[GEMS[0]]
        for gem in GEMS:
            if screen[gem] < sets:
                sets = screen[gem]
        return sets

    def _set_chance(self, screen: Counts, sets: int) -> float:
        chance = 1.0
        for race in self.races:
            chance *= race.finds(sets - screen[race.gem])
        return chance


def valuation_for(state: GoldState, seat: SeatId) -> Valuation:
    """The forecast that a seat can make from what it holds and remembers."""
    return Valuation(state, [remembered(state, seat, other) for other in state.config.seats])


def appraise(tokens: Heap | Counts, values: list[float]) -> float:
    worth = 0.0
    for colour, amount in enumerate(tokens.counts() if isinstance(tokens, Heap) else tokens):
        if amount:
            worth += amount * values[colour]
    return worth


def best_first(moves: list[T], merits: list[float]) -> list[T]:
    """Moves by falling merit; equals keep their order."""
    return [moves[index] for _, index in sorted([(-merits[index], index) for index in range(len(moves))])]
