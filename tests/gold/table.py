"""A table of Dragon's Gold for tests to play at."""

from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.engine.options import read_options
from questbox.games.gold import SPEC

NAMES = ["ann", "bob", "cat", "dan", "eve", "fay"]
COMPONENTS = SPEC.components("1")


class Table:
    def __init__(self, setup=None, names=NAMES[:3], seed=0, components=COMPONENTS, **options):
        self.names = names
        self.game = SPEC.open(names, read_options(SPEC.options, options), components)
        self.advisor = SPEC.make_advisor(self.game)
        self.events = []
        self.state = referee.begin(
            self.game, seed, {"first": names[0], **setup} if setup else {}, self.events
        )

    def judge(self, line):
        name, _, text = line.partition(": ")
        seat = self.names.index(name)
        return seat, referee.judge(SPEC, self.game, self.state, seat, text)

    def spell(self, line):
        return self.game.spell(self.state, *self.judge(line))

    def play(self, *lines):
        for line in lines:
            referee.carry_out(self.game, self.state, *self.judge(line))
        return self

    def advice(self, name):
        seat = self.names.index(name)
        return self.game.spell(self.state, seat, self.advisor.choose(self.state, seat, Rng.seeded(0)))

    def play_on(self, careless=()):
        """Let the advisor, or chance for `careless` seats, finish the game. Yields the mover before each move."""
        rng = Rng.seeded(1)
        while not self.state.ending:
            seat = self.game.waiting_for(self.state)[0]
            yield seat
            if seat in careless:
                move = rng.choice(self.game.legal(self.state, seat))
            else:
                move = self.advisor.choose(self.state, seat, rng)
            self.game.check(self.state, seat, move)
            self.game.apply(self.state, seat, move)


def dragon(strength, *attackers, hidden=0, **treasure):
    return {"strength": strength, "treasure": treasure, "hidden": hidden, "attackers": list(attackers)}


def sharing(names=NAMES[:3], players=None, options=None, **hoard):
    """The first two players have just slain a dragon, each with a knight4."""
    setup = {"dragons": [dragon(8, f"{names[1]} knight4", **hoard)], "players": players or {}}
    return Table(setup, names, **options or {}).play(f"{names[0]}: attack 1 knight4")


def market(**screens):
    players = {name: {"tokens": tokens} for name, tokens in screens.items()}
    return Table({"dragons": [dragon(4)], "market_in": 1, "players": players}).play("ann: attack 1 knight4")
