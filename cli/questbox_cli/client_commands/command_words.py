"""Telling flags from the words of a move, which may begin with a dash, as in `say that is -1 for me`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.words import harmless, nearest

_LIKE_A_FLAG = re.compile(r"--?[A-Za-z]")
_SLIP = 0.8  # how like a flag a word must be to count as a slip of the pen


class Parted(NamedTuple):
    flags: list[str]  # each followed by its value, if it takes one
    words: list[str]
    doubtful: str  # the first of the words that may be an unknown flag
    lacks_value: bool  # whether the last flag does


def part(arguments: list[str], takes_value: Mapping[str, bool], text_after: int) -> Parted:
    """After `text_after` words, only the flags in `takes_value`, and slips for them, are flags."""
    flags: list[str] = []
    words: list[str] = []
    doubtful = ""
    rest = iter(arguments)
    for word in rest:
        if word == "--":
            words += rest
        elif word == "-" or not word.startswith("-"):
            words.append(word)
        elif len(words) >= text_after and not _is_flag(word, takes_value):
            words.append(word)
            if not doubtful and _LIKE_A_FLAG.match(word):
                doubtful = word
        elif not takes_value.get(word):
            flags.append(word)
        elif (value := next(rest, None)) is not None:
            flags += [word, value]
        else:
            return Parted([*flags, word], words, doubtful, lacks_value=True)
    return Parted(flags, words, doubtful, lacks_value=False)


def _is_flag(word: str, flags: Mapping[str, bool]) -> bool:
    name = word.partition("=")[0]
    long_flags = [flag for flag in flags if flag.startswith("--")]
    return name in flags or (
        _LIKE_A_FLAG.match(name) is not None and nearest(name, long_flags, _SLIP) is not None
    )


@contextmanager
def blaming_a_flag(doubtful: str, help_command: str) -> Iterator[None]:
    """Only free text can hold a word such as --fast. In a move that is refused, it was meant as a flag."""
    try:
        yield
    except MoveError as error:
        if not doubtful:
            raise
        raise UsageError(f"No such option: {harmless(doubtful)}. See `{help_command}`.") from error
