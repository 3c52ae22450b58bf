"""A game with a planted answer to each question of "Is it worth playing?".

It has 8 rounds. A turn is a forced `roll`, a `pay` that the bots always make alike, and a `pick` with one right answer.
Chance settles the winner at the start. In half of the games one seat enters two rounds sooner, and wins 9 in 10.
"""

from questbox import kit
from tests.simulation import coin

ROUNDS = 8


class PlantedConfig(coin.CoinConfig):
    def __init__(self, names, options, components):
        super().__init__(names, options, components)
        self.steps = [[Roll()], [Pay(4), Pay(5)], [Pick(0), Pick(1), Pick(2)]]


class PlantedState(kit.State):
    def __init__(self, config, rng, lucky=None, fated=0):
        super().__init__(config, rng, config.seats[0])
        self.lucky, self.fated, self.step, self.errors = lucky, fated, 0, [0, 0]


class Step(kit.Action):
    rule = "coin.take"

    def __init__(self, amount=0):
        self.amount = amount

    def listed(self, state, seat):
        return [move for move in state.config.steps[state.step] if type(move) is type(self)]

    def spell(self, state, seat):
        return f"{self.verb} {self.amount}"


class Roll(Step):
    usage = "roll"

    def apply(self, state, seat):
        state.count("pips", state.rng.below(6))
        if state.round == (1 if seat == state.lucky else 3):
            state.count("entries")
        state.step = 1


class Pay(Step):
    usage = "pay N"

    def explain(self, state, seat):
        return "only to go on"

    def apply(self, state, seat):
        state.step = 2


class Pick(Step):
    usage = "pick N"

    def apply(self, state, seat):
        state.errors[seat] += self.amount != state.round % 3
        state.step, state.turn = 0, state.config.after(seat)
        if state.turn == state.first and state.round == ROUNDS:
            state.count("loot", 5, seat=state.fated)
            state.ending = kit.FINISHED
        elif state.turn == state.first:
            state.round += 1


class PlantedScoring(kit.Scoring):
    def parts(self, state, seat, viewer):
        return {
            "fate": int(seat == state.fated),
            "errors": -state.config.options["penalty"] * state.errors[seat],
        }

    def metrics(self, config):
        return ["pips", "entries", "loot"]

    def milestones(self, config):
        return {"entries": "finds the door"}


class PlantedAdvisor(kit.Advisor):
    def choose(self, state, seat, rng):
        return state.config.steps[state.step][state.round % 3 if state.step == 2 else 0]

    def worth(self, state):
        """It backs the loser until the round `twist`. It also rolls the dice, which must not change the game."""
        state.rng.below(6)
        if state.config.options["twist"] > ROUNDS:
            raise ZeroDivisionError
        backed = state.fated if state.round >= state.config.options["twist"] else 1 - state.fated
        return [0.8 if seat == backed else 0.2 for seat in state.config.seats]


def start(config, rng, setup, events):
    if rng.below(2):
        return PlantedState(config, rng, None, rng.below(2))
    lucky = rng.below(2)
    return PlantedState(config, rng, lucky, lucky if rng.below(10) else 1 - lucky)


def view(state, viewer):
    return {"round": state.round, "step": state.step, "turn": state.turn}


def sample(config, seen, seat, rng):
    state = PlantedState(config, rng)
    state.round, state.step, state.turn = seen["round"], seen["step"], seen["turn"]
    return state


LOGIC = kit.GameLogic(
    config=PlantedConfig,
    start=start,
    verbs=kit.Verbs([Roll, Pay, Pick]),
    view=view,
    sample=sample,
    scoring=PlantedScoring(),
)
SPEC = coin.SPEC._replace(
    name="planted",
    max_players=2,
    logic=lambda: LOGIC,
    options=(
        *coin.SPEC.options,
        kit.Option("penalty", 2, "The points that a wrong pick costs.", low=0, high=2),
        kit.Option("twist", 1, "The round from which the chances are right.", low=1, high=9),
    ),
    advisor=PlantedAdvisor,
)
