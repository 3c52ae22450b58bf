"""How Gold's estimate of winning is fitted."""

from questbox.games.gold.bot.prospects import FEATURES, features
from tools.tuning.selfplay import Plan, Variant

BASIC, ADVANCED = {"rules": "basic"}, {"rules": "advanced"}

PLAN = Plan(
    names=FEATURES,
    features=lambda advisor, state: features(state, advisor.prices),
    variants=[Variant(4, BASIC), Variant(4, ADVANCED), Variant(3, BASIC), Variant(6, ADVANCED)],
    extras=[Variant(3, ADVANCED), Variant(5, BASIC), Variant(4, {"sharing": "divide"})],
    unseen=[Variant(5, {**ADVANCED, "sharing": "divide"}), Variant(4, BASIC, (("points.basic.gold", 5),))],
    games=1500,
    share=0.1,
    hindsight=0.85,
    samples=4,
)
