"""One hash for each game and variant, of all that happens in seeded games among bots.

Two builds, Pythons, hash seeds or locales play identical games if they print the same lines.
"""

import argparse
import hashlib
import json

from questbox.engine.seats import REFEREE
from questbox.match import autoplay, documents
from questbox.registry import BUILT_IN_GAMES, find_game, is_game
from questbox.testing.conformance import Configuration


def fingerprint(game, options, bots, seeds):
    """The hash and the number of moves. It covers the log, every event, and the last view and score."""
    spec = find_game(game)
    count = min(max(len(bots), spec.min_players), spec.max_players)
    digest, moves = hashlib.sha256(), 0
    for seed in seeds:
        referee = Configuration(game, spec.editions[0], options, count).deal(seed)
        for seat in range(count):
            referee.reseat(seat, bots[(seat + seed) % len(bots)])
        autoplay.advance(referee)
        facts = [referee.lines, documents.show(referee, REFEREE, 0), documents.score(referee, REFEREE)]
        digest.update(json.dumps(facts).encode())
        moves += len(referee.log)
    return digest.hexdigest()[:16], moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each variant")
    parser.add_argument("--bots", default="random,heuristic,search:8")
    given = parser.parse_args()
    variants = [
        (game, options) for game in BUILT_IN_GAMES for options in find_game(game).conformance().variants
    ]
    if is_game("bees"):  # the example is never compiled, so it tries plain subclasses of compiled classes
        variants.append(("bees", {}))
    for game, options in variants:
        digest, moves = fingerprint(game, options, given.bots.split(","), range(given.games))
        print(f"{digest} {game} {json.dumps(options)} {moves} moves", flush=True)


if __name__ == "__main__":
    main()
