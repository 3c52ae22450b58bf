"""What every piece of the board is drawn from."""

from copy import copy

from rich.text import Text

from questbox.engine.chance import Rng
from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.rue.actions.base import Move
from questbox.games.rue.config import RueConfig
from questbox.games.rue.sample import sample
from questbox.games.rue.state import Player
from questbox.games.rue.view import RueView
from questbox.kit.terminal import SEAT_STYLES, cut

WIDEST = 132
_PIECE_STYLES = [f"bold bright_white on {colour}" for colour in ("blue", "magenta", "green", "red")]


class Scene:
    """A position, and the player whose side of the table is shown: the viewer, or else whoever is on turn."""

    def __init__(self, config: RueConfig, view: RueView, viewer: SeatId, look: Look | None = None) -> None:
        self.config = config
        self.look = look or Look()
        self.width = min(self.look.width, WIDEST)
        self.state = sample(config, view, viewer, Rng.seeded(0))
        self.is_own = viewer in config.seats
        self.seat = viewer if self.is_own else self.state.turn
        initials = [name[0].upper() for name in config.names]
        telling = len(set(initials)) == len(initials) and all(len(i) == 1 and i.isascii() for i in initials)
        self._letters = initials if telling else list("ABCD")

    def is_moving(self, player: Player) -> bool:
        return player is self.state.mover and not self.over

    def after(self, move: Move) -> "Scene":
        """The same side of the table after a legal move of the player on turn."""
        then = copy(self)
        then.state = self.state.clone()
        move.apply(then.state, then.state.turn)
        return then

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def others(self) -> list[Player]:
        return [player for player in self.state.players if player is not self.player]

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    def pieces(self, players: list[Player]) -> Text:
        """Such as [AB]: initials if all are plain and differ, or else letters by seat."""
        seats = [self.state.players.index(player) for player in players]
        if not seats:
            return Text()
        letters = [(self._letters[seat], _PIECE_STYLES[seat]) for seat in seats]
        return Text.assemble(("[", letters[0][1]), *letters, ("]", letters[-1][1]))

    def name(self, player: Player, cells: int = 16) -> Text:
        """A player's name, after the letter on their piece."""
        seat = self.state.players.index(player)
        name = cut(Text(player.name, SEAT_STYLES[seat]), cells, self.look)
        return Text.assemble((f"[{self._letters[seat]}] ", SEAT_STYLES[seat]), name)

    def dotted(self, facts: list[str]) -> str:
        return self.look.glyph(" · ", " | ").join(facts)
