"""The figures of docs/games/rue.md that `simulate` cannot give.

python -m tools.rue.playtest lengths|rescues|styles [--games N] [--seed N]
"""

import argparse
from itertools import combinations, islice
from statistics import median

from questbox.engine.chance import Rng
from questbox.engine.state import FINISHED
from questbox.games.rue import SPEC
from questbox.games.rue.bot.styles import collect, rush
from questbox.testing.sandbox import Sandbox

TABLES = [(gates, players) for gates in ("twelve", "printed") for players in (2, 3, 4)]
ADVISORS = {"heuristic": SPEC.advisor, "rush": rush, "collect": collect}
DECKS = ["pilgrim", "merchant", "scholar", "almoner"]


def finish(box, advisors=None):
    """The last position, with an advisor for each seat."""
    advisors = advisors or [box.roster.advisor] * len(box.names)
    for _ in box.play_on(lambda state, seat, rng: advisors[seat].choose(state, seat, rng)):
        pass
    return box.state


def lengths(games, seed):
    """How heuristic games end, at each table."""
    for gates, players in TABLES:
        ends = [
            finish(Sandbox("rue", players, seed=seed + n, options={"gates": gates})) for n in range(games)
        ]
        rounds = [state.round for state in ends]
        finished = sum(state.ending == FINISHED for state in ends)
        yield (
            f"{gates}, {players} players: {finished} of {games} end at the King's Gate; "
            f"rounds {min(rounds)} to {max(rounds)}, median {median(rounds):g}"
        )


def rescues(games, seed):
    """Heuristic bots take over from up to 1,500 random moves, with no round limit to speak of."""
    rng = Rng.seeded(seed)
    needed = []
    finished = 0
    while len(needed) < games:
        gates, players = TABLES[len(needed) % len(TABLES)]
        deal = rng.word()
        box = Sandbox("rue", players, seed=deal, options={"gates": gates, "max_rounds": 10_000})
        moves = 1 + rng.below(1500)
        list(islice(box.play_on(seed=deal + 1), moves + 1))  # it yields before each move
        if not box.over:
            start = box.state.round
            state = finish(box)
            if state.ending == FINISHED:
                finished += 1
            needed.append(state.round - start)
    yield f"{finished} of {games} are finished, in a median of {median(needed):g} more rounds and at most {max(needed)}"


def styles(games, seed):
    """Duels with twelve gates. Both players have the same deck, and chance says who starts."""
    for pair in combinations(ADVISORS, 2):
        wins = 0.0
        for n in range(games):
            box = Sandbox("rue", seed=seed + n, options={"decks": [DECKS[n % len(DECKS)]] * 2})
            state = finish(box, [ADVISORS[style](box.game) for style in pair])
            best = box.game.scoring.winners(state)
            if 0 in best:
                wins += 1 / len(best)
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
