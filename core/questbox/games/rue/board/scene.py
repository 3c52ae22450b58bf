"""The position that the board shows, and whose side of the table it is seen from."""

from copy import copy

from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.games.rue.actions.base import Move
from questbox.games.rue.config import RueConfig
from questbox.games.rue.sample import sample
from questbox.games.rue.state import Player
from questbox.games.rue.view import RueView


class Scene:
    """A position, and the player whose side of the table is shown: the viewer, or else whoever is on turn."""

    def __init__(self, config: RueConfig, view: RueView, viewer: SeatId) -> None:
        self.config = config
        self.state = sample(config, view, viewer, Rng.seeded(0))
        self.is_own = viewer in config.seats
        self.seat = viewer if self.is_own else self.state.turn

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def others(self) -> list[Player]:
        return [player for player in self.state.players if player is not self.player]

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    def is_moving(self, player: Player) -> bool:
        return player is self.state.mover and not self.over

    def copy(self) -> "Scene":
        """The same scene, with a position that may be changed."""
        other = copy(self)
        other.state = self.state.clone()
        return other

    def after(self, move: Move) -> "Scene":
        """The same side of the table after a legal move of its player."""
        then = self.copy()
        move.apply(then.state, self.seat)
        return then

    def letter(self, player: Player) -> str:
        """The letter on a player's piece: their initial if all are plain and differ, or else one by seat."""
        initials = [name[0].upper() for name in self.config.names]
        telling = len(set(initials)) == len(initials) and all(len(i) == 1 and i.isascii() for i in initials)
        seat = self.state.players.index(player)
        return initials[seat] if telling else "ABCD"[seat]
