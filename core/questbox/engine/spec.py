"""What is known of a game before its rules are loaded."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from questbox.engine.action import AnyAction
from questbox.engine.advisor import Advisor
from questbox.engine.dispatch import ActionRegistry
from questbox.engine.editions import (
    BrokenEditionError,
    Edition,
    Lineage,
    added_to,
    check_fit,
    load_added,
    with_defaults,
)
from questbox.engine.errors import UsageError
from questbox.engine.events import Event
from questbox.engine.game import Game
from questbox.engine.logic import AnyLogic
from questbox.engine.options import Option, Options, read_options
from questbox.engine.rule import Rule
from questbox.engine.seats import SeatId
from questbox.engine.section import Components, TomlData
from questbox.engine.words import find, fold, listing, quoted, unknown

if TYPE_CHECKING:
    from random import Random

    from questbox.engine.board import AnyBoard
    from questbox.engine.encoding import Encoding
    from questbox.engine.look import Look

LATEST = "latest"  # stands for a game's newest edition


# Draws a view, given the Config and the viewer. Each line is a str, or a rich.text.Text for colour.
Drawing = Callable[[Any, Any, SeatId, "Look"], Sequence[Any]]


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
    """How to write a position as a `[setup]`, so that a recorded scenario need not start from the log.

    `setup` is given the position before a part of a game and after each of its lines, and the part's events. It
    returns a table that pins the chance to come, or None. The recorder replays it, so it may be wrong.
    The other two hold patterns for paths in the referee's view, such as "players.*.seen".
    """

    setup: Callable[[list[Any], list[Event]], TomlData | None]
    unsaid: tuple[str, ...] = ()  # what a set-up cannot express, and play does not depend on
    unchecked: tuple[str, ...] = ()  # what is too bulky to record, or follows from the rest
    # Rewrites a line for the set-up, given the first position and the line's move.
    respell: Callable[[Any, Any, str], str] = lambda start, move, line: line


class Style(NamedTuple):
    """One more bot for a game: it plays as `heuristic` does, with an Advisor of its own."""

    name: str
    help: str  # completes "This bot ..."
    advisor: Callable[[Game], Advisor[Any]]


class HeadStart(NamedTuple):
    """What a child may begin with, so that the game against an adult is closer.

    >>> HeadStart("small", "2 honey", {"honey": 2})
    """

    name: str  # its size, such as "small" or "large". The next game gives the one of the same name
    help: str  # completes "ann has a head start: ..."
    setup: TomlData  # that player's table in `[setup]`


class SchemaTypes(NamedTuple):
    """The TypedDicts from which `questbox schema` learns a game's keys. Without one, any table fits.

    A comment at the end of a field's line is its description. `setup` need not name `first` and `over`.
    """

    setup: type | None = None
    view: type | None = None


# For `score --game`: given the Config and one player's pieces as typed, returns that player's table in `[setup]`.
# It raises MalformedMoveError or UsageError, as `Words` and the set-up do.
PiecesReader = Callable[[Any, str], TomlData]


class GameSpec(NamedTuple):
    """A game that questbox can play.

    The folder `data` holds `rules.toml`, `edition-1.toml`, and perhaps a `tutorial.toml`. Each later edition inherits
    from the one before it, and may have its own `edition-N.toml` and `rules-N.toml`. `added.toml` holds components
    that came after the game's release, with the values that leave it as it was, so that old copies still open.
    The members that are functions let a large game import each part only when it is needed.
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
    board: Drawing | None = None  # enough for a board that is only looked at
    conformance: Callable[[], Conformance] = Conformance
    recording: Callable[[], Recording] | None = None
    styles: tuple[Style, ...] = ()
    board_class: "Callable[[], type[AnyBoard]] | None" = None
    encoding: "Callable[[Game], Encoding] | None" = None
    schema_types: Callable[[], SchemaTypes] = SchemaTypes
    cardboard: Callable[[], PiecesReader] | None = None
    head_starts: tuple[HeadStart, ...] = ()  # smallest first

    @property
    def style_names(self) -> list[str]:
        """The names of the game's own bots."""
        return [style.name for style in self.styles]

    def beginner_options(self) -> dict[str, str]:
        """The options that differ from their defaults in somebody's first game, as --set takes them."""
        return {option.name: str(option.beginner) for option in self.options if option.beginner is not None}

    def all_editions(self) -> list[str]:
        """The game's own editions, and then those that other packages add."""
        return list(dict.fromkeys([*self.editions, *added_to(self.name)]))

    def edition_named(self, word: str) -> str:
        """The exact name of the edition that somebody typed, such as "latest"; a UsageError if there is none."""
        if fold(word) == LATEST:
            return self.editions[-1]
        if (own := find(word, self.editions)) >= 0:
            return self.editions[own]
        if fold(word) in added_to(self.name):
            return fold(word)
        raise UsageError(unknown(f"edition of {self.name}", word, self.all_editions()))

    def lineage(self, edition: str) -> Lineage:
        """An edition with all those that it inherits from."""
        name = self.edition_named(edition)
        added: dict[str, Edition] = {}
        while name not in self.editions:
            if name in added:
                raise BrokenEditionError.of(f"{self.name}.{name}", "it inherits from itself")
            added = {name: load_added(self.name, name, self.data), **added}
            base = added[name].base
            if find(base, self.all_editions()) < 0:  # nor `latest`, which would change under old saves
                others = listing([each for each in self.all_editions() if each != name], "or")
                cause = (
                    f"its base {quoted(base)} is no installed edition. "
                    f"Install the package that has it, or choose {others}"
                )
                raise BrokenEditionError.of(f"{self.name}.{name}", cause)
            name = self.edition_named(base)
        own = {each: Edition(self.data) for each in self.editions[: self.editions.index(name) + 1]}
        return Lineage(own | added, len(own))

    def components(self, edition: str, own: TomlData | None = None) -> TomlData:
        """All the components of an edition, or of a designer's `own` copy of it."""
        lineage = self.lineage(edition)
        return lineage.components() if own is None else with_defaults(own, lineage.defaults())

    def check_players(self, count: int) -> None:
        """Raise UsageError unless the game is for so many players."""
        if not self.min_players <= count <= self.max_players:
            raise UsageError(
                f"{self.title} is for {self.min_players} to {self.max_players} players, not {count}."
            )

    def open(
        self, names: list[str], options: Options, edition: str, components: TomlData | None = None
    ) -> Game:
        """The rules for these players. `components` stand in for the edition's own. Bad input is a UsageError."""
        self.check_players(len(names))
        logic, lineage = self.logic(), self.lineage(edition)
        actions = list(logic.verbs.actions)
        pieces: list[object] = []
        added: list[type[AnyAction]] = []
        for name, each in lineage.editions.items():
            actions += logic.verbs.editions.get(name, ())
            if each.actions:
                check_fit(f"{self.name}.{name}", each.actions, logic.verbs.base, actions)
                added += each.actions
            pieces += [*logic.pieces.get(name, ()), *each.pieces]
        registry = ActionRegistry(logic.verbs, actions, self.end_rule, added)
        used = Components(self.components(edition, components), pieces, bool(added))
        game = Game(logic, names, options, used, registry, lineage)
        game.own_components = components
        return game

    def board_for(self, config: Any, view: Any, viewer: SeatId) -> "AnyBoard":
        """The game's Board for one view."""
        from questbox.engine.board import Board
        from questbox.engine.function_board import function_board

        if self.board_class is not None:
            return self.board_class()(config, view, viewer)
        return (Board if self.board is None else function_board(self.board))(config, view, viewer)

    def example(self, edition: str) -> Game:
        """An edition with its default options and the fewest players, for help on its verbs and cards."""
        names = [f"p{seat}" for seat in range(self.min_players)]
        return self.open(names, read_options(self.options, {}), edition)

    def rules(self, edition: str) -> list[Rule]:
        """Every rule of an installed edition, its cards included."""
        return self.rules_of(self.example(self.edition_named(edition)))

    def rules_of(self, game: Game) -> list[Rule]:
        """Every rule of one game, with the figures and the cards that it is played with."""
        from questbox.engine.rule_files import written_rules

        components = self.components(game.edition, game.own_components)
        printed = self.components(self.editions[0])
        return [*written_rules(self.data, game, components, printed), *game.component_rules()]
