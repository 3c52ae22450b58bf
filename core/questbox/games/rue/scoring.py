"""The points."""

from typing import Final

from questbox.games.rue.pieces import SUITS
from questbox.games.rue.state import Player
from questbox.games.rue.table import Table

PARTS: Final = ("finish", "gates", "heavenly", "empty_lamps", "missing", "earthly")


def _points(table: Table, player: Player) -> list[int]:
    points = table.points
    tiles = 0
    for suit in range(len(SUITS)):
        tiles += player.tiles[suit] > 0
    lamps = player.lamps.active
    return [
        points["finish"] if player.gates & table.kings.bit else 0,
        points["gate"] * player.gate_count(),
        points["heavenly"] * (lamps + tiles),
        points["empty_lamp"] * (table.most_lamps - lamps),
        points["missing"] * (len(SUITS) - tiles),
        points["earthly"] * player.bread.active,
    ]


def parts(table: Table, player: Player) -> dict[str, int]:
    return dict(zip(PARTS, _points(table, player), strict=True))


def total(table: Table, player: Player) -> int:
    return sum(_points(table, player))
