"""Last Coin: a game so short and plain that a test can work out a playtest's numbers."""

from pathlib import Path

from questbox import kit


class CoinConfig(kit.Config):
    def __init__(self, names, options, components):
        super().__init__(names)
        self.options = options
        self.coins = components.number("coins", low=1)
        self.takes = [Take(amount) for amount in range(1, options["grab"] + 1)]


class CoinState(kit.State):
    def __init__(self, config, rng, purse, taken):
        super().__init__(config, rng, config.seats[0])
        self.purse, self.taken = purse, taken

    def clone(self):
        copy = CoinState(self.config, self.rng.clone(), self.purse, self.taken.copy())
        copy.copy_basics(self)
        return copy


class Take(kit.Action):
    usage, help, rule = "take N", "Take coins from the purse.", "coin.take"

    def __init__(self, amount=0):
        self.amount = amount

    def read(self, state, seat, words):
        return Take(words.number("number of coins"))

    def listed(self, state, seat):
        return state.config.takes

    def spell(self, state, seat):
        return f"take {self.amount}"

    def check(self, state, seat):
        if self not in state.config.takes:
            raise self.refusal(f"On your turn, take 1 to {len(state.config.takes)} coins.")

    def apply(self, state, seat):
        got = min(self.amount, state.purse)
        state.purse -= got
        state.taken[seat] += got
        state.reveals += 1
        state.count("coins taken", got)
        if state.purse:
            state.turn = state.config.after(seat)
        else:
            state.ending = kit.FINISHED


class CoinScoring(kit.Scoring):
    def parts(self, state, seat, viewer):
        emptied = state.ending == kit.FINISHED and state.turn == seat
        return {"coins": state.taken[seat], "last_coin": -3 if emptied else 0}

    def metrics(self, config):
        return ["coins taken"]

    def traits(self, state, seat):
        return []


class CoinAdvisor(kit.Advisor):
    def choose(self, state, seat, rng):
        return state.config.takes[-1]

    def candidates(self, state, seat):
        return state.config.takes[::-1]

    def worth(self, state):
        return [(taken + 1) / (sum(state.taken) + len(state.taken)) for taken in state.taken]


def start(config, rng, setup, events):
    return CoinState(config, rng, 1 + rng.below(config.coins), [0] * len(config.seats))


def view(state, viewer):
    return {
        "purse": state.purse if viewer == kit.REFEREE else None,
        "turn": state.name(state.turn),
        "taken": dict(zip(state.config.names, state.taken, strict=True)),
    }


def sample(config, seen, seat, rng):
    taken = list(seen["taken"].values())
    purse = 1 + rng.below(config.coins - sum(taken))
    state = CoinState(config, rng.fork(), purse, taken)
    state.turn = config.seat_of(seen["turn"])
    return state


LOGIC = kit.GameLogic(
    config=CoinConfig, start=start, verbs=kit.Verbs([Take]), view=view, sample=sample, scoring=CoinScoring()
)
SPEC = kit.GameSpec(
    name="coin",
    title="Last Coin",
    credit="From the questbox tests.",
    blurb="Take coins in turn from a purse that nobody may look into.",
    min_players=2,
    max_players=3,
    end_rule="coin.empty",
    data=Path(__file__).with_name("data"),
    logic=lambda: LOGIC,  # a lambda does not pickle, so --jobs must find the game by its name
    options=(kit.Option("grab", 2, "The most coins that one may take in a turn.", low=1, high=3),),
    advisor=CoinAdvisor,
)
