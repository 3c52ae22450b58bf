"""A seat's board and story, for drawing in Rich's lines."""

from rich.text import Text

from questbox.engine.board import AnyBoard, Draft
from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.words import harmless
from questbox.match.document_types import ScoreDoc
from questbox.match.seat import Seat
from questbox.table.telling import story_event
from questbox.table.updates import StoryEvent


def board_of(seat: Seat) -> AnyBoard:
    return seat.spec.board_for(seat.game.config, seat.view(), seat.id)


def story_of(seat: Seat, first: int) -> list[StoryEvent]:
    """What a seat is told from one line of the log on, as an Update would have it."""
    return [story_event(seat.names, told) for told in seat.news(first)]


def viewer_name(seat: Seat) -> str:
    """A player's name, "an onlooker" or "the referee"."""
    return {PUBLIC: "an onlooker", REFEREE: "the referee"}.get(seat.id) or seat.names[seat.id]


def drawn(board: AnyBoard, look: Look, draft: Draft | None = None) -> list[Text]:
    return [line if isinstance(line, Text) else Text(harmless(line)) for line in board.draw(look, draft)]


def score_label(board: AnyBoard, part: str) -> str:
    return board.score_labels.get(part, part.replace("_", " "))


def score_rows(board: AnyBoard, score: ScoreDoc) -> list[tuple[str, list[int | None]]]:
    """The rows of the table of points, the total last: a label, and each player's points or None if secret."""
    scores = score["scores"].values()
    parts = dict.fromkeys(part for entry in scores for part in entry["parts"])
    rows = [(score_label(board, part), [entry["parts"].get(part, 0) for entry in scores]) for part in parts]
    return [*rows, ("total", [entry["total"] for entry in scores])]
