"""Meeting the cost of a card or a gate."""

from questbox.games.rue import hours
from questbox.games.rue.components import Cost
from questbox.games.rue.pieces import COPPER, GOLD, NOWHERE, RATE, SILVER, bundle
from questbox.games.rue.state import Player, RueState


def has_coins(player: Player, cost: Cost) -> bool:
    """Silver and gold are due in those very coins; for copper, change is given."""
    due = cost.coins
    held = player.coins
    worth = due[COPPER] + RATE * (due[SILVER] + RATE * due[GOLD])
    return held[SILVER] >= due[SILVER] and held[GOLD] >= due[GOLD] and player.wealth() >= worth


def can_meet(state: RueState, cost: Cost, side: int) -> bool:
    if cost.in_coins and not has_coins(state.mover, cost):
        return False
    return not (cost.bread or cost.lamps) or hours.supply_side(state, cost.bread, cost.lamps, side) != NOWHERE


def why_not(state: RueState, cost: Cost) -> str:
    player = state.mover
    if has_coins(player, cost):
        return hours.why_short(state, cost.bread, cost.lamps)
    exact = cost.coins[SILVER] or cost.coins[GOLD]
    return f"you have {purse(player)}{'; a bench changes money' if exact else ''}"


def meet(state: RueState, cost: Cost, side: int) -> None:
    if cost.bread or cost.lamps:
        hours.pay_tiles(state, cost.bread, cost.lamps, side)
    if cost.in_coins:
        player = state.mover
        player.coins[SILVER] -= cost.coins[SILVER]
        player.coins[GOLD] -= cost.coins[GOLD]
        player.pay(cost.coins[COPPER])


def purse(player: Player) -> str:
    return bundle(player.coins) if player.wealth() else "no crosses"
