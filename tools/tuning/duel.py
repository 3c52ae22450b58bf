"""Bots against each other: our own, or the release's. Both sides are timed."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import mean, quantiles

from questbox.engine.seat_view import SeatView
from questbox.simulation.stats import wilson
from tools.release.checkouts import find_release, source_path
from tools.tuning.selfplay import outcome


class Side:
    """One of our bots, and the processor seconds of each turn that it has played."""

    def __init__(self, roster, bot):
        self.roster = roster
        self.bot = bot
        self.turns = []

    def decide(self, position, seat, seed, at):
        """Its move, and the processor seconds that it took."""
        bot = self.roster.make(self.bot, seat, seed)
        began = time.process_time()
        return bot.decide(position, at), time.process_time() - began

    def slow_turn(self):
        """The seconds within which 95% of its turns end."""
        return quantiles(self.turns, n=20, method="inclusive")[-1]

    def times(self):
        return (
            f"mean {mean(self.turns):.3f} s, 95% under {self.slow_turn():.3f}, longest {max(self.turns):.3f}"
        )


class ReleaseSide(Side):
    """A bot of the release, in a second process. `python` is one that has the release installed."""

    def __init__(self, roster, bot, release, python=None):
        super().__init__(roster, bot)
        path = "" if python else source_path(find_release(release))
        self.process = subprocess.Popen(
            [python or sys.executable, "-P", Path(__file__).with_name("release_bot.py"), bot],
            env={**os.environ, "PYTHONPATH": path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def editions(self):
        """Those of the game that the release has."""
        return self._ask({"editions": self.roster.spec.name})

    def decide(self, position, seat, seed, at):
        game = self.roster.game
        terms = {"game": self.roster.spec.name, "edition": game.edition, "players": list(game.names)}
        asked = {"options": game.options, "seat": seat, "view": position.view(), "seed": seed, "at": at}
        answer = self._ask(terms | asked)
        return position.judge(answer["move"]), answer["seconds"]

    def _ask(self, request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def play_turn(state, sides, seed, at):
    """Play to the end of the turn, with a Side for each seat. Returns the number of moves so far."""
    game, turn, seconds = sides[0].roster.game, (state.round, state.turn), Counter()
    while state.ending is None and (state.round, state.turn) == turn:
        seat = state.waiting_for()[0]
        move, taken = sides[seat].decide(SeatView(game, state, seat), seat, seed, at)
        seconds[seat] += taken
        move.play(state, seat)
        at += 1
    for seat, taken in seconds.items():
        sides[seat].turns.append(taken)
    return at


def duel_games(side, rival, first_seed, games):
    """Yield `side`'s share of each win, with `rival` in all other seats. Each seed is played from each seat."""
    game = side.roster.game
    for seed in range(first_seed, first_seed + -(-games // len(game.seats))):
        for own in game.seats:
            sides = [side if seat == own else rival for seat in game.seats]
            state, at = game.start(seed, {}), 0
            while state.ending is None:
                at = play_turn(state, sides, seed, at)
            yield outcome(game, state)[own]


def standing(wins):
    low, high = wilson(mean(wins), len(wins))
    return f"{mean(wins):.1%} ({low:.1%} to {high:.1%}) of {len(wins)} games"


def time_same_turns(sides, first_seed, turns):
    """Have each Side play the same turns, a few from each of many games among `normal`."""
    roster, seed = sides[0].roster, first_seed
    seats = len(roster.game.seats)
    while turns:
        state, at, starts = roster.game.start(seed, {}), 0, []
        while state.ending is None:
            starts.append((state.clone(), at))
            at = play_turn(state, [Side(roster, "normal")] * seats, seed, at)
        for start, at in starts[seed % 7 :: 7][:turns]:  # 7 shares no factor with a number of players
            for side in sides:
                play_turn(start.clone(), [side] * seats, seed, at)
            turns -= 1
        seed += 1
