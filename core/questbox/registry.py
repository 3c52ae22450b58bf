"""Finding games by name: the built-in ones, and those that other packages install.

A package offers a game as an entry point in the group `questbox.games`, which names its GameSpec.
"""

import sys
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING

from questbox.engine.action import AnyAction
from questbox.engine.errors import UsageError
from questbox.engine.logic import GameLogic
from questbox.engine.phase import Phase
from questbox.engine.scoring import Scoring
from questbox.engine.seats import MAX_SEATS
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold, harmless, listing, quoted, unknown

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


def problems() -> list[str]:
    """A message for each installed game that cannot be played."""
    messages = []
    for name in _entry_points():
        try:
            _load(name)
        except BrokenGameError as error:
            messages.append(error.message)
    return messages


def games_in_use() -> list[str]:
    """The games from other packages that this process has loaded."""
    return list(_loaded)


@cache
def _entry_points() -> dict[str, list["EntryPoint"]]:
    from importlib.metadata import entry_points  # half the time of a whole move, so built-in games avoid it

    found: dict[str, list[EntryPoint]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        found.setdefault(fold(entry.name), []).append(entry)
    return found


def _load(name: str) -> GameSpec:
    if name in _loaded:
        return _loaded[name]
    entries = _entry_points()[name]
    packages = listing([entry.dist.name if entry.dist else entry.module for entry in entries])
    try:
        if name in BUILT_IN_GAMES or len(entries) > 1:
            raise UsageError("another game has that name")
        with redirect_stdout(sys.stderr):  # a stray print must not spoil a JSON document
            _loaded[name] = _checked(name, entries[0].load())
    except (Exception, SystemExit) as error:
        cause = error.message if isinstance(error, UsageError) else describe_crash(error)
        problem = f"The game {quoted(name)} from {packages} cannot be loaded: {cause[:500].rstrip('.')}."
        raise BrokenGameError(harmless(f"{problem} Mend or uninstall that package.")) from error
    return _loaded[name]


def describe_crash(error: BaseException) -> str:
    """An exception in a game's code, with the last place outside questbox that it passed through."""
    from traceback import walk_tb

    frames = [
        f" (at {frame.f_code.co_filename}:{line})"
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_A_GAME
    ]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + "".join(frames[-1:])


def _check_action(action: type[AnyAction]) -> None:
    name = action.__name__
    try:
        blank = action()
    except TypeError as error:
        raise UsageError(f"each parameter of {name}.__init__ needs a default ({error})") from error
    if not blank.verb:
        raise UsageError(f'{name} needs a usage, such as "bid AMOUNT"')
    if not (isinstance(blank.phases, tuple | list) and all(isinstance(one, Phase) for one in blank.phases)):
        raise UsageError(f"{name}.phases must be a tuple of Phase objects, such as (BIDDING,)")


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
        _check_action(action)
    for edition in spec.editions:
        spec.rules(edition)
    return spec
