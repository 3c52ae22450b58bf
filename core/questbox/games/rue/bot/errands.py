"""The route to an aim: where to go next, and what to do at each place on the way."""

from typing import Final

from questbox.engine.move import Move
from questbox.games.rue import costs, hours, moves, turns
from questbox.games.rue.bot.aims import (
    Aim,
    Style,
    holds_changer,
    lacks_coins,
    missing_tile,
    seller,
    tile_source,
)
from questbox.games.rue.pieces import (
    BENCH,
    BREAD,
    CHAPEL,
    COPPER,
    DAY,
    DAY_CLOCK,
    EITHER,
    FOUNTAIN,
    GOLD,
    HOMELESS,
    INN,
    LIBRARY,
    LONG,
    MAP,
    NIGHT,
    NOWHERE,
    RATE,
    SILVER,
)
from questbox.games.rue.state import Player, RueState

DETOUR: Final = 2  # the extra steps that an inn or a library is worth


def loaves_needed(aim: Aim) -> int:
    gate = aim.gate
    return 0 if gate is None else max(gate.steps, gate.cost.bread)


def next_stop(state: RueState, aim: Aim, style: Style) -> int:
    """The first place to call at on the way to the aim, or the aim itself."""
    stop = _next_errand(state, aim, style)
    player = state.mover
    level = player.level
    if aim.gate is not None and aim.gate.steps and state.walked:
        return stop
    bread = player.bread
    due = level.distance(player.spot, stop) + loaves_needed(aim)
    weary = bread.reserve + bread.active + state.free_steps < due and bread.spent > 1
    may_sleep = not state.served & (1 << INN) and player.wealth() >= state.table.inn_fee
    if weary and may_sleep and _is_handy(state, level.spot_of[INN], stop, DETOUR):
        return level.spot_of[INN]
    if could_earn_a_tile(state) and _is_handy(state, level.spot_of[LIBRARY], stop, DETOUR):
        return level.spot_of[LIBRARY]
    return stop


def _is_handy(state: RueState, spot: int, stop: int, detour: int) -> bool:
    """Whether another spot can be reached now, and adds no more than `detour` steps to the way to the stop."""
    player = state.mover
    level = player.level
    there = level.distance(player.spot, spot)
    extra = there + level.distance(spot, stop) - level.distance(player.spot, stop)
    return spot != NOWHERE and there > 0 and extra <= detour and there <= turns.reach(state)


def _next_errand(state: RueState, aim: Aim, style: Style) -> int:
    player = state.mover
    table = state.table
    level = player.level
    gate = aim.gate
    loaves = player.bread.owned()
    parting = gate is not None and gate.give_all > 0
    if loaves < loaves_needed(aim) or (2 * loaves < style.loaves[level.number] and not parting):
        spot = seller(table, player, BREAD)
        near = level.distance(player.spot, spot) < level.distance(player.spot, aim.spot)
        if spot != NOWHERE and (near or loaves < loaves_needed(aim)):
            return spot
    stop = aim.spot
    if gate is not None and missing_tile(player, gate) != NOWHERE:
        stop = tile_source(table, player, missing_tile(player, gate))
    elif gate is not None and gate.alms > player.alms:
        stop = level.spot_of[HOMELESS]
    elif lacks_coins(player, aim.silver, aim.gold) and not (state.changer or holds_changer(table, player)):
        stop = level.spot_of[BENCH]
    elif gate is not None and gate.steps > state.walked:
        return _long_way(state, gate.spot, gate.steps - state.walked)
    return aim.spot if stop == NOWHERE else stop


def _long_way(state: RueState, goal: int, steps: int) -> int:
    """The next corner of a walk of so many more steps to the goal. Until it can be walked, the goal itself."""
    player = state.mover
    level = player.level
    reach = turns.reach(state)
    if steps > reach or level.distance(player.spot, goal) >= steps:
        return goal
    best, best_leg = goal, 0
    for spot in range(level.size):
        leg = level.distance(player.spot, spot)
        whole = leg + level.distance(spot, goal)
        # An odd number of bread would waste half of a 2-hr hourglass.
        even = (leg - state.free_steps) % 2 == 0 or leg <= state.free_steps or steps < reach
        if even and leg > best_leg and whole <= reach:
            best, best_leg = spot, leg
    return best


def walk(state: RueState, aim: Aim, stop: int) -> Move | None:
    """Walk towards the stop, pausing at a place that is worth a visit."""
    player = state.mover
    level = player.level
    distance = level.distance(player.spot, stop)
    steps = min(distance, turns.reach(state))
    if not steps:
        return None
    way = 1 if (player.spot + distance) % level.size == stop else -1
    counting = aim.gate is not None and aim.gate.steps > 0 and stop != aim.spot
    for step in range(1, 1 if counting else steps):
        if _worth_a_pause(state, level.kinds[(player.spot + way * step) % level.size], aim, step, distance):
            steps = step
            break
    side = kept_side(state)
    if side != EITHER and hours.supply_side(state, max(steps - state.free_steps, 0), 0, side) == NOWHERE:
        side = EITHER
    spot = (player.spot + way * steps) % level.size
    return moves.go(spot, EITHER if side == hours.usual_side(state) else side)


def _worth_a_pause(state: RueState, kind: int, aim: Aim, step: int, distance: int) -> bool:
    player = state.mover
    if state.served & (1 << kind):
        return False
    if kind == INN:
        bread = player.bread
        return bread.reserve + bread.active < distance + loaves_needed(aim) + 1 or player.glasses[LONG] < 2
    if kind == LIBRARY:
        return could_earn_a_tile(state)
    if kind == BENCH:
        return player.coins[COPPER] >= 2 * RATE
    return kind == FOUNTAIN and player.lamps.spent > 2


def could_earn_a_tile(state: RueState) -> bool:
    player = state.mover
    for index in player.cards:
        card = state.table.cards[index]
        if not player.tiles[card.suit] and costs.can_meet(state, card.cost, EITHER):
            return True
    return False


def kept_side(state: RueState) -> int:
    """A side that is open this turn, where a clock would keep more lamps; EITHER if there is none."""
    player = state.mover
    lamps = player.lamps
    for side in (NIGHT, DAY):
        if state.side != 1 - side and player.has_clock(side) and lamps.rows[side] < lamps.spaces[side]:
            return side
    return EITHER


def deed_here(state: RueState, aim: Aim, stop: int, style: Style) -> Move | None:
    player = state.mover
    here = player.place()
    if player.dealings < state.table.dealings:
        deal = _change(player, aim) if here == BENCH or state.changer else None
        if deal is None:
            deal = _purchase(state, aim, style)
        if deal is not None:
            return deal
    if state.served & (1 << here):
        return None
    if here == CHAPEL:
        side = kept_side(state)
        if side != EITHER and player.lamps.reserve:
            return moves.LIGHT[side]
        return moves.PRAY if player.lamp_room() else None
    if here == INN:
        return moves.SLEEP if would_sleep(state, aim, stop) else None
    if here == HOMELESS:
        owes = aim.gate is not None and aim.gate.alms > player.alms
        return moves.ALMS_COPPER if owes and player.wealth() >= state.table.alms_copper else None
    return moves.REFILL if here == FOUNTAIN and player.lamps.spent and player.lamp_room() else None


def would_sleep(state: RueState, aim: Aim, stop: int) -> bool:
    player = state.mover
    tired = wants_new_day(state, aim, stop) or player.bread.spent > 2 or player.spent_glasses[LONG] > 3
    return tired and player.wealth() >= state.table.inn_fee


def wants_new_day(state: RueState, aim: Aim, stop: int) -> bool:
    """Whether spent bread is what keeps the player from the next stop, or from the gate's cost."""
    player = state.mover
    bread = player.bread
    due = player.level.distance(player.spot, stop) + (loaves_needed(aim) if stop == aim.spot else 0)
    return bread.spent > 0 and due > bread.reserve + bread.active + state.free_steps


def _change(player: Player, aim: Aim) -> Move | None:
    """Copper prices can be paid in silver, so silver is never the worse coin to hold."""
    coins = player.coins
    if aim.gate is None and not aim.silver:
        return None  # the toll down is in copper
    if coins[COPPER] >= RATE:
        return moves.TO_SILVER[min(coins[COPPER] // RATE, moves.MOST_LISTED)]
    if coins[GOLD] < aim.gold and coins[SILVER] >= RATE:
        return moves.TO_GOLD
    return moves.FROM_GOLD if coins[GOLD] > aim.gold and coins[SILVER] < aim.silver else None


def _purchase(state: RueState, aim: Aim, style: Style) -> Move | None:
    player = state.mover
    prices = state.table.prices[player.place()]
    gate = aim.gate
    if gate is not None and gate.give_all:
        return None
    wealth = player.wealth()
    if gate is not None and aim.gold and player.coins[GOLD]:
        wealth -= aim.price()
    tile = NOWHERE if gate is None else missing_tile(player, gate)
    if tile != NOWHERE and 0 < prices[tile] <= wealth:
        return moves.BUY_ONE[tile]
    if 0 < prices[BREAD] <= wealth:
        wanted = max(style.loaves[player.level.number], loaves_needed(aim)) - player.bread.owned()
        if wanted > 0:
            return moves.BUY_BREAD[min(wanted, wealth // prices[BREAD], moves.MOST_LISTED)]
    # What the aim leaves over buys tiles, which score, and clocks, which keep lamps that score.
    spare = player.wealth() - aim.price()
    for good in range(MAP, len(prices) if prices[DAY_CLOCK] and tile == NOWHERE else 0):
        useful = not player.tiles[good - MAP] and (good < DAY_CLOCK or kept_side(state) == EITHER)
        if useful and 0 < prices[good] <= spare:
            return moves.BUY_ONE[good]
    return None
