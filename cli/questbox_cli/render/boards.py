"""A seat's board, as Rich's lines."""

from rich.text import Text

from questbox.engine.board import AnyBoard, Draft
from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.engine.words import harmless
from questbox.match.seat import Seat


def board_of(seat: Seat, speaker: SeatId | None = None) -> AnyBoard:
    """On a shared screen, `speaker` is the player who points at the public view."""
    return seat.spec.board_for(seat.game.config, seat.view(), seat.id if speaker is None else speaker)


def drawn(board: AnyBoard, look: Look, draft: Draft | None = None) -> list[Text]:
    return [line if isinstance(line, Text) else Text(harmless(line)) for line in board.draw(look, draft)]


def score_label(board: AnyBoard, part: str) -> str:
    return board.score_labels.get(part, part.replace("_", " "))
