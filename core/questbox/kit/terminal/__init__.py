"""Help for drawing a board in a terminal, with Rich's Text. It loads Rich, so import it only where you draw."""

from questbox.kit.terminal.layout import (
    Frame,
    Rank,
    Row,
    beside,
    cut,
    first_that_fits,
    flow,
    gap,
    padded,
    ranked,
    rule,
    shortened,
    spread,
)
from questbox.kit.terminal.parts import SEAT_STYLES, part
from questbox.kit.terminal.reuse import reused

__all__ = [
    "SEAT_STYLES",
    "Frame",
    "Rank",
    "Row",
    "beside",
    "cut",
    "first_that_fits",
    "flow",
    "gap",
    "padded",
    "part",
    "ranked",
    "reused",
    "rule",
    "shortened",
    "spread",
]
