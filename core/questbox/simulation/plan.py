"""What a playtest plays. Every game follows from the plan and its own index, wherever it is played."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from questbox.bots.roster import BUILT_IN, OUTSIDE, PERSON, read_bot
from questbox.engine.chance import split_mix
from questbox.engine.errors import UsageError
from questbox.engine.options import Options, OptionValue, read_options
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, fold, harmless, quoted
from questbox.match.players import Player, Players
from questbox.match.terms import Terms, make_terms
from questbox.registry import find_game
from questbox.storage.editions import with_edition
from questbox.version import __version__

EDITION = "edition"  # what --vary takes besides the game's options
MAX_VALUES = 12


class Variant(NamedTuple):
    """The rules under one value of --vary. A run without it has one variant, whose value is empty."""

    value: str
    edition: str
    options: Options
    components: TomlData  # read once, since a worker on another machine has its files elsewhere
    from_file: bool  # whether the components are a designer's own


class Plan(NamedTuple):
    """All the games of a run. It holds only plain data, since it is pickled for workers.

    Indices count from 0 through all variants of game 1, then all variants of game 2, and so on.
    """

    game: str
    names: list[str]  # of the players, by seat
    bots: tuple[str, ...]
    seed: int
    games: int  # for each variant
    varied: str  # the key of --vary, or empty
    variants: tuple[Variant, ...]
    metrics: tuple[str, ...]
    commands: dict[str, str]  # of outside bots
    bot_seconds: float | None = None
    to_save: frozenset[int] = frozenset()  # game numbers
    version: str = ""

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    @property
    def total(self) -> int:
        return self.games * len(self.variants)

    @property
    def shared_options(self) -> dict[str, OptionValue]:
        return {key: value for key, value in self.variants[0].options.items() if key != self.varied}

    def number(self, index: int) -> int:
        """The number by which users know a game, from 1. Its variants share it."""
        return index // len(self.variants) + 1

    def variant(self, index: int) -> Variant:
        return self.variants[index % len(self.variants)]

    def seed_of(self, index: int) -> int:
        """Mixed, so that runs of neighbouring seeds share no game; of 15 digits, which a spreadsheet keeps."""
        return split_mix(self.seed, self.number(index)) >> 15

    def seating(self, index: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        cycle = _seatings(len(self.bots))
        return cycle[(self.number(index) - 1) % len(cycle)]

    def terms_of(self, index: int) -> Terms:
        """The terms of the match that plays this very game."""
        variant = self.variant(index)
        seated = zip(self.names, self.seating(index), strict=True)
        players = Players(Player(name, self.bots[place]) for name, place in seated)
        components = variant.components if variant.from_file else None
        return Terms(
            self.spec, variant.edition, self.seed_of(index), players, variant.options, {}, components
        )


def make_plan(
    game: str,
    players: str,
    games: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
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
    standard = make_terms(game, names, seed, options)
    base = with_edition(standard, edition)
    if vary is None:
        terms_by_value = {"": base}
    elif vary[0] in (options or {}) or (vary[0] == EDITION and edition is not None):
        raise UsageError(f"{quoted(vary[0])} is both set and varied. Give its values to --vary alone.")
    else:
        terms_by_value = _vary(standard, edition, *vary)
    for number in to_save:
        if not 1 <= number <= games:
            raise UsageError(f"There is no game {number} to save: the games are numbered 1 to {games:,}.")
    opened = [terms.open() for terms in terms_by_value.values()]
    metrics = dict.fromkeys(name for each in opened for name in each.scoring.metrics(each.config))
    return Plan(
        base.spec.name,
        names,
        bots,
        base.seed,
        games,
        vary[0] if vary else "",
        tuple(_variant(value, terms) for value, terms in terms_by_value.items()),
        tuple(metrics),
        commands,
        bot_seconds,
        frozenset(to_save),
        __version__,
    )


def spelled(value: OptionValue) -> str:
    """An option's value as one writes it on the command line."""
    return "+".join(value) if isinstance(value, list) else str(value)


def bot_labels(bots: Sequence[str]) -> list[str]:
    """Names that tell equal bots apart by their place in --players."""
    return [f"{bot} #{place}" if bots.count(bot) > 1 else bot for place, bot in enumerate(bots, 1)]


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
    components = terms.components or terms.spec.components(terms.edition)
    return Variant(value, terms.edition, terms.options, components, terms.components is not None)


def _vary(standard: Terms, edition: str | None, key: str, values: str) -> dict[str, Terms]:
    """The terms under each value of --vary, from those of the first edition."""
    words = [word.strip() for word in values.split(",") if word.strip()]
    if not 2 <= len(words) <= MAX_VALUES:
        raise UsageError(f"--vary compares 2 to {MAX_VALUES} values: KEY=A,B. Write a list as a+b.")
    terms_by_value: dict[str, Terms] = {}
    for word in words:
        if key == EDITION:
            terms, value = with_edition(standard, word), harmless(word)
        else:
            options = read_options(standard.spec.options, standard.options | {key: word})
            terms = with_edition(standard._replace(options=options), edition)
            value = harmless(spelled(options[fold(key)]))
        if value in terms_by_value:
            raise UsageError(f"--vary has the value {quoted(value)} twice.")
        terms_by_value[value] = terms
    return terms_by_value
