"""Spending hourglasses: putting tiles into play, taking lamps, and putting out what a cost lacks."""

from questbox.engine.errors import MoveError
from questbox.games.rue.pieces import (
    BREAD,
    DAY,
    EITHER,
    GLASSES,
    GOODS,
    LAMP,
    LONG,
    NIGHT,
    NOWHERE,
    OUTSIDE,
    SHORT,
    SIDES,
    amount_of,
    hourglasses,
)
from questbox.games.rue.state import Player, RueState, Stock


def stock_of(player: Player, good: int) -> Stock:
    return player.bread if good == BREAD else player.lamps


def capacity(state: RueState, glass: int = EITHER) -> int:
    """How many tiles the rest of this turn's hourglasses, or those of one kind, are good for."""
    hours = state.hours
    glasses = state.mover.glasses
    long = 0 if glass == SHORT else glasses[LONG]
    if long >= hours:
        return 2 * hours
    short = 0 if glass == LONG else glasses[SHORT]
    return long + (hours if long + short > hours else long + short)


def pick_glasses(amount: int, short: int, long: int) -> tuple[int, int]:
    """The fewest 1-hr and 2-hr hourglasses, of those given, for so many tiles. Too few 1-hr may be on hand."""
    if not short and amount <= 2 * long:
        return 0, (amount + 1) // 2
    pairs = min(amount // 2, long)
    return amount - 2 * pairs, pairs


def usual_side(state: RueState) -> int:
    """The side for tiles when none is named: this turn's, or the only one with a clock, or day."""
    if state.side != EITHER:
        return state.side
    player = state.mover
    return NIGHT if player.has_clock(NIGHT) and not player.has_clock(DAY) else DAY


def supply_side(state: RueState, bread: int, lamps: int, side: int) -> int:
    """The side on which to make up so much bread and lamps in play; NOWHERE if that cannot be done."""
    player = state.mover
    bread = max(bread - player.bread.active, 0)
    lamps = max(lamps - player.lamps.active, 0)
    if bread > player.bread.reserve or lamps > player.lamps.reserve:
        return NOWHERE
    chosen = usual_side(state) if side == EITHER else side
    if not bread and not lamps:
        return chosen
    short, long = player.glasses[SHORT], player.glasses[LONG]
    bread_short, bread_long = pick_glasses(bread, short, long)
    lamp_short, lamp_long = pick_glasses(lamps, short - bread_short, long - bread_long)
    if bread_short + lamp_short > short or bread_short + bread_long + lamp_short + lamp_long > state.hours:
        return NOWHERE
    for _ in range(2 if side == EITHER and state.side == EITHER else 1):
        if bread <= player.bread.placeable(chosen) and lamps <= player.lamps.placeable(chosen):
            return chosen
        chosen = 1 - chosen
    return NOWHERE


def pay_tiles(state: RueState, bread: int, lamps: int, side: int) -> None:
    """Spend bread and lamps in play, first putting out what is lacking."""
    player = state.mover
    if bread > player.bread.active or lamps > player.lamps.active:
        side = supply_side(state, bread, lamps, side)
        if bread > player.bread.active:
            put(state, BREAD, bread - player.bread.active, side, EITHER)
        if lamps > player.lamps.active:
            put(state, LAMP, lamps - player.lamps.active, side, EITHER)
    player.bread.spend(bread)
    player.lamps.spend(lamps)


def put(state: RueState, good: int, amount: int, side: int, glass: int) -> None:
    stock = stock_of(state.mover, good)
    short, long = _turn_glasses(state, amount, glass)
    amount = min(short + 2 * long, stock.placeable(side))
    stock.place(amount, side)
    state.side = side
    if state.events is not None:
        rule = "rue.outside" if state.mover.level.number == OUTSIDE else "rue.spend-hour"
        deed = f"puts {amount_of(amount, good)} on the {SIDES[side]} side ({hourglasses(short + long)})."
        state.narrate("put", rule, deed, tile=GOODS[good], amount=amount, side=SIDES[side])


def take(state: RueState, amount: int, glass: int) -> None:
    player = state.mover
    short, long = _turn_glasses(state, min(amount, player.lamp_room()), glass)
    amount = player.gain_lamps(short + 2 * long)
    if state.events is not None:
        deed = f"takes {amount_of(amount, LAMP)} ({hourglasses(short + long)})."
        state.narrate("take", "rue.spend-hour", deed, amount=amount)


def _turn_glasses(state: RueState, amount: int, glass: int) -> tuple[int, int]:
    player = state.mover
    glasses = player.glasses
    short, long = pick_glasses(
        amount, 0 if glass == LONG else glasses[SHORT], 0 if glass == SHORT else glasses[LONG]
    )
    glasses[SHORT] -= short
    glasses[LONG] -= long
    player.spent_glasses[SHORT] += short
    player.spent_glasses[LONG] += long
    state.hours -= short + long
    return short, long


def check_side(state: RueState, side: int) -> None:
    if EITHER not in (side, state.side) and side != state.side:
        raise MoveError(
            f"This turn's first tile went on the {SIDES[state.side]} side, so the {SIDES[side]} side must wait.",
            "rue.sequence",
        )


def check_put(state: RueState, good: int, amount: int, side: int, glass: int) -> None:
    _check_hours(state, 1, glass)
    check_side(state, side)
    check_placeable(stock_of(state.mover, good), good, amount, side)
    _check_hours(state, amount, glass)


def check_placeable(stock: Stock, good: int, amount: int, side: int) -> None:
    if amount > stock.reserve:
        raise MoveError(
            f"You have {amount_of(stock.reserve, good)} in reserve; {_more(stock, good)}.", "rue.spend-hour"
        )
    if amount > stock.placeable(side):
        raise MoveError(
            f"The {SIDES[side]} side has room for {amount_of(stock.placeable(side), good)}.", "rue.spend-hour"
        )


def check_take(state: RueState, amount: int, glass: int) -> None:
    check_lamp_room(state.mover)
    _check_hours(state, min(amount, state.mover.lamp_room()), glass)


def check_lamp_room(player: Player) -> None:
    if not player.lamp_room():
        owned = player.lamps.reserve + player.lamps.active
        raise MoveError(
            f"{player.name} has {owned} lamps in reserve and play, which is the most.", "rue.spend-hour"
        )


def _check_hours(state: RueState, amount: int, glass: int) -> None:
    if amount <= capacity(state, glass):
        return
    level = state.mover.level
    if level.number == OUTSIDE and state.drawn:
        raise MoveError("Outside the city the hourglass comes before the draw.", "rue.outside")
    if not state.hours:
        raise MoveError(
            f"You have spent this turn's {hourglasses(level.hours)}; 'end' the turn.", "rue.hours"
        )
    if not capacity(state, glass):
        kind = "" if glass == EITHER else f"{GLASSES[glass]} "
        raise MoveError(f"You have no {kind}hourglass in reserve; 'rest' brings them back.", "rue.spend-hour")
    raise MoveError(
        f"The hourglasses that you may still spend this turn are good for {capacity(state, glass)}, not {amount}.",
        "rue.hours",
    )


def why_short(state: RueState, bread: int, lamps: int) -> str:
    """Why `supply_side` finds no way."""
    player = state.mover
    for good, amount in ((BREAD, bread), (LAMP, lamps)):
        stock = stock_of(player, good)
        if amount > stock.active + stock.reserve:
            return f"you have {amount_of(stock.active + stock.reserve, good)} unspent; {_more(stock, good)}"
    if not sum(player.glasses):
        return "you have no hourglass in reserve to put tiles out; 'rest' brings them back"
    lacking = max(bread - player.bread.active, 0) + max(lamps - player.lamps.active, 0)
    if lacking > capacity(state) or (bread and lamps):
        return (
            f"you must put out {lacking} more, and this turn's hourglasses ({state.hours} left) do not reach"
        )
    return "that side of your treasury has too few free spaces"


def _more(stock: Stock, good: int) -> str:
    if good == LAMP:
        return "'take lamps' gets more"
    if stock.spent:
        return "an inn or 'rest' brings spent bread back"
    return "a market, shop or cart sells more" if stock.owned() else "'rest', and you are lent one"
