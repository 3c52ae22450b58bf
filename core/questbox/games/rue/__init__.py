"""The Rue: a pilgrimage through a city of three levels and twelve gates."""

import os
from typing import Any

from questbox.engine.advisor import Advisor
from questbox.engine.spec import GameSpec, Verb
from questbox.engine.section import Section
from questbox.engine.game import Game
from questbox.engine.options import Option, Options


def _make_game(names: list[str], options: Options, components: Section) -> Game[Any]:
    from questbox.games.rue.game import RueGame

    return RueGame(names, options, components)


def _make_advisor(game: Any) -> Advisor[Any]:
    from questbox.games.rue.bot.advisor import RueAdvisor

    return RueAdvisor(game.table)


SPEC = GameSpec(
    name="rue",
    title="The Rue",
    credit="From the draft rulebook of The Rue. The board, cards, prices and eight gates are ours.",
    blurb="Spend your hours on bread and lamps, gather gates, and choose when to go to the King.",
    min_players=2,
    max_players=4,
    options=(
        Option(
            "gates",
            "twelve",
            "Play with all twelve gates, or a short game with the four printed ones.",
            choices=("twelve", "printed"),
            asked=True,
        ),
        Option(
            "decks",
            (),
            "Each seat's deck, such as merchant+pilgrim. Otherwise they go by seat.",
            choices=("pilgrim", "merchant", "scholar", "almoner"),
        ),
        Option("max_rounds", 100, "After this round the game is scored as it stands.", low=1, high=10_000),
    ),
    verbs=(
        Verb("draw", "draw", "Draw a card."),
        Verb("go", "go PLACE [day|night]", "Put out bread and walk.", ("walk", "move")),
        Verb("put", "put [N] bread|lamps [day|night] [1hr|2hr]", "Put tiles into play.", ("place",)),
        Verb("take", "take [N] lamps [1hr|2hr]", "Spend hourglasses on new lamps."),
        Verb("use", "use CARD [day|night]", "Spend a card.", ("play", "spend")),
        Verb("discard", "discard", "Throw out cards that are stuck."),
        Verb("gate", "gate [GATE] [day|night]", "Gain the gate where you stand.", ("enter", "gain")),
        Verb("cross", "cross", "Pay the toll and change level.", ("climb", "pay")),
        Verb("buy", "buy [N] bread|map|guidebook|compass|day-clock|night-clock", "Buy what is sold here."),
        Verb("change", "change [N COIN [to COIN]]", "Change money at a bench.", ("exchange",)),
        Verb("pray", "pray", "Take a lamp at a chapel."),
        Verb("light", "light [day|night]", "Put a lamp into play at a chapel."),
        Verb("sleep", "sleep", "Pay for a new day at an inn."),
        Verb("alms", "alms copper|bread", "Give to the homeless man."),
        Verb("refill", "refill", "Get spent lamps back at the fountain."),
        Verb("give", "give PLAYER [N] THING...", "Give tiles or money, at any time."),
        Verb("rest", "rest", "Spend the whole turn on a new day."),
        Verb("end", "end [clear]", "End your turn.", ("done", "pass")),
    ),
    end_rule="rue.winner",
    folder=os.path.dirname(__file__),
    make_game=_make_game,
    make_advisor=_make_advisor,
)
