"""Plant one mutant at a time in the rules, and count how many of those that change play the scenarios catch."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from questbox.registry import BUILT_IN_GAMES
from tools.mutation.judge import MutantJudge, remember_editions

ROOT = Path(__file__).parents[2]
VERDICTS = ROOT / "build" / "mutation.json"
GOAL = 0.95


def read_arguments(words):
    parser = argparse.ArgumentParser(prog="python -m tools.mutation", description=__doc__)
    parser.add_argument("paths", nargs="*", metavar="PATH", help="such as rue or rue/actions/trade.py")
    parser.add_argument("--missed", action="store_true", help="try again only what the last runs missed")
    parser.add_argument("--trials", type=int, default=12, metavar="N", help="the most for one mutant (12)")
    return parser.parse_args(words)


def judge_game(game, given, verdicts):
    """Print what is missed, and return a count for each pair (caught, changes play)."""
    judge = MutantJudge(game, ROOT / "scenarios")
    counts = Counter()
    for mutant in judge.mutants:
        if not mutant.source.name.startswith(tuple(given.paths)):
            continue
        if not given.missed or mutant.name not in verdicts:
            verdicts[mutant.name] = [judge.catches(mutant), judge.changes_play(mutant, given.trials)]
        elif verdicts[mutant.name] == [False, True]:
            verdicts[mutant.name][0] = judge.catches(mutant)
        counts[tuple(verdicts[mutant.name])] += 1
        if verdicts[mutant.name] == [False, True]:
            print(f"missed {mutant}", flush=True)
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
                f"{game}: of {counts.total()} mutants, {playing} change play and {caught} of those are caught "
                f"({shares[-1]:.1%}). Of the other {counts.total() - playing}, {counts[True, False]} are caught.",
                flush=True,
            )
    if not shares:
        sys.exit(f"No mutant changes play in {', '.join(given.paths)}. Name a game, or a file in its folder.")
    return 0 if min(shares) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
