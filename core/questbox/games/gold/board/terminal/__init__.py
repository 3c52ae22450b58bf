"""The board of Dragon's Gold: dragons as cards, one's own party, the talk, and what lies behind each screen."""

from questbox.games.gold.board.terminal.amendments import board_expand
from questbox.games.gold.board.terminal.board import draw
from questbox.games.gold.board.terminal.choices import board_choices, board_describe, board_warning
from questbox.games.gold.board.terminal.editor import board_editor
from questbox.games.gold.board.terminal.points import SCORE_LABELS, board_score_notes
from questbox.games.gold.board.terminal.sentences import (
    BOARD_TOPICS,
    board_advice,
    board_detail,
    board_sentences,
)

__all__ = [
    "BOARD_TOPICS",
    "SCORE_LABELS",
    "board_advice",
    "board_choices",
    "board_describe",
    "board_detail",
    "board_editor",
    "board_expand",
    "board_score_notes",
    "board_sentences",
    "board_warning",
    "draw",
]
