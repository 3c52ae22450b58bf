"""The judgement behind the `heuristic` and `search` bots."""

from math import exp
from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.rue import scoring
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.cards import Draw, Use
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.services import Alms, Pray, Refill, Sleep
from questbox.games.rue.actions.trade import Buy, Change
from questbox.games.rue.actions.travel import Cross, Go
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.bot import aims, tactics
from questbox.games.rue.state import Player, RueState

MOST_CANDIDATES: Final = 6
TURNS_AHEAD: Final = 9  # of all players together, so that a playout takes as long at any config


class RueAdvisor(Advisor[RueState]):
    """Picks an aim, and plays the next move towards it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.style = aims.Style()

    def choose(self, state: RueState, seat: SeatId, rng: Rng) -> Move:
        return self._advise(state)

    def _advise(self, state: RueState) -> Move:
        if state.mover.level.outside:
            return tactics.seek_entry(state)
        return tactics.pursue(state, aims.choose_aim(state, state.mover, self.style), self.style)

    def candidates(self, state: RueState, seat: SeatId) -> list[Move]:
        """The advised move, the deeds that it passes over, and the first step towards each other aim."""
        advised = self._advise(state)
        player = state.mover
        if player.level.outside or isinstance(advised, (Change, Pray, Refill)):
            return [advised]
        listed = self.legal(state, seat)
        if isinstance(advised, Rest):
            return [advised, listed[0]]
        if isinstance(advised, Draw):
            return [advised, Rest()] if not state.acted and player.bread.spent else [advised]
        others: list[Move] = [move for move in listed if isinstance(move, (GainGate, Cross))]
        others += [tactics.pursue(state, aim, self.style) for aim in aims.every_aim(state.config, player)]
        others += [move for move in listed if isinstance(move, (Sleep, Use, Buy, Alms))]
        if isinstance(advised, (Go, Use, Sleep, Buy, Cross)):
            others.append(End())
        found = [advised]
        for move in others:
            if move not in found and len(found) < MOST_CANDIDATES:
                found.append(move)
        return found

    def worth(self, state: RueState) -> list[float]:
        left = [aims.turns_to_finish(state.config, player) for player in state.players]
        doubt = 1 + min(left) / 8  # the further the end, the less a lead says
        strengths = [
            _strength(state, player, left[seat]) / doubt for seat, player in enumerate(state.players)
        ]
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = sum(odds)
        return [chance / total for chance in odds]

    def far_enough(self, start: RueState, state: RueState, seat: SeatId, decisions: int) -> bool:
        return state.turn == seat and state.round >= start.round + TURNS_AHEAD // len(state.players)

    def iterations(self) -> int:
        return 100


def _strength(state: RueState, player: Player, turns_left: float) -> float:
    """Log-odds of winning near the end, up to a constant. The weights are a logistic fit to games of self-play."""
    return (
        0.005 * scoring.total(state.config, player)
        - 1.7 * turns_left
        + 0.8 * player.level.number
        + 0.15 * (min(player.bread.unspent(), 8) + len(player.cards))
        + 0.025 * min(player.lamps.reserve, 12)
        + (0.2 if player.clocks() else 0.0)
    )
