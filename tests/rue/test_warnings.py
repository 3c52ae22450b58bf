"""A move that burns points is asked about. A lit lamp is worth 11: it scores 10, and its empty space loses 1."""

import pytest

from tests.boards import board_of
from tests.rue.positions import position

TILES = ["map", "guidebook", "compass"]
KEPT = {"level": 2, "tiles": [*TILES, "day-clock"], "cards": ["talent", "highway", "sundial", "oil"]}
UNKEPT = KEPT | {"tiles": TILES}
TWO_LIT = "That spends 2 lamps that you have in play, and costs you 22 points."


@pytest.mark.parametrize(
    ("ann", "lamps", "move", "warning"),
    [
        (KEPT, {"day": 3, "reserve": 4}, "use talent", TWO_LIT),
        (KEPT, {"day": 3, "reserve": 0}, "use sundial night", TWO_LIT),
        (UNKEPT, {"day": 3, "reserve": 4}, "use talent", TWO_LIT),
        (UNKEPT | {"level": 3}, {"day": 2}, "use talent", TWO_LIT),
        (
            KEPT,
            {"day": 1},
            "use highway",
            "That spends 1 lamp that you have in play, and costs you 11 points.",
        ),
        (KEPT, {"day": 1}, "end clear", "That spends the 1 lamp that you have in play."),
        (
            KEPT,
            {"day": 1},
            "give bob lamp",
            "That gives away 1 lamp that you have in play, and costs you 11 points.",
        ),
        (KEPT, {}, "give bob compass", "That costs you 30 points."),
        (KEPT, {"day": 3}, "give bob day-clock", "That costs you 33 points when your turn ends."),
        (KEPT, {"reserve": 4}, "use talent", ""),
        (KEPT, {"day": 3}, "use oil", ""),
        (KEPT, {"day": 3, "reserve": 1}, "give bob lamp", ""),
        (KEPT, {"day": 3}, "end", ""),
        (UNKEPT, {"day": 2}, "use talent", ""),  # the end of the turn would spend them anyway
        (KEPT | {"level": 1, "space": "stewards", "silver": 2}, {"day": 4}, "gate stewards", ""),
    ],
)
def test_burning_points(ann, lamps, move, warning):
    box = position(**ann, lamps=lamps)
    assert board_of(box).warning(box.canonical(f"ann: {move}")) == warning


def test_a_gift_out_of_turn_counts_the_givers_points():
    box = position(**KEPT, lamps={"day": 2}).run("ann: end")
    assert "costs you 22 points" in board_of(box).warning("give bob 2 lamps")
