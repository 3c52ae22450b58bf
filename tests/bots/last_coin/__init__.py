"""Last Coin: a game so small that the chances which search should find can be worked out from its rules."""

from pathlib import Path

from questbox import kit


class CoinConfig(kit.Config):
    def __init__(self, names, options, components):
        super().__init__(names)
        self.coins = components.number("coins", low=1)  # the most that the purse can hold


class CoinState(kit.State):
    def __init__(self, config, rng, turn, purse, taken):
        super().__init__(config, rng, turn)
        self.purse = purse
        self.taken = taken


class Take(kit.Action):
    usage, help, rule = "take N", "Take coins from the purse.", "coin.take"

    def __init__(self, coins=0):
        self.coins = coins

    def read(self, state, seat, words):
        return Take(words.number("number of coins"))

    def listed(self, state, seat):
        return [Take(1), Take(2)]

    def spell(self, state, seat):
        return f"take {self.coins}"

    def check(self, state, seat):
        if self.coins not in (1, 2):
            raise self.refusal("Take 1 or 2 coins.")

    def apply(self, state, seat):
        got = min(self.coins, state.purse)
        state.purse -= got
        state.taken[seat] += got
        state.reveals += 1
        state.narrate(seat, "take", self.rule, f"takes {got}.")
        if state.purse:
            state.turn = state.config.after(seat)
        else:
            state.ending = kit.FINISHED


class CoinScoring(kit.Scoring):
    def parts(self, state, seat, viewer):
        emptied = state.ending == kit.FINISHED and state.turn == seat
        return {"coins": state.taken[seat], "last_coin": -3 if emptied else 0}


class GreedyAdvisor(kit.Advisor):
    def choose(self, state, seat, rng):
        return Take(2)

    def candidates(self, state, seat):
        return [Take(2), Take(1)]


def start(config, rng, setup, events):
    taken = [player.number("taken", 0) for player in setup.players]
    most = config.coins - sum(taken)
    purse = setup.section.number("purse", 1 + rng.below(most), 1, most)
    state = CoinState(config, rng, 0 if setup.first == kit.NOBODY else setup.first, purse, taken)
    state.events = events
    return state


def view(state, viewer):
    purse = state.purse if viewer == kit.REFEREE else None
    return {"purse": purse, "turn": state.name(state.turn), "taken": state.taken.copy()}


def sample(config, seen, seat, rng):
    purse = 1 + rng.below(config.coins - sum(seen["taken"]))
    return CoinState(config, rng.fork(), config.seat_of(seen["turn"]), purse, seen["taken"].copy())


LOGIC = kit.GameLogic(
    config=CoinConfig, start=start, verbs=kit.Verbs([Take]), view=view, sample=sample, scoring=CoinScoring()
)
SPEC = kit.GameSpec(
    name="coin",
    title="Last Coin",
    credit="From the questbox tests.",
    blurb="Take coins in turn from a purse that nobody may look into.",
    min_players=2,
    max_players=2,
    end_rule="coin.empty",
    data=Path(__file__).parent,
    logic=lambda: LOGIC,
    advisor=GreedyAdvisor,
)
