"""Copper for those who come later: the option `start = fair`, and the welcome at Seeker's Gate."""

from questbox.engine.section import Section
from questbox.games.rue.edition import DEAREST

CopperByPlace = dict[int, list[int]]  # for each number of players, from the first of them on


def read_extra_copper(fields: Section) -> dict[str, CopperByPlace]:
    """A table such as `fair_start`, by the option `gates`."""
    return {gates: _read_rows(fields.section(gates)) for gates in ("twelve", "printed")}


def _read_rows(fields: Section) -> CopperByPlace:
    rows = {players: fields.numbers(str(players), high=DEAREST) for players in (2, 3, 4)}
    for players, row in rows.items():
        if len(row) != players:
            raise fields.error(str(players), f"give {players} amounts, one for each place in the turn order.")
    return rows
