"""The start and end of a turn, and the new day."""

from typing import Final

from mypy_extensions import mypyc_attr

from questbox.engine.action import NO_MOVES
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.state import ROUND_LIMIT
from questbox.games.rue import pieces
from questbox.games.rue.actions.base import Move, RueAction
from questbox.games.rue.pieces import BREAD, COPPER, EITHER, LAMP
from questbox.games.rue.state import RueState


@mypyc_attr(allow_interpreted_subclasses=True)
class End(RueAction):
    """End the turn. With `clear`, even the tiles that a clock would keep are spent."""

    usage = "end [clear]"
    help = "End your turn."
    synonyms = ("done", "pass")
    rule = "rue.clock"

    def __init__(self, clear: bool = False) -> None:
        self.clear = clear

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        words.skip("turn")
        return End(words.skip("clear"))

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        player = state.mover
        in_play = (player.lamps.active or player.bread.active) and not player.level.outside
        return _END_OR_CLEAR if in_play and player.clocks() else _END

    def spell(self, state: RueState, seat: SeatId) -> str:
        return "end clear" if self.clear else "end"

    def explain(self, state: RueState, seat: SeatId) -> str:
        return "end your turn" + (", and spend what clocks would keep" if self.clear else "")

    def apply(self, state: RueState, seat: SeatId) -> None:
        if state.events is not None:
            event = self.report(state, "ends the turn.")
            if state.mover.level.outside and (state.mover.bread.active or state.mover.lamps.active):
                event.also_from("rue.outside-keep")
        sweep(state, self.clear)
        pass_turn(state)


@mypyc_attr(allow_interpreted_subclasses=True)
class Rest(RueAction):
    """Skip the whole turn for a new day: spent bread and hourglasses come back."""

    usage = "rest"
    help = "Spend the whole turn on a new day."
    rule = "rue.new-day"

    def listed(self, state: RueState, seat: SeatId) -> list[Move]:
        return NO_MOVES if state.acted else _REST

    def explain(self, state: RueState, seat: SeatId) -> str:
        return "skip a turn to regain bread and hourglasses"

    def check(self, state: RueState, seat: SeatId) -> None:
        if state.acted:
            raise self.refusal("Resting takes the whole turn, and yours has begun. Rest next turn.")

    def apply(self, state: RueState, seat: SeatId) -> None:
        state.count("rests")
        if state.events is not None:
            self.report(state, "rests.")
        sweep(state)
        new_day(state)
        pass_turn(state)


_END: Final[list[Move]] = [End()]
_END_OR_CLEAR: Final[list[Move]] = [End(), End(clear=True)]
_REST: Final[list[Move]] = [Rest()]


def begin_turn(state: RueState) -> None:
    """Pay the mover's income, reset the turn's counters, and begin a new day if one is due."""
    player = state.mover
    level = player.level
    player.add(COPPER, level.income)
    state.hours = level.hours
    state.side = EITHER
    state.acted = state.drawn = state.changer = False
    state.free_steps = state.walked = 0
    if state.served:
        state.served = []
    if state.events is not None:
        deed = f"gets {level.income} copper."
        state.report("turn", "rue.income", deed, {"income": level.income, "hours": level.hours})
    if player.short.spent + player.long.spent >= state.config.day_length:
        new_day(state)
    elif player.bread.unspent() < state.config.morning_bread and not level.outside:
        new_day(state, "rue.morning")


def sweep(state: RueState, clear: bool = False) -> None:
    """Spend the bread and lamps that no clock keeps; with `clear`, all of them."""
    player = state.mover
    if player.level.outside or not (player.bread.active or player.lamps.active):
        return
    bread = lamps = 0
    for side in pieces.SIDES:
        if clear or not player.has_clock(side):
            bread += player.bread.clear(side)
            lamps += player.lamps.clear(side)
    if state.events is not None and bread + lamps:
        tiles = pieces.bundle({BREAD: bread, LAMP: lamps})
        deed = f"spends the {tiles} left in play{'' if clear else ' with no clock'}."
        state.report("sweep", "rue.clock", deed, {"bread": bread, "lamps": lamps})


def pass_turn(state: RueState) -> None:
    """Begin the next player's turn, or end the game after the last round."""
    turn = state.config.after(state.turn)
    if turn == state.first:
        if state.round >= state.config.max_rounds:
            state.ending = ROUND_LIMIT
            text = "The last round is over. The game is scored as it stands."
            state.tell("round-limit", "rue.winner", text)
            return
        state.round += 1
        for player in state.players:
            player.dealings = 0
    state.turn = turn
    state.mover = state.players[turn]
    begin_turn(state)


def new_day(state: RueState, rule: str = "rue.new-day") -> None:
    """Spent hourglasses and bread come back. Whoever then could not take a step is lent what that needs."""
    player = state.mover
    player.short.reserve += player.short.spent
    player.long.reserve += player.long.spent
    player.short.spent = player.long.spent = 0
    bread = player.bread
    bread.reserve += bread.spent
    bread.spent = 0
    if state.events is not None:
        state.report("new-day", rule, "greets a new day.")
    config = state.config
    if bread.reserve + bread.active < config.step_bread:
        held = "too little" if bread.unspent() else "no"
        lent = config.loan_bread - bread.unspent()
        bread.reserve += lent
        player.lent_bread += lent
        state.report("loan", "rue.new-day", f"has {held} bread, and is lent {_few(lent)}.", {"tile": "bread"})
    if not player.glasses():
        lent = player.short.reserve = player.lent_glass = config.loan_glasses
        state.report("loan", "rue.new-day", f"has no hourglass, and is lent {_few(lent)}.", {"tile": "1hr"})


def _few(amount: int) -> str:
    return "one" if amount == 1 else str(amount)
