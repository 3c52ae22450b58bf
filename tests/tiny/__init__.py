"""Last Coin: the smallest game that uses chance, a secret and an edition. It shows what adding a game takes."""

import os

from questbox.engine.spec import GameSpec, Verb
from questbox.engine.options import Option
from tests.tiny.game import CoinAdvisor, CoinGame

SPEC = GameSpec(
    name="coin",
    title="Last Coin",
    credit="An example from the questbox tests.",
    blurb="Take coins in turn from a purse that nobody may look into.",
    min_players=2,
    max_players=3,
    options=(Option("grab", 2, "The most coins that one may take in a turn.", low=1, high=3),),
    verbs=(Verb("take", "take N", "Take coins from the purse."),),
    end_rule="coin.empty",
    folder=os.path.dirname(__file__),
    make_game=CoinGame,
    make_advisor=CoinAdvisor,
)
