"""Treasure tokens. A heap of them is a list of nine counts, one for each colour."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.events import Json
from questbox.engine.words import listing

COLOURS: Final = ["silver", "gold", "red", "green", "blue", "purple", "yellow", "white", "black"]
SILVER: Final = 0
GOLD: Final = 1
RED: Final = 2
GREEN: Final = 3
WHITE: Final = 7
BLACK: Final = 8
KINDS: Final = 9
GEMS: Final = [3, 4, 5, 6, 7]
COLOUR_OF: Final = {word: colour for colour, word in enumerate(COLOURS)}

Heap = list[int]


def empty() -> Heap:
    return [0, 0, 0, 0, 0, 0, 0, 0, 0]


def only(colour: int, amount: int = 1) -> Heap:
    heap = empty()
    heap[colour] = amount
    return heap


def add(heap: Heap, more: Heap) -> None:
    for colour in range(KINDS):
        heap[colour] += more[colour]


def remove(heap: Heap, less: Heap) -> None:
    for colour in range(KINDS):
        heap[colour] -= less[colour]


def excess(heap: Heap, other: Heap) -> Heap:
    """What `heap` has beyond `other`."""
    return [max(0, heap[colour] - other[colour]) for colour in range(KINDS)]


def contains(heap: Heap, part: Heap) -> bool:
    return all(heap[colour] >= part[colour] for colour in range(KINDS))


def colour_at(heap: Heap, index: int) -> int:
    """The colour of token number `index`, counted from 0, when the heap is laid in a row."""
    colour = 0
    while index >= heap[colour]:
        index -= heap[colour]
        colour += 1
    return colour


def pick_at_random(heap: Heap, rng: Rng) -> int:
    """Take one token out of a heap, and return its colour."""
    colour = colour_at(heap, rng.below(sum(heap)))
    heap[colour] -= 1
    return colour


def in_a_row(heap: Heap) -> list[int]:
    """The colour of each token."""
    row: list[int] = []
    for colour in range(KINDS):
        row += [colour] * heap[colour]
    return row


def pack(heaps: list[Heap]) -> tuple[int, ...]:
    """Several heaps as the arguments of a move."""
    counts: list[int] = []
    for heap in heaps:
        counts += heap
    return tuple(counts)


def unpack(counts: tuple[int, ...]) -> list[Heap]:
    return [list(counts[start : start + KINDS]) for start in range(0, len(counts), KINDS)]


def spelled(heap: Heap) -> str:
    """As in a move: "2gold+1red"."""
    return "+".join([f"{amount}{word}" for word, amount in to_json(heap).items()]) or "nothing"


def in_words(heap: Heap) -> str:
    """As in a sentence: "2 gold and 1 red"."""
    return listing([f"{amount} {word}" for word, amount in to_json(heap).items()]) or "nothing"


def to_json(heap: Heap) -> Json:
    return {COLOURS[colour]: heap[colour] for colour in range(KINDS) if heap[colour]}


def from_json(counts: Json) -> Heap:
    heap = empty()
    for word, amount in counts.items():
        heap[COLOUR_OF[word]] = amount
    return heap
