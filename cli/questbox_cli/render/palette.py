"""Colours that can be read on a light background and on a dark one."""

from functools import lru_cache

from rich.color import Color
from rich.style import Style

# Themes make blue too dark for black, and yellow and cyan too pale for white. These are of middle brightness.
MIDDLE_TONES = {"red": 196, "green": 28, "yellow": 136, "blue": 32, "magenta": 164, "cyan": 30}


@lru_cache(maxsize=1024)
def readable(style: Style) -> Style:
    """The style for a terminal of 256 colours. One that sets its own background is left alone."""
    if style.color is None or style.bgcolor is not None or style.color.name not in MIDDLE_TONES:
        return style
    return style + Style(color=Color.from_ansi(MIDDLE_TONES[style.color.name]))
