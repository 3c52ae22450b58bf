"""Editions, each of which inherits from a base: a game's own, and those that other packages add to it."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import tomli

from questbox.engine.action import AnyAction
from questbox.engine.errors import UsageError
from questbox.engine.section import TomlData
from questbox.engine.words import fold, harmless, quoted

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "questbox.editions"
BASE = "base"  # the key of an edition file that holds only what differs from its base
ADDED_FILE = "added.toml"


class Edition(NamedTuple):
    """An edition that a package adds to an installed game, as the entry point GAME.NAME in `questbox.editions`.

    The folder `data` may hold `edition-NAME.toml`, with the components that differ from the base's, and
    `rules-NAME.toml`, which replaces rules by their ids and adds others. `actions` replace the classes of their
    verbs, or add a verb. `pieces` are for the game to read: its manual says which kinds it takes.
    """

    data: str | os.PathLike[str]
    base: str = "1"
    actions: Sequence[type[AnyAction]] = ()
    pieces: Sequence[object] = ()


class Lineage:
    """An edition and all that it inherits from, by name, the oldest first. Only the first `own` are the game's."""

    def __init__(self, editions: dict[str, Edition], own: int) -> None:
        self.editions = editions
        self.name = list(editions)[-1]
        self._own = list(editions)[:own]
        self._game_folder = next(iter(editions.values())).data

    def files(self, pattern: str) -> dict[str, str]:
        """The editions that have a file such as "rules-{}.toml", each with its path, the oldest first."""
        paths = {name: os.path.join(each.data, pattern.format(name)) for name, each in self.editions.items()}
        return {name: path for name, path in paths.items() if os.path.exists(path)}

    def components(self) -> TomlData:
        return with_defaults(self.written_components(), self.added_components())

    def written_components(self) -> TomlData:
        """What the edition files hold. A game's own file stands alone, unless it names a `base`."""
        files = self.files("edition-{}.toml")
        if not files:
            missing = os.path.join(self._game_folder, f"edition-{next(iter(self.editions))}.toml")
            raise UsageError(f"{missing} is missing. It may be empty.")
        return self._inherited(list(files.items()))

    def _inherited(self, files: list[tuple[str, str]]) -> TomlData:
        name, path = files[-1]
        data = read_data_file(path)
        if len(files) == 1 or (name in self._own and BASE not in data):
            return data
        from questbox.engine.components import overlaid

        base = self._inherited(files[:-1])
        if BASE not in base:
            data.pop(BASE, None)
        elif name in self._own:  # there `base` is a component
            return data
        return overlaid(base, data)

    def added_components(self) -> TomlData:
        """Those that a released game gained later. They lie beneath every edition, and every copy of one."""
        path = os.path.join(self._game_folder, ADDED_FILE)
        return read_data_file(path) if os.path.exists(path) else {}


def with_defaults(components: TomlData, defaults: TomlData) -> TomlData:
    """The components, with the defaults for the keys that they lack."""
    if not defaults or not isinstance(components, dict):
        return components
    whole = dict(components)
    spelled = {fold(str(key)): key for key in components}
    for key, default in defaults.items():
        if key not in spelled:
            whole[key] = default
        elif isinstance(default, dict):
            whole[spelled[key]] = with_defaults(components[spelled[key]], default)
    return whole


def without_defaults(components: TomlData, defaults: TomlData) -> TomlData:
    """The reverse of `with_defaults`, so that a file and its hash do not change when a game gains a component."""
    kept = {}
    for key, value in components.items():
        default = defaults.get(key)
        if isinstance(value, dict) and isinstance(default, dict):
            if rest := without_defaults(value, default):
                kept[key] = rest
        elif value != default or type(value) is not type(default):
            kept[key] = value
    return kept


def read_data_file(path: str) -> TomlData:
    """A TOML file that comes with a game's code."""
    with open(path, "rb") as file:
        try:
            return tomli.load(file)
        except tomli.TOMLDecodeError as error:
            raise UsageError(f"{path}: {error}.") from error


@cache
def entry_points() -> dict[str, "EntryPoint"]:
    """The editions that packages add, by GAME.NAME."""
    from importlib import metadata  # half the time of a whole move, so a game's own editions avoid it

    return {fold(entry.name): entry for entry in metadata.entry_points(group=GROUP)}


def added_to(game: str) -> list[str]:
    """The names of the editions that packages add to a game. None is loaded."""
    return sorted(name.partition(".")[2] for name in entry_points() if name.startswith(f"{game}."))


def load_added(game: str, name: str) -> Edition:
    entry = entry_points()[f"{game}.{name}"]
    try:
        with redirect_stdout(sys.stderr):  # a stray print must not spoil a JSON document
            edition = entry.load()
        if not isinstance(edition, Edition):
            raise TypeError(f"its entry point must name a kit.Edition, not a {type(edition).__name__}")
    except (Exception, SystemExit) as error:
        package = entry.dist.name if entry.dist else entry.module
        problem = (
            f"The edition {quoted(name)} from {package} cannot be loaded: {str(error)[:500].rstrip('.')}."
        )
        raise UsageError(harmless(f"{problem} Mend or uninstall that package.")) from error
    return edition
