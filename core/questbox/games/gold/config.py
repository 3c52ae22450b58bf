"""What stays the same all through a game: players, options and components."""

from typing import Any

from questbox.engine.config import Config
from questbox.engine.options import Options
from questbox.engine.seats import SeatId
from questbox.engine.section import Components
from questbox.games.gold import fair_start
from questbox.games.gold.edition import Edition
from questbox.games.gold.heaps import in_a_row
from questbox.games.gold.pieces import ADVENTURERS, BLACK, COLOURS, GEMS, Card, Fighter


class GoldConfig(Config):
    """The players, with what their options make of the edition."""

    def __init__(self, names: list[str], options: Options, components: Components) -> None:
        super().__init__(names)
        self.size = len(names)
        self.zeros = [0] * self.size  # one for each seat; compiled, copying this is quicker than multiplying
        self.edition = edition = Edition(components)
        self.advanced: bool = options["rules"] == "advanced"
        self.dividing: bool = options["sharing"] == "divide"
        self.timer: int = options["timer"]
        self.offers: int = options["offers"]
        self.fair = options.get("start") == "fair"
        self._fair_points = fair_start.points_in_turn_order(options["rules"], options["sharing"], self.size)

        self.points = edition.advanced if self.advanced else edition.basic
        self.lead = self.points.leads[self.size - 3]
        self.magic: dict[Card, Any] = edition.cards  # each is a MagicObject, which needs this module
        self.deck: list[Card] = []
        if self.advanced:
            for word, card in edition.cards.items():
                self.deck += [word] * card.copies
        self.bag = in_a_row(edition.supply)
        self.fighters = [
            [Fighter(seat, adventurer, edition.attacks[adventurer]) for adventurer in ADVENTURERS]
            for seat in self.seats
        ]

        # What a token is worth to nobody in particular: the measure of an even split.
        self.prices = [max(1, points) for points in self.points.token]
        for gem in GEMS:
            self.prices[gem] = max(1, 2 * self.lead // max(4, edition.supply[gem]) + int(self.advanced))
        if self.advanced:
            self.prices[BLACK] = max(1, self.prices[BLACK] // 2)  # the curse takes back about half
        self.dearest_first = sorted(COLOURS, key=lambda colour: -self.prices[colour])

    def head_start(self, seat: SeatId, first: SeatId) -> int:
        """The points that a seat begins with."""
        return self._fair_points[(seat - first) % self.size] if self.fair else 0
