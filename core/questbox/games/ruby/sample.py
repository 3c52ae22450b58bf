"""A possible position, made from a view alone."""

from questbox.engine.chance import Rng
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import FINISHED
from questbox.games.ruby.actions import alarm, cards, rescue
from questbox.games.ruby.config import RubyConfig, pile_of
from questbox.games.ruby.pieces import NO_CARD, Card
from questbox.games.ruby.state import ALARM, ROLL, Knight, RubyState, empty_state
from questbox.games.ruby.view import KnightView, RubyView


def sample(config: RubyConfig, view: RubyView, seat: SeatId, rng: Rng) -> RubyState:
    state = empty_state(config, rng.fork())
    _copy_facts(state, view)
    _copy_course(state, view)
    for knight in state.knights:
        _copy_knight(state, knight, view["players"][knight.name])
    if view["phase"] == "over":
        state.ending = FINISHED
        if any(seen["answer"] in ("call", "pass") for seen in view["players"].values()):
            state.phase = ALARM
    _guess_cards(state)
    if state.phase is ALARM and state.ending is None and not config.is_race:
        _guess_answers(state)
    return state


def _copy_facts(state: RubyState, view: RubyView) -> None:
    config = state.config
    state.round = view["round"]
    state.phase = config.phases.get(view["phase"], ROLL)
    state.turn = config.seat_of(view["turn"])
    state.waiting = [config.seat_of(name) for name in view["asked"]]
    state.first = config.seat_of(view["first"])
    state.treasurer = config.seat_of(view["treasurer"])
    state.winner = config.seat_of(view["winner"])
    state.die = view["die"] or 0
    state.used = [config.cards[name] for name in view["used"]]
    state.princess.protector = config.seat_of(view["princess"])
    state.princess.previous = config.seat_of(view["previous"])
    state.danger = NO_CARD if view["danger"] is None else config.cards[view["danger"]]
    state.princess.tied = [config.seat_of(name) for name in view["tied"]]
    state.jackpot_small = view["jackpot"]["small"]
    state.jackpot_large = view["jackpot"]["large"]
    state.princess.songs = list(view["songs"])


def _copy_course(state: RubyState, view: RubyView) -> None:
    config = state.config
    course = view["course"]
    if view["turned"] is not None:
        state.turned = config.squares[view["turned"]].place
    for place in config.places:
        seen = course[place.name]
        if seen["card"] is not None:
            state.course[place.number] = config.cards[seen["card"]]
        if seen["face_up"]:
            state.face_up |= place.bit
        if seen["seen_by"] == "everybody":
            state.shown |= place.bit
        elif seen["seen_by"] == "owner":
            state.searched |= place.bit


def _copy_knight(state: RubyState, knight: Knight, seen: KnightView) -> None:
    knight.square = state.config.squares.get(seen["square"], knight.side.start)
    knight.small = seen["small"]
    knight.large = seen["large"]
    knight.on_foot = seen["on_foot"]
    knight.must_dismount = seen["must_dismount"]
    knight.saves = seen["saves"]
    knight.bought = [state.config.cards[name] for name in seen["bought"]]
    knight.answer = None if seen["answer"] is None else seen["answer"] in ("call", "yes")
    if knight.must_dismount:
        state.has_news = True


def _guess_cards(state: RubyState) -> None:
    unseen = state.config.copies.copy()  # quicker than a Supply, and bots sample before every decision
    for pile in [state.course, state.used, *[knight.bought for knight in state.knights]]:
        for card in pile:
            if card is not NO_CARD:
                unseen[card] -= 1
    for seat in state.princess.tied:
        _give_called_card(state, state.knights[seat], unseen)
    if (first := state.first_caller()) != NOBODY:
        _give_called_card(state, state.knights[first], unseen)
    cards.deal(state, pile_of(unseen))


def _give_called_card(state: RubyState, caller: Knight, unseen: dict[Card, int]) -> None:
    """Whoever has called in the open must hold the card."""
    if not rescue.can_call(state, caller):
        hidden = [place for place in caller.side.places if state.card_at(place) is NO_CARD]
        state.course[state.rng.choice(hidden).number] = state.danger
        unseen[state.danger] -= 1


def _guess_answers(state: RubyState) -> None:
    """Suppose that those who have answered in secret called if they could."""
    for seat in alarm.helpers(state):
        knight = state.knights[seat]
        if knight.answer is None and seat not in state.waiting:
            knight.answer = rescue.can_call(state, knight)
