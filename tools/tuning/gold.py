"""How Gold's estimate of winning is fitted."""

from questbox.games.gold.bot.prospects import FEATURES, features
from tools.tuning.selfplay import FittingPlan, TuningVariant

BASIC, ADVANCED = {"rules": "basic"}, {"rules": "advanced"}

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
    games=1500,
    share=0.1,
    hindsight=0.85,
    samples=4,
)
