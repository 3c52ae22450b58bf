"""The option `start = fair`: points that make up for a place in the turn order."""

from typing import Final

from questbox.engine.rule import Rule
from questbox.engine.section import Section

_PLAYERS: Final = {"three": 3, "four": 4, "five": 5, "six": 6}

# By the options `rules` and `sharing`: a row for each number of players, in turn order.
PointsTable = dict[tuple[str, str], list[list[int]]]


def read_table(section: Section, most: int) -> PointsTable:
    table: PointsTable = {}
    for rules in ("basic", "advanced"):
        by_sharing = section.section(rules)
        for sharing in ("negotiate", "divide"):
            rows = by_sharing.section(sharing)
            table[rules, sharing] = [_row(rows, key, most) for key in _PLAYERS]
    return table


def _row(rows: Section, key: str, most: int) -> list[int]:
    row = rows.numbers(key, high=most)
    if len(row) != _PLAYERS[key]:
        raise rows.error(key, f"expected {key} numbers, one for each place in the turn order.")
    return row


def rule(table: PointsTable) -> Rule:
    lines = [
        "With the option `start = fair`, each place in the turn order begins with points that everybody knows of.",
        "They are not tokens, so nobody can steal or trade them. They are listed from the first player on.",
    ]
    for (rules, sharing), rows in table.items():
        amounts = [f"{', '.join(map(str, row))} with {len(row)} players" for row in rows]
        lines.append(f"Under `rules = {rules}` and `sharing = {sharing}`: {'; '.join(amounts)}.")
    brief = "With a fair start, the worse places in the turn order get points."
    return Rule("gold.fair-start", "A fair start", brief, "", " ".join(lines))
