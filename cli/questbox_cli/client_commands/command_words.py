"""Telling flags from the words of a move, which may begin with a dash, as in `say that is -1 for me`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.words import harmless, nearest

_LIKE_A_FLAG = re.compile(r"--?[A-Za-z]")
_TYPO_LIKENESS = 0.8  # a word that is this much like a flag is taken for a mistyped flag


class SplitArguments(NamedTuple):
    flags: list[str]  # each followed by its value, if it takes one
    words: list[str]
    suspect_flag: str  # the first of the words that may be an unknown flag
    lacks_value: bool  # whether the last flag needs a value and has none


def split_flags(arguments: list[str], takes_value: Mapping[str, bool], text_after: int) -> SplitArguments:
    """Separate flags from words. After `text_after` words, only the flags in `takes_value` and their typos count."""
    flags: list[str] = []
    words: list[str] = []
    suspect_flag = ""
    rest = iter(arguments)
    for word in rest:
        if word == "--":
            words += rest
        elif word == "-" or not word.startswith("-"):
            words.append(word)
        elif len(words) >= text_after and not _is_flag(word, takes_value):
            words.append(word)
            if not suspect_flag and _LIKE_A_FLAG.match(word):
                suspect_flag = word
        elif not takes_value.get(word):
            flags.append(word)
        elif (value := next(rest, None)) is not None:
            flags += [word, value]
        else:
            return SplitArguments([*flags, word], words, suspect_flag, lacks_value=True)
    return SplitArguments(flags, words, suspect_flag, lacks_value=False)


def _is_flag(word: str, flags: Mapping[str, bool]) -> bool:
    name = word.partition("=")[0]
    long_flags = [flag for flag in flags if flag.startswith("--")]
    return name in flags or (
        _LIKE_A_FLAG.match(name) is not None and nearest(name, long_flags, _TYPO_LIKENESS) is not None
    )


@contextmanager
def reporting_unknown_flag(suspect_flag: str, help_command: str) -> Iterator[None]:
    """If a move is refused and holds a word such as --fast, report that word as an unknown flag instead."""
    try:
        yield
    except MoveError as error:
        if not suspect_flag:
            raise
        raise UsageError(f"No such option: {harmless(suspect_flag)}. See `{help_command}`.") from error
