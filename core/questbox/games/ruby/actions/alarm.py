"""The alarm: secret answers, the dice between callers, and the award after a tie."""

from questbox.engine.action import NO_MOVES, Secret
from questbox.engine.reader import Words
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId
from questbox.engine.words import listing, read_word
from questbox.games.ruby import scoring
from questbox.games.ruby.actions import race, rescue, treasury
from questbox.games.ruby.actions.base import Move, RubyAction
from questbox.games.ruby.config import DANGER_LEVEL
from questbox.games.ruby.narration import tell_of, tell_rolls
from questbox.games.ruby.pieces import NO_CARD, Card
from questbox.games.ruby.state import ALARM, AWARD, RubyState


def sound(state: RubyState, danger: Card) -> None:
    """Switch on the Rubylight. The other riders look for the danger on their own sides."""
    state.danger = danger
    state.phase = ALARM
    state.waiting = helpers(state)
    state.count(scoring.ALARMS)
    for seat in state.waiting:
        state.searched |= state.knights[seat].side.place_set
    if state.events is not None:
        _tell_alarm(state, danger.name)
    if not state.waiting:
        rescue.leave_captive(state)


def helpers(state: RubyState) -> list[SeatId]:
    """The seats that an alarm asks."""
    return [knight.seat for knight in state.knights if knight.seat != state.turn and not knight.on_foot]


def _tell_alarm(state: RubyState, danger: str) -> None:
    text = f"Alarm! The Rubylight shines: the {danger} is after the princess!"
    tell_of(state, state.turn, "alarm", Call.rule, text, {"danger": danger})
    for knight in state.knights:
        if knight.on_foot and knight.seat != state.turn:
            state.narrate(knight.seat, "cannot-help", "ruby.on-foot", "is on foot, and cannot help.")
    for seat in state.waiting:
        found = {place.name: state.card_at(place).name for place in state.knights[seat].side.places}
        seen = listing([f"the {card} at {place}" for place, card in found.items()])
        event = state.narrate(seat, "search", Call.rule, f"peeks, and sees {seen}.", {"cards": found})
        event.only_for(
            [seat], f"{state.name(seat)} peeks under {len(found)} cards, looking for the {danger}."
        )
    if state.config.is_race and state.waiting:
        race.announce(state)


class Call(RubyAction):
    usage = "call DANGER"
    help = "Name the danger, if you have its card."
    rule = "ruby.alarm"
    level = DANGER_LEVEL
    phases = (ALARM,)
    when = "once, when you are asked in an alarm"
    meaning = "save the princess"
    missing_words = "Name the danger: call DANGER."

    def __init__(self, danger: Card = NO_CARD) -> None:
        self.danger = danger

    def check_open(self, state: RubyState, seat: SeatId) -> None:
        refuse_if_not_asked(state, seat, self)
        super().check_open(state, seat)

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        return Call(state.config.dangers[read_word(words.whole(), state.config.edition.dangers, "danger")])

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        return [Call(state.danger)] if rescue.can_call(state, state.knights[seat]) else NO_MOVES

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return f"call {self.danger.name}"

    def check(self, state: RubyState, seat: SeatId) -> None:
        danger = state.danger.name
        if self.danger is not state.danger:
            raise self.refusal(f"The danger is the {danger}, not the {self.danger.name}.")
        if not rescue.can_call(state, state.knights[seat]):
            raise self.refusal(
                f"You need the {danger} card to call, on your side or bought. You can only pass."
            )

    def apply(self, state: RubyState, seat: SeatId) -> None:
        answer(state, seat, calls=True)

    def secret(self, state: RubyState, seat: SeatId) -> Secret | None:
        return secret_answer(state, seat)

    def betrays(self, state: RubyState, seat: SeatId) -> bool:
        return True


def refuse_if_not_asked(state: RubyState, seat: SeatId, move: Move) -> None:
    """During an alarm, refuse a call or a pass from a seat that owes no answer."""
    if state.phase is ALARM and seat not in state.waiting:
        if state.knights[seat].on_foot:
            raise move.refusal("On foot you cannot save the princess, so you are not asked.", "ruby.on-foot")
        if (first := state.first_caller()) not in (NOBODY, seat) and seat != state.turn:
            raise move.refusal(f"Too late! {state.name(first)} has called first.", race.RULE)
        raise move.refusal(move.why_closed(state, seat), Call.rule)


def secret_answer(state: RubyState, seat: SeatId) -> Secret | None:
    """In an alarm, a call and a pass look the same to everybody else, unless it is a race."""
    return Secret([seat], "(a secret answer)") if state.phase is ALARM and not state.config.is_race else None


def answer(state: RubyState, seat: SeatId, calls: bool) -> None:
    if state.config.is_race:
        race.answer(state, seat, calls)
        return
    state.record_answer(seat, calls)
    if state.events is not None:
        deed = f'whispers "{state.danger.name}!"' if calls else "passes in secret."
        event = state.narrate(seat, "answer", Call.rule, deed, {"calls": calls})
        event.only_for([seat], f"{state.name(seat)} answers in secret.")
    if state.waiting:
        return
    state.reveals += 1
    callers = state.collect_answers()
    if len(callers) > 1:
        callers = _fastest(state, callers)
    if not callers:
        rescue.leave_captive(state)
    elif len(callers) == 1:
        rescue.save_her(state, state.knights[callers[0]])
    else:
        _ask_for_award(state, callers)


def _fastest(state: RubyState, callers: list[SeatId]) -> list[SeatId]:
    rolls = {seat: state.roll_die() for seat in callers}
    if state.events is not None:
        question = f"{listing(state.config.named(callers))} have the card! Who is fastest?"
        tell_rolls(state, "race", "ruby.rescue", question, rolls, callers[0])
    best = max(rolls.values())
    return [seat for seat in callers if rolls[seat] == best]


def _ask_for_award(state: RubyState, callers: list[SeatId]) -> None:
    judge = state.turn if state.princess.protector == NOBODY else state.princess.protector
    state.phase = AWARD
    state.princess.tied = callers
    state.waiting = ONLY[judge]
    names, name = state.config.named(callers), state.name(judge)
    text = f"{listing(names)} shout at the same time! {name} must choose who gets the princess."
    state.tell("same-time", Award.rule, text, {"player": name, "callers": names}, callers[0])


class Award(RubyAction):
    usage = "award NAME"
    help = "Give the princess to one of the callers."
    rule = "ruby.same-time"
    level = DANGER_LEVEL
    phases = (AWARD,)
    when = "the princess when you must choose between callers"
    meaning = "give this knight the princess"
    missing_words = "Say who gets the princess: award NAME."

    def __init__(self, recipient: SeatId = NOBODY) -> None:
        self.recipient = recipient

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        return Award(SeatId(read_word(words.whole(), state.config.names, "player")))

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        return [Award(caller) for caller in state.princess.tied]

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return f"award {state.name(self.recipient)}"

    def check(self, state: RubyState, seat: SeatId) -> None:
        if self.recipient not in state.princess.tied:
            callers = listing(state.config.named(state.princess.tied), "or")
            raise self.refusal(f"Choose one of the fastest callers: {callers}.")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        knight = state.knights[self.recipient]
        deed = "keeps the princess" if knight.seat == seat else f"gives the princess to {knight.name}"
        state.narrate(seat, "award", self.rule, f"{deed}. The Rubylight goes out.", {"to": knight.name})
        if state.princess.protector != knight.seat:
            owed = state.config.edition.award_payment
            treasury.pay_large(state, knight, owed, state.princess.protector, self.rule)
        state.princess.tied = NO_SEATS
        rescue.hand_over(state, knight)
