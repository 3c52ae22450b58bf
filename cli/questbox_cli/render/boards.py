"""Finding and drawing a game's board."""

from importlib import import_module

from rich.text import Text

from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.seats import SeatId
from questbox.engine.spec import Board, GameSpec
from questbox.engine.words import harmless
from questbox.registry import BUILT_IN_GAMES
from questbox_cli.render.look import Look


def draw_board(spec: GameSpec, game: Game, view: View, viewer: SeatId, look: Look) -> list[Text]:
    """The lines of a view's board. A game that has none shows its bare view."""
    draw: Board | None = spec.board
    if spec.name in BUILT_IN_GAMES:  # their boards are here, since the library knows no terminal
        draw = import_module(f"{__package__}.{spec.name}").draw
    lines = (
        [f"{key}: {value}" for key, value in view.items()]
        if draw is None
        else draw(game.config, view, viewer, look)
    )
    return [line if isinstance(line, Text) else Text(harmless(line)) for line in lines]
