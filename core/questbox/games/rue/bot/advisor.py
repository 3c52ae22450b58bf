"""The judgement behind the `heuristic` and `search` bots."""

from math import exp
from typing import Final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.games.rue import moves, scoring
from questbox.games.rue.bot import aims, tactics
from questbox.games.rue.menu import Menu
from questbox.games.rue.pieces import DAY, NIGHT, OUTSIDE
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.table import Table

MOST_CANDIDATES: Final = 6
TURNS_AHEAD: Final = 9  # of all players together, so that a playout takes as long at any table
WORTH_A_TRY: Final = ("gate", "cross", "sleep", "use", "buy", "alms")


class RueAdvisor(Advisor[RueState]):
    def __init__(self, table: Table) -> None:
        self.menu = Menu(table)
        self.style = aims.Style()

    def choose(self, state: RueState, seat: int, rng: Rng) -> Move:
        return self._advise(state)

    def _advise(self, state: RueState) -> Move:
        if state.mover.level.number == OUTSIDE:
            return tactics.seek_entry(state)
        return tactics.pursue(state, aims.choose_aim(state, state.mover, self.style), self.style)

    def candidates(self, state: RueState, seat: int) -> list[Move]:
        """The advised move, the deeds that it passes over, and the first step towards each other aim."""
        advised = self._advise(state)
        player = state.mover
        if player.level.number == OUTSIDE or advised.verb in ("change", "pray", "refill"):
            return [advised]
        listed = self.menu.legal(state)
        if advised is moves.REST:
            return [advised, listed[0]] if listed[0] is not moves.REST else [advised]
        if advised is moves.DRAW:
            return [advised, moves.REST] if not state.acted and player.bread.spent else [advised]
        others = [move for move in listed if move.verb in ("gate", "cross")]
        others += [tactics.pursue(state, aim, self.style) for aim in aims.every_aim(state.table, player)]
        others += [move for move in listed if move.verb in WORTH_A_TRY]
        if advised.verb in ("go", "use", "sleep", "buy", "cross"):
            others.append(moves.END)
        found = [advised]
        for move in others:
            if move not in found and len(found) < MOST_CANDIDATES:
                found.append(move)
        return found

    def worth(self, state: RueState) -> list[float]:
        left = [aims.turns_to_finish(state.table, player) for player in state.players]
        doubt = 1 + min(left) / 8  # the further the end, the less a lead says
        strengths = [
            _strength(state, player, left[seat]) / doubt for seat, player in enumerate(state.players)
        ]
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = sum(odds)
        return [chance / total for chance in odds]

    def far_enough(self, start: RueState, state: RueState, seat: int, decisions: int) -> bool:
        return state.turn == seat and state.round >= start.round + TURNS_AHEAD // len(state.players)

    def iterations(self) -> int:
        return 100


def _strength(state: RueState, player: Player, turns_left: float) -> float:
    """Log-odds of winning near the end, up to a constant. The weights are a logistic fit to games of self-play."""
    return (
        0.005 * scoring.total(state.table, player)
        - 1.7 * turns_left
        + 0.8 * player.level.number
        + 0.15 * (min(player.bread.reserve + player.bread.active, 8) + len(player.cards))
        + 0.025 * min(player.lamps.reserve, 12)
        + (0.2 if player.has_clock(DAY) or player.has_clock(NIGHT) else 0.0)
    )
