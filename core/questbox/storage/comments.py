"""Writing a save without losing the comments that a person put into it."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from operator import eq

from questbox.engine.errors import FileError, QuestboxError
from questbox.engine.words import harmless
from questbox.match.referee import Referee
from questbox.storage.backups import keep_copy
from questbox.storage.reading import TomlFile, comments_in, encode_like, parse_toml, read_toml
from questbox.storage.record import Record, is_scenario
from questbox.storage.writing import replace_file

MAX_UPDATED_BYTES = 2**19  # tomlkit takes seconds for so much


def commented_save(path: str) -> TomlFile | None:
    """The save at this path, if it has comments."""
    with suppress(FileError):
        if os.path.isfile(path) and (file := read_toml(path)).commented and not is_scenario(file.data):
            return file
    return None


def write_with_comments(
    path: str,
    content: bytes,
    old: TomlFile | None,
    source: TomlFile | None,
    read: Callable[[TomlFile], Record],
    replay: Callable[[Record], Referee],
) -> tuple[TomlFile, list[str]]:
    """Replace the file with the game in `content`. Returns what was written, and notices for the user.

    `old` is the file as it was, and `source` the save that this one is a copy or a branch of.
    """

    def updated(file: TomlFile) -> tuple[TomlFile, bool] | None:
        if len(file.raw) > MAX_UPDATED_BYTES:
            return None
        from tomlkit.exceptions import TOMLKitError

        from questbox.storage import toml_editing

        with suppress(QuestboxError, TOMLKitError, ValueError):
            plain = parse_toml(content)
            wanted, before = read(plain), replay(read(file))
            if before.terms._replace(players=wanted.terms.players) != wanted.terms:
                return None
            same = sum(1 for _ in takewhile(bool, map(eq, before.lines, wanted.moves)))
            text = toml_editing.updated(file.text, plain.data, same, before.players == wanted.terms.players)
            new = parse_toml(encode_like(text, file.raw))
            record = read(new)
            if (record.terms, record.moves, record.summary) == (wanted.terms, wanted.moves, wanted.summary):
                lost = Counter(comments_in(file.text)) - Counter(comments_in(text))
                return new, not (lost and lost - Counter(toml_editing.of_lines(file.text, same)))
        return None

    written, notices = TomlFile({}, content), []
    if old is not None and old.commented:
        written, all_kept = updated(old) or (written, False)
        if not all_kept:
            copy = keep_copy(path, old.raw, "your comments")
            notices.append(
                f"Some comments had no place to stay, so the old file is kept as {harmless(copy)}."
            )
    elif source is not None:
        written, _ = updated(source) or (written, False)
    replace_file(path, written.raw)
    return written, notices
