"""The start and end of a turn, the new day, and walking."""

from questbox.engine.errors import MoveError
from questbox.engine.state import ROUND_LIMIT
from questbox.engine.words import counted
from questbox.games.rue import hours
from questbox.games.rue.pieces import (
    COPPER,
    DAY,
    EITHER,
    LONG,
    NIGHT,
    NOWHERE,
    OUTSIDE,
    SHORT,
    bundle,
)
from questbox.games.rue.state import RueState


def begin_turn(state: RueState) -> None:
    player = state.mover
    level = player.level
    player.coins[COPPER] += level.income
    state.hours = level.hours
    state.side = EITHER
    state.acted = state.drawn = state.changer = False
    state.free_steps = state.walked = state.served = 0
    if state.events is not None:
        deed = f"gets {level.income} copper."
        state.narrate("turn", "rue.income", deed, income=level.income, hours=level.hours)
    if player.spent_glasses[SHORT] + player.spent_glasses[LONG] >= state.table.day_length:
        new_day(state)


def end_turn(state: RueState, clear: bool) -> None:
    sweep(state, clear)
    pass_turn(state)


def sweep(state: RueState, clear: bool) -> None:
    """Spend the bread and lamps that no clock keeps; with `clear`, all of them."""
    player = state.mover
    if player.level.number == OUTSIDE or not (player.bread.active or player.lamps.active):
        return
    bread = lamps = 0
    for side in range(2):
        if clear or not player.has_clock(side):
            bread += player.bread.clear(side)
            lamps += player.lamps.clear(side)
    if state.events is not None and bread + lamps:
        deed = (
            f"spends the {bundle([0, 0, 0, bread, lamps])} left in play{'' if clear else ' with no clock'}."
        )
        state.narrate("sweep", "rue.clock", deed, bread=bread, lamps=lamps)


def pass_turn(state: RueState) -> None:
    turn = (state.turn + 1) % len(state.players)
    if turn == state.first:
        if state.round >= state.table.max_rounds:
            state.ending = ROUND_LIMIT
            state.tell(
                "round-limit", "rue.winner", "The last round is over. The game is scored as it stands."
            )
            return
        state.round += 1
        for player in state.players:
            player.dealings = 0
    state.turn = turn
    state.mover = state.players[turn]
    begin_turn(state)


def new_day(state: RueState) -> None:
    player = state.mover
    glasses = player.glasses
    spent = player.spent_glasses
    glasses[SHORT] += spent[SHORT]
    glasses[LONG] += spent[LONG]
    spent[SHORT] = spent[LONG] = 0
    bread = player.bread
    bread.reserve += bread.spent
    bread.spent = 0
    if state.events is not None:
        state.narrate("new-day", "rue.new-day", "greets a new day.")
    if not bread.reserve and not bread.active:
        bread.reserve = player.lent_bread = 1
        if state.events is not None:
            state.narrate("loan", "rue.new-day", "has no bread, and is lent one.", tile="bread")
    if not glasses[SHORT] and not glasses[LONG]:
        glasses[SHORT] = player.lent_glass = 1
        if state.events is not None:
            state.narrate("loan", "rue.new-day", "has no hourglass, and is lent one.", tile="1hr")


def end(state: RueState, clear: bool) -> None:
    if state.events is not None:
        state.narrate("end", "rue.clock", "ends the turn.")
    end_turn(state, clear)


def check_rest(state: RueState) -> None:
    if state.acted:
        raise MoveError("Resting takes the whole turn, and yours has begun. Rest next turn.", "rue.new-day")


def rest(state: RueState) -> None:
    state.count("rests")
    if state.events is not None:
        state.narrate("rest", "rue.new-day", "rests.")
    sweep(state, False)
    new_day(state)
    pass_turn(state)


def reach(state: RueState) -> int:
    """The most steps that one `go` can take now."""
    bread = state.mover.bread
    steps = state.free_steps + bread.active
    if not bread.reserve or not state.hours:
        return steps
    side = state.side
    room = max(bread.placeable(DAY), bread.placeable(NIGHT)) if side == EITHER else bread.placeable(side)
    return steps + min(room, hours.capacity(state))


def check_go(state: RueState, spot: int, side: int) -> None:
    player = state.mover
    level = player.level
    steps = level.distance(player.spot, spot)
    if not steps:
        raise MoveError(f"You are at {level.title(spot)} already.", "rue.walk")
    hours.check_side(state, side)
    bread = max(steps - state.free_steps, 0)
    if hours.supply_side(state, bread, 0, side) == NOWHERE:
        raise MoveError(
            f"It is {counted(steps, 'step')} to {level.title(spot)}, which takes {bread} bread; "
            f"{hours.why_short(state, bread, 0)}.",
            "rue.walk",
        )


def go(state: RueState, spot: int, side: int) -> None:
    player = state.mover
    level = player.level
    steps = level.distance(player.spot, spot)
    free = min(steps, state.free_steps)
    state.free_steps -= free
    hours.pay_tiles(state, steps - free, 0, side)
    player.spot = spot
    state.walked += steps
    if state.events is not None:
        deed = f"walks {counted(steps, 'step')} to {level.title(spot)}."
        state.narrate("go", "rue.walk", deed, space=level.names[spot], steps=steps)
