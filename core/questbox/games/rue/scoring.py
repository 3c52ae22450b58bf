"""The points."""

from questbox.games.rue.pieces import SUITS
from questbox.games.rue.state import Player
from questbox.games.rue.table import Table


def parts(table: Table, player: Player) -> dict[str, int]:
    points = table.points
    tiles = len([suit for suit in range(len(SUITS)) if player.tiles[suit]])
    lamps = player.lamps.active
    return {
        "finish": points["finish"] if player.gates & table.kings.bit else 0,
        "gates": points["gate"] * player.gate_count(),
        "heavenly": points["heavenly"] * (lamps + tiles),
        "empty_lamps": points["empty_lamp"] * (table.most_lamps - lamps),
        "missing": points["missing"] * (len(SUITS) - tiles),
        "earthly": points["earthly"] * player.bread.active,
    }


def total(table: Table, player: Player) -> int:
    return sum(parts(table, player).values())
