"""Keeping a person's own text as FILE.bak, before a save replaces it."""

import os
from contextlib import suppress

from questbox.engine.errors import FileError
from questbox.engine.words import harmless
from questbox.storage.reading import read_bytes
from questbox.storage.writing import refuse_if_read_only, replace_file


def keep_copy(path: str, raw: bytes, what: str) -> str:
    """Write `raw` beside `path`, unless a copy there has it already, and return the copy's name.

    `what` names the contents in the error, if that fails.
    """
    refuse_if_read_only(path)  # the save would fail, and leave a useless copy
    number = 0
    while True:
        number += 1
        copy = f"{path}.bak{number if number > 1 else ''}"
        if not os.path.lexists(copy):
            try:
                replace_file(copy, raw, like=path)
            except FileError as error:
                problem = f"Cannot keep {what}, so {harmless(path)} is as it was before."
                raise FileError(f"{problem} {error.message}") from error
            return copy
        with suppress(FileError):
            if os.path.isfile(copy) and not os.path.islink(copy) and read_bytes(copy) == raw:
                return copy
