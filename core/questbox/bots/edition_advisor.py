"""An Advisor for an edition that replaces or adds actions, which the game's own Advisor may not know of."""

from typing import Final

from questbox.engine.action import NO_MOVES, AnyAction
from questbox.engine.advisor import Advisor, AnyAdvisor, Ladder
from questbox.engine.chance import Rng
from questbox.engine.errors import MoveError
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState

MOST_ADDED: Final = 4  # moves of added verbs that search weighs


class EditionAdvisor(Advisor[AnyState]):
    """Passes on another Advisor's moves in the edition's classes, and drops those that the edition refuses.

    An added verb is played where its class says that it is `advised`, and is a candidate for search anyway.
    """

    def __init__(self, inner: AnyAdvisor) -> None:
        super().__init__(inner.game)
        self.inner = inner

    def choose(self, state: AnyState, seat: SeatId, rng: Rng) -> AnyAction:
        return self._advised(state, seat) or self._or_else(state, seat, self.inner.choose(state, seat, rng))

    def err(self, state: AnyState, seat: SeatId, rng: Rng, carelessness: float) -> AnyAction:
        return self._advised(state, seat) or self._or_else(
            state, seat, self.inner.err(state, seat, rng, carelessness)
        )

    def ladder(self) -> Ladder:
        return self.inner.ladder()

    def expect(self, state: AnyState, seat: SeatId, rng: Rng) -> AnyAction:
        return self._advised(state, seat) or self._or_else(state, seat, self.inner.expect(state, seat, rng))

    def for_playout(self, start: AnyState, move: AnyAction | None) -> AnyAdvisor:
        player = self.inner.for_playout(start, move)
        return self if player is self.inner else EditionAdvisor(player)

    def candidates(self, state: AnyState, seat: SeatId) -> list[AnyAction]:
        known = self._allowed(state, seat, self.inner.candidates(state, seat)) or self.legal(state, seat)[:1]
        if not (added := self._added(state, seat)):
            return known
        advised = [move for move in added if move.advised(state, seat)]
        return list(dict.fromkeys([*advised[:MOST_ADDED], *known, *added[:MOST_ADDED]]))

    def long_shots(self, state: AnyState, seat: SeatId) -> list[AnyAction]:
        return self._allowed(state, seat, self.inner.long_shots(state, seat))

    def worth(self, state: AnyState) -> list[float]:
        return self.inner.worth(state)

    def reason(self, state: AnyState, seat: SeatId, move: AnyAction) -> str:
        if move.verb in self.game.actions.added_verbs:
            return move.explain(state, seat)
        return self.inner.reason(state, seat, move)

    def remark(self, state: AnyState, seat: SeatId, move: AnyAction) -> str:
        if move.verb in self.game.actions.added_verbs:
            return ""
        return self.inner.remark(state, seat, move)

    def hesitation(self, state: AnyState, seat: SeatId, rng: Rng) -> float:
        return self.inner.hesitation(state, seat, rng)

    def far_enough(self, start: AnyState, state: AnyState, seat: SeatId, decisions: int) -> bool:
        return self.inner.far_enough(start, state, seat, decisions)

    def iterations(self) -> int:
        return self.inner.iterations()

    def review_playouts(self) -> int:
        return self.inner.review_playouts()

    def effort(self, state: AnyState) -> float:
        return self.inner.effort(state)

    def margin(self) -> float:
        return self.inner.margin()

    def trial(self) -> int:
        return self.inner.trial()

    def _added(self, state: AnyState, seat: SeatId) -> list[AnyAction]:
        verbs = self.game.actions.added_verbs
        return [move for move in self.legal(state, seat) if move.verb in verbs] if verbs else NO_MOVES

    def _advised(self, state: AnyState, seat: SeatId) -> AnyAction | None:
        for move in self._added(state, seat):
            if move.advised(state, seat):
                return move
        return None

    def _or_else(self, state: AnyState, seat: SeatId, move: AnyAction) -> AnyAction:
        adopted = self.game.actions.adopt(move)
        return adopted if self._is_legal(state, seat, adopted) else self.candidates(state, seat)[0]

    def _allowed(self, state: AnyState, seat: SeatId, moves: list[AnyAction]) -> list[AnyAction]:
        return [move for move in map(self.game.actions.adopt, moves) if self._is_legal(state, seat, move)]

    def _is_legal(self, state: AnyState, seat: SeatId, move: AnyAction) -> bool:
        try:
            self.game.actions.check(state, seat, move)
        except MoveError:
            return False
        return True


def for_edition(advisor: AnyAdvisor) -> AnyAdvisor:
    """An Advisor whose moves are sure to suit the edition of its game."""
    actions = advisor.game.actions
    return EditionAdvisor(advisor) if actions.has_replacements or actions.added_verbs else advisor
