"""Finding and drawing a game's board."""

from importlib import import_module

from rich.text import Text

from questbox.engine.spec import Board
from questbox.engine.words import harmless
from questbox.match.seat import Seat
from questbox.registry import BUILT_IN_GAMES
from questbox_cli.render.look import Look


def draw_board(seat: Seat, look: Look) -> list[Text]:
    """The lines of the board as a seat sees it. A game that has none shows its bare view."""
    spec, view = seat.spec, seat.view()
    draw: Board | None = spec.board
    if spec.name in BUILT_IN_GAMES:  # their boards are here, since the library knows no terminal
        draw = import_module(f"{__package__}.{spec.name}").draw
    lines = (
        [f"{key}: {value}" for key, value in view.items()]
        if draw is None
        else draw(seat.game.config, view, seat.id, look)
    )
    return [line if isinstance(line, Text) else Text(harmless(line)) for line in lines]
