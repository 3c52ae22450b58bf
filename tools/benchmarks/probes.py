"""What is timed inside a process: `python -m tools.benchmarks.probes PROBE SECONDS SEED WORD...` prints a rate.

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

CLONES = 1000  # of each position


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


def _roster(name, options, count=0):
    """The Roster, which makes bots, for a game of `count` players: by default the fewest."""
    from questbox.match.referee import Referee
    from questbox.match.terms import make_terms
    from questbox.registry import find_game

    players = [f"p{seat}" for seat in range(int(count) or find_game(name).min_players)]
    return Referee(make_terms(name, players, 0, json.loads(options))).roster


def positions(watch, seed, name, options, count):
    """Random decisions through the public API."""
    import questbox

    options, count, fraction = json.loads(options), int(count), random.Random(seed).random
    for number in itertools.count(seed << 20):
        position, decisions = questbox.start(name, count, seed=number, options=options), 0
        legal, apply = position.legal, position.apply
        while waiting := position.waiting_for:
            moves = legal(waiting[0])
            apply(waiting[0], moves[int(fraction() * len(moves))])
            decisions += 1
        yield decisions


def playouts(watch, seed, name, options, count=0):
    """Random decisions in the inner loop, which `simulate` uses."""
    from questbox.bots.playout import play_out

    roster = _roster(name, options, count)
    game = roster.game
    for number in itertools.count(seed << 20):
        bots = [roster.make("random", seat, number) for seat in game.seats]
        yield play_out(game.start(number, {}), bots)


def _cloned(position):
    clone = position.clone
    for _ in range(CLONES):
        clone()
    return CLONES


def clones(watch, seed, name, options, count):
    """Copies of the position half-way through a random game."""
    import questbox

    chance = random.Random(seed)
    for number in itertools.count(seed << 20):
        with watch.stopped():
            position, played = questbox.start(name, int(count), seed=number, options=json.loads(options)), []
            halfway = position.clone()
            while waiting := position.waiting_for:
                played.append((waiting[0], chance.choice(position.legal(waiting[0]))))
                position.apply(*played[-1])
            for seat, move in played[: len(played) // 2]:
                halfway.apply(seat, move)
        yield _cloned(halfway)


def text(watch, seed, name, options, count):
    """Random decisions in words, through a Match. It uses only what every release has."""
    import questbox

    players, fraction = [f"p{seat}" for seat in range(int(count))], random.Random(seed).random
    for number in itertools.count(seed << 20):
        match, decisions = questbox.new(name, players, seed=number, options=json.loads(options)), 0
        while waiting := match.waiting_for:
            moves = match.legal(waiting[0])
            match.play(waiting[0], moves[int(fraction() * len(moves))])
            decisions += 1
        yield decisions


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
                if len(moves := searcher.candidates(advisor.iterations())) > 1:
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


def spiel_states(watch, seed, name):
    """Random decisions from Python. Chance is timed but not counted, and drawn from `legal_actions`, the fast way."""
    import pyspiel

    game, fraction = pyspiel.load_game(name), random.Random(seed).random
    terminal = int(pyspiel.PlayerId.TERMINAL)
    while True:
        state, decisions = game.new_initial_state(), 0
        whose_turn, legal, apply = state.current_player, state.legal_actions, state.apply_action
        while (player := whose_turn()) != terminal:
            actions = legal()
            apply(actions[int(fraction() * len(actions))])
            if player >= 0:
                decisions += 1
        yield decisions


def spiel_playouts(watch, seed, name):
    """Random decisions in OpenSpiel's own C++ loop. Chance is timed but not counted."""
    import pyspiel

    game, numbers = pyspiel.load_game(name), itertools.count(seed << 20)
    bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in range(game.num_players())]
    while True:
        states = [game.new_initial_state() for _ in range(20)]
        for state in states:
            pyspiel.evaluate_bots(state, bots, next(numbers))
        with watch.stopped():
            decisions = sum(step.player >= 0 for state in states for step in state.full_history())
        yield decisions


def spiel_clones(watch, seed, name):
    """Copies of the state half-way through a random game."""
    import pyspiel

    game, chance = pyspiel.load_game(name), random.Random(seed)
    while True:
        with watch.stopped():
            state, halfway = game.new_initial_state(), game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(chance.choice(state.legal_actions()))
            played = state.history()
            for action in played[: len(played) // 2]:
                halfway.apply_action(action)
        yield _cloned(halfway)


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


_OURS = (positions, playouts, clones, text, search, load, batch)
_PEERS = (spiel_states, spiel_playouts, spiel_clones, catanatron)
PROBES = {probe.__name__: probe for probe in _OURS + _PEERS}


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
