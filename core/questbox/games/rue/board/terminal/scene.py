"""A scene, with the screen that it is drawn for."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.config import RueConfig
from questbox.games.rue.state import Player
from questbox.games.rue.view import RueView
from questbox.kit.terminal import SEAT_STYLES, cut

WIDEST = 132
_PIECE_STYLES = [f"bold bright_white on {colour}" for colour in ("blue", "magenta", "green", "red")]


class TerminalScene(Scene):
    """It adds the screen's size, and the players' pieces and names in colour."""

    def __init__(self, config: RueConfig, view: RueView, viewer: SeatId, look: Look) -> None:
        super().__init__(config, view, viewer)
        self.look = look
        self.width = min(look.width, WIDEST)

    def pieces(self, players: list[Player]) -> Text:
        """Such as [AB]."""
        if not players:
            return Text()
        letters = [(self.letter(each), _PIECE_STYLES[self.state.players.index(each)]) for each in players]
        return Text.assemble(("[", letters[0][1]), *letters, ("]", letters[-1][1]))

    def name(self, player: Player, cells: int = 16) -> Text:
        """A player's name, after the letter on their piece."""
        style = SEAT_STYLES[self.state.players.index(player)]
        name = cut(Text(player.name, style), cells, self.look)
        return Text.assemble((f"[{self.letter(player)}] ", style), name)

    def dotted(self, facts: list[str]) -> str:
        return self.look.glyph(" · ", " | ").join(facts)
