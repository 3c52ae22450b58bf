"""The figures of docs/games/rue.md that `simulate` cannot give.

python -m tests.rue.playtest lengths|rescues|styles [--games N] [--seed N]
"""

import argparse
from itertools import combinations
from statistics import median

from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.engine.state import FINISHED
from questbox.games.rue import SPEC
from tests.rue.tables import finish, open_game, random_play

TABLES = [(gates, players) for gates in ("twelve", "printed") for players in (2, 3, 4)]
DECKS = ["pilgrim", "merchant", "scholar", "almoner"]


def advisor_for(game, style="heuristic"):
    """`rush` ends the game as soon as it can; `collect` ends it only when it wins there or has every gate."""
    advisor = SPEC.make_advisor(game)
    if style == "rush":
        advisor.style.hurry = 0
    elif style == "collect":
        advisor.style.cushion = [10**6] * 4
    return advisor


def lengths(games, seed):
    """How heuristic games end, at each table."""
    for gates, players in TABLES:
        game = open_game(players, gates=gates)
        advisors = [advisor_for(game)] * players
        ends = [finish(game, referee.begin(game, seed + n, {}), advisors) for n in range(games)]
        rounds = [state.round for state in ends]
        finished = sum(state.ending == FINISHED for state in ends)
        yield (
            f"{gates}, {players} players: {finished} of {games} end at the King's Gate; "
            f"rounds {min(rounds)} to {max(rounds)}, median {median(rounds):g}"
        )


def rescues(games, seed):
    """Heuristic bots take over from up to 1,500 random moves, with no round limit to speak of."""
    tables = [open_game(players, gates=gates, max_rounds=10_000) for gates, players in TABLES]
    rng = Rng.seeded(seed)
    needed = []
    finished = 0
    while len(needed) < games:
        game = tables[len(needed) % len(tables)]
        *_, state = random_play(game, rng.word(), 1 + rng.below(1500))
        if not state.ending:
            start = state.round
            finish(game, state, [advisor_for(game)] * len(game.names))
            finished += state.ending == FINISHED
            needed.append(state.round - start)
    yield f"{finished} of {games} are finished, in a median of {median(needed):g} more rounds and at most {max(needed)}"


def styles(games, seed):
    """Duels with twelve gates. Both players have the same deck, and chance says who starts."""
    tables = [open_game(decks=[deck, deck]) for deck in DECKS]
    for pair in combinations(["heuristic", "rush", "collect"], 2):
        wins = 0.0
        for n in range(games):
            game = tables[n % len(tables)]
            state = finish(
                game, referee.begin(game, seed + n, {}), [advisor_for(game, style) for style in pair]
            )
            best = referee.winners(game, state)
            wins += (0 in best) / len(best)
        yield f"{pair[0]} beats {pair[1]} in {wins / games:.1%} of {games}"


def main():
    measures = {measure.__name__: measure for measure in (lengths, rescues, styles)}
    parser = argparse.ArgumentParser(description="Playtest The Rue with advisors.")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1_000_000)
    given = parser.parse_args()
    for line in measures[given.measure](given.games, given.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
