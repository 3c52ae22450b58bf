"""Cards, gates, decks and prices, each read from its section of the edition file."""

import re
from typing import Final, NewType

from questbox.engine.action import AnyAction
from questbox.engine.section import Section
from questbox.engine.words import fold, nearest
from questbox.games.rue import pieces, places
from questbox.games.rue.pieces import BREAD, COPPER, GOLD, LAMP, SILVER, SUITS, TILES, Goods

CardId = NewType("CardId", int)  # an index into `RueConfig.cards`
GateId = NewType("GateId", int)  # an index into `RueConfig.all_gates`
FIRST_CARD: Final = CardId(0)
FIRST_GATE: Final = GateId(0)

MOST: Final = 99  # of anything that a card or gate names
DEAREST: Final = 9999
PRINTED_GATES: Final = ("seekers", "camel", "virgins", "kings")


def check_name(fields: Section, key: str, name: str) -> str:
    """A name that players will type."""
    if not re.fullmatch("[a-z]{1,12}", fold(name)):
        raise fields.error(key, "a name is 1 to 12 of the letters a to z.")
    return fold(name)


def _amount(fields: Section, key: str, high: int = MOST) -> int:
    return fields.number(key, 0, high=high)


class Cost:
    """What a card or gate takes. `rate` coins of one kind make one of the next."""

    def __init__(self, fields: Section, rate: int) -> None:
        self.bread = _amount(fields, "bread")
        self.lamps = _amount(fields, "lamps")
        self.copper = _amount(fields, "copper", DEAREST)
        self.silver = _amount(fields, "silver", DEAREST)
        self.gold = _amount(fields, "gold", DEAREST)
        self.worth = self.copper + rate * (self.silver + rate * self.gold)
        due = {COPPER: self.copper, SILVER: self.silver, GOLD: self.gold, BREAD: self.bread, LAMP: self.lamps}
        self.goods = {good: amount for good, amount in due.items() if amount}


class Card:
    """A guidance card: its suit, its cost, and how much it gives of each thing that the edition file explains."""

    def __init__(self, id: CardId, name: str, fields: Section, rate: int) -> None:
        self.id = id
        self.name = check_name(fields, "", name)
        suits = pieces.names(SUITS)
        if name in suits:
            raise fields.error("", "a card cannot have the name of a suit.")
        self.rule = f"rue.card-{name}"
        self.suit = SUITS[fields.choice("suit", suits, what="suit")]
        self.suit_name = pieces.NAMES[self.suit]
        self.cost = Cost(fields.section("pay"), rate)
        gain = fields.section("gain")
        if not gain.present():
            raise fields.error("gain", "a card must give something.")
        self.steps = _amount(gain, "steps")
        goals = list(places.NAMED)
        self.to = [places.NAMED[goals[index]] for index in gain.choices("to", goals, "place")]
        self.bread = _amount(gain, "bread")
        self.rebake = _amount(gain, "rebake")
        self.lamps = _amount(gain, "lamps")
        self.refill = _amount(gain, "refill")
        self.light = _amount(gain, "light")
        self.hours = _amount(gain, "hours")
        self.new_day = gain.flag("new_day")
        self.clock = gain.flag("clock")
        self.copper = _amount(gain, "copper", DEAREST)
        self.silver = _amount(gain, "silver")
        self.bench = gain.flag("bench")
        self.alms = _amount(gain, "alms")
        self.others = _amount(gain, "others", DEAREST)
        self._use: list[AnyAction] = []  # a cache for `Use.listed`


class Gate:
    """A gate: what it takes (`cost`, `cards`, `give_all`), and what it only asks to see."""

    def __init__(
        self, id: GateId, name: str, fields: Section, lamp_spaces: int, hand: int, rate: int, short: bool
    ) -> None:
        self.id = id
        self.name = check_name(fields, "", name)
        if name in places.NAMED:
            raise fields.error("", "a gate cannot have the name of a place.")
        self.rule = f"rue.{name}-gate"
        self.printed = name in PRINTED_GATES
        if "enabled" in fields.present() and name == "camel":
            raise fields.error("enabled", "there is no such key. Did you mean 'camel_gate.enabled'?")
        self.title = fields.text("title")
        self.verse = fields.text("verse", "")
        self.street = "" if self.printed else check_name(fields, "street", fields.text("street"))
        pay = fields.section("pay")
        self.cost = Cost(pay, rate)
        self.cards = _amount(pay, "cards", hand)
        self.tiles = [TILES[index] for index in fields.choices("tiles", pieces.names(TILES), "tile")]
        self.lamps = [_amount(fields, key, lamp_spaces) for key in ("day_lamps", "night_lamps")]
        self.gold = _amount(fields, "gold")
        self.alms = _amount(fields, "alms")
        self.steps = _amount(fields, "steps")
        self.gates = _amount(fields, "gates")
        least = _amount(fields, "give_all", DEAREST)
        least_if_short = fields.number("least_in_short_game", least, high=least)
        self.give_all = least > 0
        self.least_worth = least_if_short if short else least  # of the crosses that are given away
        self.purse = _amount(fields, "purse")  # silver for the first to gain it
        if self.give_all and name in ("seekers", "kings"):
            raise fields.error("give_all", "the first and last gates cannot take the earthly treasury.")
        if self.give_all and pay.present():
            raise fields.error("pay", "a gate that takes the whole earthly treasury can take no more.")
        self.level = 0  # set when the rings are laid out


class Deck:
    """A ready-made deck, with its cards in the edition's order. Without `clocks`, those that bring one stay out."""

    def __init__(self, name: str, fields: Section, cards: list[Card], clocks: bool) -> None:
        self.name = check_name(fields, "", name)
        self.leaning = fields.text("leaning")
        copies = fields.section("cards")
        self.cards = [card for card in cards for _ in range(_amount(copies, card.name))]
        copies.finish()
        if not clocks:
            self.cards = [card for card in self.cards if not card.clock]
        if not any(card.suit == pieces.MAP for card in self.cards):
            raise fields.error("cards", "a deck needs a map card, or its owner could never enter the city.")


def read_prices(fields: Section, clocks: bool) -> Goods:
    """What one kind of place sells, and for how much copper."""
    keys = {good: pieces.price_name(good) for good in pieces.WARES}
    prices = {good: fields.number(key, low=1, high=DEAREST) for good, key in keys.items() if fields.has(key)}
    return {good: price for good, price in prices.items() if clocks or good not in pieces.CLOCKS}


def read_gates(fields: Section, lamp_spaces: int, hand: int, rate: int, short: bool) -> dict[str, Gate]:
    names = fields.present()
    for name in PRINTED_GATES:
        if name not in names:
            near = nearest(name, names)
            hint = f" Is '{near}' a misspelling of it?" if near else ""
            if name == "camel" and not near:
                hint = " To play without it, set camel_gate.enabled to false."
            raise fields.error(name, f"this printed gate is missing.{hint}")
    if len(names) > 12:
        raise fields.error("", f"the city has 12 gates at most, not {len(names)}.")
    return {
        name: Gate(GateId(index), name, fields.section(name), lamp_spaces, hand, rate, short)
        for index, name in enumerate(names)
    }
