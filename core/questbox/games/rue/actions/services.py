"""The places that serve once a turn: the chapel, the inn, the homeless man and the fountain."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.phase import Phase
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.games.rue import places
from questbox.games.rue.actions import hours, notation, turns
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.pieces import (
    BREAD,
    COPPER,
    DAY,
    EITHER,
    LAMP,
    NAMES,
    SIDE_NAMES,
    Good,
    Side,
    amount_of,
    some_lamps,
)
from questbox.games.rue.state import RueState


@mypyc_attr(allow_interpreted_subclasses=True)
class Service(RueAction):
    """A verb of a place that serves once a turn."""

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        """The place's `offers`, unless it has served in this turn."""
        return NO_MOVES if state.mover.space.place in state.served else self.offers(state, seat)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        """The legal moves, given that the place has not served yet."""
        raise NotImplementedError

    def check_unserved(self, state: RueState, place: places.Place) -> None:
        """Refuse unless the mover is at this place, and has not used it in this turn."""
        self.check_at(state.mover, [place])
        if place in state.served:
            raise self.refusal(f"You have been to {state.mover.space.title} this turn; once is the limit.")

    def play(self, state: RueState, seat: SeatId) -> None:
        """Apply the move, and note that the place has served."""
        state.served.append(state.mover.space.place)
        super().play(state, seat)


@mypyc_attr(allow_interpreted_subclasses=True)
class Pray(Service):
    """At a chapel, take free lamps into the reserve. Once a turn."""

    usage = "pray"
    help = "Take a lamp at a chapel."
    rule = "rue.chapel"
    phases = (places.CHAPEL.phase,)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        return [self] if state.mover.lamp_room() else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"{some_lamps(state.config.prayer_lamps, 'free ')} for your reserve"

    def check(self, state: RueState, seat: SeatId) -> None:
        self.check_unserved(state, places.CHAPEL)
        hours.check_lamp_room(state.mover)

    def apply(self, state: RueState, seat: SeatId) -> None:
        lamps = state.mover.gain_lamps(state.config.prayer_lamps)
        if state.events is not None:
            self.report(state, f"prays in the chapel, and takes {some_lamps(lamps)} into reserve.")


class Light(Service):
    """At a chapel, put lamps into play without an hourglass. Once a turn, in place of `pray`."""

    usage = "light [day|night]"
    help = "Put a lamp into play at a chapel."
    rule = "rue.chapel"
    phases = (places.CHAPEL.phase,)

    def __init__(self, side: Side = DAY) -> None:
        self.side = side

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        words.skip("lamp")
        side = notation.read_side(words)
        return Light(hours.usual_side(state) if side == EITHER else side)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        return [Light(side) for side in state.open_sides() if state.mover.lamps.placeable(side)]

    def spell(self, state: RueState, seat: SeatId) -> str:
        return f"light {SIDE_NAMES[self.side]}"

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"put {some_lamps(state.config.chapel_lights)} into play, for no hourglass"

    def check(self, state: RueState, seat: SeatId) -> None:
        if state.mover.space.place is not places.CHAPEL:
            raise self.refusal(
                "Only a chapel lights a lamp for free; here, 'put lamp' does it for an hourglass."
            )
        self.check_unserved(state, places.CHAPEL)
        hours.check_placeable(state, LAMP, 1, self.side)

    def apply(self, state: RueState, seat: SeatId) -> None:
        lamps = min(state.config.chapel_lights, state.mover.lamps.placeable(self.side))
        state.mover.lamps.place(lamps, self.side)
        state.side = self.side
        if state.events is not None:
            side = SIDE_NAMES[self.side]
            self.report(
                state, f"lights {some_lamps(lamps)} in the chapel, on the {side} side.", {"side": side}
            )


class Sleep(Service):
    """At an inn, pay for a new day. Once a turn."""

    usage = "sleep"
    help = "Pay for a new day at an inn."
    rule = "rue.inn"
    phases: ClassVar[tuple[Phase, ...]] = (places.INN.phase,)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        return [self] if state.mover.wealth() >= state.config.inn_fee else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"pay {state.config.inn_fee} copper; spent bread and hourglasses come back"

    def check(self, state: RueState, seat: SeatId) -> None:
        self.check_unserved(state, places.INN)
        self.check_price(state.mover, "a bed", state.config.inn_fee)

    def apply(self, state: RueState, seat: SeatId) -> None:
        state.mover.pay(state.config.inn_fee)
        state.count("nights at an inn")
        if state.events is not None:
            self.report(state, f"sleeps at the inn for {state.config.inn_fee} copper.")
        turns.new_day(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Alms(Service):
    """Give the homeless man copper or bread, as `good` says, and get lamps. Once a turn."""

    usage = "alms copper|bread"
    help = "Give to the homeless man."
    rule = "rue.homeless"
    phases = (places.HOMELESS.phase,)

    def __init__(self, good: Good = COPPER) -> None:
        self.good = good

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        return Alms(notation.read_good(words, [COPPER, BREAD]) if words.left else COPPER)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        player = state.mover
        moves: list[Move] = [Alms(COPPER)] if player.wealth() >= state.config.alms_copper else []
        return [*moves, Alms(BREAD)] if player.loose_bread() >= state.config.alms_bread else moves

    def spell(self, state: RueState, seat: SeatId) -> str:
        return f"alms {NAMES[self.good]}"

    def explain(self, state: RueState, seat: SeatId) -> str:
        return f"give {self._gift(state)}, get {amount_of(state.config.alms_lamps, LAMP)}"

    def check(self, state: RueState, seat: SeatId) -> None:
        self.check_unserved(state, places.HOMELESS)
        if self.good == COPPER:
            self.check_price(state.mover, "alms", state.config.alms_copper)
        elif state.mover.loose_bread() < state.config.alms_bread:
            held = "too little" if state.mover.loose_bread() else "no"
            raise self.refusal(f"You have {held} bread to give: spent bread and lent bread stay.")

    def apply(self, state: RueState, seat: SeatId) -> None:
        player = state.mover
        if self.good == COPPER:
            player.pay(state.config.alms_copper)
        else:
            player.bread.part_with(state.config.alms_bread)
        player.alms += 1
        lamps = player.gain_lamps(state.config.alms_lamps)
        state.count("alms")
        if state.events is not None:
            deed = f"gives the homeless man {self._gift(state)}, and receives {amount_of(lamps, LAMP)}."
            self.report(state, deed, {"gift": NAMES[self.good], "lamps": lamps})

    def _gift(self, state: RueState) -> str:
        return amount_of(
            state.config.alms_copper if self.good == COPPER else state.config.alms_bread, self.good
        )


class Refill(Service):
    """At the fountain, take spent lamps back into the reserve. Once a turn."""

    usage = "refill"
    help = "Get spent lamps back at the fountain."
    rule = "rue.fountain"
    phases = (places.FOUNTAIN.phase,)

    def offers(self, state: RueState, seat: SeatId) -> list[Move]:
        return [self] if state.mover.lamps.spent and state.mover.lamp_room() else NO_MOVES

    def explain(self, state: RueState, seat: SeatId) -> str:
        return "spent lamps go back to your reserve"

    def check(self, state: RueState, seat: SeatId) -> None:
        self.check_unserved(state, places.FOUNTAIN)
        if not state.mover.lamps.spent:
            raise self.refusal("You have no spent lamps.")
        hours.check_lamp_room(state.mover)

    def apply(self, state: RueState, seat: SeatId) -> None:
        amount = state.mover.lamps.recover(state.mover.lamp_room())
        if state.events is not None:
            self.report(state, f"refills {amount_of(amount, LAMP)} at the fountain.", {"amount": amount})
