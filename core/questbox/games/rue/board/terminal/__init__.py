"""The Rue's board: what can be done here, the nearest gates, three rings, and one player's treasury and cards."""

from questbox.games.rue.board.terminal.board import draw
from questbox.games.rue.board.terminal.choices import board_choices, board_describe
from questbox.games.rue.board.terminal.details import BOARD_TOPICS, board_detail
from questbox.games.rue.board.terminal.sentences import (
    SCORE_LABELS,
    board_advice,
    board_score_notes,
    board_sentences,
)
from questbox.games.rue.board.terminal.warnings import board_warning

__all__ = [
    "BOARD_TOPICS",
    "SCORE_LABELS",
    "board_advice",
    "board_choices",
    "board_describe",
    "board_detail",
    "board_score_notes",
    "board_sentences",
    "board_warning",
    "draw",
]
