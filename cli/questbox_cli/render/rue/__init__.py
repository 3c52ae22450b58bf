"""The Rue's board: what can be done here, the nearest gates, three rings, and one player's treasury and cards."""

from questbox_cli.render.rue.board import draw
from questbox_cli.render.rue.choices import board_choices, board_describe
from questbox_cli.render.rue.details import BOARD_TOPICS, board_detail
from questbox_cli.render.rue.sentences import SCORE_LABELS, board_advice, board_score_notes, board_sentences
from questbox_cli.render.rue.warnings import board_warning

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
