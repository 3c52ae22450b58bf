"""The components, read from an edition file and checked."""

import re
from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from questbox.engine.errors import UsageError
from questbox.engine.section import Components, Section
from questbox.engine.words import counted, nearest
from questbox.games.gold import fair_start
from questbox.games.gold.heaps import Counts, empty
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_WORDS, PLACES, Card

MAX_COUNT: Final = 99  # of any one piece; also the greatest strength
# The tables that have a switch, `enabled`; each with its rule.
CHAPTERS: Final = {
    "market": "gold.market",
    "thieves": "gold.thief",
    "wizards": "gold.wizard",
    "curse": "gold.score-curse",
}


def _required(section: Section, key: str) -> Section:
    """A table that must be there, so that a misspelling of its name is reported as one."""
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
    power_counts: ClassVar[str] = ""  # what its power counts, if that stands in `[powers]` instead
    chapter: ClassVar[str] = ""  # a chapter of the rules, without which it is taken out of the deck

    def __init__(self, section: Section, powers: Section) -> None:
        self.rule = f"gold.card-{self.word}"
        self.metric = f"card played: {self.word}"
        self.moves: dict[int, Any] = {}  # a cache of the moves that play it, by `Target.key`
        self.untargeted: list[Any] = []  # the same, for a card that has one use
        self.name = _name(section)
        self.copies = section.number("copies", high=MAX_COUNT)
        self.power = section.number("power", low=1, high=MAX_COUNT) if self.has_power else 0
        self.brief = self._wording(section, "brief")
        self.text = self._wording(section, "text")
        if self.power_counts:
            self.power = powers.number(self.word, 1, low=1, high=MAX_COUNT)
            if self.power > 1:  # the card's own words speak of one
                self.brief = f"{self.brief.rstrip('.')} (x{self.power})."
                self.text += f" In this game that is {counted(self.power, self.power_counts)}, not one."

    def _wording(self, section: Section, key: str) -> str:
        text = section.text(key)
        text = re.sub(r"(?i)\{power\}", str(self.power), text) if self.power else text
        if "{" in text or "}" in text:
            raise section.error(
                key,
                "the only word allowed in braces is {power}, on a card whose class has `has_power = True`.",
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


class GoldEdition:
    """All the components of one edition."""

    def __init__(self, section: Components) -> None:
        self.places = section.number("places", low=1, high=len(PLACES))

        chapters = {name: section.section(name) for name in CHAPTERS}
        self.left_out = [name for name, chapter in chapters.items() if not chapter.flag("enabled", True)]
        market_after = section.number("market_after", high=MAX_COUNT)
        steals = chapters["thieves"].number("steals", low=1, high=MAX_COUNT)
        self.market_after = 0 if "market" in self.left_out else market_after
        self.steals = 0 if "thieves" in self.left_out else steals
        self.wizards = "wizards" not in self.left_out
        self.cards_per_red = chapters["wizards"].number("cards_per_red", low=1, high=MAX_COUNT)

        tokens = _required(section, "tokens")
        self.supply: Counts = [tokens.number(word, high=MAX_COUNT) for word in COLOUR_WORDS]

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
        # Each game deals the hidden counts anew among the dragons of one strength.
        self.by_strength: dict[int, list[DragonCard]] = {}
        for card in self.dragons:
            self.by_strength.setdefault(card.strength, []).append(card)
        self.usual_hidden = {
            card.name: sum([other.hidden for other in equals]) / len(equals)
            for equals in self.by_strength.values()
            for card in equals
        }

        points = _required(section, "points")
        self.basic = Points(_required(points, "basic"), False)
        self.advanced = Points(_required(points, "advanced"), True)
        self.most_tied = section.section("leads").number("most_tied", low=1, high=6)
        self.fair_start = fair_start.read_table(section.section("fair_start"), MAX_COUNT)

        self.cards = _cards(_required(section, "cards"), section.section("powers"), section.pieces)
        self.cards_dealt = section.section("magic").number("dealt", high=MAX_COUNT)
        self._card_order = list(self.cards)

    def in_order(self, cards: list[Card]) -> list[Card]:
        """The cards as a hand holds them."""
        return sorted(cards, key=self._card_order.index) if len(cards) > 1 else cards


def _cards(section: Section, powers: Section, pieces: list[object]) -> dict[Card, PrintedCard]:
    """Of two pieces with one word, the later replaces the earlier."""
    kinds: dict[Card, type[PrintedCard]] = {}
    for piece in pieces:
        if not (isinstance(piece, type) and issubclass(piece, PrintedCard)):
            raise UsageError(f"A piece of Dragon's Gold is a subclass of MagicObject, not {piece!r}.")
        if not (piece.word.isascii() and piece.word.isalpha() and piece.word.islower()):
            raise UsageError(f"The card {piece.__name__} needs a `word` of small letters, a to z.")
        kinds[piece.word] = piece
        if piece.power_counts:
            powers.allow(piece.word)  # even if a later piece replaces this one
    section.allow(*kinds)
    cards = {word: kind(_required(section, word), powers) for word, kind in kinds.items()}
    for word in section.present():
        if word not in kinds:
            near = nearest(word, kinds, 0.8)
            advice = "A new card needs code: a MagicObject with this `word`, in the `pieces` of an edition."
            raise section.error(
                word, f"there is no such card. {advice}" + (f" Did you mean '{near}'?" if near else "")
            )
    return cards
