"""A game of Ruby driven by typed lines, for the tests."""

import random

from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.engine.events import REFEREE
from questbox.engine.options import read_options
from questbox.games.ruby import SPEC

NAMES = ["ann", "bob", "cy", "di"]


class Sitting:
    """`Sitting(4, dice=[5]).play("ann: roll")`. Keywords are `[setup]` keys; with any, ann starts."""

    def __init__(self, level=4, names=NAMES[:2], seed=0, edition=None, **setup):
        options = read_options(SPEC.options, {"level": level})
        self.game = SPEC.open(names, options, edition or SPEC.components("1"))
        self.advisor = SPEC.make_advisor(self.game)
        self.events = []
        self.state = referee.begin(self.game, seed, setup and {"first": names[0], **setup}, self.events)

    def seat(self, name):
        return self.game.names.index(name)

    def play(self, *lines):
        for line in lines:
            name, _, text = line.partition(": ")
            move = referee.judge(SPEC, self.game, self.state, self.seat(name), text)
            referee.carry_out(self.game, self.state, self.seat(name), move)
        return self

    def view(self, viewer=REFEREE):
        return self.game.view(self.state, viewer)

    def told(self, viewer=REFEREE):
        return [seen for event in self.events if (seen := event.seen_by(viewer))]

    def spell(self, name, move):
        return move and self.game.spell(self.state, self.seat(name), move)

    def advice(self, name):
        seat = self.seat(name)
        world = self.game.sample(self.view(seat), seat, Rng.seeded(1))
        return self.spell(name, self.advisor.choose(world, seat, Rng.seeded(2)))

    def wander(self, moves=10_000):
        """Play at random, yielding the seat that is waited for before each move."""
        chance = random.Random(1)
        while moves and (waiting := self.game.waiting_for(self.state)):
            seat = chance.choice(waiting)
            yield seat
            self.game.apply(self.state, seat, chance.choice(self.game.legal(self.state, seat)))
            moves -= 1


def singing(names=NAMES[:2], edition=None):
    """ann has no rubies, and has just turned the card that frees the princess."""
    sitting = Sitting(names=names, edition=edition, captive="witch", dice=[1], cards={"a1": "witch"})
    return sitting.play("ann: roll")


def tied():
    """bob and cy have called at the same time, and ann must choose."""
    sitting = Sitting(
        names=NAMES[:3], dice=[5, 2, 2], cards={"b3": "witch", "c2": "witch"}, players={"bob": {"small": 3}}
    )
    return sitting.play("ann: roll", "bob: call witch", "cy: call witch")


def edition_with(section, **changes):
    edition = SPEC.components("1")
    edition[section].update(changes)
    return edition
