"""Last Coin with hostile names in it, and with a bug that an option switches on."""

from questbox.engine.options import Option
from tests import tiny
from tests.tiny.game import CoinGame

FIGURE = '=HYPERLINK("x"),<script>alert(1)</script>'
TRAIT = "@purse <img src=x>: $\\frac$ [bold]龍</text>\x1b[2J"


class OddGame(CoinGame):
    def __init__(self, names, options, components):
        super().__init__(names, options, components)
        self.bug = options["bug"]

    def start(self, rng, setup, events):
        state = super().start(rng, setup, events)
        if self.bug == "start":
            raise KeyError("no purse")
        return state

    def apply(self, state, seat, move):
        if self.bug == "move" and sum(state.taken) >= 3:
            raise ZeroDivisionError("a coin rolled\naway")
        super().apply(state, seat, move)
        state.count(FIGURE)

    def figures(self):
        return [*super().figures(), FIGURE]

    def traits(self, state, seat):
        return [TRAIT, "opener"] if seat == 0 else []


SPEC = tiny.SPEC._replace(
    name="odd",
    make_game=OddGame,
    options=(
        *tiny.SPEC.options,
        Option("bug", "none", "Where it crashes.", ("none", "start", "move")),
        Option("extras", (), "A list that changes nothing."),
    ),
)
