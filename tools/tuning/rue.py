"""How The Rue's estimate is fitted."""

from questbox.games.rue.bot.features import NAMES, features
from tools.tuning.selfplay import Plan, Variant

PLAN = Plan(
    names=NAMES,
    features=lambda advisor, state: features(state),
    variants=[Variant(players, {"gates": gates}) for gates in ("twelve", "printed") for players in (2, 3, 4)],
    games=3000,
    share=0.12,
    extras=[
        *[
            Variant(2, {"decks": decks})
            for decks in ("scholar+almoner", "merchant+scholar", "almoner+pilgrim")
        ],
        *[Variant(2, {})] * 9,  # the game that is played most
        Variant(2, {"max_rounds": 10}),
        Variant(3, {"max_rounds": 15}),
        Variant(2, {}, (("points.finish", 0),)),
        Variant(3, {}, (("points.gate", 100),)),
        Variant(2, {}, (("level.0.toll_up", 4), ("level.1.toll_up", 24))),
        *[Variant(2, {"gates": "printed"})] * 12,  # a purer race than the rest, which needs weight of its own
    ],
    unseen=[
        Variant(
            2,
            {},
            (("points.gate", 30), ("points.finish", 20), ("points.heavenly", 2), ("points.missing", -2)),
        ),
        Variant(3, {}, (("points.finish", 50), ("level.0.income", 15), ("start.copper", 30))),
    ],
    units=24,
    epochs=14,
    hindsight=0.9,
    stray=200,
)
