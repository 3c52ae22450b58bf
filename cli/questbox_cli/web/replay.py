"""`replay --html`: the boards, the story, the chances and the result, as one Seat saw them, in one file."""

import base64
import json
import re
import zlib
from functools import partial

from markupsafe import Markup

from questbox.coach.chances import chances_now
from questbox.engine.words import harmless
from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.boards import board_of, score_rows, story_of, viewer_name
from questbox_cli.web.drawing import Drawing, Remark, seat_class
from questbox_cli.web.story import REMARKS_SHOWN, Paragraph
from questbox_cli.web.templating import STATIC, board_assets, read_asset, render


def web_page(seat: Seat) -> str:
    paragraphs: list[Paragraph] = []
    boards: list[Markup] = []
    chances: list[list[int] | None] = []
    rounds: list[int] = []
    chat: list[Remark] = []
    lines = seat.lines()
    for at, past in enumerate(seat.retrace()):
        events = story_of(past, at)
        line = lines[at - 1] if at else None
        player = seat.names[line.seat] if line and line.seat >= 0 else None
        if line and line.chat:
            chat = [*chat[1 - REMARKS_SHOWN :], Remark.of(player, line.text)]
        text = " ".join(event["text"] for event in events) or (line.text if line else "The game begins.")
        paragraphs.append(Paragraph(at, "chat" if line and line.chat else "move", player, harmless(text), []))
        winners = past.score()["winners"] if past.over else []
        boards.append(Drawing(board_of(past), events=events if at else (), chat=chat, winners=winners).html())
        chances.append(_percentages(past))
        rounds.append(past.position.round)
    board = board_of(seat)
    page = render(
        "replay.html",
        **board_assets(board),
        asset=partial(read_asset, STATIC),
        title=seat.spec.title,
        players=seat.players,
        seat=partial(seat_class, seat.names),
        eyes=viewer_name(seat),
        standing=output.standing(seat),
        paragraphs=paragraphs,
        first_board=boards[0],
        rows=score_rows(board, seat.score()),
        notes=board.score_notes(),
        game={"boards": packed(boards), "chances": None if None in chances else chances, "rounds": rounds},
    )
    return str(page)


def packed(boards: list[Markup]) -> str:
    """The boards, compressed. Each distinct tag is stored once, a board lists their numbers, and all is deflated."""
    tags: dict[str, int] = {}
    numbered = [[tags.setdefault(tag, len(tags)) for tag in re.split("(?=<)", str(html))] for html in boards]
    data = json.dumps({"tags": list(tags), "boards": numbered}, separators=(",", ":"))
    return base64.b64encode(zlib.compress(data.encode(), 9)).decode()


def _percentages(seat: Seat) -> list[int] | None:
    try:
        return [round(100 * chance) for chance in chances_now(seat)]
    except Exception:
        if seat.id >= 0:
            raise
        return None  # a game need only be able to guess a position for a player; the page then has no chart
