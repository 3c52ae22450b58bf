"""Dragon's Gold: slay dragons together, then haggle over their hoards."""

import os
from typing import TYPE_CHECKING

from questbox.engine.advisor import AnyAdvisor
from questbox.engine.game import Game
from questbox.engine.logic import AnyLogic
from questbox.engine.options import Option
from questbox.engine.spec import Conformance, GameSpec, HeadStart, PiecesReader, Recording, SchemaTypes

if TYPE_CHECKING:
    from questbox.engine.board import AnyBoard
    from questbox.engine.encoding import Encoding


def _logic() -> AnyLogic:
    from questbox.games.gold.game import LOGIC

    return LOGIC


def _advisor(game: Game) -> AnyAdvisor:
    from questbox.games.gold.bot.advisor import GoldAdvisor

    return GoldAdvisor(game)


def _board() -> type["AnyBoard"]:
    from questbox.games.gold.board import GoldBoard

    return GoldBoard


def _encoding(game: Game) -> "Encoding":
    from questbox.games.gold.encoding import GoldEncoding

    return GoldEncoding(game)


def _conformance() -> Conformance:
    from questbox.games.gold.conformance import CONFORMANCE

    return CONFORMANCE


def _recording() -> Recording:
    from questbox.games.gold.recording import RECORDING

    return RECORDING


def _schema_types() -> SchemaTypes:
    from questbox.games.gold.schema_types import SCHEMA_TYPES

    return SCHEMA_TYPES


def _cardboard() -> PiecesReader:
    from questbox.games.gold.cardboard import read_pieces

    return read_pieces


SPEC = GameSpec(
    name="gold",
    title="Dragon's Gold",
    credit="By Bruno Faidutti.",
    blurb="Slay dragons together, then agree on shares before the sand runs out.",
    min_players=3,
    max_players=6,
    options=(
        Option(
            "rules",
            "basic",
            "Advanced rules add Magic Object cards, gem sets and a curse.",
            choices=("basic", "advanced"),
            asked=True,
        ),
        Option(
            "sharing",
            "negotiate",
            "Slayers bargain over a hoard, or one divides it and the others choose.",
            choices=("negotiate", "divide"),
            asked=True,
        ),
        Option(
            "timer",
            60,
            "Seconds on the sand timer, to agree on shares or to trade. "
            "If it runs out before a deal, nobody gets the hoard. 0 is no timer.",
            high=3600,
            beginner=180,
            in_seconds=True,
        ),
        Option("offers", 5, "Offers that a player may make in one negotiation or market.", low=1, high=100),
        Option(
            "start",
            "printed",
            "As printed, the turn order favours some. Our fair start gives the others points.",
            choices=("printed", "fair"),
            asked=True,
            added=True,
            rules=("gold.fair-start",),
            beginner="fair",
        ),
        Option(
            "hidden",
            "secret",
            "How many tokens a dragon hides is a secret, or is shown on its card. The rulebook says both.",
            choices=("secret", "shown"),
            added=True,
        ),
    ),
    end_rule="gold.end",
    data=os.path.join(os.path.dirname(__file__), "data"),
    logic=_logic,
    advisor=_advisor,
    conformance=_conformance,
    recording=_recording,
    schema_types=_schema_types,
    cardboard=_cardboard,
    board_class=_board,
    encoding=_encoding,
    head_starts=(
        HeadStart("small", "4 gold and 5 silver", {"tokens": {"gold": 4, "silver": 5}}),
        HeadStart("large", "6 gold and 11 silver", {"tokens": {"gold": 6, "silver": 11}}),
    ),
)
