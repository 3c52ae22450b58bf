"""How Gold's estimate and policy are fitted."""

from questbox.engine.advisor import Advisor
from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.bot import policy
from questbox.games.gold.bot.prospects import FEATURES, features
from questbox.games.gold.bot.tactics import Tactics
from questbox.games.gold.bot.valuation import valuation_for
from questbox.games.gold.state import ATTACK
from tools.tuning.selfplay import FittingPlan, Option, PolicyPlan, TuningVariant

BASIC, ADVANCED = {"rules": "basic"}, {"rules": "advanced"}


class Pupil(Advisor):
    """In a lesson, the seat's later attacks are the policy's, so that each round builds on the last."""

    def __init__(self, advisor, player):
        super().__init__(advisor.game)
        self.advisor = advisor
        self.player = player

    def choose(self, state, seat, rng):
        move = self.player.choose(state, seat, rng)
        if isinstance(move, Attack):
            return self.advisor.likely_attacks(Tactics(state, seat, self.player.valuation))[0]
        return move

    def expect(self, state, seat, rng):
        return self.player.expect(state, seat, rng)


def attacks(advisor, state):
    if state.phase is not ATTACK:
        return []
    moves, rows = policy.described_attacks(Tactics(state, state.turn, valuation_for(state, state.turn)))
    pupil = Pupil(advisor, advisor.for_playout(state, moves[0]))
    return [Option(row, move, lambda: pupil) for move, row in zip(moves, rows, strict=True)]


PLAN = FittingPlan(
    names=FEATURES,
    features=lambda advisor, state: features(state, advisor.prices),
    variants=[
        TuningVariant(4, BASIC),
        TuningVariant(4, ADVANCED),
        TuningVariant(3, BASIC),
        TuningVariant(6, ADVANCED),
    ],
    extras=[TuningVariant(3, ADVANCED), TuningVariant(5, BASIC), TuningVariant(4, {"sharing": "divide"})],
    unseen=[
        TuningVariant(5, {**ADVANCED, "sharing": "divide"}),
        TuningVariant(4, BASIC, (("points.basic.gold", 5),)),
    ],
    games=250,
    share=0.25,
    hindsight=0.85,
    samples=4,
    policy=PolicyPlan(policy.FEATURES, attacks, share=1.0, worlds=1),
    rounds=3,
)
