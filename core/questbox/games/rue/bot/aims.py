"""Choosing what to work towards: a gate on this level, or a waypoint."""

from typing import Final

from questbox.games.rue import scoring
from questbox.games.rue.components import Gate
from questbox.games.rue.pieces import (
    BENCH,
    BREAD,
    CART,
    COPPER,
    DAY,
    DAY_CLOCK,
    DOWN,
    GOLD,
    HOMELESS,
    LIBRARY,
    LONG,
    MAP,
    MARKET,
    NIGHT,
    NOWHERE,
    OUTSIDE,
    RATE,
    SHOP,
    SHORT,
    SILVER,
    SUITS,
    TOP,
    UP,
)
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.table import Table

CARD_INCOME: Final = 3  # the copper that cards add to a turn
NEVER: Final = 1000.0  # the effort of what cannot be done on this level


class Style:
    """A way to play. The defaults were tuned in self-play; tests/rue/playtest.py tries the extremes."""

    def __init__(self) -> None:
        self.patience = [0.0, 1.3, 0.5, 0.0]  # by level: the turns that a gate may take while one is ahead
        self.cushion = [0, 0, 0, 0]  # by level: the lead, after finishing, that counts as being ahead
        self.loaves = [0, 4, 5, 5]  # by level: the bread worth owning
        self.slack = 0.35  # how far the turns of saving for the toll add to patience
        self.nerve = 1.5  # the turns by which a rival must be nearer to the end to be a threat
        self.hurry = 70  # the round from which any finish will do


class Aim:
    """A space to reach, and the silver and gold to bring. With no gate, it is a waypoint to cross."""

    def __init__(self, spot: int, gate: Gate | None, silver: int, gold: int) -> None:
        self.spot = spot
        self.gate = gate
        self.silver = silver
        self.gold = gold
        self.last_resort = False  # finish even without winning

    def price(self) -> int:
        return RATE * (self.silver + RATE * self.gold)


def gold_for(gate: Gate) -> int:
    return max(gate.gold, gate.cost.coins[GOLD])


def at_gate(gate: Gate) -> Aim:
    return Aim(gate.spot, gate, gate.cost.coins[SILVER], gold_for(gate))


def way_up(player: Player, gold: int) -> Aim:
    return Aim(player.level.spot_of[UP], None, player.level.toll_up, gold)


def choose_aim(state: RueState, player: Player, style: Style) -> Aim:
    table = state.table
    level = player.level.number
    may_finish = player.gate_count() >= table.kings.gates
    hurried = state.round >= style.hurry
    ahead = may_finish and (hurried or _is_ahead(state, player, style))
    best: Gate | None = None
    idle = style.slack * saving_turns(player) if ahead else 0.0
    least = (0.0 if hurried else style.patience[level]) if ahead else NEVER
    for gate in player.level.gates if least else []:
        if gate is not None and gate is not table.kings and not player.gates & gate.bit:
            turns = effort(table, player, gate, idle)
            if turns < least:
                best, least = gate, turns
    if best is not None:
        return at_gate(best)
    elsewhere = None if ahead else _other_level(table, player)
    if elsewhere is not None:
        return elsewhere
    if level != table.kings.level:
        return way_up(player, 0) if level < table.kings.level else _way_down(player)
    aim = at_gate(table.kings)
    aim.last_resort = hurried or not ahead
    return aim


def saving_turns(player: Player) -> float:
    """The turns of income that the way up still needs."""
    return max(RATE * player.level.toll_up - player.wealth(), 0) / player.level.income


def turns_to_finish(table: Table, player: Player) -> float:
    """Roughly, for one who goes straight for the King's Gate."""
    turns = 0.0 if player.gate_count() >= table.kings.gates else 1.0
    purse = player.wealth()
    for level in table.levels[player.level.number : table.kings.level]:
        toll = RATE * level.toll_up
        saving = max(toll - purse, 0) / (level.income + CARD_INCOME)
        purse = max(purse - toll, 0)
        walk = 2.0
        if level is player.level and level.number != OUTSIDE:
            walk = level.distance(player.spot, level.spot_of[UP]) / pace(player)
        turns += max(saving, walk) + 0.2 * min(saving, walk) + 0.5
    if player.level.number == table.kings.level:
        return turns + player.level.distance(player.spot, table.kings.spot) / pace(player)
    return turns + 1.5


def _is_ahead(state: RueState, player: Player, style: Style) -> bool:
    """Whether finishing would win, and no rival who would win by finishing is clearly nearer to it."""
    if finishing_lead(state, player) <= style.cushion[player.level.number]:
        return False
    mine = turns_to_finish(state.table, player)
    for rival in state.players:
        nearer = rival is not player and turns_to_finish(state.table, rival) < mine - style.nerve
        if nearer and finishing_lead(state, rival) > 0:
            return False
    return True


def _way_down(player: Player) -> Aim:
    return Aim(player.level.spot_of[DOWN], None, 0, 0)


def _other_level(table: Table, player: Player) -> Aim | None:
    """The way to more gates: up for choice, with the gold that a level without a bench will ask."""
    level = player.level.number
    above = below = False
    gold = 0
    for gate in table.gates:
        if player.gates & gate.bit or gate is table.kings or not _within_means(table, player, gate):
            continue
        if gate.level > level:
            above = True
            if gate.level == level + 1 and table.levels[gate.level].spot_of[BENCH] == NOWHERE:
                gold += gold_for(gate)
        else:
            below = True
    if above:
        return way_up(player, gold)
    return _way_down(player) if below and level > 1 else None


def finishing_lead(state: RueState, player: Player) -> int:
    """The lead over the best of the others on gaining the King's Gate after one more turn of lighting lamps."""
    lamps = player.lamps
    room = max(lamps.placeable(DAY), lamps.placeable(NIGHT))
    return lead_with(state, player, min(room, best_turn(player, state.table.levels[TOP].hours)))


def lead_with(state: RueState, player: Player, more_lamps: int) -> int:
    table = state.table
    points = table.points
    lamps = more_lamps - table.kings.cost.lamps
    mine = scoring.total(table, player) + points["gate"] + points["finish"]
    mine += lamps * (points["heavenly"] - points["empty_lamp"])
    return mine - max([scoring.total(table, other) for other in state.players if other is not player])


def best_turn(player: Player, hours: int) -> int:
    """The tiles that a turn of so many hours can put out after a new day."""
    long = min(hours, player.glasses[LONG] + player.spent_glasses[LONG])
    return 2 * long + min(hours - long, player.glasses[SHORT] + player.spent_glasses[SHORT])


def _within_means(table: Table, player: Player, gate: Gate) -> bool:
    """Whether the hourglasses that one owns can do a gate's work in a turn."""
    cost = gate.cost
    work = max(gate.steps, cost.bread + cost.lamps)
    return work <= best_turn(player, table.levels[gate.level].hours) and player.gate_count() >= gate.gates


def seller(table: Table, player: Player, good: int) -> int:
    """The nearest spot on this level that sells a good, or NOWHERE."""
    level = player.level
    best = NOWHERE
    for kind in (CART, MARKET, SHOP):
        spot = level.spot_of[kind]
        if spot == NOWHERE or not table.prices[kind][good]:
            continue
        if best == NOWHERE or level.distance(player.spot, spot) < level.distance(player.spot, best):
            best = spot
    return best


def missing_tile(player: Player, gate: Gate) -> int:
    """A lasting tile that a gate asks for, or a clock to keep its lamps; NOWHERE if none is missing."""
    for tile in gate.tiles:
        if not player.tiles[tile]:
            return MAP + tile
    # One side can do without a clock, if a single turn can fill it.
    one_turn = best_turn(player, player.level.hours) if gate.lamps[DAY] or gate.lamps[NIGHT] else 0
    for side in (DAY, NIGHT):
        if gate.lamps[side] and not player.has_clock(side):
            if gate.lamps[side] > one_turn:
                return DAY_CLOCK + side
            one_turn = 0
    return NOWHERE


def tile_source(table: Table, player: Player, good: int) -> int:
    """Where to get a lasting tile: the library with a card of its suit, or else wherever it is sold."""
    library = player.level.spot_of[LIBRARY]
    if library != NOWHERE and good < MAP + len(SUITS):
        for index in player.cards:
            if table.cards[index].suit == good - MAP:
                return library
    return seller(table, player, good)


def lacks_coins(player: Player, silver: int, gold: int) -> bool:
    return player.coins[SILVER] < silver or player.coins[GOLD] < gold


def holds_changer(table: Table, player: Player) -> bool:
    for index in player.cards:
        card = table.cards[index]
        if card.bench and player.tiles[card.suit]:
            return True
    return False


def effort(table: Table, player: Player, gate: Gate, idle: float) -> float:
    """Roughly how many turns a gate on this level would cost. Money counts as turns; `idle` turns are free."""
    if not _within_means(table, player, gate):
        return NEVER
    level = player.level
    cost = gate.cost
    coins = cost.coins
    price = coins[COPPER] + RATE * (coins[SILVER] + RATE * coins[GOLD])
    loaves = player.bread.owned()
    stops: list[int] = []
    waits = (
        max(gate.cards - len(player.cards), 0)
        + max(RATE * RATE * gate.gold - player.wealth(), 0) // level.income
    )
    if max(gate.steps, cost.bread) > loaves:
        stops.append(seller(table, player, BREAD))
        price += (max(gate.steps, cost.bread) - loaves) * table.prices[level.kinds[stops[-1]]][BREAD] // 2
    tile = missing_tile(player, gate)
    if tile != NOWHERE:
        stops.append(tile_source(table, player, tile))
        price += table.prices[level.kinds[stops[-1]]][tile] // 2  # the tile is of use afterwards
    if gate.alms > player.alms:
        stops.append(level.spot_of[HOMELESS])
        waits += gate.alms - player.alms - 1
    if lacks_coins(player, coins[SILVER], gold_for(gate)) and not holds_changer(table, player):
        stops.append(level.spot_of[BENCH])
    if NOWHERE in stops:
        return NEVER
    if gate.give_all:
        price += max(player.wealth(), gate.give_all) + 3 * loaves
    steps = cost.bread
    here = player.spot
    for stop in stops:
        steps += level.distance(here, stop)
        here = stop
    steps += max(level.distance(here, gate.spot), gate.steps)
    busy = waits + _lamp_turns(player, gate) + steps / pace(player)
    return max(busy - idle, 0.2 * busy) + 0.7 * price / level.income


def pace(player: Player) -> float:
    """Steps a turn, allowing for the new days between."""
    return 1.5 + 0.3 * min(player.bread.owned(), 2 * player.level.hours)


def lamps_wanted(player: Player, gate: Gate) -> int:
    """The lamps that a gate still needs put into play."""
    lamps = player.lamps
    unlit = max(gate.lamps[DAY] - lamps.rows[DAY], 0) + max(gate.lamps[NIGHT] - lamps.rows[NIGHT], 0)
    return unlit + max(gate.cost.lamps - lamps.active, 0)


def _lamp_turns(player: Player, gate: Gate) -> float:
    wanted = lamps_wanted(player, gate)
    return (wanted + max(wanted - player.lamps.reserve, 0)) / (2.0 * player.level.hours)


def every_aim(table: Table, player: Player) -> list[Aim]:
    """The way up, and each gate within reach on this level, the easiest first."""
    ranked = [
        (effort(table, player, gate, 0.0), gate.index)
        for gate in player.level.gates
        if gate is not None and not player.gates & gate.bit
    ]
    found = [at_gate(table.all_gates[index]) for turns, index in sorted(ranked) if turns < NEVER]
    return [way_up(player, 0), *found] if player.level.number < TOP else found
