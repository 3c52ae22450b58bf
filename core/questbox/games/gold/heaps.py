"""Heaps of treasure tokens.

Hot loops write `heap[c] = heap[c] + n` in full: compiled, `+=` on an item of a list is several times slower.
"""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.words import listing
from questbox.games.gold.pieces import COLOUR_NAMED, COLOUR_WORDS, COLOURS, Colour, ColourWord

Heap = list[int]  # a count for each Colour
Tokens = dict[ColourWord, int]  # a heap in a view or an event, without the zeros


def empty() -> Heap:
    return [0, 0, 0, 0, 0, 0, 0, 0, 0]


NOTHING: Final = empty()


def only(colour: Colour, amount: int = 1) -> Heap:
    heap = empty()
    heap[colour] = amount
    return heap


def add(heap: Heap, more: Heap) -> None:
    for colour in COLOURS:
        if more[colour]:
            heap[colour] = heap[colour] + more[colour]


def remove(heap: Heap, less: Heap) -> None:
    for colour in COLOURS:
        if less[colour]:
            heap[colour] = heap[colour] - less[colour]


def pour(source: Heap, heap: Heap) -> None:
    """Move all tokens of `source` to `heap`."""
    for colour in COLOURS:
        if source[colour]:
            heap[colour] = heap[colour] + source[colour]
            source[colour] = 0


def excess(heap: Heap, other: Heap) -> Heap:
    """What `heap` has beyond `other`."""
    return [max(0, heap[colour] - other[colour]) for colour in COLOURS]


def contains(heap: Heap, part: Heap) -> bool:
    return all(heap[colour] >= part[colour] for colour in COLOURS)


def size(heap: Heap) -> int:
    """`sum(heap)`, but several times faster when compiled."""
    tokens = 0
    for amount in heap:
        tokens += amount
    return tokens


def colours_in(heap: Heap) -> list[Colour]:
    return [colour for colour in COLOURS if heap[colour]]


def random_colour(heap: Heap, rng: Rng) -> Colour:
    """The colour of a token that is picked blindly."""
    index = rng.below(size(heap))
    for colour in COLOURS:
        index -= heap[colour]
        if index < 0:
            return colour
    raise ValueError("The heap is empty.")


def take_at_random(heap: Heap, rng: Rng) -> Colour:
    colour = random_colour(heap, rng)
    heap[colour] -= 1
    return colour


def in_a_row(heap: Heap) -> list[Colour]:
    """The colour of each token."""
    row: list[Colour] = []
    for colour in COLOURS:
        row += [colour] * heap[colour]
    return row


def spelled(heap: Heap) -> str:
    """As in a move: "2gold+1red"."""
    return (
        "+".join([f"{heap[colour]}{COLOUR_WORDS[colour]}" for colour in COLOURS if heap[colour]]) or "nothing"
    )


def in_words(heap: Heap) -> str:
    """As in a sentence: "2 gold and 1 red"."""
    return (
        listing([f"{heap[colour]} {COLOUR_WORDS[colour]}" for colour in COLOURS if heap[colour]]) or "nothing"
    )


def to_json(heap: Heap) -> Tokens:
    return {COLOUR_WORDS[colour]: heap[colour] for colour in COLOURS if heap[colour]}


def from_json(tokens: Tokens) -> Heap:
    heap = empty()
    for word, amount in tokens.items():
        heap[COLOUR_NAMED[word]] = amount
    return heap
