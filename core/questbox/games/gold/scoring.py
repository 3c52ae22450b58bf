"""Points, part by part."""

from questbox.games.gold.table import Table
from questbox.games.gold.tokens import BLACK, COLOURS, GEMS, GOLD, RED, SILVER, Heap


def score(table: Table, screens: list[Heap], seat: int) -> dict[str, int]:
    """Tokens by colour, then sets, then the lead in each gem."""
    screen = screens[seat]
    cursed = table.advanced and screen[BLACK] > 0
    parts = {
        COLOURS[colour]: screen[colour] * table.points.token[colour] for colour in (SILVER, GOLD, RED, BLACK)
    }
    if table.advanced:
        parts["sets"] = 0 if cursed else min([screen[gem] for gem in GEMS]) * table.points.gem_set
    for gem in GEMS:
        parts[COLOURS[gem]] = 0 if cursed else _lead(table, [other[gem] for other in screens], seat)
    return parts


def _lead(table: Table, counts: list[int], seat: int) -> int:
    if not counts[seat] or counts[seat] < max(counts):
        return 0
    leaders = counts.count(counts[seat])
    if not table.advanced or leaders == 1:
        return table.lead
    return table.lead // 2 if leaders == 2 else 0
