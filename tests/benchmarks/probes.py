"""What is timed inside a process: `python -m tests.benchmarks.probes PROBE SECONDS SEED WORD...` prints a rate.

A probe is a generator that does a little work for each item, and yields how many units that was.
Each imports only what it needs, since ours and the peers' may live in different environments.
"""

import contextlib
import io
import itertools
import json
import random
import sys
import time


class Stopwatch:
    """Processor time, which a probe may stop while it prepares something."""

    def __init__(self):
        self.ignored = 0.0

    def now(self):
        return time.process_time() - self.ignored

    @contextlib.contextmanager
    def stopped(self):
        start = time.process_time()
        yield
        self.ignored += time.process_time() - start


def _roster(name, options):
    """The bots' maker for a game of the fewest players."""
    from questbox.match.referee import Referee
    from questbox.match.terms import make_terms
    from questbox.registry import find_game

    players = [f"p{seat}" for seat in range(find_game(name).min_players)]
    return Referee(make_terms(name, players, 0, json.loads(options))).roster


def playouts(watch, seed, name, options):
    """Random decisions, by the path that `simulate` takes."""
    from questbox.bots.playout import play_out

    roster = _roster(name, options)
    game = roster.game
    for number in itertools.count(seed << 20):
        bots = [roster.make("random", seat, number) for seat in game.seats]
        yield play_out(game.start(number, {}), bots)


def search(watch, seed, name, options):
    """Iterations at the default effort, for each real choice in games among heuristic bots."""
    from questbox.bots.search import Search
    from questbox.engine.chance import Rng

    roster, rng = _roster(name, options), Rng.seeded(seed)
    game, advisor = roster.game, roster.advisor
    for number in itertools.count(seed << 20):
        state = game.start(number, {})
        while not state.ending:
            seat = state.waiting_for()[0]
            # One position in five, so that a short run sees all stages of a game.
            if rng.below(5) == 0:
                searcher = Search(game, advisor, game.view(state, seat), seat, rng)
                if len(moves := searcher.candidates()) > 1:
                    searcher.rank(moves, advisor.iterations())
                    yield searcher.iterations
            with watch.stopped():
                advisor.choose(state, seat, rng).play(state, seat)


def load(watch, seed, path):
    import questbox

    while True:
        questbox.load(path)
        yield 1


def batch(watch, seed, folder):
    from questbox_cli.main import run

    while True:
        with contextlib.redirect_stdout(io.StringIO()):
            if run(["batch", folder, "--json"]):
                raise SystemExit(f"A scenario in {folder} does not pass. Is the installed build current?")
        yield 1


def open_spiel(watch, seed, name):
    """Random decisions. Chance is timed but not counted, and is drawn from `legal_actions`, the fast way."""
    import pyspiel

    game, fraction = pyspiel.load_game(name), random.Random(seed).random
    terminal = int(pyspiel.PlayerId.TERMINAL)
    while True:
        state, decisions = game.new_initial_state(), 0
        whose_turn, legal, apply = state.current_player, state.legal_actions, state.apply_action
        while (player := whose_turn()) != terminal:
            actions = legal()
            apply(actions[int(fraction() * len(actions))])
            decisions += player >= 0
        yield decisions


def catanatron(watch, seed):
    """Random decisions among four, with its check of each move switched off."""
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    fraction = random.Random(seed).random
    for number in itertools.count((seed << 20) + 1):
        game, decisions = Game([RandomPlayer(colour) for colour in Color], seed=number), 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            actions = game.state.playable_actions
            game.execute(actions[int(fraction() * len(actions))], validate_action=False)
            decisions += 1
        yield decisions


def ismcts(watch, seed, name):
    """Iterations of OpenSpiel's Python search with one random rollout each, for one real choice in five."""
    import numpy
    import pyspiel
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

    iterations = 100
    game, chance, rng = pyspiel.load_game(name), random.Random(seed), numpy.random.RandomState(seed)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, rng), 2.0, iterations, random_state=rng)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1 and chance.randrange(5) == 0:
                bot.run_search(state)
                yield iterations
            with watch.stopped():
                state.apply_action(chance.choice(state.legal_actions()))


PROBES = {probe.__name__: probe for probe in (playouts, search, load, batch, open_spiel, catanatron, ismcts)}


def rate(probe, seconds, seed, *words):
    """Units in a second. The first item pays for imports and caches, and is left out."""
    watch = Stopwatch()
    work = PROBES[probe](watch, int(seed), *words)
    next(work)
    start, units = watch.now(), 0
    while not units or watch.now() - start < float(seconds):
        units += next(work)
    return units / (watch.now() - start)


if __name__ == "__main__":
    print(rate(*sys.argv[1:]))
