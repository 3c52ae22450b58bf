"""How an attentive knight plays: take every pair, try unseen cards, and keep the small rubies."""

from typing import Final, final

from questbox.engine.advisor import Advisor, Ladder
from questbox.engine.chance import Rng
from questbox.engine.estimate import fitted
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.games.ruby.actions import alarm, cards, dangers, manners, minstrel, pairs, passing, riding
from questbox.games.ruby.actions.base import Move
from questbox.games.ruby.bot import reasons
from questbox.games.ruby.bot.features import features
from questbox.games.ruby.config import TOP_LEVEL
from questbox.games.ruby.pieces import NOWHERE, Place
from questbox.games.ruby.state import (
    AGAIN,
    ALARM,
    AWARD,
    BUY,
    ROLL,
    SECOND_CARD,
    SING,
    VOTE,
    Knight,
    RubyState,
)

ROUNDS_AHEAD: Final = 6
RACE_SECONDS: Final = (1.2, 3.5)  # to look at one's cards and call
CHILD_RACE_SECONDS: Final = (1.8, 5.0)  # below the top level, which children play first

_ROLL: Final = riding.Roll()
_FREE: Final = dangers.Free()
_REMOUNT: Final = manners.Remount()
_BUY: Final = dangers.Buy()
_PASS: Final = passing.Pass()


@final
class RubyAdvisor(Advisor[RubyState]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.estimate = fitted(game)

    def choose(self, state: RubyState, seat: SeatId, rng: Rng) -> Move:
        knight = state.knights[seat]
        phase = state.phase
        if phase is ROLL or phase is AGAIN:
            return _before_roll(state, knight)
        if phase is SECOND_CARD:
            return pairs.Turn(_second_card(state, knight))
        if phase is BUY:
            # Small rubies are the scarce ones. Paying with a large one even brings a small one in change.
            return _BUY if not knight.small and dangers.can_buy(knight) else _PASS
        if phase is VOTE:
            return minstrel.Vote(state.config.edition.songbook.rhymes(state.princess.songs[-1]))
        if phase is AWARD:
            return alarm.Award(_recipient(state, seat))
        return self.legal(state, seat)[0]  # call, crusade and sing whenever one can

    def err(self, state: RubyState, seat: SeatId, rng: Rng, carelessness: float) -> Move:
        """It overlooks a pair and tries a face-down card instead, or misses its own card in an alarm."""
        if rng.chance(carelessness):
            if state.phase is ALARM and _PASS.listed(state, seat):
                return _PASS
            if state.phase is SECOND_CARD and (tempting := _tempting(state, seat)):
                return pairs.Turn(rng.choice(tempting))
        return self.choose(state, seat, rng)

    def ladder(self) -> Ladder:
        """Among attentive players the dice decide, so `hard` plays as `normal`."""
        if self.game.config.has_princess:
            return Ladder(novice=0.55, easy=0.3, hard=0, expert=120)
        return Ladder(novice=0.3, easy=0.16, hard=0, expert=120)  # with pairs alone, each slip costs more

    def candidates(self, state: RubyState, seat: SeatId) -> list[Move]:
        best = self.choose(state, seat, state.rng.clone())
        if state.phase in (SING, VOTE):
            return [best]  # a song is sung for its own sake, and judged by its rhyme
        if state.phase is SECOND_CARD:
            others = _kinds_of_card(state, state.knights[seat])
        else:
            # An exchange is made by itself when it wins, so an early one can only waste small rubies.
            others = [move for move in self.legal(state, seat) if not isinstance(move, pairs.Exchange)]
        return [best] + [move for move in others if move != best]

    def worth(self, state: RubyState) -> list[float]:
        return self.estimate.chances(features(state))

    def reason(self, state: RubyState, seat: SeatId, move: Move) -> str:
        return reasons.reason(state, state.knights[seat], move)

    def hesitation(self, state: RubyState, seat: SeatId, rng: Rng) -> float:
        """A person's time in a race, as long for a pass as for a call."""
        if state.phase is not ALARM or not state.config.is_race:
            return 0.0
        least, most = RACE_SECONDS if state.config.level == TOP_LEVEL else CHILD_RACE_SECONDS
        return least + (most - least) * rng.below(1000) / 1000

    def far_enough(self, start: RubyState, state: RubyState, seat: SeatId, decisions: int) -> bool:
        return state.round >= start.round + ROUNDS_AHEAD and state.turn == start.turn and state.phase is ROLL

    def iterations(self) -> int:
        return 800

    def margin(self) -> float:
        """Playouts are noisy and `choose` is seldom wrong, so leaving it takes strong evidence."""
        return 2.0


def _before_roll(state: RubyState, knight: Knight) -> Move:
    if knight.bought and _FREE.listed(state, knight.seat) and _wants_to_free(state, knight):
        return _FREE
    if _REMOUNT.listed(state, knight.seat) and _can_spare(knight, state.config.edition.horse_price):
        return _REMOUNT
    return _ROLL


def _can_spare(knight: Knight, price: int) -> bool:
    """Whether spare large rubies alone would pay: small ones are always spent first, and are too dear."""
    spare = knight.large - knight.config.large_spaces
    return knight.small == 0 and spare * knight.config.edition.large_price >= price


def _wants_to_free(state: RubyState, knight: Knight) -> bool:
    if knight.on_foot:
        return False
    if not dangers.owes_ransom(state, knight.seat):
        return True
    spare = knight.large - state.config.large_spaces
    return spare >= state.config.edition.ransom_payment or knight.wealth() == 0


def _second_card(state: RubyState, knight: Knight) -> Place:
    """The first of these: a sure pair, the card that frees her, an unseen card, a harmless one."""
    place = cards.known_match(state, knight.seat)
    if place is not NOWHERE:
        return place
    known = state.known_to(knight.seat)
    places = state.config.places
    count = len(places)
    unseen = NOWHERE
    harmless = places[(state.turned.number + 1) % count]
    for step in range(count):
        place = places[(state.round * 7 + step) % count]  # so as not to begin at a1 every time
        if not known & place.bit:
            unseen = place
        elif state.course[place.number] is state.danger:
            if _wants_to_free(state, knight):
                return place
        elif state.face_up & place.bit and place is not state.turned:
            harmless = place
    return harmless if unseen is NOWHERE else unseen


def _tempting(state: RubyState, seat: SeatId) -> list[Place]:
    """The face-down cards, without the dangers that the seat has seen: even a child remembers those."""
    known = state.known_to(seat)
    face_down = [place for place in state.config.places if not state.face_up & place.bit]
    return [place for place in face_down if not (known & place.bit and state.card_at(place).is_danger)]


def _kinds_of_card(state: RubyState, knight: Knight) -> list[Move]:
    """One card of each kind: a match, each known danger, an unseen one, a miss."""
    known = state.known_to(knight.seat)
    by_kind: dict[str, Place] = {}
    for place in [_second_card(state, knight), *state.config.places]:
        card = state.card_at(place)
        if not known & place.bit:
            kind = "unseen"
        elif card.is_danger or card is state.card_at(state.turned):
            kind = card.name
        else:
            kind = "a miss"
        if place is not state.turned:
            by_kind.setdefault(kind, place)
    return [pairs.Turn(place) for place in by_kind.values()]


def _recipient(state: RubyState, judge: SeatId) -> SeatId:
    """Oneself, or else whoever is furthest from winning."""
    if judge in state.princess.tied:
        return judge
    return min(state.princess.tied, key=lambda seat: state.knights[seat].points())
