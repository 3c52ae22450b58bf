"""The rows that both checkouts can run. Each side uses its own probes, so these take the release's arguments."""

import json

from tools.benchmarks import rows
from tools.benchmarks.rows import BUILDS, GAMES, BenchmarkRow, probe

SHARED = ("simulate", "move", "completion", "jobs", "load", "batch", "memory")


def _smallest_table(kind, name, build, game):
    ours = probe(build, name, game, json.dumps(GAMES[game][1]))
    return BenchmarkRow(f"{kind}.{game}.{build}", "", "/s", ours, "", None, pythons=(build,))


ROWS = [
    *(_smallest_table("decisions", "playouts", build, game) for build in BUILDS for game in GAMES),
    _smallest_table("search", "search", "compiled", "gold"),
    *(row for row in rows.ROWS if row.name.partition(".")[0] in SHARED),
]
