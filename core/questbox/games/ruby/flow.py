"""Passing the turn, and ending the game."""

from questbox.engine.state import FINISHED, ONLY, ROUND_LIMIT
from questbox.games.ruby import cards, manners, rubies, story
from questbox.games.ruby.state import ALARM, ROLL, RubyState
from questbox.games.ruby.table import NOWHERE


def end_turn(state: RubyState) -> None:
    cards.deal_again_if_stuck(state)
    turn = state.turn + 1
    if turn == len(state.knights):
        turn = 0
    state.turn = turn
    state.waiting = ONLY[turn]
    state.phase = ROLL
    state.turned = NOWHERE
    if turn == state.first:
        if state.round < state.table.max_rounds:
            state.round += 1
        else:
            state.ending = ROUND_LIMIT
            state.has_news = True


def settle(state: RubyState, mover: int) -> None:
    """After a move with news: knights who swore dismount, and a full castle wins, the mover's first."""
    state.has_news = False
    knights = state.knights
    for knight in knights:
        if knight.must_dismount:
            if state.phase < ALARM:
                manners.dismount(state, knight)
            else:
                state.has_news = True
    table = state.table
    for step in range(len(knights)):
        knight = knights[(mover + step) % len(knights)]
        if rubies.is_full(table, knight):
            if knight.large < table.large_spaces:
                rubies.exchange(state, knight, table.large_spaces - knight.large)
            state.ending = FINISHED
            state.winner = knight.seat
            if state.events is not None:
                story.win(state, knight)
            return
    if state.ending and state.events is not None:
        story.round_limit(state)


def stop_waiting_for(state: RubyState, seat: int) -> None:
    state.waiting = [other for other in state.waiting if other != seat]
