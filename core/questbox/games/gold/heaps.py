"""Heaps of treasure tokens.

A `Heap` is tokens that exist, and is what a position holds. `Counts` is a plain list for working things out, and
for what may be more than the game has: what is typed, asked for or remembered.
"""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.chance import Rng
from questbox.engine.words import listing
from questbox.games.gold.pieces import COLOUR_NAMED, COLOUR_WORDS, COLOURS, Colour, ColourWord

Counts = list[int]  # one for each Colour
Tokens = dict[ColourWord, int]  # a heap in a view or an event, without the zeros

WIDTH: Final = 7  # the bits for one colour, so that nine colours fit a machine word
MOST: Final = 127  # of one colour in a Heap; an edition has at most 99


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Heap:
    """Some tokens. It never changes: `heap[colour]` counts one colour, and `+` and `-` make a new heap.

    >>> heap = only(GOLD, 2) + only(RED)
    >>> heap[GOLD], heap.size
    (2, 3)
    """

    def __init__(self, bits: i64, size: i64) -> None:
        self.bits = bits  # the counts side by side, the first colour's lowest
        self.size = size
        self._counts: Counts | None = None

    def __getitem__(self, colour: i64) -> int:
        return self.bits >> WIDTH * colour & MOST

    def __add__(self, more: "Heap") -> "Heap":
        return Heap(self.bits + more.bits, self.size + more.size) if self.size else more

    def __sub__(self, part: "Heap") -> "Heap":
        """`part` must be a part of it."""
        return Heap(self.bits - part.bits, self.size - part.size) if self.size != part.size else NOTHING

    def __bool__(self) -> bool:
        return self.size != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Heap) and other.bits == self.bits

    def __hash__(self) -> int:
        return hash(self.bits)

    def __iter__(self) -> Iterator[int]:
        return iter(self.counts())

    def __repr__(self) -> str:
        return spelled(self)

    def __reduce__(self) -> tuple[type["Heap"], tuple[int, int]]:
        return Heap, (self.bits, self.size)  # compiled, a move could not be pickled without it

    def counts(self) -> Counts:
        """The count of each colour. The list is kept for the next call, so copy it before you change it."""
        counts = self._counts
        if counts is None:
            bits = self.bits
            # Written out, since the bots call this often and a loop is several times slower.
            counts = self._counts = [
                bits & MOST,
                bits >> 7 & MOST,
                bits >> 14 & MOST,
                bits >> 21 & MOST,
                bits >> 28 & MOST,
                bits >> 35 & MOST,
                bits >> 42 & MOST,
                bits >> 49 & MOST,
                bits >> 56,
            ]
        return counts

    def colours(self) -> list[Colour]:
        return colours_in(self.counts())

    def random_colour(self, rng: Rng) -> Colour:
        """The colour of a token that is picked blindly."""
        index: i64 = rng.below(self.size)
        bits = self.bits
        for colour in COLOURS:
            index -= bits & MOST
            if index < 0:
                return colour
            bits >>= WIDTH
        raise ValueError("The heap is empty.")


NOTHING: Final = Heap(0, 0)
ONE: Final = [Heap(1 << WIDTH * colour, 1) for colour in COLOURS]  # a single token, by its colour


def only(colour: Colour, amount: i64 = 1) -> Heap:
    """So many tokens of one colour."""
    if not 0 <= amount <= MOST:
        raise ValueError(f"A heap cannot hold {amount} {COLOUR_WORDS[colour]}.")
    return ONE[colour] if amount == 1 else Heap(ONE[colour].bits * amount, amount)


def heap_of(counts: Counts) -> Heap:
    bits: i64 = 0
    tokens: i64 = 0
    for count in reversed(counts):
        if not 0 <= count <= MOST:
            raise ValueError(f"A heap cannot hold {count} tokens of a colour.")
        bits = bits << WIDTH | count
        tokens += count
    heap = Heap(bits, tokens)
    heap._counts = counts.copy()
    return heap


def total(heaps: list[Heap]) -> Heap:
    whole = NOTHING
    for heap in heaps:
        whole += heap
    return whole


# Counts


def empty() -> Counts:
    return [0, 0, 0, 0, 0, 0, 0, 0, 0]


ZEROS: Final = empty()


def add(counts: Counts, more: Counts) -> None:
    for colour in COLOURS:
        if more[colour]:
            counts[colour] = counts[colour] + more[colour]  # compiled, `+=` on an item is slower


def remove(counts: Counts, less: Counts) -> None:
    for colour in COLOURS:
        if less[colour]:
            counts[colour] = counts[colour] - less[colour]


def excess(counts: Counts, other: Counts) -> Counts:
    """What `counts` has beyond `other`."""
    return [max(0, counts[colour] - other[colour]) for colour in COLOURS]


def contains(heap: Heap, part: Counts) -> bool:
    return all(not part[colour] or heap[colour] >= part[colour] for colour in COLOURS)


def colours_in(counts: Counts) -> list[Colour]:
    return [colour for colour in COLOURS if counts[colour]]


def in_a_row(counts: Counts) -> list[Colour]:
    """The colour of each token."""
    row: list[Colour] = []
    for colour in COLOURS:
        row += [colour] * counts[colour]
    return row


# Words


def to_json(tokens: Heap | Counts) -> Tokens:
    counts = tokens.counts() if isinstance(tokens, Heap) else tokens
    return {COLOUR_WORDS[colour]: counts[colour] for colour in COLOURS if counts[colour]}


def from_json(tokens: Tokens) -> Counts:
    counts = empty()
    for word, amount in tokens.items():
        counts[COLOUR_NAMED[word]] = amount
    return counts


def spelled(tokens: Heap | Counts) -> str:
    """As in a move: "2gold+1red"."""
    return "+".join([f"{amount}{word}" for word, amount in to_json(tokens).items()]) or "nothing"


def in_words(tokens: Heap | Counts) -> str:
    """As in a sentence: "2 gold and 1 red"."""
    return listing([f"{amount} {word}" for word, amount in to_json(tokens).items()]) or "nothing"
