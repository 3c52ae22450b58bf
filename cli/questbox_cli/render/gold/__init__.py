"""The board of Dragon's Gold: dragons as cards, one's own party, the talk, and what lies behind each screen."""

from questbox_cli.render.gold.amendments import board_expand
from questbox_cli.render.gold.board import draw
from questbox_cli.render.gold.choices import board_choices, board_describe, board_warning
from questbox_cli.render.gold.editor import board_editor
from questbox_cli.render.gold.points import SCORE_LABELS, board_score_notes
from questbox_cli.render.gold.sentences import BOARD_TOPICS, board_advice, board_detail, board_sentences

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
