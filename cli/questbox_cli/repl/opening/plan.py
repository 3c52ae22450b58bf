"""The game that the opening has settled on so far."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from questbox.engine.spec import GameSpec
from questbox.match.head_starts import Sizes, still_fitting
from questbox.match.players import Players, filled_with_bots


class Hosting(NamedTuple):
    """How the game is hosted for the people who are not at this keyboard."""

    web: bool  # in browsers too, besides ssh
    for_network: bool = False  # whether other devices may connect


class Resumed(NamedTuple):
    """An unfinished game to go on with."""

    path: str
    hosting: Hosting | None


class GamePlan(NamedTuple):
    """The answers so far, from which a game can be started."""

    spec: GameSpec
    options: Mapping[str, str]  # as --set takes them
    rung: str  # of any bots that are added
    players: Players = Players()
    head_starts: Sizes = MappingProxyType({})
    hosting: Hosting | None = None

    @property
    def people(self) -> list[str]:
        return self.players.named(self.players.people)

    def seating(self, named: Players, bots: int = 0) -> "GamePlan":
        """This plan with these players and `bots` more bots, or with as many as the game needs."""
        count = max(len(named) + bots, self.spec.min_players)
        players = Players(filled_with_bots(named, count, self.rung))
        kept = still_fitting(self.head_starts, self.spec, players.names)
        return self._replace(players=players, head_starts=kept)
