"""The alarm: sealed answers, the race between callers, and the award after a tie."""

from questbox.engine.state import NOBODY, ONLY
from questbox.games.ruby import cards, figures, princess, rubies, saga
from questbox.games.ruby.flow import end_turn, stop_waiting_for
from questbox.games.ruby.state import ALARM, AWARD, NO, SILENT, YES, Knight, RubyState
from questbox.games.ruby.table import NOWHERE


def sound(state: RubyState, raiser: Knight, danger: int) -> None:
    state.danger = danger
    state.phase = ALARM
    state.waiting = [knight.seat for knight in state.knights if knight is not raiser and not knight.on_foot]
    state.count(figures.ALARMS)
    for seat in state.waiting:
        state.searched |= state.table.own_masks[seat]
    if state.events is not None:
        saga.alarm(state, raiser)
    if not state.waiting:
        _leave_captive(state)


def can_call(state: RubyState, knight: Knight) -> bool:
    return state.danger in knight.bought or cards.search_side(state, knight.seat) != NOWHERE


def answer(state: RubyState, knight: Knight, calls: bool) -> None:
    knight.answer = YES if calls else NO
    stop_waiting_for(state, knight.seat)
    if state.events is not None:
        saga.answer(state, knight, calls)
    if not state.waiting:
        _open_answers(state)


def award(state: RubyState, judge: Knight, recipient: Knight) -> None:
    if state.events is not None:
        saga.award(state, judge, recipient)
    if state.protector != recipient.seat:
        rubies.pay_large(state, recipient, state.protector, "ruby.same-time")
    state.tied = []
    _hand_over(state, recipient)


def _open_answers(state: RubyState) -> None:
    callers: list[int] = []
    for knight in state.knights:
        if knight.answer == YES:
            callers.append(knight.seat)
        knight.answer = SILENT
    state.reveals += 1
    if len(callers) > 1:
        callers = _fastest(state, callers)
    if not callers:
        _leave_captive(state)
    elif len(callers) == 1:
        rescuer = state.knights[callers[0]]
        rubies.earn(state, rescuer, 0, 1)
        if state.events is not None:
            saga.rescue(state, rescuer, cards.search_side(state, rescuer.seat))
        _hand_over(state, rescuer)
    else:
        state.phase = AWARD
        state.tied = callers
        state.waiting = ONLY[state.turn if state.protector == NOBODY else state.protector]
        if state.events is not None:
            saga.same_time(state)


def _fastest(state: RubyState, callers: list[int]) -> list[int]:
    rolls = [state.roll_die() for _ in callers]
    if state.events is not None:
        saga.race(state, callers, rolls)
    best = max(rolls)
    return [seat for n, seat in enumerate(callers) if rolls[n] == best]


def _hand_over(state: RubyState, knight: Knight) -> None:
    cards.use_danger_card(state, knight, cards.search_side(state, knight.seat))
    princess.gain(state, knight)
    end_turn(state)


def _leave_captive(state: RubyState) -> None:
    state.previous = state.protector
    state.protector = NOBODY
    if state.events is not None:
        saga.captive(state)
    end_turn(state)
