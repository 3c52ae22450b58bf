"""What is fixed for a whole game: the players, the level and the shape of the course.

Squares are numbered clockwise from the first corner. Places are the squares that hold a card, numbered
on their own from a1; a set of places is a bit mask.
"""

from typing import Final, final

from questbox.engine.options import Options
from questbox.games.ruby.edition import FIRST_SYMBOL, SIDES, START_NAME, Edition

NOWHERE: Final = -1  # no place, or no card
START: Final = -1  # the square of a knight who waits beside the ring
SIDE_NAMES: Final = "abcd"

# The level at which each part of the game comes in.
PRINCESS_LEVEL: Final = 2
DANGER_LEVEL: Final = 3
TOP_LEVEL: Final = 4


@final
class Table:
    def __init__(self, names: list[str], options: Options, edition: Edition) -> None:
        self.names = names
        self.edition = edition
        self.level: int = options["level"]
        self.max_rounds: int = options["max_rounds"]
        self.unanimous: bool = options["song_vote"] == "unanimous"

        self.small_spaces = edition.castle_small_at_four if self.level == TOP_LEVEL else edition.castle_small
        self.large_spaces = edition.castle_large
        self.full_castle = self.small_spaces + edition.large_price * self.large_spaces
        self.win_rule = "ruby.win-four" if self.level == TOP_LEVEL else "ruby.win"

        per_side = edition.cards_per_side
        self.stride = per_side + 1  # from one corner to the next
        self.squares = SIDES * self.stride
        self.places = SIDES * per_side
        self.place_names = [f"{side}{n + 1}" for side in SIDE_NAMES for n in range(per_side)]
        self.place_at: list[int] = []
        self.square_names: list[str] = []
        for side in range(SIDES):
            first = side * per_side
            self.place_at += [NOWHERE, *range(first, first + per_side)]
            self.square_names += [edition.dangers[side], *self.place_names[first : first + per_side]]

        self.sides = [0, 2] if len(names) == 2 else list(range(len(names)))
        self.own_places = [list(range(side * per_side, (side + 1) * per_side)) for side in self.sides]
        self.own_masks = [((1 << per_side) - 1) << (side * per_side) for side in self.sides]

        danger_copies = edition.danger_copies if self.level >= DANGER_LEVEL else 0
        symbols = len(edition.card_names) - FIRST_SYMBOL
        self.copies = [danger_copies] * FIRST_SYMBOL + [edition.symbol_copies] * symbols
        self.card_numbers = {name: card for card, name in enumerate(edition.card_names)}

    def square_name(self, square: int) -> str:
        return START_NAME if square == START else self.square_names[square]

    def square_after(self, seat: int, square: int, steps: int) -> int:
        """Where a ride ends. A starting square lies beside the corner before its knight's side."""
        if square == START:
            square = self.sides[seat] * self.stride
        return (square + steps) % self.squares


def pile_of(copies: list[int]) -> list[int]:
    """So many of each card, in order."""
    pile: list[int] = []
    for card, count in enumerate(copies):
        pile += [card] * count
    return pile
