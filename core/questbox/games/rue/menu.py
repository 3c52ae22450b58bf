"""The listed moves: every deed, but only a small and a large amount. The natural move is first."""

from typing import Final

from questbox.engine.move import Move
from questbox.games.rue import cards, gates, hours, moves, turns
from questbox.games.rue.city import Level
from questbox.games.rue.pieces import (
    BENCH,
    BREAD,
    CART,
    CHAPEL,
    COPPER,
    DAY,
    DOWN,
    EITHER,
    FOUNTAIN,
    GATE,
    GOLD,
    HOMELESS,
    INN,
    MAP,
    MARKET,
    NIGHT,
    NIGHT_CLOCK,
    OUTSIDE,
    RATE,
    SHOP,
    SILVER,
    STREET,
    UP,
)
from questbox.games.rue.state import RueState
from questbox.games.rue.table import Table

BASKET: Final = 4  # the most bread that a listed purchase takes


class Menu:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.uses = [[moves.use(card.index, side) for side in range(3)] for card in table.cards]
        self.walks: dict[int, list[Move]] = {}

    def legal(self, state: RueState) -> list[Move]:
        player = state.mover
        if player.level.number == OUTSIDE:
            return _outside(state)
        listed: list[Move] = [moves.DRAW] if cards.can_draw(state) else []
        here = player.level.kinds[player.spot]
        if here != STREET and not state.served & (1 << here):
            _add_deeds(state, here, listed)
        if here == BENCH or state.changer:
            _add_changes(state, listed)
        if player.cards:
            self._add_cards(state, listed)
        steps = turns.reach(state)
        if steps:
            listed.extend(self._walks(player.level, player.spot, steps))
        if state.hours:
            _add_hours(state, listed)
        listed.append(moves.END)
        if (player.lamps.active or player.bread.active) and (
            player.has_clock(DAY) or player.has_clock(NIGHT)
        ):
            listed.append(moves.END_CLEAR)
        if not state.acted:
            listed.append(moves.REST)
        return listed

    def _add_cards(self, state: RueState, listed: list[Move]) -> None:
        seen = 0
        before = len(listed)
        for index in state.mover.cards:
            card = self.table.cards[index]
            if seen >> index & 1 or not cards.can_use(state, card, EITHER):
                continue
            seen |= 1 << index
            if card.clock or (card.light and state.side == EITHER):
                for side in range(2):
                    if cards.can_use(state, card, cards.tile_side(state, card, side)):
                        listed.append(self.uses[index][side])
            else:
                listed.append(self.uses[index][EITHER])
        if len(listed) == before and cards.can_discard(state):
            listed.append(moves.DISCARD)

    def _walks(self, level: Level, spot: int, steps: int) -> list[Move]:
        """Walks to all within reach, the nearest first. A street is listed only where the steps run out."""
        key = (min(steps, level.size) * 16 + spot) * 4 + level.number
        walks = self.walks.get(key)
        if walks is None:
            near = sorted([(level.distance(spot, goal), goal) for goal in range(level.size)])
            walks = self.walks[key] = [
                moves.go(goal)
                for distance, goal in near
                if distance == steps or (0 < distance < steps and level.kinds[goal] != STREET)
            ]
        return walks


def _outside(state: RueState) -> list[Move]:
    player = state.mover
    needed: list[Move] = []
    others: list[Move] = []
    most = hours.capacity(state)
    if most:
        for side in range(2):
            if state.side == EITHER or state.side == side:
                if player.bread.placeable(side):
                    (others if player.bread.active else needed).append(moves.PUT_BREAD[side][1])
                if player.lamps.placeable(side):
                    (others if player.lamps.active else needed).append(moves.PUT_LAMPS[side][1])
        most = min(most, player.lamp_room())
        if most:
            needed.append(moves.TAKE[most])
    if cards.can_draw(state):
        needed.append(moves.DRAW)
    _add_gate(state, needed)
    needed.extend(others)
    needed.append(moves.END)
    if not state.acted:
        needed.append(moves.REST)
    return needed


def _add_hours(state: RueState, listed: list[Move]) -> None:
    player = state.mover
    most = hours.capacity(state)
    if not most:
        return
    new = min(most, player.lamp_room())
    if new:
        listed.append(moves.TAKE[new])
        if new > 2:
            listed.append(moves.TAKE[2])
    for side in range(2):
        if state.side == EITHER or state.side == side:
            lamps = player.lamps.placeable(side)
            if lamps:
                listed.append(moves.PUT_LAMPS[side][min(most, lamps)])
            # Walking puts out its own bread, so more is of use only where a clock keeps it.
            if player.has_clock(side) and player.bread.placeable(side):
                listed.append(moves.PUT_BREAD[side][min(most, player.bread.placeable(side))])


def _add_deeds(state: RueState, here: int, listed: list[Move]) -> None:
    player = state.mover
    table = state.table
    if here in (MARKET, SHOP, CART):
        _add_purchases(state, table.prices[here], listed)
    elif here == GATE:
        _add_gate(state, listed)
    elif here == CHAPEL:
        if player.lamp_room():
            listed.append(moves.PRAY)
        for side in range(2):
            if (state.side == EITHER or state.side == side) and player.lamps.placeable(side):
                listed.append(moves.LIGHT[side])
    elif here == INN:
        if player.wealth() >= table.inn_fee:
            listed.append(moves.SLEEP)
    elif here == HOMELESS:
        if player.wealth() >= table.alms_copper:
            listed.append(moves.ALMS_COPPER)
        if player.loose_bread():
            listed.append(moves.ALMS_BREAD)
    elif here == FOUNTAIN:
        if player.lamps.spent and player.lamp_room():
            listed.append(moves.REFILL)
    elif (here == UP and player.coins[SILVER] >= player.level.toll_up) or (
        here == DOWN and player.coins[COPPER] >= player.level.toll_down
    ):
        listed.append(moves.CROSS)


def _add_gate(state: RueState, listed: list[Move]) -> None:
    player = state.mover
    gate = player.level.gates[player.spot]
    if gate is None or not gates.can_gain(state, gate, EITHER):
        return
    if gate.give_all:
        heirs = [seat for seat in range(len(state.players)) if seat != state.turn]
        listed.extend([moves.gate(gate.index, EITHER, heir) for heir in heirs])
    else:
        listed.append(moves.gate(gate.index))


def _add_purchases(state: RueState, prices: list[int], listed: list[Move]) -> None:
    player = state.mover
    if player.dealings >= state.table.dealings:
        return
    wealth = player.wealth()
    if 0 < prices[BREAD] <= wealth:
        listed.append(moves.BUY_BREAD[1])
        if 2 * prices[BREAD] <= wealth:
            listed.append(moves.BUY_BREAD[min(wealth // prices[BREAD], BASKET)])
    for good in range(MAP, NIGHT_CLOCK + 1):
        if 0 < prices[good] <= wealth and not player.tiles[good - MAP]:
            listed.append(moves.BUY_ONE[good])


def _add_changes(state: RueState, listed: list[Move]) -> None:
    player = state.mover
    if player.dealings >= state.table.dealings:
        return
    coins = player.coins
    silver = min(coins[COPPER] // RATE, moves.MOST_LISTED)
    if silver:
        listed.append(moves.TO_SILVER[silver])
    if silver > 1:
        listed.append(moves.TO_SILVER[1])
    if coins[SILVER] >= RATE:
        listed.append(moves.TO_GOLD)
    if coins[SILVER]:
        listed.append(moves.TO_COPPER)
    if coins[GOLD]:
        listed.append(moves.FROM_GOLD)


def forms(state: RueState, seat: int) -> list[str]:
    player = state.players[seat]
    may_deal = player.dealings < state.table.dealings
    found = ["give PLAYER [N] THING..."] if may_deal else []
    if seat != state.turn:
        return found
    if hours.capacity(state):
        found += ["put [N] bread|lamps [day|night] [1hr|2hr]", "take [N] lamps [1hr|2hr]"]
    if player.level.number != OUTSIDE and turns.reach(state):
        found.append("go PLACE [day|night]")
    if may_deal and 0 < state.table.prices[player.place()][BREAD] <= player.wealth():
        found.append("buy N bread")
    if may_deal and (state.changer or player.place() == BENCH):
        found.append("change N COIN to COIN")
    gate = player.level.gates[player.spot]
    if gate is not None and gate.give_all and gates.can_gain(state, gate, EITHER):
        found.append(f"gate {gate.name} PLAYER N THING..., PLAYER rest")
    return found


def obvious(state: RueState, listed: list[Move]) -> Move | None:
    """What Enter plays: the way in, a draw that spoils no rest, a gate that takes nothing, or all that is left."""
    player = state.mover
    first = listed[0]
    if player.level.number == OUTSIDE:
        stranded = not player.bread.active and not (player.bread.reserve and sum(player.glasses))
        return None if stranded else first
    if first is moves.DRAW:
        return first if state.acted or turns.reach(state) else None
    gate = player.level.gates[player.spot]
    if first.verb == "gate" and gate is not None and gate is not state.table.kings:
        return None if gate.give_all or gate.cards or any(gate.cost.amounts()) else first
    return first if len(listed) == 1 else None
