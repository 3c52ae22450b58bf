"""The games that `questbox balance` takes to mend a planted unfair edition of each game, against a full grid.

python -m tools.benchmarks.balance [GAME...] [--seeds N] [--jobs N]

The grid is counted kindly: each of its points gets only the fewest games in which a 95% interval can be as narrow as
`even` asks, and it confirms nothing. All of the search's games count, with its confirmation and its "before".
"""

import argparse
import json
import subprocess
import sys
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from questbox.simulation.stats import z_for
from questbox.simulation.verdicts import TOLERANCE

RECHECK_GAMES = 3000


class Planted(NamedTuple):
    """An unfair edition, the table that plays it, and its three free figures."""

    edition: str
    players: int
    options: list[str]
    ranges: list[str]


DRAGONS = ", ".join(
    f'{{ name = "{name}", strength = {strength}, known = 3, hidden = 1 }}'
    for name, strength in {"Ash": 5, "Birch": 5, "Cedar": 6, "Damson": 6, "Elm": 7}.items()
)
PLANTED = {
    # The castle is full in a round or two, so the last players seldom get their turn.
    "ruby": Planted(
        "base = 1\ncastle = { small = 1, large = 1 }\nprices.large_ruby = 1\n"
        'cards = { symbols = ["arrow", "crown"], symbol_copies = 20 }',
        4,
        [],
        ["castle.small=1..12", "castle.large=1..8", "prices.large_ruby=1..6"],
    ),
    # There are few dragons, and the first knight slays any of them alone.
    "gold": Planted(
        f"base = 1\nmarket_after = 0\nadventurers.knights = [7, 3]\ndragons = [{DRAGONS}]",
        3,
        ["--set", "sharing=divide"],
        ["adventurers.knights.1=1..9", "places=1..5", "dragons.ash.strength=3..14"],
    ),
    # The second player starts with far too much copper.
    "rue": Planted(
        "base = 2\nfair_start.printed.2 = [0, 25]",
        2,
        ["--set", "gates=printed", "--set", "start=fair"],
        ["fair_start.printed.2.2=0..25", "prices.inn=1..5", "start.copper=8..12"],
    ),
}


def questbox(*words):
    ran = subprocess.run(
        [sys.executable, "-m", "questbox_cli", *map(str, words), "--json"], capture_output=True
    )
    if ran.returncode > 1:
        raise SystemExit(ran.stderr.decode())
    return json.loads(ran.stdout)


def furthest(summary):
    """The points by which the most uneven seat, deck or place in the turn order misses its share."""
    rates = [*summary["seats"], *(each for each in summary["traits"] if ":" in each["trait"])]
    return 100 * max(abs(each["win_rate"] - 1 / len(summary["seats"])) for each in rates)


def measure(game, seed, jobs, folder):
    """One row of the table."""
    planted, unfair, mended = PLANTED[game], folder / "unfair.toml", folder / "mended.toml"
    unfair.write_text(planted.edition, encoding="utf-8")
    table = [game, "--players", ",".join(["heuristic"] * planted.players), *planted.options, "--jobs", jobs]
    ranges = [word for each in planted.ranges for word in ("--range", each)]
    found = questbox("balance", *table, *ranges, "--edition", unfair, "--seed", seed, "--out", mended)
    share = 1 / planted.players
    grid = found["grid"] * ceil((z_for() / TOLERANCE) ** 2 * share * (1 - share))
    after = "none found"
    if found["found"]:
        again = questbox(
            "simulate", *table, "--edition", mended, "--games", RECHECK_GAMES, "--seed", 1000 + seed
        )
        after = f"{furthest(again):.1f}"
    before = furthest(found["playtest"]["vary"]["values"][0])
    values = ", ".join(map(str, found["values"].values()))
    cells = [game, seed, values, f"{before:.1f}", after, f"{found['games']:,}", f"{grid:,}"]
    return [*cells, f"{found['games'] / grid:.1%}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(PLANTED))
    parser.add_argument("--seeds", type=int, default=1, help="search from each of the seeds 1 to N")
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.games) - set(PLANTED):
        parser.error(f"no planted edition of {', '.join(sorted(unknown))}")
    print("| Game | Seed | Values | Points off, before | After | Games | Grid | Share |")
    print("|---|---|---|---|---|---|---|---|")
    for seed in range(1, asked.seeds + 1):
        for game in asked.games or PLANTED:
            with TemporaryDirectory() as folder:
                row = measure(game, seed, asked.jobs, Path(folder))
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
