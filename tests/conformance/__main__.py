"""The long run: `python -m tests.conformance ruby --games 1000` plays so many of each variant and player count."""

import argparse

from questbox.registry import BUILT_IN_GAMES
from tests.conformance import suite


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(BUILT_IN_GAMES))
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--looks", type=int, default=12, help="positions in a game that get every check")
    given = parser.parse_args()
    hooks = suite.hooks_of(given.game)
    for options, count in suite.tables_of(given.game):
        suite.check_first_moves_end(suite.deal(given.game, options, count, given.seed))
        lines = 0
        for seed in range(given.seed, given.seed + given.games):
            table = suite.deal(given.game, options, count, seed)
            suite.check_random_game(table, hooks, given.looks)
            lines += len(table.log)
        print(
            f"{given.game} {options} {count} players: {given.games} games, {lines} moves, all well",
            flush=True,
        )


if __name__ == "__main__":
    main()
