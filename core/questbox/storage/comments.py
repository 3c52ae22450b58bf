"""Writing a save without losing the comments that a person put into it."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from questbox.decoding import encode_like
from questbox.engine.errors import FileError, QuestboxError
from questbox.engine.words import harmless
from questbox.match.referee import Referee
from questbox.storage.backups import keep_copy
from questbox.storage.reading import TomlFile, comments_in, parse_toml, read_toml
from questbox.storage.record import Record, is_scenario
from questbox.storage.writing import replace_file

# No move changes these keys, so they stay as the person spelled them, or left out.
_FIXED_KEYS = ("format", "game", "edition", "seed", "secret", "options", "setup", "components")

Read = Callable[[TomlFile], Record]
Replay = Callable[[Record], Referee]


class _Edited(NamedTuple):
    file: TomlFile
    undone: list[str]  # the comments beside lines that were taken back


def commented_save(path: str) -> TomlFile | None:
    """The save at this path, if it has comments."""
    with suppress(FileError):
        if os.path.isfile(path) and (file := read_toml(path)).commented and not is_scenario(file.data):
            return file
    return None


def write_with_comments(
    path: str, content: bytes, old: TomlFile | None, source: TomlFile | None, read: Read, replay: Replay
) -> tuple[TomlFile, list[str]]:
    """Replace the file with the game in `content`. Returns what was written, and notices for the user.

    `old` is the file as it was, and `source` the save that this one is a copy or a branch of.
    """
    if old is not None and not old.commented:
        old = None
    own = _edited(old, content, read, replay) if old else None
    copied = _edited(source, content, read, replay) if source else None
    if copied is not None and (own is None or _comments(copied.file) - _comments(own.file)):
        own = None  # the source has newer comments
    chosen = own or copied
    written = chosen.file if chosen else TomlFile({}, content)
    notices = []
    if source is not None and chosen is None:
        notices.append(
            "The comments had no place in the new file, and are only in the one that it came from."
        )
    if old is not None:
        lost = _comments(old) - _comments(written)
        if source is not None and source != old:
            lost -= _comments(source)
        if own is not None and source in (None, old):
            lost -= _counted(own.undone)
        if lost:
            copy = harmless(keep_copy(path, old.raw, "your comments"))
            notices.append(f"Some comments had no place to stay, so the old file is kept as {copy}.")
    replace_file(path, written.raw)
    return written, notices


def _comments(file: TomlFile) -> Counter[str]:
    return _counted(comments_in(file.text))


def _counted(comments: list[str]) -> Counter[str]:
    """Cut at each `#`, so that a comment is still found once the key beside it has become a comment too."""
    return Counter(piece.strip() for comment in comments for piece in comment.split("#")[1:])


def _edited(file: TomlFile, content: bytes, read: Read, replay: Replay) -> _Edited | None:
    """The commented file, changed to hold the game in `content`. None if it holds another game."""
    from questbox.storage.toml_editing import Editor

    with suppress(QuestboxError):
        plain = parse_toml(content)
        wanted, before = read(plain), replay(read(file))
        if before.terms._replace(players=wanted.terms.players) != wanted.terms:
            return None
        same = sum(takewhile(bool, map(eq, before.lines, wanted.moves)))
        untouched = [*_FIXED_KEYS, "moves"]
        if before.players == wanted.terms.players:
            untouched.append("players")
        editor = Editor(file.text)
        undone = editor.set_log("moves", wanted.moves, same)
        editor.set_keys(plain.data, untouched)
        new = parse_toml(encode_like(editor.result(), file.raw))
        record = read(new)
        if (record.terms, record.moves, record.summary) == (wanted.terms, wanted.moves, wanted.summary):
            return _Edited(new, undone)
    return None
