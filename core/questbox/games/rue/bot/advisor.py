"""The judgement behind the `heuristic` and `search` bots."""

from typing import Final

from questbox.engine.advisor import Advisor, Ladder
from questbox.engine.chance import Rng
from questbox.engine.estimate import POLICY_FILE, fitted
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.rue.actions.base import Move
from questbox.games.rue.actions.cards import Draw, Use
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.actions.hours import Take
from questbox.games.rue.actions.services import Alms, Pray, Refill, Sleep
from questbox.games.rue.actions.trade import Buy, Change
from questbox.games.rue.actions.travel import Cross, Go
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.bot import aims, reasons, tactics
from questbox.games.rue.bot.features import features
from questbox.games.rue.bot.planner import Planner, best_aim
from questbox.games.rue.state import RueState

MOST_CANDIDATES: Final = 6
# Of all players together, so that playouts take about as long with any number. With short playouts,
# search finds the estimate's small errors rather than good moves.
TURNS_AHEAD: Final = 12


class RueAdvisor(Advisor[RueState]):
    """Picks an aim, and plays the next move towards it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.estimate = fitted(game)
        self.policy = fitted(game, POLICY_FILE)
        self.style = aims.Style()
        self.search_style = aims.Style()
        self.search_style.loaves = [0, 2, 5, 5]  # on level one, money does more than a stock of bread
        self.search_style.holds_on = False  # the policy weighs that for itself

    def choose(self, state: RueState, seat: SeatId, rng: Rng) -> Move:
        if state.mover.level.outside:
            return tactics.seek_entry(state)
        return tactics.pursue(state, aims.choose_aim(state, state.mover, self.style), self.style)

    def err(self, state: RueState, seat: SeatId, rng: Rng, carelessness: float) -> Move:
        """It overlooks the draw, its cards and its spare hours, but keeps walking towards its aim."""
        move = self.choose(state, seat, rng)
        if state.mover.level.outside or not rng.chance(carelessness):
            return move
        return tactics.pursue_carelessly(state, aims.choose_aim(state, state.mover, self.style), self.style)

    def ladder(self) -> Ladder:
        """With purses to race for, the policy alone is a rung above `normal`. Without them it needs search."""
        has_purses = any(gate.purse for gate in self.game.config.gates)
        return Ladder(novice=0.57, easy=0.39, hard=1 if has_purses else 10, expert=100)

    def for_playout(self, start: RueState, move: Move | None) -> Planner:
        """A walk that serves one aim alone is worth little unless the walker keeps to that aim."""
        planner = Planner(self.game, self.policy, self.search_style)
        if not isinstance(move, Go):
            return planner
        every = aims.every_aim(start.config, start.mover)
        served = [aim for aim in every if aim.space.spot == move.spot and aim.gate is not None] or [
            aim for aim in every if tactics.pursue(start, aim, self.search_style) == move
        ]
        return planner.keep_to(start, served[0]) if len(served) == 1 else planner

    def _advise(self, state: RueState) -> Move:
        return self.for_playout(state, None).choose(state, state.turn, state.rng)

    def candidates(self, state: RueState, seat: SeatId) -> list[Move]:
        """The advised move, the deeds that it passes over, and the first step towards each other aim."""
        advised = self._advise(state)
        player = state.mover
        if player.level.outside or _is_routine(state, advised):
            return [advised]
        listed = self.legal(state, seat)
        if isinstance(advised, Rest):
            return [advised, listed[0]]
        if isinstance(advised, Draw):
            return [advised, Rest()] if not state.acted and player.bread.spent else [advised]
        others: list[Move] = [move for move in listed if isinstance(move, (GainGate, Cross))]
        every = aims.every_aim(state.config, player)
        others += [tactics.pursue(state, aim, self.search_style) for aim in every]
        others += [move for move in listed if isinstance(move, (Sleep, Use, Buy, Alms))]
        if isinstance(advised, (Go, Use, Sleep, Buy, Cross)):
            others.append(End())
        found = [advised]
        for move in others:
            if move not in found and len(found) < MOST_CANDIDATES:
                found.append(move)
        return found

    def long_shots(self, state: RueState, seat: SeatId) -> list[Move]:
        """Every listed move but a gift, unless the advised one is free and can come first."""
        if state.mover.level.outside or isinstance(self._advise(state), (Draw, Pray, Refill)):
            return []
        return [move for move in self.legal(state, seat) if not isinstance(move, Give)]

    def worth(self, state: RueState) -> list[float]:
        return self.estimate.chances(features(state))

    def reason(self, state: RueState, seat: SeatId, move: Move) -> str:
        return reasons.reason(state, move, self._aim_of(state, move))

    def _aim_of(self, state: RueState, move: Move) -> aims.Aim | None:
        """The aim that a move is the next step towards: for choice the policy's, then that of `heuristic`."""
        player = state.mover
        if player.level.outside:
            return aims.at_gate(player, state.config.seekers)
        likely = [best_aim(state, self.policy, self.search_style), aims.choose_aim(state, player, self.style)]
        for aim in [*likely, *aims.every_aim(state.config, player)]:
            if move in [tactics.pursue(state, aim, style) for style in (self.search_style, self.style)]:
                return aim
        gate = player.level.spaces[move.spot].gate if isinstance(move, Go) else None
        return None if gate is None or gate in player.gates else aims.at_gate(player, gate)

    def far_enough(self, start: RueState, state: RueState, seat: SeatId, decisions: int) -> bool:
        return state.turn == seat and state.round >= start.round + TURNS_AHEAD // len(state.players)

    def iterations(self) -> int:
        return 300

    def review_playouts(self) -> int:
        return 4800

    def margin(self) -> float:
        return 0.7

    def trial(self) -> int:
        return 6


def _is_routine(state: RueState, move: Move) -> bool:
    """Whether the advised move is so seldom wrong that searching for a better one is a waste."""
    if isinstance(move, Use):
        card = state.config.cards[move.card]
        return not (card.to or card.steps or card.new_day)
    return isinstance(move, (Change, Pray, Refill, Take))
