"""The route to an aim: where to go next, and what to do at each place on the way."""

from typing import Final

from questbox.games.rue import pieces, places
from questbox.games.rue.actions import costs, hours, services, trade, travel
from questbox.games.rue.actions.base import MOST_LISTED, Move
from questbox.games.rue.bot import aims
from questbox.games.rue.bot.aims import Aim, Style
from questbox.games.rue.city import Space
from questbox.games.rue.pieces import BREAD, COPPER, DAY, EITHER, GOLD, NIGHT, SILVER, Side
from questbox.games.rue.state import Player, RueState

DETOUR: Final = 2  # the extra steps that an inn or a library is worth


def loaves_needed(state: RueState, aim: Aim) -> int:
    gate = aim.gate
    return 0 if gate is None else max(gate.steps * state.config.step_bread, gate.cost.bread)


def next_stop(state: RueState, aim: Aim, style: Style) -> Space:
    """The first place to call at on the way to the aim, or the aim itself."""
    stop = _next_errand(state, aim, style)
    player = state.mover
    level = player.level
    if aim.gate is not None and aim.gate.steps and state.walked:
        return stop
    bread = player.bread
    due = (player.space.distance(stop) - state.free_steps) * state.config.step_bread
    weary = bread.unspent() < due + loaves_needed(state, aim) and bread.spent > 1
    may_sleep = places.INN not in state.served and player.wealth() >= state.config.inn_fee
    if weary and may_sleep and _is_handy(state, places.INN, stop):
        return level.space_of[places.INN]
    if could_earn_a_tile(state) and _is_handy(state, places.LIBRARY, stop):
        return level.space_of[places.LIBRARY]
    return stop


def _is_handy(state: RueState, place: places.Place, stop: Space) -> bool:
    """Whether a place can be reached now, and adds no more than DETOUR steps to the way to the stop."""
    player = state.mover
    space = player.level.space_of.get(place)
    if space is None:
        return False
    there = player.space.distance(space)
    extra = there + space.distance(stop) - player.space.distance(stop)
    return there > 0 and extra <= DETOUR and there <= travel.reach(state)


def _next_errand(state: RueState, aim: Aim, style: Style) -> Space:
    player = state.mover
    config = state.config
    level = player.level
    gate = aim.gate
    loaves = player.bread.owned()
    parting = gate is not None and gate.give_all
    needed = loaves_needed(state, aim)
    if loaves < needed or (2 * loaves < style.loaves[level.number] and not parting):
        baker = aims.seller(config, player, BREAD)
        near = baker is not None and player.space.distance(baker) < player.space.distance(aim.space)
        if baker is not None and (near or loaves < needed):
            return baker
    stop: Space | None = None
    tile = None if gate is None else aims.missing_tile(player, gate)
    if tile is not None:
        stop = aims.tile_source(config, player, tile)
    elif gate is not None and gate.alms > player.alms:
        stop = level.space_of.get(places.HOMELESS)
    elif aims.lacks_coins(player, aim.silver, aim.gold) and not (state.changer or aims.holds_changer(player)):
        stop = level.space_of.get(places.BENCH)
    elif gate is not None and gate.steps > state.walked:
        return _long_way(state, aim.space, gate.steps - state.walked)
    return aim.space if stop is None else stop


def _long_way(state: RueState, goal: Space, steps: int) -> Space:
    """The next corner of a walk of so many more steps to the goal. Until it can be walked, the goal itself."""
    player = state.mover
    reach = travel.reach(state)
    if steps > reach or player.space.distance(goal) >= steps:
        return goal
    best, best_leg = goal, 0
    for corner in player.level.spaces:
        leg = player.space.distance(corner)
        whole = leg + corner.distance(goal)
        # An odd number of bread would waste half of a 2-hr hourglass.
        even = (leg - state.free_steps) % 2 == 0 or leg <= state.free_steps or steps < reach
        if even and leg > best_leg and whole <= reach:
            best, best_leg = corner, leg
    return best


def walk(state: RueState, aim: Aim, stop: Space) -> Move | None:
    """Walk towards the stop, pausing at a place that is worth a visit."""
    player = state.mover
    level = player.level
    distance = player.space.distance(stop)
    steps = min(distance, travel.reach(state))
    if not steps:
        return None
    way = 1 if level.along(player.space, distance) is stop else -1
    counting = aim.gate is not None and aim.gate.steps > 0 and stop is not aim.space
    for step in range(1, 1 if counting else steps):
        if _worth_a_pause(state, level.along(player.space, way * step).place, aim, step, distance):
            steps = step
            break
    side = kept_side(state)
    if side != EITHER:
        bread = max(steps - state.free_steps, 0) * state.config.step_bread
        if costs.supply_side(state, bread, 0, side) is None:
            side = EITHER
    goal = level.along(player.space, way * steps)
    return travel.Go(goal.spot, EITHER if side == hours.usual_side(state) else side)


def _worth_a_pause(state: RueState, place: places.Place, aim: Aim, step: int, distance: int) -> bool:
    player = state.mover
    if place in state.served:
        return False
    if place is places.INN:
        due = distance * state.config.step_bread + loaves_needed(state, aim)
        return player.bread.unspent() <= due or player.long.reserve < 2
    if place is places.LIBRARY:
        return could_earn_a_tile(state)
    if place is places.BENCH:
        return player.has[COPPER] >= 2 * player.rate
    return place is places.FOUNTAIN and player.lamps.spent > 2


def could_earn_a_tile(state: RueState) -> bool:
    player = state.mover
    return any(
        not player.has[card.suit] and costs.can_meet(state, card.cost, EITHER) for card in player.cards
    )


def kept_side(state: RueState) -> Side:
    """A side that is open this turn, where a clock would keep more lamps; EITHER if there is none."""
    player = state.mover
    lamps = player.lamps
    for side in (NIGHT, DAY):
        if (
            player.has_clock(side)
            and side in state.open_sides()
            and lamps.row(side).filled < lamps.row(side).size
        ):
            return side
    return EITHER


def deed_here(state: RueState, aim: Aim, stop: Space, style: Style) -> Move | None:
    player = state.mover
    here = player.space.place
    deal = _change(player, aim) if trade.can_change(state) else None
    if deal is None and state.config.prices[here] and state.may_deal(player):
        deal = _purchase(state, aim, style)
    if deal is not None or here in state.served:
        return deal
    if here is places.CHAPEL:
        side = kept_side(state)
        if side != EITHER and player.lamps.reserve:
            return services.Light(side)
        return services.Pray() if player.lamp_room() else None
    if here is places.INN:
        return services.Sleep() if would_sleep(state, aim, stop) else None
    if here is places.HOMELESS:
        owes = aim.gate is not None and aim.gate.alms > player.alms
        return services.Alms(COPPER) if owes and player.wealth() >= state.config.alms_copper else None
    return (
        services.Refill() if here is places.FOUNTAIN and player.lamps.spent and player.lamp_room() else None
    )


def would_sleep(state: RueState, aim: Aim, stop: Space) -> bool:
    player = state.mover
    tired = wants_new_day(state, aim, stop) or player.bread.spent > 2 or player.long.spent > 3
    return tired and player.wealth() >= state.config.inn_fee


def wants_new_day(state: RueState, aim: Aim, stop: Space) -> bool:
    """Whether spent bread is what keeps the player from the next stop, or from the gate's cost."""
    player = state.mover
    bread = player.bread
    if not bread.spent:
        return False
    due = (player.space.distance(stop) - state.free_steps) * state.config.step_bread
    return due + (loaves_needed(state, aim) if stop is aim.space else 0) > bread.unspent()


def _change(player: Player, aim: Aim) -> Move | None:
    """Copper prices can be paid in silver, so silver is never the worse coin to hold."""
    coins = player.has
    if aim.gate is None and not aim.silver:
        return None  # the toll down is in copper
    if coins[COPPER] >= player.rate:
        return trade.Change(player.rate * min(coins[COPPER] // player.rate, MOST_LISTED), COPPER, SILVER)
    if coins[GOLD] < aim.gold and coins[SILVER] >= player.rate:
        return trade.Change(player.rate, SILVER, GOLD)
    return trade.Change(1, GOLD, SILVER) if coins[GOLD] > aim.gold and coins[SILVER] < aim.silver else None


def _purchase(state: RueState, aim: Aim, style: Style) -> Move | None:
    player = state.mover
    prices = state.config.prices[player.space.place]
    gate = aim.gate
    if gate is not None and gate.give_all:
        return None
    wealth = player.wealth()
    if gate is not None and aim.gold and player.has[GOLD]:
        wealth -= aim.price(player.rate)
    tile = None if gate is None else aims.missing_tile(player, gate)
    if tile is not None and 0 < prices.get(tile, 0) <= wealth:
        return trade.Buy(tile)
    if 0 < prices.get(BREAD, 0) <= wealth:
        stock = style.loaves[player.level.number] * state.config.step_bread
        wanted = max(stock, loaves_needed(state, aim)) - player.bread.owned()
        if wanted > 0:
            return trade.Buy(BREAD, min(wanted, wealth // prices[BREAD], MOST_LISTED))
    # What the aim leaves over buys tiles, which score, and clocks, which keep lamps that score.
    spare = player.wealth() - aim.price(player.rate)
    for good in pieces.TILES if tile is None else []:
        affordable = not player.has[good] and 0 < prices.get(good, 0) <= spare
        if affordable and (good in pieces.SUITS or kept_side(state) == EITHER):
            return trade.Buy(good)
    return None
