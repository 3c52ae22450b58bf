"""What makes up for the turn order: the option `start = fair`, and the welcome at Seeker's Gate."""

from questbox.engine.section import Section
from questbox.games.rue.edition import DEAREST, MOST
from questbox.games.rue.pieces import BREAD, COPPER, Goods

AmountsByPlace = dict[int, list[int]]  # for each number of players, from the first of them on


def read_amounts(fields: Section, high: int = DEAREST) -> dict[str, AmountsByPlace]:
    """A table such as `fair_start`, by the option `gates`."""
    return {gates: _read_rows(fields.section(gates), high) for gates in ("twelve", "printed")}


def read_gifts(welcome: Section, gates: str, players: int) -> list[Goods]:
    """What the players are welcomed with, in the order of entering."""
    gifts: list[Goods] = [{} for _ in range(players)]
    for key, good, high in (("copper", COPPER, DEAREST), ("bread", BREAD, MOST)):
        if welcome.has(key):
            for gift, amount in zip(
                gifts, read_amounts(welcome.section(key), high)[gates][players], strict=True
            ):
                if amount:
                    gift[good] = amount
    return gifts


def _read_rows(fields: Section, high: int) -> AmountsByPlace:
    rows = {players: fields.numbers(str(players), high=high) for players in (2, 3, 4)}
    for players, row in rows.items():
        if len(row) != players:
            raise fields.error(str(players), f"give {players} amounts, one for each place in the turn order.")
    return rows
