"""Moves, built once. Their arguments:

    go SPOT SIDE      put GOOD AMOUNT SIDE GLASS    take AMOUNT GLASS    use CARD SIDE    light SIDE
    buy GOOD AMOUNT   change AMOUNT OLD NEW         alms GOOD            end CLEAR

A side or glass of EITHER leaves the choice to the rules. For `gate` and `give`, see gates.py and giving.py.
"""

from typing import Final

from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.games.rue.pieces import BREAD, COPPER, DAY, EITHER, GOLD, GOODS, LAMP, NIGHT, RATE, SILVER

MOST_LISTED: Final = 24

DRAW: Final = Move("draw")
DISCARD: Final = Move("discard")
CROSS: Final = Move("cross")
PRAY: Final = Move("pray")
SLEEP: Final = Move("sleep")
REFILL: Final = Move("refill")
REST: Final = Move("rest")
END: Final = Move("end", (0,))
END_CLEAR: Final = Move("end", (1,))
ALMS_COPPER: Final = Move("alms", (COPPER,))
ALMS_BREAD: Final = Move("alms", (BREAD,))
TO_COPPER: Final = Move("change", (1, SILVER, COPPER))
TO_GOLD: Final = Move("change", (RATE, SILVER, GOLD))
FROM_GOLD: Final = Move("change", (1, GOLD, SILVER))
LIGHT: Final = [Move("light", (side,)) for side in (DAY, NIGHT)]
BUY_ONE: Final = [Move("buy", (good, 1)) for good in range(len(GOODS))]

# Indexed by the amount, last.
_AMOUNTS: Final = list(range(MOST_LISTED + 1))
TAKE: Final = [Move("take", (n, EITHER)) for n in _AMOUNTS]
BUY_BREAD: Final = [Move("buy", (BREAD, n)) for n in _AMOUNTS]
TO_SILVER: Final = [Move("change", (RATE * n, COPPER, SILVER)) for n in _AMOUNTS]
PUT_BREAD: Final = [[Move("put", (BREAD, n, side, EITHER)) for n in _AMOUNTS] for side in (DAY, NIGHT)]
PUT_LAMPS: Final = [[Move("put", (LAMP, n, side, EITHER)) for n in _AMOUNTS] for side in (DAY, NIGHT)]


def go(spot: int, side: int = EITHER) -> Move:
    return Move("go", (spot, side))


def use(card: int, side: int = EITHER) -> Move:
    return Move("use", (card, side))


def gate(index: int, side: int = EITHER, heir: int = NOBODY) -> Move:
    return Move("gate", (index, side, heir))
