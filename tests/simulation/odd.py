"""Last Coin with hostile names in it, and with a bug that an option switches on."""

from questbox import kit
from tests.simulation import coin

METRIC = '=HYPERLINK("x"),<script>alert(1)</script>'
TRAIT = "@purse <img src=x>: $\\frac$ [bold]龍</text>\x1b[2J"


class OddTake(coin.Take):
    def apply(self, state, seat):
        if state.config.options["bug"] == "move" and sum(state.taken) >= 3:
            raise ZeroDivisionError("a coin rolled\naway")
        super().apply(state, seat)
        state.count(METRIC)

    def read(self, state, seat, words):
        return OddTake(words.number("number of coins"))


class OddConfig(coin.CoinConfig):
    def __init__(self, names, options, components):
        super().__init__(names, options, components)
        self.takes = [OddTake(take.amount) for take in self.takes]


class OddScoring(coin.CoinScoring):
    def metrics(self, config):
        return [*super().metrics(config), METRIC]

    def traits(self, state, seat):
        return [TRAIT, "opener"] if seat == 0 else []


def start(config, rng, setup, events):
    if config.options["bug"] == "start":
        raise KeyError("no purse")
    return coin.start(config, rng, setup, events)


LOGIC = kit.GameLogic(
    config=OddConfig,
    start=start,
    verbs=kit.Verbs([OddTake]),
    view=coin.view,
    sample=coin.sample,
    scoring=OddScoring(),
)
SPEC = coin.SPEC._replace(
    name="odd",
    logic=lambda: LOGIC,
    options=(
        *coin.SPEC.options,
        kit.Option("bug", "none", "Where it crashes.", ("none", "start", "move")),
        kit.Option("extras", (), "A list that changes nothing."),
    ),
)
