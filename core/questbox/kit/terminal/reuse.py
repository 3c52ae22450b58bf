"""A cache for pieces of a drawing, which most moves leave unchanged and a host's guests see alike."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from rich.text import Text


def reused(facts: Hashable, draw: Callable[[], list[Text]]) -> list[Text]:
    """The lines of `draw()`, cached under `facts`. The facts must be all that the drawing depends on."""
    kept = _place_for(facts)
    if not kept:
        kept[:] = draw()
    return [line.copy() for line in kept]


@lru_cache(maxsize=512)
def _place_for(facts: Hashable) -> list[Text]:
    return []
