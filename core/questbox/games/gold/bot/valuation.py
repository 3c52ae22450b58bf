"""What tokens are likely to be worth at the end, for the bots."""

from typing import Final, TypeVar

from questbox.engine.seats import SeatId
from questbox.games.gold.bot.gems import SPITE, gem_forecast
from questbox.games.gold.heaps import Counts, Heap
from questbox.games.gold.memory import remembered
from questbox.games.gold.pieces import BLACK, COINS, GEMS, GOLD, RED, SILVER, Colour
from questbox.games.gold.state import GoldState

T = TypeVar("T")

CARD: Final = 2.0  # points that a Magic Object card is worth, with time to use it
FREED: Final = 0.25  # points that the cursed player gains per gem to come, by leaving it and taking coins


class Valuation:
    """A forecast of the score from the tokens that lie, or are believed to lie, behind the screens."""

    def __init__(self, state: GoldState, screens: list[Counts]) -> None:
        self.config = config = state.config
        self.screens = screens
        by_colour = list(zip(*screens, strict=True))
        self.gems = gem_forecast(config, tuple([by_colour[gem] for gem in GEMS]), state.lost)
        self.card = CARD * min(1.0, 0.3 + len(state.bag) / 30) if config.advanced else 0.0
        self.red = self.card * config.edition.cards_per_red  # what a red token draws for a wizard
        self._values: dict[SeatId, list[float]] = {}

    def is_cursed(self, seat: SeatId) -> bool:
        return self.config.curse and self.screens[seat][BLACK] > 0

    def points(self, seat: SeatId) -> float:
        screen, each = self.screens[seat], self.config.points.token
        coins = screen[SILVER] * each[SILVER] + screen[GOLD] * each[GOLD] + screen[RED] * each[RED]
        gems = FREED * self.gems.left if self.is_cursed(seat) else self.gems.points[seat]
        return coins + screen[BLACK] * each[BLACK] + gems

    def values(self, seat: SeatId) -> list[float]:
        """What one more token of each colour would be worth to a seat. The list is the caller's to change."""
        values = self._values.get(seat)
        if values is None:
            values = self._values[seat] = self._next_tokens(seat)
        return values.copy()

    def _next_tokens(self, seat: SeatId) -> list[float]:
        config, gems, cursed = self.config, self.gems, self.is_cursed(seat)
        values = [float(points) for points in config.points.token]
        for race in gems.races:
            values[race.gem] = (
                config.lead * SPITE * race.gains[seat] + SPITE if cursed else gems.gain(race, seat)
            )
        if config.curse and not cursed:
            values[BLACK] = values[BLACK] + (FREED * gems.left - gems.points[seat])
        return values

    def loss(self, seat: SeatId, colour: Colour) -> float:
        """Roughly what parting with a coin or a gem would cost a seat."""
        if colour in COINS:
            return float(self.config.points.token[colour])
        return 0.0 if self.is_cursed(seat) else self.gems.loss(colour, seat)


def valuation_for(state: GoldState, seat: SeatId) -> Valuation:
    """The forecast that a seat can make from what it holds and remembers."""
    return Valuation(state, [remembered(state, seat, other) for other in state.config.seats])


def as_known_to(state: GoldState, other: SeatId, valuation: Valuation) -> Valuation:
    """Another seat's forecast, as far as it can be guessed: they know their own screen, and what everybody saw."""
    screens = [player.seen.counts() for player in state.players]
    screens[other] = valuation.screens[other]
    return Valuation(state, screens)


def appraise(tokens: Heap | Counts, values: list[float]) -> float:
    worth = 0.0
    for colour, amount in enumerate(tokens.counts() if isinstance(tokens, Heap) else tokens):
        if amount:
            worth += amount * values[colour]
    return worth


def best_first(moves: list[T], merits: list[float]) -> list[T]:
    """Moves by falling merit; equals keep their order."""
    return [moves[index] for _, index in sorted([(-merits[index], index) for index in range(len(moves))])]
