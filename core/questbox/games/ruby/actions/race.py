"""The alarm as a real race, with the option `alarm = "race"`: the first call wins, and the protector a near tie."""

from questbox.engine.common_actions import Timeout
from questbox.engine.seats import NOBODY, ONLY, SeatId
from questbox.games.ruby.actions import flow, rescue
from questbox.games.ruby.narration import tell_of
from questbox.games.ruby.state import RubyState

RULE = "ruby.race"


def announce(state: RubyState) -> None:
    text = f'Be quick! The first to shout "{state.danger.name}!" saves her.'
    state.tell("race-on", RULE, text)


def answer(state: RubyState, seat: SeatId, calls: bool) -> None:
    """Take a call or a pass, which everybody hears."""
    first, protector = state.first_caller(), state.princess.protector
    state.record_answer(seat, calls)
    state.reveals += 1
    if state.events is not None:
        deed = f'calls "{state.danger.name}!"' if calls else "passes."
        state.narrate(seat, "answer", RULE, deed, {"calls": calls})
    if calls and protector in state.waiting:
        _wait_for_protector(state, protector)
    elif calls:
        if first != NOBODY:
            text = f"{state.name(first)} was hardly quicker, and a near tie goes to her protector."
            tell_of(state, seat, "near-tie", RULE, text, {"other": state.name(first)})
        _finish(state, seat)
    elif not state.waiting:
        _finish(state, first)


def _wait_for_protector(state: RubyState, protector: SeatId) -> None:
    """Give the protector a moment to call too, with the card or without, so that the wait tells nobody which."""
    state.waiting = ONLY[protector]
    state.narrate(protector, "last-chance", RULE, "protects her, and has a moment to call too.")


def _finish(state: RubyState, winner: SeatId) -> None:
    state.collect_answers()
    if winner == NOBODY:
        rescue.leave_captive(state)
    else:
        rescue.save_her(state, state.knights[winner])


class ProtectorTooLate(Timeout[RubyState]):
    """`clock: timeout` ends the protector's moment, and the first caller wins."""

    def check(self, state: RubyState, seat: SeatId) -> None:
        if state.config.is_race and state.talk() is None:
            raise self.refusal("Time runs out only while a caller waits for the protector.", RULE)
        super().check(state, seat)

    def apply(self, state: RubyState, seat: SeatId) -> None:
        first = state.first_caller()
        state.narrate(state.princess.protector, "too-late", RULE, "does not call in time.")
        _finish(state, first)
        flow.settle(state, first)
