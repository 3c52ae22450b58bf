"""The figures by which docs/games/rue.md compares the editions, among `normal` bots.

python -m tools.rue.editions fairness|turns|gifts|purses [--edition N] [--players N] [--gates G] [--games N] [--seed N]

`fairness` also takes `--bot`.
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from math import inf
from statistics import mean, stdev

from questbox.bots.playout import play_out
from questbox.bots.roster import RUNGS, Roster
from questbox.engine.chance import Rng
from questbox.engine.options import read_options
from questbox.games.rue import SPEC
from questbox.games.rue.actions.cards import Discard, Draw
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.actions.hours import Take
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.bot.aims import Style, choose_aim

WAITING = (Rest, End, Draw, Discard, Take)  # a turn of nothing else is spent waiting
NO_CHANCE = Rng.seeded(0)  # the advisor draws none


def share(values):
    """A mean over games, with its 95% interval."""
    return f"{mean(values):.1%} ± {196 * stdev(values) / len(values) ** 0.5:.1f}"


def play_turn(state, advisor):
    seat, moves = state.turn, []
    while state.turn == seat and not state.ending:
        moves.append(advisor.choose(state, seat, NO_CHANCE))
        moves[-1].play(state, seat)
    return moves


def fairness(game, seeds, bot="normal"):
    """Wins by turn order, by deck and by the order of entering the city, and how often one enters two rounds ahead."""
    roster, seats = Roster(SPEC, game, {}), game.seats
    wins, far_ahead = defaultdict(list), []
    for seed in seeds:
        state, entered = game.start(seed, {}), {}

        def note_entry(state, seat, move, entered=entered):
            if isinstance(move, GainGate):
                entered.setdefault(seat, state.round)

        play_out(state, [roster.make(bot, seat, seed) for seat in seats], watch=note_entry)
        winners = game.scoring.winners(state)
        won = [(seat in winners) / len(winners) for seat in seats]
        for place in range(len(seats)):
            wins[f"turn order {place + 1}"].append(won[(state.first + place) % len(seats)])
            wins[game.config.decks[place].name].append(won[place])
        first = next(iter(entered))
        wins["first into the city"].append(won[first])
        far_ahead.append(all(entered.get(seat, inf) >= entered[first] + 2 for seat in seats if seat != first))
        if far_ahead[-1]:
            wins["two rounds ahead"].append(won[first])
    for name, shares in sorted(wins.items()):
        yield f"{name} wins: {share(shares)}"
    yield f"somebody enters two rounds ahead in: {share(far_ahead)}"


def turns(game, seeds):
    """Turns spent waiting, gifts, turns whose aim the rivals change, and the games in which each gate is gained."""
    advisor, blind = SPEC.advisor(game), Style()
    blind.watches = False
    waiting, given, swayed, rounds, gained = [], [], [], [], []
    for seed in seeds:
        state, count = game.start(seed, {}), Counter()
        while not state.ending:
            player = state.mover
            if not player.level.outside:
                aims = {choose_aim(state, player, style).space for style in (advisor.style, blind)}
                count.update(city=1, swayed=len(aims) - 1)
            moves = play_turn(state, advisor)
            count.update(turns=1, waiting=all(isinstance(move, WAITING) for move in moves))
            count.update(gifts=sum(isinstance(move, Give) for move in moves))
        given.append(count["gifts"] / len(game.seats))
        waiting.append(count["waiting"] / count["turns"])
        swayed.append(count["swayed"] / count["city"])
        rounds.append(state.round)
        gained.append({gate for player in state.players for gate in player.gates})
    yield f"rounds: {mean(rounds):.1f}, at most {max(rounds)}"
    yield f"turns spent waiting: {share(waiting)}"
    yield f"gifts by one player in a game: {mean(given):.2f}"
    yield f"turns in the city whose aim changes with who has a purse, or is near one: {share(swayed)}"
    for gate in game.config.gates:
        yield f"{gate.name} is gained in: {share([gate in gates for gates in gained])}"


def wins_without(habit, game, seeds):
    """The wins of one bot that lacks a habit of the others. Its seat goes round."""
    usual, lacking = SPEC.advisor(game), SPEC.advisor(game)
    setattr(lacking.style, habit, False)
    wins = []
    for seed in seeds:
        state, seat = game.start(seed, {}), seed % len(game.seats)
        while not state.ending:
            play_turn(state, lacking if state.turn == seat else usual)
        winners = game.scoring.winners(state)
        wins.append((seat in winners) / len(winners))
    return wins


def gifts(game, seeds):
    yield f"a bot that never gives for a bed wins: {share(wins_without('gives', game, seeds))}"


def purses(game, seeds):
    yield f"a bot that takes every purse to be waiting for it wins: {share(wins_without('watches', game, seeds))}"


def main():
    measures = {measure.__name__: measure for measure in (fairness, turns, gifts, purses)}
    parser = argparse.ArgumentParser(description="Measure an edition of The Rue.")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--edition", default=SPEC.editions[-1], choices=SPEC.editions)
    parser.add_argument("--players", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--gates", default="twelve", choices=("twelve", "printed"))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=5_000_000)
    parser.add_argument("--bot", default="normal", choices=RUNGS, help="of `fairness`")
    given = parser.parse_args()
    measures["fairness"] = partial(fairness, bot=given.bot)
    options = read_options(SPEC.options, {"gates": given.gates})
    game = SPEC.open(["ann", "bob", "cy", "di"][: given.players], options, given.edition)
    for line in measures[given.measure](game, range(given.seed, given.seed + given.games)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
