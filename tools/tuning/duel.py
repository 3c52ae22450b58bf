"""One of our bots against the release's in all the other seats, with the seats rotated on each seed."""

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
from tools.tuning.selfplay import outcome, roster_for


class ReleaseBot:
    """A bot of the release, in a second process. `python` is one that has the release installed."""

    def __init__(self, bot, release, python=None):
        path = "" if python else source_path(find_release(release))
        self.process = subprocess.Popen(
            [python or sys.executable, "-P", Path(__file__).with_name("release_bot.py"), bot],
            env={**os.environ, "PYTHONPATH": path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, request):
        """The words of its move, and the processor seconds that it took."""
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        return answer["move"], answer["seconds"]


class Duel:
    """The games so far: our share of each win, and the processor seconds that each side took for each turn."""

    def __init__(self, name, variant, edition, bot, rival):
        self.roster = roster_for(name, variant, edition)
        names = list(self.roster.game.names)
        self.terms = {"game": name, "edition": edition, "players": names, "options": variant.options}
        self.bot = bot
        self.rival = rival
        self.wins = []
        self.turns = {"ours": [], "release": []}

    def play(self, seed):
        game = self.roster.game
        for ours in game.seats:
            bot = self.roster.make(self.bot, ours, seed)
            state, at, seconds = game.start(seed, {}), 0, Counter()
            while state.ending is None:
                seat = state.waiting_for()[0]
                position = SeatView(game, state, seat)
                if seat == ours:
                    began = time.process_time()
                    move = bot.decide(position, at)
                    taken = time.process_time() - began
                else:
                    asked = {"seat": seat, "view": position.view(), "seed": seed, "at": at}
                    words, taken = self.rival.ask(self.terms | asked)
                    move = position.judge(words)
                seconds[seat, state.round, state.turn] += taken
                move.play(state, seat)
                at += 1
            self.wins.append(outcome(game, state)[ours])
            for (seat, _, _), taken in seconds.items():
                self.turns["ours" if seat == ours else "release"].append(taken)

    def standing(self):
        rate = mean(self.wins)
        low, high = wilson(rate, len(self.wins))
        return f"{self.bot} wins {rate:.1%} ({low:.1%} to {high:.1%}) of {len(self.wins)} games"

    def times(self):
        for side, turns in self.turns.items():
            most = quantiles(turns, n=20, method="inclusive")[-1]
            yield f"{side}: seconds a turn: mean {mean(turns):.3f}, 95% under {most:.3f}, longest {max(turns):.3f}"
