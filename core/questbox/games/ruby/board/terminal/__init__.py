"""The board of The Ruby of the Dragon: a ring of squares round a courtyard."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.ruby.board.terminal.cards import CardTable
from questbox.games.ruby.board.terminal.ring import Ring
from questbox.games.ruby.board.terminal.words import (
    board_choices,
    board_describe,
    board_is_puzzle,
    board_sentences,
)
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.view import RubyView

__all__ = ["board_choices", "board_describe", "board_is_puzzle", "board_sentences", "draw"]

UNLISTED_FORMS = ("swear", "say TEXT")
SCORE_LABELS = {"small": "small rubies", "large": "large rubies"}


def draw(config: RubyConfig, view: RubyView, viewer: SeatId, look: Look) -> list[Text]:
    return (CardTable if CardTable.fits(config, look) else Ring)(config, view, look).lines()
