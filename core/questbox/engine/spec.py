"""What is known of a game before its rules are loaded."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import tomli

from questbox.engine.advisor import Advisor
from questbox.engine.dispatch import ActionRegistry
from questbox.engine.errors import UsageError
from questbox.engine.events import Event
from questbox.engine.game import Game
from questbox.engine.logic import AnyLogic
from questbox.engine.options import Option, Options, read_options
from questbox.engine.rule import Rule
from questbox.engine.seats import SeatId
from questbox.engine.section import TomlData
from questbox.engine.words import choose, fold

if TYPE_CHECKING:
    from random import Random

LATEST = "latest"  # stands for a game's newest edition
NOT_AS_PRINTED = "This edition changes a figure that the rulebook prints."


class Look(Protocol):
    """The screen that a board is drawn for."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def glyph(self, fancy: str, plain: str) -> str:
        """The spelling of a symbol that this screen can show: `look.glyph("●", "o")`."""


# Draws a view, given the Config and the viewer. Each line is a str, or a rich.text.Text for colour.
Board = Callable[[Any, Any, SeatId, Look], Sequence[Any]]


class Conformance(NamedTuple):
    """What a game adds to the checks of `questbox check`.

    `variants`: the sets of options to play with; by default each value of each option.
    `audit(state)`: asserts that a position has all its pieces.
    `open_moves(state, seat, random)`: the words of some unlisted moves to try, legal or not.
    """

    variants: Sequence[Options] = ()
    audit: Callable[[Any], None] | None = None
    open_moves: Callable[[Any, SeatId, "Random"], list[str]] | None = None


class Recording(NamedTuple):
    """How a game's `[setup]` can say a position, so that a recorded scenario need not start from the log.

    `setup` is given the position before a part of a game and after each of its lines, and the part's events. It
    returns a table that pins the chance to come, or None. The recorder replays it, so it may be wrong.
    The other two hold patterns for paths in the referee's view, such as "players.*.seen".
    """

    setup: Callable[[list[Any], list[Event]], TomlData | None]
    unsaid: tuple[str, ...] = ()  # what a set-up cannot say, and play does not turn on
    unchecked: tuple[str, ...] = ()  # what is too bulky to record, or follows from the rest
    # Rewrites a line for the set-up, given the first position and the line's move.
    respell: Callable[[Any, Any, str], str] = lambda start, move, line: line


class Style(NamedTuple):
    """One more bot for a game: it plays as `heuristic` does, with an Advisor of its own."""

    name: str
    help: str  # completes "This bot ..."
    advisor: Callable[[Game], Advisor[Any]]


class GameSpec(NamedTuple):
    """A game that questbox can play.

    The folder `data` holds `rules.toml`, an `edition-N.toml` for each edition, and perhaps a `tutorial.toml`.
    An edition's own `rules-N.toml` replaces rules by their ids, and adds others. Rule text takes its figures from
    the components, as `engine.figures` describes.
    `logic`, `advisor` and `conformance` are functions, so that a large game can import each when it is needed.
    """

    name: str
    title: str
    credit: str
    blurb: str
    min_players: int
    max_players: int
    end_rule: str  # cited when somebody moves after the end
    data: str | os.PathLike[str]
    logic: Callable[[], AnyLogic]
    options: tuple[Option, ...] = ()
    editions: tuple[str, ...] = ("1",)  # oldest first
    advisor: Callable[[Game], Advisor[Any]] = Advisor
    board: Board | None = None
    conformance: Callable[[], Conformance] = Conformance
    recording: Callable[[], Recording] | None = None
    styles: tuple[Style, ...] = ()

    @property
    def style_names(self) -> list[str]:
        return [style.name for style in self.styles]

    def edition_named(self, word: str) -> str:
        if fold(word) == LATEST:
            return self.editions[-1]
        return self.editions[choose(word, self.editions, f"edition of {self.name}")]

    def edition_path(self, edition: str) -> str:
        return os.path.join(self.data, f"edition-{self.edition_named(edition)}.toml")

    def components(self, edition: str) -> TomlData:
        return _read(self.edition_path(edition))

    def check_players(self, count: int) -> None:
        if not self.min_players <= count <= self.max_players:
            raise UsageError(
                f"{self.title} is for {self.min_players} to {self.max_players} players, not {count}."
            )

    def open(
        self, names: list[str], options: Options, edition: str, components: TomlData | None = None
    ) -> Game:
        """The rules for these players. `components` stand in for the edition's own. Bad input is a UsageError."""
        self.check_players(len(names))
        logic = self.logic()
        actions = ActionRegistry(logic.verbs, edition, self.end_rule)
        used = self.components(edition) if components is None else components
        game = Game(logic, names, options, used, actions, edition)
        game.own_components = components
        return game

    def example(self, edition: str) -> Game:
        """An edition with its default options and the fewest players, for help on its verbs and cards."""
        names = [f"p{seat}" for seat in range(self.min_players)]
        return self.open(names, read_options(self.options, {}), edition)

    def rules(self, edition: str) -> list[Rule]:
        """Every rule of a built-in edition, its cards included."""
        return self._with_figures(self._written_rules(edition), self.example(self.edition_named(edition)))

    def rules_of(self, game: Game) -> list[Rule]:
        """Every rule of one game, with the figures and the cards that it is played with."""
        return self._with_figures(self._written_rules(game.edition), game)

    def _written_rules(self, edition: str) -> list[Rule]:
        changes = os.path.join(self.data, f"rules-{self.edition_named(edition)}.toml")
        written = _read_rules(os.path.join(self.data, "rules.toml"))
        if os.path.exists(changes):
            written |= _read_rules(changes)
        return list(written.values())

    def _with_figures(self, written: list[Rule], game: Game) -> list[Rule]:
        from questbox.engine.figures import fill

        first = self.components(self.editions[0])
        components = game.own_components or self.components(game.edition)
        rules = []
        for rule in written:
            filled = Rule(rule.id, *(fill(text, components, not game.own_components) for text in rule[1:]))
            if components != first and filled.printed != fill(rule.printed, first, strict=False):
                ours = f"{filled.printed} {NOT_AS_PRINTED} {filled.ours}".rstrip()
                filled = filled._replace(printed="", ours=ours)
            rules.append(filled)
        return [*rules, *game.component_rules()]


def _read(path: str) -> TomlData:
    with open(path, "rb") as file:
        try:
            return tomli.load(file)
        except tomli.TOMLDecodeError as error:
            raise UsageError(f"{path}: {error}.") from error


def _read_rules(path: str) -> dict[str, Rule]:
    try:
        return {entry["id"]: Rule(**entry) for entry in _read(path)["rule"]}
    except (KeyError, TypeError) as error:
        shape = "each rule is a [[rule]] with id, title, brief, and printed or ours"
        raise UsageError(f"{path}: {shape} ({str(error).rpartition('() ')[2]}).") from error
