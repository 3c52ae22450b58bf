"""Choosing what to work towards: a gate on this level, or a waypoint."""

from typing import Final

from questbox.games.rue import pieces, places, scoring
from questbox.games.rue.city import TOP, Space
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Gate
from questbox.games.rue.pieces import BREAD, CLOCKS, DAY, GOLD, NIGHT, SIDES, SILVER, Good
from questbox.games.rue.state import Player, RueState

CARD_INCOME: Final = 3  # the copper that cards add to a turn
NEVER: Final = 1000.0  # the effort of what cannot be done on this level


class Style:
    """A way to play. The defaults were tuned in self-play; tools/rue/playtest.py tries the extremes."""

    def __init__(self) -> None:
        self.patience = [0.0, 1.3, 0.5, 0.0]  # by level: the turns that a gate may take while one is ahead
        self.cushion = [0, 0, 0, 0]  # by level: the lead, after finishing, that counts as being ahead
        self.loaves = [0, 4, 5, 5]  # by level: the bread worth owning
        self.slack = 0.35  # how far the turns of saving for the toll add to patience
        self.nerve = 1.5  # the turns by which a rival must be nearer to the end to be a threat
        self.hurry = 70  # the round from which any finish will do
        self.gives = True  # whether to earn a bed with a gift
        self.watches = True  # whether to look who has taken a purse, or will
        self.holds_on = True  # whether to pass the Camel Gate by, where it would pay the one rival's way
        self.greed = 0.6  # the turns that a purse is worth, for each turn of income in it
        self.lingering = 1.0  # patience on the last level, while saving for the King's Gate


class Aim:
    """A space to reach, and the silver and gold to bring. With no gate, it is a waypoint to cross."""

    def __init__(self, space: Space, gate: Gate | None, silver: int, gold: int) -> None:
        self.space = space
        self.gate = gate
        self.silver = silver
        self.gold = gold
        self.last_resort = False  # finish even without winning

    def price(self, rate: int) -> int:
        copper = 0 if self.gate is None else self.gate.cost.copper
        return copper + rate * (self.silver + rate * self.gold)


def gold_for(gate: Gate) -> int:
    return max(gate.gold, gate.cost.gold)


def at_gate(player: Player, gate: Gate) -> Aim:
    return Aim(player.level.space_of[gate], gate, gate.cost.silver, gold_for(gate))


def way_up(player: Player, gold: int) -> Aim:
    return Aim(player.level.space_of[places.UP], None, player.level.toll_up, gold)


def choose_aim(state: RueState, player: Player, style: Style) -> Aim:
    config = state.config
    level = player.level.number
    may_finish = len(player.gates) >= config.kings.gates
    hurried = state.round >= style.hurry
    ahead = may_finish and (hurried or _is_ahead(state, player, style))
    best: Gate | None = None
    saving = saving_turns(config, player)
    idle = style.slack * saving if ahead else 0.0
    patience = style.lingering if saving and level == config.kings.level else style.patience[level]
    least = (0.0 if hurried else patience) if ahead else NEVER
    for gate in player.level.gates if least else []:
        if gate.give_all and style.holds_on and _would_arm_the_rival(state, player):
            continue
        if gate is not config.kings and gate not in player.gates:
            turns = effort(config, player, gate, idle)
            if gate.purse and turns < NEVER and (not style.watches or is_first_at(state, player, gate)):
                turns -= style.greed * config.rate * gate.purse / player.level.income
            if turns < least:
                best, least = gate, turns
    if best is not None:
        return at_gate(player, best)
    elsewhere = None if ahead else _other_level(config, player)
    if elsewhere is not None:
        return elsewhere
    if level != config.kings.level:
        return way_up(player, 0) if level < config.kings.level else _way_down(player)
    aim = at_gate(player, config.kings)
    aim.last_resort = hurried or not ahead
    return aim


def _would_arm_the_rival(state: RueState, player: Player) -> bool:
    """In the short game of two, whoever gives all away here loses the race for a purse above."""
    if len(state.players) > 2 or len(player.level.gates) > 1:
        return False
    return any(gate.level > player.level.number and state.purse_at(gate) for gate in state.config.gates)


def is_first_at(state: RueState, player: Player, gate: Gate) -> bool:
    """Whether a gate's purse is still there, and no rival is clearly nearer to gaining it."""
    if not state.purse_at(gate):
        return False
    return not rival_is_nearer(state, player, gate, effort(state.config, player, gate, 0.0))


def rival_is_nearer(state: RueState, player: Player, gate: Gate, own_effort: float) -> bool:
    if own_effort <= 1:
        return False
    for rival in state.players:
        near = rival is not player and rival.level is player.level
        if near and effort(state.config, rival, gate, 0.0) < own_effort - 1:
            return True
    return False


def saving_turns(config: RueConfig, player: Player) -> float:
    """The turns of income that the way up, or on the last level the King's Gate, still needs."""
    level = player.level
    due = config.kings.cost.worth if level.number == config.kings.level else config.rate * level.toll_up
    return max(due - player.wealth(), 0) / level.income


def turns_to_finish(config: RueConfig, player: Player) -> float:
    """Roughly, for one who goes straight for the King's Gate."""
    turns = 0.0 if len(player.gates) >= config.kings.gates else 1.0
    purse = player.wealth()
    for level in config.levels[player.level.number : config.kings.level]:
        toll = config.rate * level.toll_up
        saving = max(toll - purse, 0) / (level.income + CARD_INCOME)
        purse = max(purse - toll, 0)
        walk = 2.0
        if level is player.level and not level.outside:
            walk = player.space.distance(level.space_of[places.UP]) / pace(player)
        turns += max(saving, walk) + 0.2 * min(saving, walk) + 0.5
    last = config.levels[config.kings.level]
    walk = player.space.distance(last.space_of[config.kings]) / pace(player) if player.level is last else 1.5
    return turns + max(walk, (config.kings.cost.worth - purse) / (last.income + CARD_INCOME))


def _is_ahead(state: RueState, player: Player, style: Style) -> bool:
    """Whether finishing would win, and no rival who would win by finishing is clearly nearer to it."""
    if finishing_lead(state, player) <= style.cushion[player.level.number]:
        return False
    mine = turns_to_finish(state.config, player)
    for rival in state.players:
        nearer = rival is not player and turns_to_finish(state.config, rival) < mine - style.nerve
        if nearer and finishing_lead(state, rival) > 0:
            return False
    return True


def _way_down(player: Player) -> Aim:
    return Aim(player.level.space_of[places.DOWN], None, 0, 0)


def _other_level(config: RueConfig, player: Player) -> Aim | None:
    """The way to more gates: up for choice, with the gold that a level without a bench will ask."""
    level = player.level.number
    above = below = False
    gold = 0
    for gate in config.gates:
        if gate in player.gates or gate is config.kings or not _within_means(config, player, gate):
            continue
        if gate.level > level:
            above = True
            if gate.level == level + 1 and places.BENCH not in config.levels[gate.level].space_of:
                gold += gold_for(gate)
        else:
            below = True
    if above:
        return way_up(player, gold)
    return _way_down(player) if below and level > 1 else None


def finishing_lead(state: RueState, player: Player) -> int:
    """The lead over the best of the others on gaining the King's Gate after one more turn of lighting lamps."""
    room = player.lamps.placeable(pieces.EITHER)
    return lead_with(state, player, min(room, best_turn(player, state.config.levels[TOP].hours)))


def lead_with(state: RueState, player: Player, more_lamps: int) -> int:
    config = state.config
    points = config.points
    lamps = more_lamps - config.kings.cost.lamps
    mine = scoring.total(config, player) + points["gate"] + points["finish"]
    mine += lamps * (points["heavenly"] - points["empty_lamp"])
    return mine - max([scoring.total(config, other) for other in state.players if other is not player])


def best_turn(player: Player, hours: int) -> int:
    """The tiles that a turn of so many hours can put out after a new day."""
    long = min(hours, player.long.owned())
    return 2 * long + min(hours - long, player.short.owned())


def _within_means(config: RueConfig, player: Player, gate: Gate) -> bool:
    """Whether the hourglasses that one owns can do a gate's work in a turn."""
    cost = gate.cost
    work = max(gate.steps * config.step_bread, cost.bread + cost.lamps)
    return work <= best_turn(player, config.levels[gate.level].hours) and len(player.gates) >= gate.gates


def seller(config: RueConfig, player: Player, good: Good) -> Space | None:
    """The nearest space on this level that sells a good."""
    best: Space | None = None
    for place in (places.CART, places.MARKET, places.SHOP):
        space = player.level.space_of.get(place)
        if space is None or good not in config.prices[place]:
            continue
        if best is None or player.space.distance(space) < player.space.distance(best):
            best = space
    return best


def missing_tile(player: Player, gate: Gate) -> Good | None:
    """A lasting tile that a gate asks for, or a clock to keep its lamps, if one is missing."""
    for tile in gate.tiles:
        if not player.has[tile]:
            return tile
    # One side can do without a clock, if a single turn can fill it.
    one_turn = best_turn(player, player.level.hours) if gate.lamps[DAY] or gate.lamps[NIGHT] else 0
    for side in SIDES:
        if gate.lamps[side] and not player.has_clock(side):
            if gate.lamps[side] > one_turn:
                return CLOCKS[side]
            one_turn = 0
    return None


def tile_source(config: RueConfig, player: Player, tile: Good) -> Space | None:
    """Where to get a lasting tile: the library with a card of its suit, or else wherever it is sold."""
    if places.LIBRARY in player.level.space_of and any(card.suit == tile for card in player.cards):
        return player.level.space_of[places.LIBRARY]
    return seller(config, player, tile)


def lacks_coins(player: Player, silver: int, gold: int) -> bool:
    return player.has[SILVER] < silver or player.has[GOLD] < gold


def holds_changer(player: Player) -> bool:
    return any(card.bench and player.has[card.suit] for card in player.cards)


def effort(config: RueConfig, player: Player, gate: Gate, idle: float) -> float:
    """Roughly how many turns a gate on this level would cost. Money counts as turns; `idle` turns are free."""
    if not _within_means(config, player, gate):
        return NEVER
    level = player.level
    cost = gate.cost
    price = cost.worth
    loaves = player.bread.owned()
    stops: list[Space | None] = []
    waits = max(gate.cards - len(player.cards), 0)
    waits += max(config.rate * config.rate * gate.gold - player.wealth(), 0) // level.income
    needed = max(gate.steps * config.step_bread, cost.bread)
    if needed > loaves:
        stops.append(seller(config, player, BREAD))
        price += (needed - loaves) * _price_at(config, stops[-1], BREAD) // 2
    tile = missing_tile(player, gate)
    if tile is not None:
        stops.append(tile_source(config, player, tile))
        price += _price_at(config, stops[-1], tile) // 2  # the tile is of use afterwards
    if gate.alms > player.alms:
        stops.append(level.space_of.get(places.HOMELESS))
        waits += gate.alms - player.alms - 1
    if lacks_coins(player, cost.silver, gold_for(gate)) and not holds_changer(player):
        stops.append(level.space_of.get(places.BENCH))
    if gate.give_all:
        price += max(player.wealth(), gate.least_worth) + 3 * loaves
    steps = cost.bread
    here = player.space
    for stop in stops:
        if stop is None:
            return NEVER
        steps += here.distance(stop)
        here = stop
    steps += max(here.distance(level.space_of[gate]), gate.steps)
    busy = waits + _lamp_turns(player, gate) + steps / pace(player)
    return max(busy - idle, 0.2 * busy) + 0.7 * price / level.income


def _price_at(config: RueConfig, space: Space | None, good: Good) -> int:
    return 0 if space is None else config.prices[space.place].get(good, 0)


def pace(player: Player) -> float:
    """Steps a turn, allowing for the new days between."""
    return 1.5 + 0.3 * min(player.bread.owned(), 2 * player.level.hours)


def lamps_wanted(player: Player, gate: Gate) -> int:
    """The lamps that a gate still needs put into play."""
    if not (gate.lamps[DAY] or gate.lamps[NIGHT] or gate.cost.lamps):
        return 0
    return player.unlit(gate, DAY) + player.unlit(gate, NIGHT) + max(gate.cost.lamps - player.lamps.active, 0)


def _lamp_turns(player: Player, gate: Gate) -> float:
    wanted = lamps_wanted(player, gate)
    return (wanted + max(wanted - player.lamps.reserve, 0)) / (2.0 * player.level.hours)


def every_aim(config: RueConfig, player: Player) -> list[Aim]:
    """The way up, and each gate within reach on this level, the easiest first."""
    wanted = [gate for gate in player.level.gates if gate not in player.gates]
    ranked = [(effort(config, player, gate, 0.0), gate.id) for gate in wanted]
    found = [at_gate(player, config.all_gates[index]) for turns, index in sorted(ranked) if turns < NEVER]
    return [way_up(player, 0), *found] if player.level.number < TOP else found
