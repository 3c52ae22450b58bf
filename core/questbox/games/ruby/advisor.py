"""How an attentive knight plays."""

from math import exp
from typing import Final, final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.games.ruby import cards, moves, rubies
from questbox.games.ruby.state import AGAIN, AWARD, BUY, ROLL, SING, TURN, VOTE, Knight, RubyState
from questbox.games.ruby.table import NOWHERE, PRINCESS_LEVEL, Table

# A lead of one small ruby multiplies the odds of winning by about exp(STEEPNESS).
STEEPNESS: Final = 0.35


@final
class RubyAdvisor(Advisor[RubyState]):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.menu = moves.Menu(table)

    def choose(self, state: RubyState, seat: int, rng: Rng) -> Move:
        if state.phase == SING:
            song = self.table.edition.songbook.compose(rng.word(), state.songs)
            if moves.fits_a_move(song):
                return Move("sing", (), song)
        return self._best(state, state.knights[seat])

    def candidates(self, state: RubyState, seat: int) -> list[Move]:
        knight = state.knights[seat]
        best = self._best(state, knight)
        if state.phase == VOTE:
            return [best]  # a song is judged by its rhyme, never by who gains
        if state.phase == TURN:
            others = self._second_cards(state, knight)
        else:
            # Exchanges are made by themselves when they win, so an early one can only waste small rubies.
            others = [move for move in self.menu.open_to(state, knight) if move is not moves.EXCHANGE]
        return [best] + [move for move in others if move != best]

    def worth(self, state: RubyState) -> list[float]:
        odds = [exp(STEEPNESS * self._standing(state, knight)) for knight in state.knights]
        total = sum(odds)
        return [share / total for share in odds]

    def far_enough(self, start: RubyState, state: RubyState, seat: int, decisions: int) -> bool:
        return state.round >= start.round + 2 and state.turn == start.turn and state.phase == ROLL

    def iterations(self) -> int:
        return 600

    def _best(self, state: RubyState, knight: Knight) -> Move:
        phase = state.phase
        if phase <= AGAIN:
            frees = moves.can_free(state, knight) and self._wants_princess(state, knight)
            return moves.FREE if frees else moves.ROLL
        if phase == TURN:
            return self.menu.turns[self._second_card(state, knight)]
        if phase == BUY:
            return moves.PASS
        if phase == VOTE:
            return moves.VOTE_YES if self.table.edition.songbook.rhymes(state.songs[-1]) else moves.VOTE_NO
        if phase == AWARD:
            return Move("award", (self._recipient(state, knight),))
        return self.menu.open_to(state, knight)[0]  # call, crusade and sing whenever one can

    def _second_card(self, state: RubyState, knight: Knight) -> int:
        place = cards.known_match(state, knight.seat)
        if place != NOWHERE:
            return place
        known = state.known_to(knight.seat)
        for place in range(self.table.places):
            if not known >> place & 1:
                return place
        return 1 if state.turned == 0 else 0

    def _second_cards(self, state: RubyState, knight: Knight) -> list[Move]:
        return []

    def _wants_princess(self, state: RubyState, knight: Knight) -> bool:
        return state.previous in (NOBODY, knight.seat) or knight.large > self.table.large_spaces

    def _recipient(self, state: RubyState, judge: Knight) -> int:
        """Oneself, or else whoever is furthest from winning."""
        if judge.seat in state.tied:
            return judge.seat
        return min([(rubies.points(self.table, state.knights[seat]), seat) for seat in state.tied])[1]

    def _standing(self, state: RubyState, knight: Knight) -> float:
        return float(rubies.points(self.table, knight)) + (
            PRINCESS_LEVEL if state.protector == knight.seat else 0
        )
