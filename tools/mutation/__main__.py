"""Plant one slip at a time in the rules, and count how many of those that change play the scenarios catch."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from questbox.registry import BUILT_IN_GAMES
from tools.mutation.judge import SlipDetector, remember_editions

ROOT = Path(__file__).parents[2]
VERDICTS = ROOT / "build" / "mutation.json"
GOAL = 0.95


def read_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tools.mutation", description=__doc__)
    parser.add_argument("paths", nargs="*", metavar="PATH", help="such as rue or rue/actions/trade.py")
    parser.add_argument("--missed", action="store_true", help="try again only what the last runs missed")
    parser.add_argument("--trials", type=int, default=12, metavar="N", help="the most for one slip (12)")
    return parser.parse_args(words)


def judge_game(game, given, verdicts):
    """Print what is missed, and return a count for each pair (caught, changes play)."""
    judge = SlipDetector(game, ROOT / "scenarios")
    counts = Counter()
    for slip in judge.slips:
        if not slip.source.name.startswith(tuple(given.paths)):
            continue
        if not given.missed or slip.name not in verdicts:
            verdicts[slip.name] = [judge.catches(slip), judge.changes_play(slip, given.trials)]
        elif verdicts[slip.name] == [False, True]:
            verdicts[slip.name][0] = judge.catches(slip)
        counts[tuple(verdicts[slip.name])] += 1
        if verdicts[slip.name] == [False, True]:
            print(f"missed {slip}", flush=True)
    return counts


def main(words=None):
    given = read_arguments(words)
    given.paths = given.paths or list(BUILT_IN_GAMES)
    remember_editions()
    verdicts = json.loads(VERDICTS.read_text()) if VERDICTS.exists() else {}
    games = [game for game in BUILT_IN_GAMES if any(path.split("/")[0] == game for path in given.paths)]
    shares = []
    for game in games:
        counts = judge_game(game, given, verdicts)
        VERDICTS.parent.mkdir(exist_ok=True)
        VERDICTS.write_text(json.dumps(verdicts, indent=0))
        caught, playing = counts[True, True], counts[True, True] + counts[False, True]
        if playing:
            shares.append(caught / playing)
            print(
                f"{game}: of {counts.total()} slips, {playing} change play and {caught} of those are caught "
                f"({shares[-1]:.1%}). Of the other {counts.total() - playing}, {counts[True, False]} are caught.",
                flush=True,
            )
    if not shares:
        sys.exit(f"No slip changes play in {', '.join(given.paths)}. Name a game, or a file in its folder.")
    return 0 if min(shares) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
