"""How an attentive knight plays: take every pair, try unseen cards, and keep the small rubies."""

from math import exp
from typing import Final, final

from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.engine.state import NOBODY
from questbox.games.ruby import cards, manners, moves, rubies
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import AGAIN, AWARD, BUY, ROLL, SING, TURN, VOTE, Knight, RubyState
from questbox.games.ruby.table import NOWHERE, PRINCESS_LEVEL, Table

# A lead of one pair multiplies the odds of winning by about exp(STEEPNESS).
STEEPNESS: Final = 0.3
ROUNDS_AHEAD: Final = 6
PAIRS_AHEAD: Final = 1.0  # how many pairs a protector finds before she is lost, roughly


@final
class RubyAdvisor(Advisor[RubyState]):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.menu = moves.Menu(table)

    def choose(self, state: RubyState, seat: int, rng: Rng) -> Move:
        knight = state.knights[seat]
        phase = state.phase
        if phase <= AGAIN:
            return self._before_roll(state, knight)
        if phase == TURN:
            return self.menu.turns[self._second_card(state, knight)]
        if phase == BUY:
            # Small rubies are the scarce ones. Paying with a large one even brings a small one in change.
            return moves.BUY if not knight.small and rubies.can_buy(self.table, knight) else moves.PASS
        if phase == VOTE:
            return moves.VOTE_YES if self.table.edition.songbook.rhymes(state.songs[-1]) else moves.VOTE_NO
        if phase == AWARD:
            return Move("award", (self._recipient(state, knight),))
        return self.menu.open_to(state, knight)[0]  # call, crusade and sing whenever one can

    def candidates(self, state: RubyState, seat: int) -> list[Move]:
        knight = state.knights[seat]
        best = self.choose(state, seat, state.rng.clone())
        if state.phase in (SING, VOTE):
            return [best]  # a song is sung for its own sake, and judged by its rhyme
        if state.phase == TURN:
            others = self._kinds_of_card(state, knight)
        else:
            # An exchange is made by itself when it wins, so an early one can only waste small rubies.
            others = [move for move in self.menu.open_to(state, knight) if move is not moves.EXCHANGE]
        return [best] + [move for move in others if move != best]

    def worth(self, state: RubyState) -> list[float]:
        standings = [self._standing(state, knight) for knight in state.knights]
        best = max(standings)
        odds = [exp(STEEPNESS * (standing - best)) for standing in standings]
        total = sum(odds)
        return [share / total for share in odds]

    def far_enough(self, start: RubyState, state: RubyState, seat: int, decisions: int) -> bool:
        return state.round >= start.round + ROUNDS_AHEAD and state.turn == start.turn and state.phase == ROLL

    def iterations(self) -> int:
        return 800

    def margin(self) -> float:
        """Playouts are noisy and `choose` is seldom wrong, so leaving it takes strong evidence."""
        return 2.0

    def _before_roll(self, state: RubyState, knight: Knight) -> Move:
        if knight.bought and moves.can_free(state, knight) and self._wants_to_free(state, knight):
            return moves.FREE
        if manners.can_remount(self.table, knight) and self._can_spare(
            knight, self.table.edition.horse_price
        ):
            return moves.REMOUNT
        return moves.ROLL

    def _can_spare(self, knight: Knight, price: int) -> bool:
        """Whether spare large rubies alone would pay: small ones are always spent first, and are too dear."""
        spare = knight.large - self.table.large_spaces
        return knight.small == 0 and spare * self.table.edition.large_price >= price

    def _wants_to_free(self, state: RubyState, knight: Knight) -> bool:
        if knight.on_foot:
            return False
        if state.previous == NOBODY or state.previous == knight.seat:
            return True
        return knight.large > self.table.large_spaces or rubies.wealth(self.table, knight) == 0

    def _second_card(self, state: RubyState, knight: Knight) -> int:
        """The first of these: a sure pair, the card that frees her, an unseen card, a harmless one."""
        place = cards.known_match(state, knight.seat)
        if place != NOWHERE:
            return place
        known = state.known_to(knight.seat)
        places = self.table.places
        unseen: int = NOWHERE
        harmless = (state.turned + 1) % places
        for step in range(places):
            place = (state.round * 7 + step) % places  # so as not to begin at a1 every time
            if not known >> place & 1:
                unseen = place
            elif state.course[place] == state.danger:
                if self._wants_to_free(state, knight):
                    return place
            elif state.face_up >> place & 1 and place != state.turned:
                harmless = place
        return harmless if unseen == NOWHERE else unseen

    def _kinds_of_card(self, state: RubyState, knight: Knight) -> list[Move]:
        """One card of each kind: a match, each known danger, an unseen one, a miss."""
        known = state.known_to(knight.seat)
        by_kind: dict[str, Move] = {}
        for place in [self._second_card(state, knight), *range(self.table.places)]:
            card = state.course[place]
            if not known >> place & 1:
                kind = "unseen"
            elif card < FIRST_SYMBOL or card == state.course[state.turned]:
                kind = state.card_name(card)
            else:
                kind = "a miss"
            if place != state.turned:
                by_kind.setdefault(kind, self.menu.turns[place])
        return list(by_kind.values())

    def _recipient(self, state: RubyState, judge: Knight) -> int:
        """Oneself, or else whoever is furthest from winning."""
        if judge.seat in state.tied:
            return judge.seat
        return min([(rubies.points(self.table, state.knights[seat]), seat) for seat in state.tied])[1]

    def _standing(self, state: RubyState, knight: Knight) -> float:
        """Minus the pairs that a knight still has to find."""
        table = self.table
        small = float(table.small_spaces - knight.small)
        large = float(table.large_spaces - knight.large)
        if state.protector == knight.seat:
            large -= PAIRS_AHEAD
        gifts = 0.0 if table.level < PRINCESS_LEVEL else 1.0  # large rubies that come with each pair, roughly
        rate = table.edition.large_price
        return -max(small, (small + rate * large) / (1 + rate * gifts))
