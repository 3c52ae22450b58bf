"""The components, read from an edition file and checked."""

from typing import Final, final

from questbox.engine.section import Components, Section
from questbox.engine.words import fold, quoted
from questbox.games.ruby.pieces import SIDE_NAMES, START_NAME
from questbox.games.ruby.verse import WORD, Songbook, words_of

SIDES: Final = len(SIDE_NAMES)
# The tables that have a switch, `enabled`; each with its rule, and its name in a sentence.
CHAPTERS: Final = {
    "collisions": ("ruby.collision", "collisions"),
    "crusade": ("ruby.crusade", "the crusade"),
    "duels": ("ruby.duel", "duels"),
    "jackpot": ("ruby.jackpot", "the jackpot"),
    "manners": ("ruby.manners", "manners"),
    "songs": ("ruby.minstrel", "songs"),
}
LONGEST_NAME: Final = 20
LONGEST_LINE: Final = 80
MOST_FOR_A_CRUSADE: Final = 100  # 20 cards at 5 rubies each


@final
class RubyEdition:
    """The names, numbers and words that a designer may change. Prices are in small rubies."""

    def __init__(self, components: Components) -> None:
        # Keep to 29 attributes here and in RubyConfig: with more, plain Python reads them more slowly.
        # Another package's verb may change any castle without setting `RubyState.has_news`.
        self.always_settles = components.has_added_actions
        course = components.section("course")
        cards = components.section("cards")
        self.dangers = _names(course, "corners", [])
        if len(self.dangers) != SIDES:
            raise course.error("corners", f"the course has {SIDES} corners, not {len(self.dangers)}.")
        self.cards_per_side = course.number("cards_per_side", None, 2, 5)
        self.symbols = _names(cards, "symbols", self.dangers)
        self.symbol_copies = cards.number("symbol_copies", None, 2, 20)
        # Dangers alone must never fill the course.
        self.danger_copies = cards.number("danger_copies", None, 0, self.cards_per_side - 1)
        symbol_cards = len(self.symbols) * self.symbol_copies
        places = SIDES * self.cards_per_side
        if not places <= symbol_cards <= 1000:
            raise cards.error("symbols", f"{places} to 1,000 symbol cards are needed, not {symbol_cards:,}.")

        castle = components.section("castle")
        self.castle_small = castle.number("small", None, 1, 50)
        self.castle_small_at_four = castle.number("small_at_level_four", None, 1, 50)
        self.castle_large = castle.number("large", None, 1, 50)

        prices = components.section("prices")
        self.large_price = prices.number("large_ruby", None, 1, 50)
        self.card_price = prices.number("danger_card", None, 1, 50)
        self.horse_price = prices.number("horse", None, 1, 50)

        die = components.section("die")
        self.die_sides = die.number("sides", None, 2, 12)
        self.lucky = die.number("lucky", None, 1, 6)
        if self.lucky > self.die_sides:
            problem = f"a die with {self.die_sides} sides never shows a {self.lucky}, so no duel would end."
            raise die.error("lucky", f"{problem} Make die.lucky {self.die_sides} or less.")

        rewards = components.section("rewards")
        self.pair_reward = rewards.number("pair", None, 1, 10)  # the only one in small rubies
        self.protector_reward = rewards.number("protector", None, 0, 10)
        self.lucky_reward = rewards.number("lucky_roll", None, 0, 10)
        self.rescue_reward = rewards.number("rescue", None, 0, 10)
        self.song_reward = rewards.number("failed_song", None, 0, 10)

        payments = components.section("payments")  # in large rubies
        self.award_payment = payments.number("award", None, 0, 10)
        self.ransom_payment = payments.number("ransom", None, 0, 10)

        self.near_tie_seconds = components.section("race").number("near_tie_ms", None, 1, 10_000) / 1000

        chapters = {name: components.section(name) for name in CHAPTERS}
        self.chapters = frozenset(name for name, table in chapters.items() if table.flag("enabled", True))
        crusade = chapters["crusade"]
        self.crusade_per_card = crusade.number("per_card", None, 1, 5)
        self.crusade_most = crusade.number("most", None, 0, MOST_FOR_A_CRUSADE)

        self.jackpot_saves = chapters["jackpot"].number("saves", None, 1, 50)
        self.rude_words = frozenset(_words(chapters["manners"], "rude_words"))
        self.songbook = _songbook(chapters["songs"], self.rude_words)

    def crusade_reward(self, cards: int) -> int:
        """The small rubies that a crusade for so many cards pays."""
        return min(cards * self.crusade_per_card, self.crusade_most)

    def bleep(self, text: str) -> str:
        """Text with stars for its rude words: children read the story."""
        if "manners" not in self.chapters:
            return text
        return WORD.sub(lambda word: "****" if word[0].casefold() in self.rude_words else word[0], text)


def _words(section: Section, key: str) -> list[str]:
    section.raw(key)
    words = [fold(word) for word in section.texts(key)]
    for word in words:
        if words_of(word) != [word]:
            raise section.error(key, f"{quoted(word)} is not a single word.")
    return words


def _names(section: Section, key: str, taken: list[str]) -> list[str]:
    names = _words(section, key)
    used = {START_NAME, *taken}
    for name in names:
        if not (name.isascii() and name.isalpha() and len(name) <= LONGEST_NAME):
            raise section.error(key, f"a name has up to {LONGEST_NAME} letters from a to z: {quoted(name)}.")
        if name in used:
            raise section.error(key, f"the name {quoted(name)} is already in use.")
        used.add(name)
    return names


def _songbook(songs: Section, rude_words: frozenset[str]) -> Songbook:
    groups = [_lines(group, rude_words) for group in songs.sections("rhymes")]
    if not groups:
        raise songs.error("rhymes", "the songbook needs at least one group of lines.")
    sound_alike = [words_of(endings) for endings in songs.texts("sound_alike")]
    return Songbook(groups, sound_alike, songs.number("fewest_lines", None, 2, 4))


def _lines(group: Section, rude_words: frozenset[str]) -> list[str]:
    lines = group.texts("lines")
    if not 2 <= len(lines) <= 50:
        raise group.error("lines", f"a group has 2 to 50 lines, not {len(lines)}.")
    sung: list[list[str]] = []
    for line in lines:
        words = words_of(line)
        if not words or "/" in line or len(line) > LONGEST_LINE:
            raise group.error("lines", f"a line has words, no / and {LONGEST_LINE} characters at most.")
        if words in sung or not rude_words.isdisjoint(words):
            raise group.error("lines", f"{quoted(line)} is there twice, or holds a rude word.")
        sung.append(words)
    return lines
