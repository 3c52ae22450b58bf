"""`replay --html`: the boards, the story, the chances and the result, as one Seat saw them."""

from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from questbox.coach.chances import chances_now
from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.words import harmless
from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.boards import board_of, drawn, score_label
from questbox_cli.render.web.frames import Frames


class Paragraph(NamedTuple):
    """What the viewer was told of one line of the log."""

    at: int
    actor: int
    text: str
    chat: bool


class ScoreRow(NamedTuple):
    """A row of the score table, with None for what is secret."""

    label: str
    points: list[int | None]


def eyes_of(seat: Seat) -> str:
    return {PUBLIC: "an onlooker", REFEREE: "the referee"}.get(seat.id) or seat.names[seat.id]


def web_page(seat: Seat, ascii_only: bool = False) -> str:
    look = Look(80, 32, ascii_only)
    frames = Frames()
    chances: list[list[int] | None] = []
    rounds: list[int] = []
    for past in seat.retrace():
        frames.add(drawn(board_of(past), look))
        chances.append(_percentages(past))
        rounds.append(past.position.round)
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment.get_template("page.html").render(
        title=seat.spec.title,
        players=seat.players,
        eyes=eyes_of(seat),
        standing=output.standing(seat),
        over=seat.over,
        length=seat.at,
        story=_story(seat),
        score=_score(seat),
        notes=board_of(seat).score_notes(),
        has_chances=None not in chances,
        game={"boards": frames.packed(), "chances": None if None in chances else chances, "rounds": rounds},
    )


def _percentages(seat: Seat) -> list[int] | None:
    try:
        return [round(100 * chance) for chance in chances_now(seat)]
    except Exception:
        if seat.id >= 0:
            raise
        return None  # a game need only be able to guess a position for a player; the page then has no chart


def _story(seat: Seat) -> list[Paragraph]:
    lines = seat.lines()
    paragraphs = []
    for at in range(len(lines) + 1):
        text = " ".join(event.text for _, event in seat.news(at, at))
        if at:
            line = lines[at - 1]
            paragraphs.append(Paragraph(at, line.seat, harmless(text or line.text), line.chat))
        else:
            paragraphs.append(Paragraph(0, PUBLIC, harmless(text or "The game begins."), False))
    return paragraphs


def _score(seat: Seat) -> list[ScoreRow]:
    board, scores = board_of(seat), seat.score()["scores"].values()
    parts = dict.fromkeys(part for entry in scores for part in entry["parts"])
    rows = [
        ScoreRow(score_label(board, part), [entry["parts"].get(part, 0) for entry in scores])
        for part in parts
    ]
    return [*rows, ScoreRow("total", [entry["total"] for entry in scores])]
