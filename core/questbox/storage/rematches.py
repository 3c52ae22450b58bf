"""The files of a game's rematches: g-2.toml follows g.toml, and so on."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from questbox.engine.errors import ConflictError, FileError
from questbox.match.referee import Referee
from questbox.match.rematch import rematch_terms
from questbox.match.terms import random_seed
from questbox.storage.locks import locked, sidecar
from questbox.storage.reading import read_bytes
from questbox.storage.save import Save
from questbox.storage.writing import replace_file


def later_paths(path: str) -> Iterator[str]:
    """Names for the games after this one."""
    stem, suffix = os.path.splitext(path)
    numbered = re.fullmatch(r"(.*)-([1-9][0-9]{0,2})", stem)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (stem, 1)
    return (f"{stem}-{number}{suffix}" for number in count(last + 1))


def begun_rematch(save: Save, old: Referee) -> tuple[Save, Referee] | None:
    """The game after this finished one, if another terminal has begun it.

    Only the note that `rematch` leaves counts: table-2.toml may well be other people's game, under the same names.
    """
    with suppress(FileError, ValueError, TypeError):
        old_seed, name, seed = json.loads(read_bytes(sidecar(save.path, "next")))
        if old_seed == old.terms.seed:
            later = Save(os.path.join(os.path.dirname(save.path), os.path.basename(name)), save.outsiders)
            begun = later.open()
            if begun.terms.seed == seed and begun.names == old.names and not begun.over:
                return later, begun
    return None


def rematch(save: Save, old: Referee) -> tuple[Save, Referee]:
    """The game after this finished one: the one that another terminal has begun, or else a new one."""
    with locked(save.path):
        if (begun := begun_rematch(save, old)) is not None:
            return begun
        terms = rematch_terms(old, old.terms._replace(seed=random_seed(), setup={}))
        referee = Referee(terms, save.outsiders)
        later = _create_after(save, referee)
        note = json.dumps([old.terms.seed, os.path.basename(later.path), terms.seed])
        replace_file(sidecar(save.path, "next"), note.encode(), like=later.path)
        return later, referee


def _create_after(save: Save, referee: Referee) -> Save:
    paths = later_paths(save.path)
    while True:
        later = Save(next(paths), save.outsiders)
        with suppress(ConflictError):
            later.create(referee)
            return later
