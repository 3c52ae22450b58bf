"""One hash for each game and variant, of all that happens in seeded games among bots.

Two builds, Pythons, hash seeds or locales play identical games if they print the same lines.
"""

import argparse
import hashlib
import json

from questbox.engine.seats import REFEREE
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.match import documents
from tests.conformance import suite


def fingerprint(game, options, bots, seeds):
    """The hash and the number of moves. It covers the log, every event, and the last view and score."""
    spec = find_game(game)
    count = min(max(len(bots), spec.min_players), spec.max_players)
    digest, moves = hashlib.sha256(), 0
    for seed in seeds:
        table = suite.deal(game, options, count, seed)
        for seat in range(count):
            table.reseat(seat, bots[(seat + seed) % len(bots)])
        autoplay.advance(table)
        facts = [table.lines, documents.show(table, REFEREE, 0), documents.score(table, REFEREE)]
        digest.update(json.dumps(facts).encode())
        moves += len(table.log)
    return digest.hexdigest()[:16], moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each variant")
    parser.add_argument("--bots", default="random,heuristic,search:8")
    given = parser.parse_args()
    variants = [(game, options) for game in BUILT_IN_GAMES for options in suite.hooks_of(game).VARIANTS]
    # The example game is never compiled, so it tries plain subclasses of compiled classes.
    BUILT_IN_GAMES["coin"] = "tests.tiny"
    for game, options in [*variants, ("coin", {})]:
        digest, moves = fingerprint(game, options, given.bots.split(","), range(given.games))
        print(f"{digest} {game} {json.dumps(options)} {moves} moves", flush=True)


if __name__ == "__main__":
    main()
