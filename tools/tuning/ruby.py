"""How Ruby's estimate is fitted."""

from questbox.games.ruby.bot.features import NAMES, features
from tools.tuning.selfplay import FittingPlan, TuningVariant

PLAN = FittingPlan(
    names=NAMES,
    features=lambda advisor, state: features(state),
    variants=[TuningVariant(players, {"level": level}) for level in (4, 3, 2, 1) for players in (2, 3, 4)],
    games=4000,
    share=0.1,
    extras=[
        TuningVariant(2, {"level": 1, "max_rounds": 10}),
        TuningVariant(3, {"level": 4, "max_rounds": 8}),
        TuningVariant(2, {"level": 2}, (("castle.small", 12), ("castle.large", 10))),
        TuningVariant(3, {"level": 1}, (("castle.small", 10), ("castle.large", 8))),
    ],
    unseen=[
        TuningVariant(2, {"level": 3}, (("castle.small", 8), ("castle.large", 3), ("prices.large_ruby", 3))),
        TuningVariant(3, {"level": 2}, (("course.cards_per_side", 3), ("castle.large", 8))),
    ],
    units=8,
    stray=30,
    samples=2,
)
