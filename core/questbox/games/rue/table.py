"""All that is fixed for one game: the players, their options and the edition's components."""

from typing import Final

from questbox.engine.errors import UsageError
from questbox.engine.section import Section
from questbox.engine.options import Options
from questbox.engine.words import choose, counted, nearest
from questbox.games.rue.city import lay_out
from questbox.games.rue.components import DEAREST, MOST, Card, Deck, Gate
from questbox.games.rue.pieces import (
    BREAD,
    CART,
    GATE,
    GOODS,
    MAP,
    MARKET,
    NIGHT_CLOCK,
    PLACES,
    PRINTED_GATES,
    SHOP,
)

LONGEST_ROW: Final = 12  # what a board has room to draw
POINTS: Final = ("finish", "gate", "heavenly", "empty_lamp", "missing", "earthly")


class Table:
    def __init__(self, names: list[str], options: Options, fields: Section) -> None:
        self.names = names
        self.max_rounds: int = options["max_rounds"]

        start = fields.section("start")
        treasury = fields.section("treasury")
        self.bread_spaces = [
            treasury.number(key, low=1, high=LONGEST_ROW) for key in ("day_bread", "night_bread")
        ]
        self.lamp_spaces = [treasury.number("lamps", low=1, high=LONGEST_ROW)] * 2
        self.most_lamps = sum(self.lamp_spaces)
        self.day_length = sum(self.bread_spaces)  # in hourglasses
        self.hand = treasury.number("cards", low=1, high=4)
        self.dealings = treasury.number("dealings", low=1, high=MOST)
        self.start_copper = start.number("copper", high=DEAREST)
        self.start_bread = start.number("bread", high=MOST)
        self.start_lamps = start.number("lamps", high=self.most_lamps)

        points = fields.section("points")
        self.points = {key: points.number(key, low=-DEAREST, high=DEAREST) for key in POINTS}

        prices = fields.section("prices")
        self.prices = _read_prices(prices)  # by kind of space, then by good; 0 where it is not sold
        self.inn_fee = prices.number("inn", high=DEAREST)
        alms = fields.section("alms")
        self.alms_copper = alms.number("copper", low=1, high=DEAREST)
        self.alms_lamps = alms.number("lamps", high=MOST)

        listed = fields.section("gates")
        gates = _read_gates(listed, self.lamp_spaces[0], self.hand)
        short = options["gates"] == "printed"
        self.levels = lay_out(fields, gates, short)
        self.all_gates = list(gates.values())
        self.gates = [gate for gate in self.all_gates if gate.printed or not short]
        for gate in self.gates:
            if gate.gates >= len(self.gates):
                others = counted(len(self.gates) - 1, "other gate")
                raise listed.error(f"{gate.name}.gates", f"this game has only {others}.")
        self.seekers = gates["seekers"]
        self.kings = gates["kings"]

        cards = fields.section("cards")
        self.cards = [Card(index, name, cards.section(name)) for index, name in enumerate(cards.present())]
        self.card_names = [card.name for card in self.cards]
        decks = fields.section("decks")
        self.all_decks = [Deck(name, decks.section(name), self.cards) for name in decks.present()]
        if not self.all_decks:
            raise fields.error("decks", "there must be at least one deck.")
        self.decks = self._deal(options["decks"])

    def _deal(self, wanted: list[str]) -> list[Deck]:
        decks = self.all_decks
        seats = len(self.names)
        if not wanted:
            return [decks[seat % len(decks)] for seat in range(seats)]
        chosen = [decks[choose(name, [deck.name for deck in decks], "deck")] for name in wanted]
        if len(chosen) != seats:
            raise UsageError(
                f"options.decks: name one deck for each of the {seats} players, not {counted(len(chosen), 'deck')}."
            )
        return chosen


def _read_prices(fields: Section) -> list[list[int]]:
    prices = [[0] * len(GOODS) for _ in range(GATE + 1)]
    for kind in (MARKET, SHOP, CART):
        wares = fields.section(PLACES[kind])
        for good in [BREAD, *range(MAP, NIGHT_CLOCK + 1)]:
            word = GOODS[good].rpartition("-")[2]  # both clocks have one price
            if wares.has(word):
                prices[kind][good] = wares.number(word, low=1, high=DEAREST)
    return prices


def _read_gates(fields: Section, lamp_spaces: int, hand: int) -> dict[str, Gate]:
    names = fields.present()
    for name in PRINTED_GATES:
        if name not in names:
            near = nearest(name, names)
            raise fields.error(
                name, "this printed gate is missing." + (f" Is '{near}' a slip for it?" if near else "")
            )
    if len(names) > 12:
        raise fields.error("", f"the city has 12 gates at most, not {len(names)}.")
    return {
        name: Gate(index, name, fields.section(name), lamp_spaces, hand) for index, name in enumerate(names)
    }
