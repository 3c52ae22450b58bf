"""How often a child wins with each head start. The child is the bot `novice`, and the adults are `normal`."""

import argparse

from questbox.engine.spec import LATEST, GameSpec
from questbox.match import autoplay
from questbox.match.head_starts import NONE, with_head_starts
from questbox.match.players import Player, filled_with_bots
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.registry import all_games, find_game
from questbox.storage.editions import with_edition
from questbox_cli.commands.flags import read_settings


def wins(spec: GameSpec, size: str, seeds: range, options: dict[str, str]) -> float:
    """The child's wins at the smallest table, with a beginner's settings. A shared win counts in part."""
    players = ",".join(map(str, filled_with_bots([Player("child", "novice")], spec.min_players, "normal")))
    options = spec.beginner_options() | options
    won = 0.0
    for seed in seeds:
        terms = with_edition(make_terms(spec.name, players, seed, options), LATEST)
        referee = Referee(with_head_starts(terms, {} if size == NONE else {"child": size}))
        autoplay.advance(referee)
        winners = referee.game.scoring.winners(referee.state)
        if referee.players.seat_of("child") in winners:
            won += 1 / len(winners)
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--set", action="append", metavar="KEY=VALUE")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    for spec in [find_game(given.game)] if given.game else all_games():
        for size in [NONE, *(each.name for each in spec.head_starts)]:
            share = wins(spec, size, seeds, read_settings(spec, given.set)) / given.games
            print(f"{spec.name:8}{size:8}{share:.1%} of {given.games} games", flush=True)


if __name__ == "__main__":
    main()
