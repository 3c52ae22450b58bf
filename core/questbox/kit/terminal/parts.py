"""Naming the parts of a drawing, so that they can be pointed at, and marked when they change."""

from functools import lru_cache

from rich.style import Style
from rich.text import Text

# Named terminal colours, which themes keep readable on light and dark backgrounds. Never the only cue.
SEAT_STYLES = ("bold blue", "bold magenta", "bold green", "bold red", "bold cyan", "bold")


def part(name: str, text: str | Text, style: str = "") -> Text:
    """Text that belongs to a named part of the board. A part may have many pieces, on many lines."""
    named = Text(text, style) if isinstance(text, str) else text.copy()
    named.stylize_before(_naming(name))  # a part within another keeps its own name
    return named


@lru_cache(maxsize=1024)
def _naming(name: str) -> Style:
    return Style(meta={"part": name})
