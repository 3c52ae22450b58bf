"""What a gate asks, and what a player still lacks for it."""

from questbox.engine.words import counted, listing
from questbox.games.rue import pieces
from questbox.games.rue.actions import costs, hours
from questbox.games.rue.edition import Gate
from questbox.games.rue.pieces import BREAD, COPPER, DAY, EITHER, GOLD, LAMP, NIGHT, SIDE_NAMES, Side
from questbox.games.rue.state import Player, RueState


def can_gain(state: RueState, gate: Gate, side: Side = EITHER) -> bool:
    """Whether the mover, standing at a gate, can gain it."""
    player = state.mover
    if gate in player.gates or not _qualifies(state, gate) or not costs.can_meet(state, gate.cost, side):
        return False
    dark = player.dark_sides(gate)
    if not dark:
        return True
    # The move itself can fill one row, unless it must put out tiles for a cost as well.
    if len(dark) > 1 or pieces.OPPOSITE[dark[0]] in (side, state.side) or gate.cost.bread or gate.cost.lamps:
        return False
    return _can_light(state, player.unlit(gate, dark[0]))


def _qualifies(state: RueState, gate: Gate) -> bool:
    """Whether the mover meets all that a gate asks, but for its lamps and its cost."""
    player = state.mover
    for tile in gate.tiles:
        if not player.has[tile]:
            return False
    return (
        player.has[GOLD] >= gate.gold
        and player.alms >= gate.alms
        and state.walked >= gate.steps
        and len(player.cards) >= gate.cards
        and len(player.gates) >= gate.gates
        and (not gate.give_all or player.wealth() >= gate.least_worth)
    )


def _can_light(state: RueState, lamps: int) -> bool:
    return lamps <= min(hours.capacity(state), state.mover.lamps.reserve)


def lacks(player: Player, gate: Gate, walked: int) -> list[str]:
    """What a gate still needs from a player, each in a word or two. Bread and lamps count once in play."""
    near = player.level.number == gate.level  # this turn's tiles and steps are of no use on another level
    held = player.coins()
    held[COPPER] = player.wealth()
    held[BREAD], held[LAMP] = (player.bread.active, player.lamps.active) if near else (0, 0)
    gaps = [
        (gate.gates - len(player.gates), "gate", ""),
        (player.unlit(gate, DAY), "day lamp", ""),
        (player.unlit(gate, NIGHT), "night lamp", ""),
        (gate.gold - held[GOLD], "gold", "gold"),
        (gate.alms - player.alms, "alms", "alms"),
        (gate.steps - (walked if near else 0), "step", ""),
        (gate.cards - len(player.cards), "card", ""),
        (gate.least_worth - held[COPPER], "copper", "copper"),
    ]
    words = pieces.names([tile for tile in gate.tiles if not player.has[tile]])
    words += [counted(gap, one, many) for gap, one, many in gaps if gap > 0]
    due = gate.cost.goods
    return words + [pieces.amount_of(due[good] - held[good], good) for good in due if due[good] > held[good]]


def why_not(state: RueState, gate: Gate) -> str:
    """Why the mover cannot gain the gate where they stand, and what to do about it."""
    player = state.mover
    dark = player.dark_sides(gate)
    if not dark and _qualifies(state, gate):
        return costs.why_not(state, gate.cost)
    problem = f"you lack {listing(lacks(player, gate, state.walked))}"
    if len(dark) > 1 and state.config.chapters.clocks:
        return f"{problem}; a turn fills only one side, so keep the other with a clock"
    if player.level.outside:
        return f"{problem}; each turn, 'put' a tile and 'draw' for the map"
    if not dark:
        suits = pieces.names([tile for tile in gate.tiles if tile in pieces.SUITS and not player.has[tile]])
        return f"{problem}; use a {suits[0]} card in a library to earn the tile" if suits else problem
    if dark[0] not in state.open_sides():
        return f"{problem}, and this turn's tiles go on the {SIDE_NAMES[state.side]} side"
    gap = player.unlit(gate, dark[0])
    if not _can_light(state, gap):
        return f"{problem}; {costs.why_short(state, 0, player.lamps.active + gap)}"
    return f"{problem}: 'put {gap} lamps {SIDE_NAMES[dark[0]]}'"
