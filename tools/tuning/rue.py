"""How The Rue's estimate and policy are fitted."""

from functools import partial

from questbox.games.rue.bot import planner
from questbox.games.rue.bot.features import NAMES, features
from tools.tuning.selfplay import FittingPlan, Option, PolicyPlan, TuningVariant


def aims(advisor, state):
    """An Option for each aim: to keep to it for a few rounds."""
    if state.mover.level.outside:
        return []
    found, rows = planner.described_aims(state, advisor.search_style)

    def keeping_to(aim):
        return advisor.for_playout(state, None).keep_to(state, aim)

    return [Option(row, player=partial(keeping_to, aim)) for aim, row in zip(found, rows, strict=False)]


PLAN = FittingPlan(
    names=NAMES,
    features=lambda advisor, state: features(state),
    variants=[
        TuningVariant(players, {"gates": gates}) for gates in ("twelve", "printed") for players in (2, 3, 4)
    ],
    games=500,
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
    policy=PolicyPlan(planner.NAMES, aims, share=0.2),
    rounds=5,
)
