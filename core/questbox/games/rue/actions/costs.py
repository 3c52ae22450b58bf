"""Paying for a walk, a card or a gate. Bread and lamps that are not yet in play are put out automatically."""

from questbox.games.rue import pieces
from questbox.games.rue.actions import hours
from questbox.games.rue.edition import Cost
from questbox.games.rue.narration import purse
from questbox.games.rue.pieces import BREAD, EITHER, GOLD, LAMP, SILVER, Side
from questbox.games.rue.state import Player, RueState


def supply_side(state: RueState, bread: int, lamps: int, side: Side) -> Side | None:
    """The side on which tiles can be put out to have so much bread and lamps in play; None if there is none."""
    player = state.mover
    bread = bread - player.bread.active if bread > player.bread.active else 0
    lamps = lamps - player.lamps.active if lamps > player.lamps.active else 0
    if bread > player.bread.reserve or lamps > player.lamps.reserve:
        return None
    if not bread and not lamps:
        return side
    if not state.hours:
        return None
    short, long = player.short.reserve, player.long.reserve
    bread_short, bread_long = hours.pick_glasses(bread, short, long) if bread else (0, 0)
    short, long = short - bread_short, long - bread_long
    lamp_short, lamp_long = hours.pick_glasses(lamps, short, long) if lamps else (0, 0)
    if lamp_short > short or bread_short + bread_long + lamp_short + lamp_long > state.hours:
        return None
    chosen = hours.usual_side(state) if side == EITHER else side
    if _fits(player, bread, lamps, chosen):
        return chosen
    other = pieces.OPPOSITE[chosen]
    return other if side == EITHER and state.side == EITHER and _fits(player, bread, lamps, other) else None


def _fits(player: Player, bread: int, lamps: int, side: Side) -> bool:
    if bread and bread > player.bread.placeable(side):
        return False
    return not lamps or lamps <= player.lamps.placeable(side)


def pay_tiles(state: RueState, bread: int, lamps: int, side: Side) -> None:
    """Spend bread and lamps in play, first putting out what is lacking."""
    player = state.mover
    if bread > player.bread.active or lamps > player.lamps.active:
        chosen = supply_side(state, bread, lamps, side)
        assert chosen is not None
        if bread > player.bread.active:
            hours.put_out(state, BREAD, bread - player.bread.active, chosen)
        if lamps > player.lamps.active:
            hours.put_out(state, LAMP, lamps - player.lamps.active, chosen)
    if bread:
        player.bread.spend(bread)
    if lamps:
        player.lamps.spend(lamps)


def why_short(state: RueState, bread: int, lamps: int) -> str:
    """Why `supply_side` finds no way."""
    player = state.mover
    for good, amount in ((BREAD, bread), (LAMP, lamps)):
        stock = player.stock(good)
        if amount > stock.unspent():
            return (
                f"you have {pieces.amount_of(stock.unspent(), good)} unspent; {hours.how_to_get(stock, good)}"
            )
    if not player.glasses():
        return "you have no hourglass in reserve to put tiles out; 'rest' brings them back"
    more = max(bread - player.bread.active, 0) + max(lamps - player.lamps.active, 0)
    if more > hours.capacity(state) or (bread and lamps):
        return f"you must put out {more} more, and this turn's hourglasses ({state.hours} left) do not reach"
    return "that side of your treasury has too few free spaces"


def _has_coins(player: Player, cost: Cost) -> bool:
    """Silver and gold are due in those very coins; for copper, change is given."""
    return (
        player.has[SILVER] >= cost.silver and player.has[GOLD] >= cost.gold and player.wealth() >= cost.worth
    )


def can_meet(state: RueState, cost: Cost, side: Side) -> bool:
    if cost.worth and not _has_coins(state.mover, cost):
        return False
    return not (cost.bread or cost.lamps) or supply_side(state, cost.bread, cost.lamps, side) is not None


def why_not(state: RueState, cost: Cost) -> str:
    """Why the mover cannot meet a cost."""
    if _has_coins(state.mover, cost):
        return why_short(state, cost.bread, cost.lamps)
    return f"you have {purse(state.mover)}{'; a bench changes money' if cost.silver or cost.gold else ''}"


def meet(state: RueState, cost: Cost, side: Side) -> None:
    """Pay a cost that `can_meet` allows."""
    if cost.bread or cost.lamps:
        pay_tiles(state, cost.bread, cost.lamps, side)
    if cost.worth:
        player = state.mover
        player.has[SILVER] -= cost.silver
        player.has[GOLD] -= cost.gold
        player.pay(cost.copper)
