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
from questbox.engine.phase import TURN, Phase
from questbox.engine.section import TomlData
from questbox.engine.words import fold, harmless, listing, quoted

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "questbox.editions"
BASE = "base"  # the key of an edition file that holds only what differs from its base
ADDED_FILE = "added.toml"
_FILE_KINDS = ("edition", "rules")  # an edition's files are called KIND-NAME.toml

LOADED: dict[str, "Edition"] = {}  # the added editions that this process has loaded, by GAME.NAME


class Edition(NamedTuple):
    """An edition that a package adds to an installed game, as the entry point GAME.NAME in `questbox.editions`.

    The folder `data` may hold `edition-NAME.toml`, with the components that differ from the base's, and
    `rules-NAME.toml`, which replaces rules by their ids and adds others. `actions` replace the classes of their
    verbs, or add a verb. `pieces` are for the game to read: its manual says which kinds it takes.

    `figures` are whole numbers in tables of the edition's own, each named TABLE.KEY. An action finds them, with any
    tweak, in `state.config.added_figures`. `metrics` are the names that its actions give to `state.count`.
    """

    data: str | os.PathLike[str]
    base: str = "1"
    actions: Sequence[type[AnyAction]] = ()
    pieces: Sequence[object] = ()
    figures: Sequence[str] = ()
    metrics: Sequence[str] = ()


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
        """All the components of this edition."""
        return with_defaults(self.written_components(), self.defaults())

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
        """The defaults that this edition's files do not write. Only those may be left out of a stored copy."""
        return _unwritten(self.defaults(), self.written_components())

    def defaults(self) -> TomlData:
        """The components that a game gained after its release: defaults for every edition, and every copy of one."""
        path = os.path.join(self._game_folder, ADDED_FILE)
        return read_data_file(path) if os.path.exists(path) else {}


def _unwritten(defaults: TomlData, written: TomlData) -> TomlData:
    kept = {}
    for key, default in defaults.items():
        if key not in written:
            kept[key] = default
        elif isinstance(default, dict) and isinstance(written[key], dict):
            kept[key] = _unwritten(default, written[key])
    return kept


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
def entry_points() -> dict[str, list["EntryPoint"]]:
    """The editions that packages add, by GAME.NAME."""
    return entry_points_in(GROUP)


def entry_points_in(group: str) -> dict[str, list["EntryPoint"]]:
    """A group's entry points by their folded names. Two packages may use one name."""
    from importlib import metadata  # half the time of a whole move, so what is built in avoids it

    found: dict[str, list[EntryPoint]] = {}
    for entry in sorted(metadata.entry_points(group=group), key=lambda entry: (entry.name, entry.value)):
        found.setdefault(fold(entry.name), []).append(entry)
    return found


def package_of(entry: "EntryPoint") -> str:
    return entry.dist.name if entry.dist else entry.module


def cannot_load(what: str, name: str, entries: list["EntryPoint"], cause: str) -> str:
    """The message for a game or an edition whose package is at fault."""
    packages = listing([package_of(entry) for entry in entries])
    problem = f"The {what} {quoted(name)} from {packages} cannot be loaded: {cause[:500].rstrip('.')}."
    return harmless(f"{problem} Mend or uninstall that package.")


def added_to(game: str) -> list[str]:
    """The names of the editions that packages add to a game. None is loaded."""
    return [name.partition(".")[2] for name in sorted(entry_points()) if name.startswith(f"{game}.")]


class BrokenEditionError(UsageError):
    """Another package's edition cannot be loaded."""

    @staticmethod
    def of(name: str, cause: str) -> "BrokenEditionError":
        """`name` is GAME.NAME."""
        return BrokenEditionError(cannot_load("edition", name, entry_points()[name], cause))


def load_added(game: str, edition: str, game_folder: str | os.PathLike[str]) -> Edition:
    """Load and check an edition that another package adds; a BrokenEditionError if it is at fault."""
    name = f"{game}.{edition}"
    if name not in LOADED:
        try:
            loaded = _load(entry_points()[name])
            if not os.path.samefile(loaded.data, game_folder):
                _check_file_names(edition, loaded.data)
            LOADED[name] = loaded
        except (Exception, SystemExit) as error:
            cause = error.message if isinstance(error, UsageError) else f"{type(error).__name__}: {error}"
            raise BrokenEditionError.of(name, cause) from error
    return LOADED[name]


def _load(entries: list["EntryPoint"]) -> Edition:
    if len(entries) > 1:
        raise UsageError("another edition has that name")
    with redirect_stdout(sys.stderr):  # a stray print must not spoil a JSON document
        edition = entries[0].load()
    if not isinstance(edition, Edition):
        raise UsageError(f"its entry point must name a kit.Edition, but its type is {type(edition).__name__}")
    if not os.path.isdir(edition.data):
        raise UsageError(f"its data must be a folder, and {edition.data} is none")
    for path in edition.figures:
        if len(path.split(".")) != 2:
            raise UsageError(f'each of its figures is named TABLE.KEY, as in "rob.needs", not {quoted(path)}')
    for action in edition.actions:
        check_action(action)
    return edition._replace(base=str(edition.base))


def _check_file_names(edition: str, folder: str | os.PathLike[str]) -> None:
    """Both files are optional, so one that is misnamed would be passed over in silence."""
    installed = [name.partition(".")[2] for name in entry_points()]
    claimed = {f"{kind}-{name}.toml" for kind in _FILE_KINDS for name in installed}
    strays = sorted(set(os.listdir(folder)) - claimed)
    for kind in _FILE_KINDS:
        wanted = f"{kind}-{edition}.toml"
        if os.path.exists(os.path.join(folder, wanted)):
            continue
        for stray in strays:
            stem, extension = os.path.splitext(fold(stray))
            if extension == ".toml":
                is_meant = stem.startswith(kind[:4]) or (kind == "edition" and stem == edition)
            else:
                is_meant = stem in (wanted, f"{kind}-{edition}") and extension in ("", ".tml", ".txt")
            if is_meant:
                raise UsageError(f"nothing reads {os.path.join(folder, stray)}. Call it {wanted}")


def check_action(action: type[AnyAction]) -> None:
    """Raise UsageError for the slips that would otherwise show as a crash inside the engine."""
    name = action.__name__
    try:
        blank = action()
    except TypeError as error:
        raise UsageError(f"each parameter of {name}.__init__ needs a default ({error})") from error
    if not blank.verb:
        raise UsageError(f'{name} needs a usage, such as "bid AMOUNT"')
    if not (isinstance(blank.phases, tuple | list) and all(isinstance(one, Phase) for one in blank.phases)):
        raise UsageError(f"{name}.phases must be a tuple of Phase objects, such as (BIDDING,)")


def check_fit(
    name: str, added: Sequence[type[AnyAction]], base: type[AnyAction], own: Sequence[type[AnyAction]]
) -> None:
    """Refuse an action of the edition GAME.NAME that the game, with its `own` actions, could not play."""
    for action in added:
        if not issubclass(action, base):
            cause = f"{action.__name__} must be a subclass of {base.__name__}, from the game's own kit"
            raise BrokenEditionError.of(name, cause)
        if tuple(action.phases) == (TURN,) and not any(TURN in each.phases for each in own):
            phases = listing(list(dict.fromkeys(phase.name for each in own for phase in each.phases)))
            cause = f"{action.__name__} needs `phases`, or it is never open. This game's are {phases}"
            raise BrokenEditionError.of(name, cause)
