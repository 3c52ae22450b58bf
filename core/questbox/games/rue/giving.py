"""Gifts. The arguments of a `give` move are the receiver's seat, and then an amount for each of GOODS."""

from questbox.engine.errors import MoveError
from questbox.games.rue import hours
from questbox.games.rue.pieces import (
    BREAD,
    GOODS,
    LAMP,
    LONG_GLASS,
    MAP,
    SHORT,
    SHORT_GLASS,
    amount_of,
    bundle,
)
from questbox.games.rue.state import Player, RueState


def check_dealings(state: RueState, player: Player) -> None:
    if player.dealings >= state.table.dealings:
        raise MoveError(
            f"You have made this round's {player.dealings} gifts, purchases and changes of money.", "rue.give"
        )


def givable(player: Player, good: int) -> int:
    if good < BREAD:
        return player.coins[good]
    if good == BREAD:
        return player.loose_bread()
    if good == LAMP:
        return player.lamps.reserve + player.lamps.active
    if good == SHORT_GLASS:
        return player.glasses[SHORT] - max(player.lent_glass - player.spent_glasses[SHORT], 0)
    return player.glasses[good - SHORT_GLASS] if good == LONG_GLASS else player.tiles[good - MAP]


def check_give(state: RueState, seat: int, args: tuple[int, ...]) -> None:
    giver = state.players[seat]
    if args[0] == seat:
        raise MoveError("A gift goes to another player.", "rue.give")
    amounts = list(args[1:])
    for good, amount in enumerate(amounts):
        if amount > givable(giver, good):
            stay = "; spent and lent tiles stay" if BREAD <= good < MAP else ""
            raise MoveError(f"You have {amount_of(givable(giver, good), good)} to give{stay}.", "rue.give")
    if amounts[LAMP] == sum(amounts):
        hours.check_lamp_room(state.players[args[0]])
    check_dealings(state, giver)


def give(state: RueState, seat: int, args: tuple[int, ...]) -> None:
    giver = state.players[seat]
    receiver = state.players[args[0]]
    amounts = list(args[1:])
    for coin in range(BREAD):
        giver.coins[coin] -= amounts[coin]
        receiver.coins[coin] += amounts[coin]
    giver.bread.part_with(amounts[BREAD])
    receiver.bread.reserve += amounts[BREAD]
    amounts[LAMP] = receiver.gain_lamps(amounts[LAMP])
    giver.lamps.part_with(amounts[LAMP])
    for glass in range(2):
        giver.glasses[glass] -= amounts[SHORT_GLASS + glass]
        receiver.glasses[glass] += amounts[SHORT_GLASS + glass]
    # All leave before any spare clock changes sides, which could leave too few on the side that was named.
    for good in range(MAP, len(GOODS)):
        giver.tiles[good - MAP] -= amounts[good]
        receiver.tiles[good - MAP] += amounts[good]
    giver.settle_clocks()
    receiver.settle_clocks()
    giver.dealings += 1
    state.count("gifts")
    if state.events is not None:
        goods = {GOODS[good]: amount for good, amount in enumerate(amounts) if amount}
        data = {"player": giver.name, "to": receiver.name, "goods": goods}
        state.tell("give", "rue.give", f"{giver.name} gives {receiver.name} {bundle(amounts)}.", data)
