"""The components, read from an edition file and checked."""

import re
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from questbox.engine.errors import UsageError
from questbox.engine.section import Components, Section
from questbox.games.gold.heaps import Heap, empty
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_WORDS, PLACES, Card

MAX_COUNT: Final = 99  # of any one piece; also the greatest strength


def _required(section: Section, key: str) -> Section:
    """A table that must be there, so that a slip in its name is reported as one."""
    section.raw(key)
    return section.section(key)


def _name(section: Section) -> str:
    name = section.text("name")
    if not 0 < len(name) <= 40:
        raise section.error("name", "expected 1 to 40 characters.")
    return name


class DragonCard:
    """A dragon as it is printed: it lands with `known` tokens, and `hidden` more are drawn when it dies."""

    def __init__(self, section: Section) -> None:
        self.name = _name(section)
        self.strength = section.number("strength", low=1, high=MAX_COUNT)
        self.known = section.number("known", high=MAX_COUNT)
        self.hidden = section.number("hidden", high=MAX_COUNT)


@mypyc_attr(allow_interpreted_subclasses=True)
class PrintedCard:
    """A Magic Object card as it is printed: the table `cards.WORD`. Its subclass says what it does."""

    word: ClassVar[Card] = ""  # what is typed after `play`
    has_power: ClassVar[bool] = False  # whether its table has the figure `power`

    def __init__(self, section: Section) -> None:
        self.rule = f"gold.card-{self.word}"
        self.metric = f"card played: {self.word}"
        self.name = _name(section)
        self.copies = section.number("copies", high=MAX_COUNT)
        self.power = section.number("power", low=1, high=MAX_COUNT) if self.has_power else 0
        self.brief = self._wording(section, "brief")
        self.text = self._wording(section, "text")

    def _wording(self, section: Section, key: str) -> str:
        text = section.text(key)
        text = re.sub(r"(?i)\{power\}", str(self.power), text) if self.power else text
        if "{" in text or "}" in text:
            raise section.error(
                key, "the only word allowed in braces is {power}, on a card that has a power."
            )
        return text


class Points:
    """One of the two ways to score."""

    def __init__(self, section: Section, with_sets: bool) -> None:
        self.token = empty()
        for colour in [*COINS, BLACK]:
            self.token[colour] = section.number(COLOUR_WORDS[colour], high=MAX_COUNT)
        self.gem_set = section.number("set", high=MAX_COUNT) if with_sets else 0
        self.leads = section.numbers("lead", high=MAX_COUNT)
        if len(self.leads) != 4:
            raise section.error("lead", "expected four numbers: for 3, 4, 5 and 6 players.")


class Edition:
    """All the components of one edition."""

    def __init__(self, section: Components) -> None:
        self.places = section.number("places", low=1, high=len(PLACES))
        self.market_after = section.number("market_after", high=MAX_COUNT)
        tokens = _required(section, "tokens")
        self.supply: Heap = [tokens.number(word, high=MAX_COUNT) for word in COLOUR_WORDS]

        party = _required(section, "adventurers")
        knights = party.numbers("knights", 1, MAX_COUNT)
        if len(knights) != 2 or knights[0] == knights[1]:
            raise party.error("knights", "expected two different attack values.")
        self.adventurers = [f"knight{knights[0]}", f"knight{knights[1]}", "thief", "wizard"]
        self.attacks = knights + [party.number(word, low=1, high=MAX_COUNT) for word in ("thief", "wizard")]

        self.dragons = [DragonCard(entry) for entry in section.sections("dragons")]
        self.dragon_named = {card.name: card for card in self.dragons}
        if not 0 < len(self.dragons) <= MAX_COUNT or len(self.dragon_named) < len(self.dragons):
            raise section.error("dragons", f"expected 1 to {MAX_COUNT} dragons, each with a name of its own.")
        # The cards of each strength: they swap hidden treasures.
        self.broods: dict[int, list[DragonCard]] = {}
        for card in self.dragons:
            self.broods.setdefault(card.strength, []).append(card)
        self.usual_hidden = {
            card.name: sum([other.hidden for other in brood]) / len(brood)
            for brood in self.broods.values()
            for card in brood
        }

        points = _required(section, "points")
        self.basic = Points(_required(points, "basic"), False)
        self.advanced = Points(_required(points, "advanced"), True)
        self.cards = _cards(_required(section, "cards"), section.pieces)
        self._card_order = list(self.cards)

    def in_order(self, cards: list[Card]) -> list[Card]:
        """The cards as a hand holds them."""
        return sorted(cards, key=self._card_order.index) if len(cards) > 1 else cards


def _cards(section: Section, pieces: list[object]) -> dict[Card, PrintedCard]:
    """Of two pieces with one word, the later replaces the earlier."""
    kinds: dict[Card, type[PrintedCard]] = {}
    for piece in pieces:
        if not (isinstance(piece, type) and issubclass(piece, PrintedCard)):
            raise UsageError(f"A piece of Dragon's Gold is a subclass of MagicObject, not {piece!r}.")
        if not re.fullmatch("[a-z]+", piece.word):
            raise UsageError(f"The card {piece.__name__} needs a `word` of small letters, a to z.")
        kinds[piece.word] = piece
    section.allow(*kinds)
    return {word: kind(_required(section, word)) for word, kind in kinds.items()}
