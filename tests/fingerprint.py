"""One hash for each game and variant, of all that happens in seeded games among bots.

Two builds, Pythons, hash seeds or locales play identical games if they print the same lines.
"""

import argparse
import hashlib
import json

from questbox.engine.events import REFEREE
from questbox.games import SHELF, find_box
from questbox.match import documents
from tests.conformance import suite


def fingerprint(game, options, bots, seeds):
    """The hash and the number of moves. It covers the log, every event, and the last view and score."""
    box = find_box(game)
    count = min(max(len(bots), box.min_players), box.max_players)
    digest, moves = hashlib.sha256(), 0
    for seed in seeds:
        table = suite.deal(game, options, count, seed)
        for seat in range(count):
            table.hand_over(seat, bots[(seat + seed) % len(bots)])
        table.advance()
        facts = [table.lines, documents.show(table, REFEREE, 0), documents.score(table, REFEREE)]
        digest.update(json.dumps(facts).encode())
        moves += len(table.log)
    return digest.hexdigest()[:16], moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each variant")
    parser.add_argument("--bots", default="random,heuristic,search:8")
    given = parser.parse_args()
    variants = [(game, options) for game in SHELF for options in suite.hooks_of(game).VARIANTS]
    # The example game is never compiled, so it tries plain subclasses of compiled classes.
    SHELF["coin"] = "tests.tiny"
    for game, options in [*variants, ("coin", {})]:
        digest, moves = fingerprint(game, options, given.bots.split(","), range(given.games))
        print(f"{digest} {game} {json.dumps(options)} {moves} moves", flush=True)


if __name__ == "__main__":
    main()
