"""Saying no to a danger card, an alarm or a crusade."""

from questbox.engine.action import Secret
from questbox.engine.seats import SeatId
from questbox.games.ruby.actions import alarm, dangers, riding
from questbox.games.ruby.actions.base import BareAction
from questbox.games.ruby.config import DANGER_LEVEL
from questbox.games.ruby.state import ALARM, BUY, CRUSADE, RubyState


class Pass(BareAction):
    usage = "pass"
    help = "Do not buy, call or crusade."
    synonyms = ("no", "skip")
    rule = "ruby.buy"
    level = DANGER_LEVEL
    phases = (BUY, ALARM, CRUSADE)
    when = "when you are asked to buy, call or crusade"

    def check_open(self, state: RubyState, seat: SeatId) -> None:
        alarm.refuse_if_not_asked(state, seat, self)
        super().check_open(state, seat)

    def explain(self, state: RubyState, seat: SeatId) -> str:
        meanings = {BUY: "put the card back", ALARM: "do not call", CRUSADE: "leave the cards, and ride on"}
        return meanings[state.phase]

    def apply(self, state: RubyState, seat: SeatId) -> None:
        if state.phase is BUY:
            dangers.put_back(state, seat, self.rule, "does not buy it")
        elif state.phase is ALARM:
            alarm.answer(state, seat, calls=False)
        else:
            if state.events is not None:
                state.narrate(seat, "crusade", "ruby.crusade", "does not go on a crusade.", {"cards": 0})
            riding.ride(state, state.knights[seat])

    def secret(self, state: RubyState, seat: SeatId) -> Secret | None:
        return alarm.secret_answer(state, seat)
