"""The Rue: a pilgrimage through a city of three levels and twelve gates."""

import os
from typing import TYPE_CHECKING

from questbox.engine.advisor import AnyAdvisor
from questbox.engine.game import Game
from questbox.engine.logic import AnyLogic
from questbox.engine.options import Option
from questbox.engine.spec import Conformance, GameSpec, HeadStart, PiecesReader, Recording, SchemaTypes, Style

if TYPE_CHECKING:
    from questbox.engine.board import AnyBoard
    from questbox.engine.encoding import Encoding


def _logic() -> AnyLogic:
    from questbox.games.rue.game import LOGIC

    return LOGIC


def _advisor(game: Game) -> AnyAdvisor:
    from questbox.games.rue.bot.advisor import RueAdvisor

    return RueAdvisor(game)


def _rush(game: Game) -> AnyAdvisor:
    from questbox.games.rue.bot.styles import rush

    return rush(game)


def _collect(game: Game) -> AnyAdvisor:
    from questbox.games.rue.bot.styles import collect

    return collect(game)


def _board() -> type["AnyBoard"]:
    from questbox.games.rue.board.board import RueBoard

    return RueBoard


def _encoding(game: Game) -> "Encoding":
    from questbox.games.rue.encoding import RueEncoding

    return RueEncoding(game)


def _conformance() -> Conformance:
    from questbox.games.rue.conformance import CONFORMANCE

    return CONFORMANCE


def _recording() -> Recording:
    from questbox.games.rue.recording import RECORDING

    return RECORDING


def _schema_types() -> SchemaTypes:
    from questbox.games.rue.schema_types import SCHEMA_TYPES

    return SCHEMA_TYPES


def _cardboard() -> PiecesReader:
    from questbox.games.rue.cardboard import read_pieces

    return read_pieces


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
            beginner="printed",
        ),
        Option(
            "decks",
            (),
            "Each seat's deck, such as merchant+pilgrim. Otherwise they go by seat.",
            choices=("pilgrim", "merchant", "scholar", "almoner"),
        ),
        Option("max_rounds", 100, "After this round the game is scored as it stands.", low=1, high=10_000),
        Option(
            "start",
            "printed",
            "In editions 1 and 2, whoever starts has an edge. Our fair start gives the others extra copper.",
            choices=("printed", "fair"),
            added=True,
            rules=("rue.fair-start",),
        ),
    ),
    editions=("1", "2", "3"),
    end_rule="rue.winner",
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
        HeadStart("small", "3 silver", {"silver": 3}),
        HeadStart("large", "8 silver", {"silver": 8}),
    ),
    styles=(
        Style("rush", "goes for the fewest gates, and ends the game whatever the score", _rush),
        Style("collect", "gathers every gate that it can before it goes to the King", _collect),
    ),
)
