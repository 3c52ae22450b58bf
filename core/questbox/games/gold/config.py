"""What stays the same all through a game: players, options and components."""

from typing import Any, Final, final

from mypy_extensions import i64

from questbox.engine.config import Config
from questbox.engine.errors import UsageError
from questbox.engine.options import Options
from questbox.engine.seats import SeatId
from questbox.engine.section import Components
from questbox.engine.words import counted
from questbox.games.gold.edition import GoldEdition
from questbox.games.gold.heaps import MOST, WIDTH, Heap, in_a_row
from questbox.games.gold.pieces import ADVENTURERS, BLACK, COLOURS, GEMS, Card, Colour, Fighter, Group

_ADVANCED_ONLY: Final = ("cards", "powers", "magic", "leads", "points.advanced", "wizards.cards_per_red")


@final
class PricedColour:
    """A colour and its usual price, in a chain. Compiled code follows that more quickly than a list."""

    def __init__(self, colour: Colour, price: int, cheaper: "PricedColour | None") -> None:
        self.shift: i64 = WIDTH * colour  # with `mask`, where its count is in a Heap's bits
        self.mask: i64 = MOST << WIDTH * colour
        self.price: i64 = price
        self.cheaper = cheaper


class GoldConfig(Config):
    """The players, with what their options make of the edition."""

    def __init__(self, names: list[str], options: Options, components: Components) -> None:
        super().__init__(names)
        self.size = len(names)
        self.everybody: Group = (1 << self.size) - 1
        self.zeros = [0] * self.size  # one for each seat; compiled, copying this is quicker than multiplying
        self.edition = edition = GoldEdition(components)
        self.advanced: bool = options["rules"] == "advanced"
        self.dividing: bool = options["sharing"] == "divide"
        self.timer: int = options["timer"]
        self.offers: int = options["offers"]
        self.curse = self.advanced and "curse" not in edition.left_out
        self.shows_hidden = options.get("hidden") == "shown"
        self.fair = options.get("start") == "fair"
        self._fair_points = edition.fair_start[options["rules"], options["sharing"]][self.size - 3]

        self.points = edition.advanced if self.advanced else edition.basic
        self.lead = self.points.leads[self.size - 3]
        self.magic: dict[Card, Any] = edition.cards  # each is a MagicObject, which needs this module
        self.deck = _deck(edition, self.size) if self.advanced else []
        self.bag = in_a_row(edition.supply)
        self.fighters = [
            [Fighter(seat, adventurer, edition.attacks[adventurer]) for adventurer in ADVENTURERS]
            for seat in self.seats
        ]

        # The usual prices: what each colour is worth, whoever gets it. An even split is measured by them.
        self.prices = [max(1, points) for points in self.points.token]
        for_sets = 1 if self.advanced else 0
        for gem in GEMS:
            self.prices[gem] = max(1, 2 * self.lead // max(4, edition.supply[gem]) + for_sets)
        if self.curse:
            self.prices[BLACK] = max(1, self.prices[BLACK] // 2)  # the curse takes back about half
        self.dearest: PricedColour | None = None
        for colour in sorted(COLOURS, key=lambda colour: -self.prices[colour])[::-1]:
            self.dearest = PricedColour(colour, self.prices[colour], self.dearest)
        self._note_unused(components)

    def _note_unused(self, components: Components) -> None:
        if self.advanced:
            components.unused(["points.basic"], since="the option rules is advanced")
        else:
            components.unused(_ADVANCED_ONLY, since="the option rules is basic")
        if not self.fair:
            components.unused(["fair_start"], since="the option start is not fair")
        for chapter in self.edition.left_out:
            paths = [chapter, "market_after"] if chapter == "market" else [chapter]
            for word, card in self.edition.cards.items():
                if card.chapter == chapter:
                    paths += [f"cards.{word}", f"powers.{word}"]
            components.unused(paths, since=f"{chapter}.enabled is false")

    def price(self, heap: Heap) -> i64:
        """What tokens are worth at the usual prices."""
        price: i64 = 0
        left, colour = heap.bits, self.dearest
        while left and colour is not None:
            if left & colour.mask:
                price += (left >> colour.shift & MOST) * colour.price
                left &= ~colour.mask
            colour = colour.cheaper
        return price

    def head_start(self, seat: SeatId, first: SeatId) -> int:
        """The points that the option `start = fair` gives a seat for its place in the turn order."""
        return self._fair_points[(seat - first) % self.size] if self.fair else 0


def _deck(edition: GoldEdition, players: int) -> list[Card]:
    deck: list[Card] = []
    for word, card in edition.cards.items():
        if card.chapter not in edition.left_out:
            deck += [word] * card.copies
    # One card each is dealt while the deck lasts, so that an edition with next to no cards can be played.
    if edition.cards_dealt > 1 and edition.cards_dealt * players > len(deck):
        raise UsageError(
            f"components.magic.dealt: {players} players cannot start with {edition.cards_dealt} cards each, "
            f"since the deck has {counted(len(deck), 'card')}."
        )
    return deck
