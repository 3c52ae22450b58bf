"""What a playtest plays. Every game follows from the plan and its own index, wherever it is played."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from questbox import __version__
from questbox.bots.roster import BUILT_IN, OUTSIDE, PERSON, read_bot
from questbox.engine.chance import split_mix
from questbox.engine.errors import UsageError
from questbox.engine.events import Json
from questbox.engine.section import Section
from questbox.engine.words import choose, fold, harmless, quoted
from questbox.registry import find_game
from questbox.match.terms import Player, Terms, make_terms

EDITION = "edition"  # what --vary takes besides the game's options
MAX_VALUES = 12


class Variant(NamedTuple):
    """The rules under one value of --vary. A run without it has one variant, whose value is empty."""

    value: str
    terms: Terms
    components: Json  # read once, since a worker on another machine has its files elsewhere


class Plan(NamedTuple):
    """Indices count from 0 through all variants of game 1, then all variants of game 2, and so on."""

    bots: tuple[str, ...]
    seed: int
    games: int  # for each variant
    varied: str
    variants: tuple[Variant, ...]
    figures: tuple[str, ...]
    commands: dict[str, str]  # of outside bots
    bot_seconds: float | None = None
    to_save: frozenset[int] = frozenset()
    version: str = ""

    @property
    def total(self) -> int:
        return self.games * len(self.variants)

    @property
    def terms(self) -> Terms:
        return self.variants[0].terms

    @property
    def shared_options(self) -> Json:
        return {key: value for key, value in self.terms.options.items() if key != self.varied}

    def number(self, index: int) -> int:
        return index // len(self.variants) + 1

    def variant(self, index: int) -> Variant:
        return self.variants[index % len(self.variants)]

    def seed_of(self, index: int) -> int:
        """Mixed, so that runs of neighbouring seeds share no game; of 15 digits, which a spreadsheet keeps."""
        return split_mix(self.seed, self.number(index)) >> 15

    def hotseat(self, index: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        cycle = _seatings(len(self.bots))
        return cycle[(self.number(index) - 1) % len(cycle)]

    def terms_of(self, index: int) -> Terms:
        """The terms of the match that plays this very game."""
        terms = self.variant(index).terms
        seated = zip(terms.names, self.hotseat(index), strict=True)
        players = tuple(Player(name, self.bots[place]) for name, place in seated)
        return terms._replace(seed=self.seed_of(index), players=players)


def make_plan(
    game: str,
    players: str,
    games: int,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    edition: str | None = None,
    vary: tuple[str, str] | None = None,
    commands: Mapping[str, str] | None = None,
    bot_seconds: float | None = None,
    to_save: Sequence[int] = (),
) -> Plan:
    """Check all that the user asked for, before any game is played. `vary` is a key and its values, "A,B"."""
    commands = dict(commands or {})
    bots = tuple(_read_bot(text, commands) for text in Section({"players": players}).texts("players"))
    find_game(game).check_players(len(bots))
    names = [f"p{seat + 1}" for seat in range(len(bots))]
    base = make_terms(game, names, seed, options, None, edition)
    if vary is None:
        variants = [_variant("", base)]
    elif vary[0] in (options or {}) or (vary[0] == EDITION and edition is not None):
        raise UsageError(f"{quoted(vary[0])} is both set and varied. Give its values to --vary alone.")
    else:
        variants = _vary(base, edition, *vary)
    for number in to_save:
        if not 1 <= number <= games:
            raise UsageError(f"There is no game {number} to save: the games are numbered 1 to {games:,}.")
    figures = dict.fromkeys(figure for variant in variants for figure in variant.terms.open().figures())
    return Plan(
        bots,
        base.seed,
        games,
        vary[0] if vary else "",
        tuple(variants),
        tuple(figures),
        commands,
        bot_seconds,
        frozenset(to_save),
        __version__,
    )


def spelled(value: object) -> str:
    """An option's value as one writes it on the command line."""
    return "+".join(value) if isinstance(value, list) else str(value)


@cache
def _seatings(count: int) -> list[list[int]]:
    """All move on by one seat each game. After a full turn they change neighbours, since those matter too."""
    circles = [[0, *others] for others in permutations(range(1, count))]
    return [circle[-shift:] + circle[:-shift] for circle in circles for shift in range(count)]


def _read_bot(text: str, commands: Mapping[str, str]) -> str:
    kind = fold(text).partition(":")[0].strip()
    if kind == PERSON:
        raise UsageError("Only bots can play in a simulation, as in --players heuristic,random.")
    if f"{kind}:" != OUTSIDE:
        choose(kind, [*BUILT_IN, *commands], "bot")
    bot = read_bot(text, commands)
    name = bot.removeprefix(OUTSIDE)
    if name != bot and name not in commands:
        raise UsageError(f"Say how to run the outside bot {quoted(name)}: --bot {name}=COMMAND.")
    return bot


def _variant(value: str, terms: Terms) -> Variant:
    return Variant(value, terms, terms.components or terms.spec.components(terms.edition))


def _vary(base: Terms, edition: str | None, key: str, values: str) -> list[Variant]:
    words = [word.strip() for word in values.split(",") if word.strip()]
    if not 2 <= len(words) <= MAX_VALUES:
        raise UsageError(f"--vary compares 2 to {MAX_VALUES} values: KEY=A,B. Write a list as a+b.")
    variants: dict[str, Variant] = {}
    for word in words:
        if key == EDITION:
            terms = make_terms(base.spec.name, base.names, base.seed, base.options, None, word)
            value = harmless(word)
        else:
            terms = make_terms(base.spec.name, base.names, base.seed, base.options | {key: word}, None, edition)
            value = harmless(spelled(terms.options[fold(key)]))
        if value in variants:
            raise UsageError(f"--vary has the value {quoted(value)} twice.")
        variants[value] = _variant(value, terms)
    return list(variants.values())
