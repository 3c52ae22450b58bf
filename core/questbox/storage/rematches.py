"""The files of a game's rematches: g-2.toml follows g.toml, and so on."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile

from questbox.engine.errors import ConflictError, FileError
from questbox.match.referee import Referee
from questbox.match.rematch import rematch_terms
from questbox.match.terms import Terms, random_seed
from questbox.storage.save import Save


def later_paths(path: str) -> Iterator[str]:
    """Names for the games after this one."""
    stem, suffix = os.path.splitext(path)
    numbered = re.fullmatch(r"(.*)-([1-9][0-9]{0,2})", stem)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (stem, 1)
    return (f"{stem}-{number}{suffix}" for number in count(last + 1))


def begun_rematch(save: Save, old: Referee) -> tuple[Save, Referee] | None:
    """The game after this finished one, if another terminal has begun it."""
    for path in takewhile(os.path.exists, later_paths(save.path)):
        with suppress(FileError, OSError):
            if os.path.getmtime(path) >= os.path.getmtime(save.path):
                later = Save(path, save.outsiders)
                begun = later.open()
                if not begun.over and _alike(begun.terms, _next_terms(old)):
                    return later, begun
    return None


def rematch(save: Save, old: Referee) -> tuple[Save, Referee]:
    """The game after this finished one: the one that another terminal has begun, or else a new one."""
    referee = Referee(_next_terms(old), save.outsiders)
    paths = later_paths(save.path)
    while (begun := begun_rematch(save, old)) is None:
        later = Save(next(paths), save.outsiders)
        with suppress(ConflictError):
            later.create(referee)
            return later, referee
    return begun


def _next_terms(old: Referee) -> Terms:
    return rematch_terms(old, old.terms._replace(seed=random_seed(), setup={}))


def _alike(one: Terms, other: Terms) -> bool:
    return one.names == other.names and one._replace(seed=other.seed, players=other.players) == other
