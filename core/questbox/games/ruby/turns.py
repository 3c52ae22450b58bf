"""A knight's own turn: the roll, the ride, the two cards, and the crusade."""

from typing import Final

from questbox.games.ruby import alarm, cards, figures, princess, rubies, story
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.flow import end_turn
from questbox.games.ruby.state import AGAIN, BUY, CRUSADE, TURN, Knight, RubyState
from questbox.games.ruby.table import DANGER_LEVEL, NOWHERE, PRINCESS_LEVEL, START, TOP_LEVEL

SIX: Final = 6


def roll(state: RubyState, knight: Knight) -> None:
    die = state.roll_die()
    state.die = die
    if state.events is not None:
        story.roll(state, knight)
    if die == SIX and state.table.level >= PRINCESS_LEVEL:
        princess.reward_six(state, knight)
        if state.phase == AGAIN and state.table.level == TOP_LEVEL:
            state.phase = CRUSADE
            if state.events is not None:
                story.crusade_offer(state, knight, len(cards.face_up_places(state)))
            return
    ride(state, knight)


def ride(state: RubyState, knight: Knight) -> None:
    table = state.table
    square = table.square_after(knight.seat, knight.square, state.die)
    knight.square = square
    place = table.place_at[square]
    if state.events is not None:
        story.ride(state, knight)
    for other in state.knights:
        if other.square == square and other is not knight:
            _meet(state, knight, other, place == NOWHERE)
            return
    if place != NOWHERE:
        card = _turn_over(state, knight, place)
        if card >= FIRST_SYMBOL:
            state.turned = place
            state.phase = TURN
    elif state.has_news and rubies.is_full(table, knight):
        return  # the roll has won the game, so the corner no longer matters
    elif table.level >= DANGER_LEVEL and state.danger == NOWHERE:
        alarm.sound(state, knight, square // table.stride)
    else:
        if state.events is not None:
            story.corner(state, knight)
        end_turn(state)


def turn_second(state: RubyState, knight: Knight, place: int) -> None:
    card = _turn_over(state, knight, place)
    if card < FIRST_SYMBOL:
        return
    if card == state.course[state.turned]:
        _take_pair(state, knight, place)
    else:
        if state.events is not None:
            story.miss(state, knight)
        end_turn(state)


def stop(state: RubyState, knight: Knight) -> None:
    if state.events is not None:
        story.stop(state, knight)
    end_turn(state)


def buy(state: RubyState, knight: Knight) -> None:
    card = state.course[state.turned]
    rubies.spend(state, knight, state.table.edition.card_price)
    knight.bought.append(card)
    state.count(figures.PURCHASES)
    if state.events is not None:
        story.buy(state, knight, card)
    cards.refill(state, state.turned)
    end_turn(state)


def put_back(state: RubyState, knight: Knight) -> None:
    if state.events is not None:
        story.put_back(state, knight, "ruby.buy", "does not buy it")
    end_turn(state)


def crusade(state: RubyState, knight: Knight, wanted: bool) -> None:
    places = cards.face_up_places(state) if wanted else []
    if state.events is not None:
        story.crusade(state, knight, len(places), wanted)
    if wanted:
        state.count(figures.CRUSADES)
        rubies.earn(state, knight, len(places), 0)
        cards.discard(state, places)
    ride(state, knight)


def _meet(state: RubyState, knight: Knight, other: Knight, on_corner: bool) -> None:
    if on_corner and state.table.level == TOP_LEVEL and not knight.on_foot and not other.on_foot:
        princess.duel(state, knight, other)
    else:
        knight.square = START
        other.square = START
        state.count(figures.COLLISIONS)
        if state.events is not None:
            story.collision(state, knight, other)
    end_turn(state)


def _turn_over(state: RubyState, knight: Knight, place: int) -> int:
    """Show a card, and if it is a danger, deal with it."""
    if state.events is not None:
        story.turn_over(state, knight, place)
    card = cards.show(state, place)
    if card < FIRST_SYMBOL:
        state.turned = place
        if card == state.danger:
            princess.find_card(state, knight)
        else:
            state.phase = BUY
            if state.events is not None:
                story.buy_offer(state, knight, rubies.can_buy(state.table, knight))
    return card


def _take_pair(state: RubyState, knight: Knight, place: int) -> None:
    protects = state.protector == knight.seat
    rubies.earn(state, knight, 1, 1 if protects else 0)
    state.count(figures.PAIRS)
    if state.events is not None:
        story.pair(state, knight, state.course[place], protects)
    cards.discard(state, [state.turned, place])
    cards.deal_again_if_stuck(state)
    state.turned = NOWHERE
    state.phase = AGAIN
    if state.events is not None and not rubies.is_full(state.table, knight):
        story.again(state, knight)
