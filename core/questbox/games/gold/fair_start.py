"""The option `start = fair`: points that make up for a place in the turn order."""

from typing import Final

from questbox.engine.rule import Rule

# By the options `rules` and `sharing`: a row for each number of players, in turn order.
POINTS: Final[dict[tuple[str, str], list[list[int]]]] = {
    ("basic", "negotiate"): [[0, 0, 1], [0, 0, 1, 2], [3, 0, 1, 2, 3], [4, 0, 1, 1, 2, 1]],
    ("basic", "divide"): [[0, 1, 4], [0, 1, 3, 5], [1, 0, 1, 3, 3], [2, 0, 1, 2, 2, 2]],
    ("advanced", "negotiate"): [[0, 0, 2], [1, 0, 1, 2], [2, 0, 1, 2, 3], [2, 0, 0, 0, 1, 1]],
    ("advanced", "divide"): [[0, 1, 4], [0, 0, 1, 3], [1, 0, 1, 2, 3], [1, 0, 0, 1, 2, 3]],
}


def points_in_turn_order(rules: str, sharing: str, players: int) -> list[int]:
    return next(row for row in POINTS[rules, sharing] if len(row) == players)


def rule() -> Rule:
    lines = [
        "With the option `start = fair`, each place in the turn order begins with points that everybody knows of.",
        "They are not tokens, so nobody can steal or trade them. They are listed from the first player on.",
    ]
    for (rules, sharing), rows in POINTS.items():
        amounts = [f"{', '.join(map(str, row))} with {len(row)} players" for row in rows]
        lines.append(f"Under `rules = {rules}` and `sharing = {sharing}`: {'; '.join(amounts)}.")
    brief = "With a fair start, the worse places in the turn order get points."
    return Rule("gold.fair-start", "A fair start", brief, "", " ".join(lines))
