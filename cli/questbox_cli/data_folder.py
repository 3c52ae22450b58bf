"""The user's data folder: games that were given no file, the list of recent games, and the user's name."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from platformdirs import user_data_dir

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import read_name
from questbox.match.seat import Seat
from questbox.storage.locks import cannot_write
from questbox.storage.reading import shell_word
from questbox.storage.seats import onlooker_at
from questbox.table.next_game import later_paths

RECENT = 20


def location() -> str:
    return os.environ.get("QUESTBOX_DATA") or user_data_dir("questbox", appauthor=False)


def fresh_path(game: str) -> str:
    """An unused path in the data folder, for a new game."""
    folder = location()
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    first = os.path.join(folder, f"{game}-{time.strftime('%Y%m%d')}.toml")
    return next(path for path in chain([first], later_paths(first)) if not os.path.exists(path))


def recent_paths() -> list[str]:
    """The files that were played last and are still there, the newest first."""
    with suppress(OSError, ValueError), open(_recent_file(), "rb") as file:
        return [path for path in map(os.fsdecode, file.read().splitlines()) if os.path.isfile(path)]
    return []


def unfinished_games() -> Iterator[tuple[str, Seat]]:
    """The recent games that could be resumed, each with its path."""
    for path in recent_paths():
        with suppress(QuestboxError):
            if not (game := onlooker_at(path)).over:
                yield path, game


def game_at(path: str) -> Seat:
    """What everybody may know of a saved game."""
    return onlooker_at(path)


def note_recent(path: str) -> None:
    paths = list(dict.fromkeys([os.path.abspath(path), *recent_paths()]))[:RECENT]
    with suppress(OSError):  # a game is not worth stopping for this list
        os.makedirs(location(), exist_ok=True)
        with open(_recent_file(), "wb") as file:
            file.write(b"\n".join(map(os.fsencode, paths)))


def remembered_name() -> str:
    with suppress(OSError, ValueError, UsageError), open(_name_file(), encoding="utf-8") as file:
        return read_name(file.read(200).strip())
    return ""


def remember_name(name: str) -> None:
    with suppress(OSError):
        os.makedirs(location(), exist_ok=True)
        with open(_name_file(), "w", encoding="utf-8") as file:
            file.write(f"{name}\n")


def _name_file() -> str:
    return os.path.join(location(), "name")


def shortened(path: str) -> str:
    """A path as a shell would take it, with ~ for the home folder."""
    home = os.path.expanduser("~") + os.sep
    short = "~" + os.sep + path.removeprefix(home)
    return short if os.name == "posix" and path.startswith(home) and " " not in short else path


def as_typed(path: str) -> str:
    """A path as one word of a command."""
    return shell_word(shortened(path))


def _recent_file() -> str:
    return os.path.join(location(), "recent")
