"""Pieces that are not placed yet."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from questbox.engine.chance import Rng
from questbox.engine.section import Section

T = TypeVar("T")


class Supply(Generic[T]):
    """All of a game's cards or tokens. A set-up or a sample takes out those whose place is known.

    >>> supply = Supply(["ace", "ace", "king"])
    >>> supply.take(["ace"])
    >>> supply.left
    ['ace', 'king']
    """

    def __init__(self, pieces: list[T]) -> None:
        self.left = pieces.copy()

    def take(self, pieces: Iterable[T]) -> None:
        """Take out pieces that must be there, such as those that a view shows."""
        for piece in pieces:
            self.left.remove(piece)

    def claim(self, piece: T, section: Section, key: str, shortage: str) -> T:
        """Take out a piece that a key of `[setup]` asks for. If none is left, `shortage` is that key's error."""
        if piece not in self.left:
            raise section.error(key, shortage)
        self.left.remove(piece)
        return piece

    def shuffled(self, rng: Rng) -> list[T]:
        """All that is left, as a pile."""
        rng.shuffle(self.left)
        return self.left
