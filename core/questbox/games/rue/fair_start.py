"""The option `start = fair`: extra copper for those who play later."""

from typing import Final

from questbox.engine.section import Section
from questbox.games.rue.edition import DEAREST

CopperByPlace = dict[int, list[int]]  # for each number of players, in turn order

# By the option `gates`. These are edition 1's, whose file is older than the option.
USUAL: Final[dict[str, CopperByPlace]] = {
    "twelve": {2: [0, 7], 3: [0, 5, 9], 4: [0, 4, 7, 10]},
    "printed": {2: [0, 6], 3: [0, 3, 5], 4: [0, 3, 5, 7]},
}


def read_extra_copper(fields: Section) -> dict[str, CopperByPlace]:
    """An edition's `[fair_start]`. What it leaves out is as usual."""
    return {gates: _read_rows(fields.section(gates), usual) for gates, usual in USUAL.items()}


def _read_rows(fields: Section, usual: CopperByPlace) -> CopperByPlace:
    rows = usual.copy()
    for players in usual:
        key = str(players)
        if fields.has(key):
            rows[players] = fields.numbers(key, high=DEAREST)
        if len(rows[players]) != players:
            raise fields.error(key, f"give {players} amounts, one for each place in the turn order.")
    return rows
