"""The components, read from an edition file and checked."""

from typing import Final

from questbox.engine.section import Section
from questbox.games.gold.tokens import BLACK, COLOURS, GOLD, RED, SILVER, Heap, empty

THIEF: Final = 2  # adventurers 0 and 1 are the knights
WIZARD: Final = 3
PARTY: Final = 4

EFFECTS: Final = [
    "sword", "boots", "horn", "carpet", "mask", "ward", "rod", "orb", "glove", "hand", "scales", "lock",
]  # fmt: skip
SWORD: Final = 0
BOOTS: Final = 1
HORN: Final = 2
CARPET: Final = 3
MASK: Final = 4
WARD: Final = 5
ROD: Final = 6
ORB: Final = 7
GLOVE: Final = 8
HAND: Final = 9  # this card and those after it are played in a sharing
SCALES: Final = 10
LOCK: Final = 11

MAX_COUNT: Final = 99  # of any one piece; also the greatest strength


def _table(fields: Section, key: str) -> Section:
    """A table that must be there, so that a slip in its name is reported as one."""
    fields.raw(key)
    return fields.section(key)


def _name(fields: Section) -> str:
    name = fields.text("name")
    if not 0 < len(name) <= 40:
        raise fields.error("name", "expected 1 to 40 characters.")
    return name


class DragonCard:
    def __init__(self, fields: Section) -> None:
        self.name = _name(fields)
        self.strength = fields.number("strength", low=1, high=MAX_COUNT)
        self.known = fields.number("known", high=MAX_COUNT)
        self.hidden = fields.number("hidden", high=MAX_COUNT)


class MagicCard:
    def __init__(self, effect: int, fields: Section) -> None:
        self.word = EFFECTS[effect]
        self.rule = f"gold.card-{self.word}"
        self.figure = f"card played: {self.word}"
        self.name = _name(fields)
        self.copies = fields.number("copies", high=MAX_COUNT)
        self.power = fields.number("power", low=1, high=MAX_COUNT) if effect in (SWORD, CARPET, ROD) else 0
        self.brief = self._wording(fields, "brief")
        self.text = self._wording(fields, "text")

    def _wording(self, fields: Section, key: str) -> str:
        text = fields.text(key)
        text = text.replace("{power}", str(self.power)) if self.power else text
        if "{" in text or "}" in text:
            raise fields.error(key, "the only word allowed in braces is {power}, on a card that has a power.")
        return text


class Points:
    """One of the two ways to score."""

    def __init__(self, fields: Section, with_sets: bool) -> None:
        self.token = empty()
        for colour in (SILVER, GOLD, RED, BLACK):
            self.token[colour] = fields.number(COLOURS[colour], high=MAX_COUNT)
        self.gem_set = fields.number("set", high=MAX_COUNT) if with_sets else 0
        self.leads = fields.numbers("lead", high=MAX_COUNT)
        if len(self.leads) != 4:
            raise fields.error("lead", "expected four numbers: for 3, 4, 5 and 6 players.")


class Edition:
    def __init__(self, fields: Section) -> None:
        self.places = fields.number("places", low=1, high=6)
        self.market_after = fields.number("market_after", high=MAX_COUNT)
        tokens = _table(fields, "tokens")
        self.supply: Heap = [tokens.number(word, high=MAX_COUNT) for word in COLOURS]

        party = _table(fields, "adventurers")
        knights = party.numbers("knights", 1, MAX_COUNT)
        if len(knights) != 2 or knights[0] == knights[1]:
            raise party.error("knights", "expected two different attack values.")
        self.adventurers = [f"knight{knights[0]}", f"knight{knights[1]}", "thief", "wizard"]
        self.attacks = knights + [party.number(word, low=1, high=MAX_COUNT) for word in ("thief", "wizard")]

        self.dragons = [DragonCard(entry) for entry in fields.sections("dragons")]
        self.dragon_named = {dragon.name: card for card, dragon in enumerate(self.dragons)}
        if not 0 < len(self.dragons) <= MAX_COUNT or len(self.dragon_named) < len(self.dragons):
            raise fields.error("dragons", f"expected 1 to {MAX_COUNT} dragons, each with a name of its own.")
        # The cards of each strength: they swap hidden treasures.
        self.broods: dict[int, list[int]] = {}
        for card, dragon in enumerate(self.dragons):
            self.broods.setdefault(dragon.strength, []).append(card)
        self.usual_hidden = [self._mean_hidden(self.broods[dragon.strength]) for dragon in self.dragons]

        points = _table(fields, "points")
        self.basic = Points(_table(points, "basic"), False)
        self.advanced = Points(_table(points, "advanced"), True)
        cards = _table(fields, "cards")
        cards.allow(*EFFECTS)
        self.cards = [MagicCard(effect, _table(cards, word)) for effect, word in enumerate(EFFECTS)]

    def _mean_hidden(self, cards: list[int]) -> float:
        return sum([self.dragons[card].hidden for card in cards]) / len(cards)
