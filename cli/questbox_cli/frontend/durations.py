"""Lengths of time, as people write them."""

import re

from questbox.engine.errors import UsageError
from questbox.engine.words import counted, fold, quoted

MINUTES_AND_SECONDS = re.compile(
    r"(?:(\d{1,6}(?:[.,]\d{1,2})?) *(?::|m|mins?|minutes?))? *(?:(\d{1,6}) *(?:s|secs?|seconds?)?)?"
)


def read_seconds(text: str) -> int:
    """The seconds in "90", "90 seconds", "1.5 minutes", "1m 30s" or "1:30". "off" is 0."""
    words = fold(text).strip()
    if words in ("off", "none"):
        return 0
    found = MINUTES_AND_SECONDS.fullmatch(words)
    if not (words and found):
        raise UsageError(f"{quoted(text)} is no length of time. Try 3 minutes, 90 seconds or off.")
    minutes, seconds = found.groups("0")
    return round(60 * float(minutes.replace(",", "."))) + int(seconds)


def spell_seconds(seconds: int) -> str:
    """Such as "3 minutes" or "90 seconds", which `read_seconds` reads back."""
    if not seconds:
        return "off"
    return counted(seconds, "second") if seconds % 60 else counted(seconds // 60, "minute")
