"""What a playtest counts."""

from typing import Final

PAIRS: Final = "pairs found"
COLLISIONS: Final = "collisions"
REDEALS: Final = "courses dealt again"
ALARMS: Final = "alarms"
SAVES: Final = "times the princess was saved"
PURCHASES: Final = "danger cards bought"
DUELS: Final = "duels"
CRUSADES: Final = "crusades"
SONGS: Final = "songs sung"
JACKPOTS: Final = "jackpots won"
REMOUNTS: Final = "horses bought back"

BY_LEVEL: Final = [
    [PAIRS, COLLISIONS],
    [],
    [ALARMS, SAVES, PURCHASES, REDEALS],
    [DUELS, CRUSADES, SONGS, JACKPOTS, REMOUNTS],
]
