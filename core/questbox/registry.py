"""Finding games by name: the built-in ones, and those that other packages install.

A package offers a game as an entry point in the group `questbox.games`, which names its GameSpec. It adds an
edition as an entry point GAME.NAME in the group `questbox.editions`, which names a kit.Edition.
"""

import sys
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING

from questbox.engine import editions
from questbox.engine.editions import BrokenEditionError, added_to, cannot_load, check_action
from questbox.engine.errors import UsageError
from questbox.engine.logic import GameLogic
from questbox.engine.scoring import Scoring
from questbox.engine.seats import MAX_SEATS
from questbox.engine.spec import LATEST, GameSpec
from questbox.engine.words import find, fold, listing, quoted, unknown

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BUILT_IN_GAMES = ("ruby", "gold", "rue")
GROUP = "questbox.games"
_NOT_A_GAME = {"questbox", "questbox_cli", *sys.stdlib_module_names}

_loaded: dict[str, GameSpec] = {}


class UnknownGameError(UsageError):
    """No game of that name is installed."""


class BrokenGameError(UsageError):
    """Another package's game cannot be loaded."""


def game_names() -> list[str]:
    """Every installed game, the built-in ones first. None is loaded."""
    return list(dict.fromkeys([*BUILT_IN_GAMES, *_entry_points()]))


def is_game(name: str) -> bool:
    return find(name, BUILT_IN_GAMES) >= 0 or fold(name) in _entry_points()


def find_game(name: str) -> GameSpec:
    """The game of a name, in any letter case."""
    if (built_in := find(name, BUILT_IN_GAMES)) >= 0:
        spec: GameSpec = import_module(f"questbox.games.{BUILT_IN_GAMES[built_in]}").SPEC
        return spec
    if fold(name) not in _entry_points():
        raise UnknownGameError(unknown("game", name, game_names()))
    return _load(fold(name))


def all_games() -> list[GameSpec]:
    """Every game that can be played. `problems` tells of the rest."""
    specs = []
    for name in game_names():
        try:
            specs.append(find_game(name))
        except BrokenGameError:
            continue
    return specs


def editions_of(spec: GameSpec) -> list[str]:
    """Every edition that can be played: the game's own, and then the added ones. `problems` tells of the rest."""
    return [*spec.editions, *(name for name in added_to(spec.name) if not _fault_in(f"{spec.name}.{name}"))]


def problems(game: str | None = None) -> list[str]:
    """A message for each installed game and edition that cannot be played; or for each edition of one game."""
    if game is not None:
        return [fault for name in added_to(game) if (fault := _fault_in(f"{game}.{name}"))]
    messages = []
    for name in _entry_points():
        try:
            _load(name)
        except BrokenGameError as error:
            messages.append(error.message)
    return messages + [fault for name in editions.entry_points() if (fault := _fault_in(name))]


def _fault_in(name: str) -> str:
    """Why the added edition GAME.NAME cannot be played; empty if it can."""
    game, _, edition = name.partition(".")
    try:
        if not edition:
            raise UsageError("its entry point must be called GAME.NAME")
        if not is_game(game):
            raise UsageError(f"its game {quoted(game)} is not installed")
        spec = find_game(game)
        if find(edition, [*spec.editions, LATEST]) >= 0:
            raise UsageError("another edition has that name")
        spec.rules(edition)
    except BrokenEditionError as error:
        return error.message
    except Exception as error:
        return BrokenEditionError.of(name, _cause(error)).message
    return ""


def blame(error: BaseException) -> str:
    """A sentence that says whose bug a crash is. It names a plug-in only if the traceback passes through its code."""
    from traceback import walk_tb

    passed = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    for module in reversed(passed):
        for name, entry in _in_use().items():
            if entry.module.partition(".")[0] == module.partition(".")[0]:
                game, _, edition = name.partition(".")
                check = f"questbox check {game}" + (f" --edition {edition}" if edition else "")
                crash = describe_crash(error)[:400]
                return f"This is likely a bug in {_title(name, entry)}: {crash}. `{check}` may find it."
    return f"This is a bug in {suspects()} ({type(error).__name__}: {str(error)[:200]})."


def suspects() -> str:
    """All whose code this process has loaded, such as "questbox or the game 'bees' from bee-garden"."""
    return listing(["questbox", *(_title(name, entry) for name, entry in _in_use().items())], "or")


def _in_use() -> dict[str, "EntryPoint"]:
    """The loaded editions of other packages, by GAME.NAME, and then their loaded games."""
    added = {name: editions.entry_points()[name][0] for name in editions.LOADED}
    return added | {name: _entry_points()[name][0] for name in _loaded}


def _title(name: str, entry: "EntryPoint") -> str:
    return f"the {'edition' if '.' in name else 'game'} {quoted(name)} from {editions.package_of(entry)}"


@cache
def _entry_points() -> dict[str, list["EntryPoint"]]:
    return editions.entry_points_in(GROUP)


def _load(name: str) -> GameSpec:
    if name in _loaded:
        return _loaded[name]
    entries = _entry_points()[name]
    try:
        if name in BUILT_IN_GAMES or len(entries) > 1:
            raise UsageError("another game has that name")
        with redirect_stdout(sys.stderr):  # a stray print must not spoil a JSON document
            _loaded[name] = _checked(name, entries[0].load())
    except (Exception, SystemExit) as error:
        raise BrokenGameError(cannot_load("game", name, entries, _cause(error))) from error
    return _loaded[name]


def _cause(error: BaseException) -> str:
    return error.message if isinstance(error, UsageError) else describe_crash(error)


def describe_crash(error: BaseException) -> str:
    """An exception in a game's code, with the last place outside questbox that it passed through."""
    from traceback import walk_tb

    frames = [
        f" (at {frame.f_code.co_filename}:{line})"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_A_GAME
    ]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + "".join(frames[-1:])


def _checked(name: str, spec: object) -> GameSpec:
    """Load all of a game once, so that a fault in it shows now and not in the middle of a command."""
    if not isinstance(spec, GameSpec):
        raise UsageError(f"its entry point must name a GameSpec, but its type is {type(spec).__name__}")
    if spec.name != name:
        raise UsageError(f"its GameSpec must have that name too, not {quoted(spec.name)}")
    if not 1 <= spec.min_players <= spec.max_players <= MAX_SEATS:
        raise UsageError(f"a game is for 1 to {MAX_SEATS} players")
    if not spec.editions:
        raise UsageError("it has no edition")
    if not (callable(spec.logic) and isinstance(logic := spec.logic(), GameLogic)):
        raise UsageError(
            "its GameSpec needs a function that returns the GameLogic, as in logic=lambda: LOGIC"
        )
    if not isinstance(logic.scoring, Scoring):
        raise UsageError("its GameLogic needs an instance of Scoring, as in scoring=MyScoring()")
    for action in (*logic.verbs.actions, *chain(*logic.verbs.editions.values())):
        check_action(action)
    for edition in spec.editions:
        spec.rules(edition)
    return spec
