"""How The Rue's estimate is fitted."""

from questbox.games.rue.bot.features import NAMES, features
from tools.tuning.selfplay import FittingPlan, TuningVariant

PLAN = FittingPlan(
    names=NAMES,
    features=lambda advisor, state: features(state),
    variants=[
        TuningVariant(players, {"gates": gates}) for gates in ("twelve", "printed") for players in (2, 3, 4)
    ],
    games=3000,
    share=0.12,
    extras=[
        *[
            TuningVariant(2, {"decks": decks})
            for decks in ("scholar+almoner", "merchant+scholar", "almoner+pilgrim")
        ],
        *[TuningVariant(2, {})] * 9,  # the game that is played most
        TuningVariant(2, {"max_rounds": 10}),
        TuningVariant(3, {"max_rounds": 15}),
        TuningVariant(2, {}, (("points.finish", 0),)),
        TuningVariant(3, {}, (("points.gate", 100),)),
        TuningVariant(2, {}, (("level.0.toll_up", 4), ("level.1.toll_up", 24))),
        *[TuningVariant(2, {"gates": "printed"})]
        * 12,  # a purer race than the rest, which needs weight of its own
    ],
    unseen=[
        TuningVariant(
            2,
            {},
            (("points.gate", 30), ("points.finish", 20), ("points.heavenly", 2), ("points.missing", -2)),
        ),
        TuningVariant(3, {}, (("points.finish", 50), ("level.0.income", 15), ("start.copper", 30))),
    ],
    units=24,
    epochs=14,
    hindsight=0.9,
    stray=200,
)
