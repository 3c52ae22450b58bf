"""Tables to test at."""

from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.engine.options import read_options
from questbox.games.rue import SPEC

NAMES = ["ann", "bob", "cy", "di"]


def open_game(players=2, components=None, **options):
    names = NAMES[:players] if isinstance(players, int) else players
    return SPEC.open(names, read_options(SPEC.options, options), components or SPEC.components("1"))


def position(game, **first_player):
    """The opening, with the first seat set up as given and on turn."""
    name = game.names[0]
    return referee.begin(game, 0, {"first": name, "players": {name: first_player}})


def play(game, state, *texts, seat=0):
    for text in texts:
        game.apply(state, seat, referee.judge(SPEC, game, state, seat, text))


def random_play(game, seed, decisions):
    """The position after each of so many random listed moves, or until the end."""
    state = referee.begin(game, seed, {})
    rng = Rng.seeded(seed + 1)
    for _ in range(decisions):
        game.apply(state, state.turn, rng.choice(game.legal(state, state.turn)))
        if state.ending:
            return
        yield state


def advised_play(game, state, advisors):
    """Each position until the end, with an advisor for each seat. Every move is checked."""
    rng = Rng.seeded(0)
    while not state.ending:
        yield state
        move = advisors[state.turn].choose(state, state.turn, rng)
        game.check(state, state.turn, move)
        game.apply(state, state.turn, move)


def finish(game, state, advisors):
    for _ in advised_play(game, state, advisors):
        pass
    return state
