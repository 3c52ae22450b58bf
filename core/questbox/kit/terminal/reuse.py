"""Pieces of a board that are drawn once, for all the moves and all a host's guests that see them alike."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from rich.text import Text


def reused(facts: Hashable, draw: Callable[[], list[Text]]) -> list[Text]:
    """What `draw` gave the last time for these facts, which must be all that it depends on."""
    kept = _place_for(facts)
    if not kept:
        kept[:] = draw()
    return [line.copy() for line in kept]


@lru_cache(maxsize=512)
def _place_for(facts: Hashable) -> list[Text]:
    return []
