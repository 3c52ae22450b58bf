"""The Ruby of the Dragon: knights ride round a course, turn over pairs of cards and save the princess."""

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
    from questbox.games.ruby.game import LOGIC

    return LOGIC


def _advisor(game: Game) -> AnyAdvisor:
    from questbox.games.ruby.bot.advisor import RubyAdvisor

    return RubyAdvisor(game)


def _board() -> type["AnyBoard"]:
    from questbox.games.ruby.board import RubyBoard

    return RubyBoard


def _encoding(game: Game) -> "Encoding":
    from questbox.games.ruby.encoding import RubyEncoding

    return RubyEncoding(game)


def _conformance() -> Conformance:
    from questbox.games.ruby.conformance import CONFORMANCE

    return CONFORMANCE


def _recording() -> Recording:
    from questbox.games.ruby.recording import RECORDING

    return RECORDING


def _schema_types() -> SchemaTypes:
    from questbox.games.ruby.schema_types import SCHEMA_TYPES

    return SCHEMA_TYPES


def _cardboard() -> PiecesReader:
    from questbox.games.ruby.cardboard import read_pieces

    return read_pieces


SPEC = GameSpec(
    name="ruby",
    title="The Ruby of the Dragon",
    credit="A family game for children from eight. The course, the symbols and the songs are our own.",
    blurb="Ride round the course, find pairs, save the princess and fill your castle with rubies.",
    min_players=2,
    max_players=4,
    options=(
        Option(
            "level",
            1,
            "1: pairs. 2: the princess too. 3: dangers too. 4: duels, songs and the jackpot too.",
            low=1,
            high=4,
            asked=True,
        ),
        Option("song_vote", "majority", "Who must like a song at level 4.", ("majority", "unanimous")),
        Option("max_rounds", 200, "After this many rounds the fullest castle wins.", low=1),
        Option(
            "alarm",
            "ask",
            "From level 3. ask: all answer in secret. race: the first to call the danger wins.",
            ("ask", "race"),
            added=True,
            rules=("ruby.race",),
        ),
    ),
    end_rule="ruby.win",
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
        HeadStart("small", "3 large rubies", {"large": 3}),
        HeadStart("large", "4 large rubies", {"large": 4}),
    ),
)
