"""Cards, gates and decks, each read from its table in the edition file."""

import re
from typing import Final

from questbox.engine.section import Section
from questbox.games.rue.pieces import COINS, PLACES, PRINTED_GATES, SUITS, TILES

MOST: Final = 99  # of anything that a card or gate names
DEAREST: Final = 9999


def check_name(fields: Section, key: str, name: str) -> str:
    """A name that players will type."""
    if not re.fullmatch("[a-z]{1,12}", name):
        raise fields.error(key, "a name is 1 to 12 of the letters a to z.")
    return name


class Cost:
    """What a card or gate takes."""

    def __init__(self, fields: Section) -> None:
        self.bread = fields.number("bread", 0, high=MOST)
        self.lamps = fields.number("lamps", 0, high=MOST)
        self.coins = [fields.number(coin, 0, high=DEAREST) for coin in COINS]
        self.in_coins = any(self.coins)

    def amounts(self) -> list[int]:
        """In the order of GOODS."""
        return [*self.coins, self.bread, self.lamps]


class Card:
    def __init__(self, index: int, name: str, fields: Section) -> None:
        self.index = index
        self.name = check_name(fields, "", name)
        if name in SUITS:
            raise fields.error("", "a card cannot have the name of a suit.")
        self.rule = f"rue.card-{name}"
        self.suit = fields.choice("suit", SUITS, what="suit")
        self.cost = Cost(fields.section("pay"))
        gain = fields.section("gain")
        if not gain.present():
            raise fields.error("gain", "a card must give something.")
        self.steps = gain.number("steps", 0, high=MOST)
        self.to = gain.choices("to", PLACES, "place")
        self.bread = gain.number("bread", 0, high=MOST)
        self.rebake = gain.number("rebake", 0, high=MOST)
        self.lamps = gain.number("lamps", 0, high=MOST)
        self.refill = gain.number("refill", 0, high=MOST)
        self.light = gain.number("light", 0, high=MOST)
        self.hours = gain.number("hours", 0, high=MOST)
        self.new_day = gain.flag("new_day")
        self.clock = gain.flag("clock")
        self.copper = gain.number("copper", 0, high=DEAREST)
        self.silver = gain.number("silver", 0, high=MOST)
        self.bench = gain.flag("bench")
        self.alms = gain.number("alms", 0, high=MOST)
        self.others = gain.number("others", 0, high=DEAREST)


class Gate:
    def __init__(self, index: int, name: str, fields: Section, lamp_spaces: int, hand: int) -> None:
        self.index = index
        self.bit = 1 << index
        self.name = check_name(fields, "", name)
        if name in PLACES:
            raise fields.error("", "a gate cannot have the name of a place.")
        self.rule = f"rue.{name}-gate"
        self.printed = name in PRINTED_GATES
        self.title = fields.text("title")
        self.verse = fields.text("verse", "")
        self.street = "" if self.printed else check_name(fields, "street", fields.text("street"))
        pay = fields.section("pay")
        self.cost = Cost(pay)
        self.cards = pay.number("cards", 0, high=hand)
        self.tiles = fields.choices("tiles", TILES, "tile")
        self.lamps = [fields.number(key, 0, high=lamp_spaces) for key in ("day_lamps", "night_lamps")]
        self.gold = fields.number("gold", 0, high=MOST)
        self.alms = fields.number("alms", 0, high=MOST)
        self.steps = fields.number("steps", 0, high=MOST)
        self.gates = fields.number("gates", 0, high=MOST)
        self.give_all = fields.number("give_all", 0, high=DEAREST)
        if self.give_all and name in ("seekers", "kings"):
            raise fields.error("give_all", "the first and last gates cannot take the earthly treasury.")
        if self.give_all and pay.present():
            raise fields.error("pay", "a gate that takes the whole earthly treasury can take no more.")
        # Both are set when the rings are laid out.
        self.level = 0
        self.spot = 0


class Deck:
    def __init__(self, name: str, fields: Section, cards: list[Card]) -> None:
        self.name = check_name(fields, "", name)
        self.leaning = fields.text("leaning")
        copies = fields.section("cards")
        self.cards: list[int] = []
        for card in cards:
            self.cards += [card.index] * copies.number(card.name, 0, high=MOST)
        copies.finish()
        if not any(SUITS[cards[index].suit] == "map" for index in self.cards):
            raise fields.error("cards", "a deck needs a map card, or its owner could never enter the city.")
