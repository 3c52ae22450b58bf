"""Gaining gates.

The arguments of a `gate` move are the gate, the side, the heir who takes what no share names (or NOBODY),
and then five numbers for each share: a seat, and its copper, silver, gold and bread.
"""

from typing import Final

from questbox.engine.errors import MoveError
from questbox.engine.state import FINISHED, NOBODY
from questbox.engine.words import counted, listing
from questbox.games.rue import costs, hours, turns
from questbox.games.rue.components import Gate
from questbox.games.rue.pieces import (
    BREAD,
    COPPER,
    DAY,
    EITHER,
    GOLD,
    GOODS,
    LAMP,
    LEVELS,
    MARKET,
    NIGHT,
    NOWHERE,
    OUTSIDE,
    SIDES,
    SILVER,
    SUITS,
    TILES,
    amount_of,
    bundle,
)
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.wording import gate_demand

SHARE: Final = 5


def qualifies(player: Player, gate: Gate, walked: int) -> bool:
    """Whether a player meets all that a gate asks, but for its lamps and its cost."""
    for tile in gate.tiles:
        if not player.tiles[tile]:
            return False
    return (
        player.coins[GOLD] >= gate.gold
        and player.alms >= gate.alms
        and walked >= gate.steps
        and len(player.cards) >= gate.cards
        and (not gate.gates or player.gate_count() >= gate.gates)
        and (not gate.give_all or player.wealth() >= gate.give_all)
    )


def can_gain(state: RueState, gate: Gate, side: int) -> bool:
    """Whether the mover, standing at a gate, can gain it."""
    player = state.mover
    if player.gates & gate.bit:
        return False
    if not qualifies(player, gate, state.walked) or not costs.can_meet(state, gate.cost, side):
        return False
    row = dark_row(player, gate)
    if row == NOWHERE:
        return True
    # The move itself can fill one row, unless it must put out tiles for a cost as well.
    if row == EITHER or 1 - row in (side, state.side) or gate.cost.bread or gate.cost.lamps:
        return False
    return gate.lamps[row] - player.lamps.rows[row] <= min(hours.capacity(state), player.lamps.reserve)


def dark_row(player: Player, gate: Gate) -> int:
    """The side that has too few lamps for a gate: EITHER if both have, NOWHERE if neither has."""
    lit = player.lamps.rows
    if lit[DAY] < gate.lamps[DAY]:
        return EITHER if lit[NIGHT] < gate.lamps[NIGHT] else DAY
    return NIGHT if lit[NIGHT] < gate.lamps[NIGHT] else NOWHERE


def lacks(player: Player, gate: Gate, walked: int) -> list[str]:
    """What a gate still needs from a player, each in a word or two. Bread and lamps count once in play."""
    lit = player.lamps.rows
    due = gate.cost.amounts()
    near = player.level.number == gate.level  # this turn's tiles and steps are of no use on another level
    held = [player.wealth(), player.coins[SILVER], player.coins[GOLD]]
    held += [player.bread.active, player.lamps.active] if near else [0, 0]
    gaps = [
        (gate.gates - player.gate_count(), "gate", ""),
        (gate.lamps[DAY] - lit[DAY], f"{SIDES[DAY]} lamp", ""),
        (gate.lamps[NIGHT] - lit[NIGHT], f"{SIDES[NIGHT]} lamp", ""),
        (gate.gold - player.coins[GOLD], GOODS[GOLD], GOODS[GOLD]),
        (gate.alms - player.alms, "alms", "alms"),
        (gate.steps - (walked if near else 0), "step", ""),
        (gate.cards - len(player.cards), "card", ""),
        (gate.give_all - player.wealth(), GOODS[COPPER], GOODS[COPPER]),
    ]
    words = [TILES[tile] for tile in gate.tiles if not player.tiles[tile]]
    words += [counted(gap, one, many) for gap, one, many in gaps if gap > 0]
    return words + [
        amount_of(due[good] - held[good], good) for good in range(LAMP + 1) if due[good] > held[good]
    ]


def check_gate(state: RueState, args: tuple[int, ...]) -> None:
    player = state.mover
    gate, side = state.table.all_gates[args[0]], args[1]
    if player.gates & gate.bit:
        raise MoveError(f"You have the {gate.title} already.", "rue.gates")
    if player.level.number != gate.level:
        raise MoveError(f"The {gate.title} is on {LEVELS[gate.level]}.", "rue.gates")
    if player.spot != gate.spot:
        raise MoveError(f"You must stand at the {gate.title}: 'go {gate.name}'.", "rue.gates")
    hours.check_side(state, side)
    if not can_gain(state, gate, side):
        raise MoveError(f"For the {gate.title}, {gate_demand(gate)}; {_why_not(state, gate)}.", gate.rule)
    if gate.give_all:
        _check_shares(state, gate, args)


def _why_not(state: RueState, gate: Gate) -> str:
    player = state.mover
    row = dark_row(player, gate)
    if row == NOWHERE and qualifies(player, gate, state.walked):
        return costs.why_not(state, gate.cost)
    problem = f"you lack {listing(lacks(player, gate, state.walked))}"
    if row == EITHER:
        return f"{problem}; a turn fills only one side, so keep the other with a clock"
    if gate.level == OUTSIDE:
        return f"{problem}; each turn, 'put' a tile and 'draw' for the map"
    if row == NOWHERE:
        suits = [TILES[tile] for tile in gate.tiles if tile < len(SUITS) and not player.tiles[tile]]
        return f"{problem}; use a {suits[0]} card in a library to earn the tile" if suits else problem
    if state.side == 1 - row:
        return f"{problem}, and this turn's tiles go on the {SIDES[state.side]} side"
    gap = gate.lamps[row] - player.lamps.rows[row]
    if gap > min(hours.capacity(state), player.lamps.reserve):
        return f"{problem}; {hours.why_short(state, 0, player.lamps.active + gap)}"
    return f"{problem}: 'put {gap} lamps {SIDES[row]}'"


def earthly_treasury(player: Player) -> list[int]:
    """What the Camel Gate shares out, in the order of GOODS."""
    return [*player.coins, player.bread.owned() - player.lent_bread]


def _shares(state: RueState, args: tuple[int, ...]) -> list[list[int]]:
    """What each seat gets. The mover's own entry is what the move leaves unshared, which may be negative."""
    shares = [[0] * (BREAD + 1) for _ in state.players]
    left = shares[state.turn] = earthly_treasury(state.mover)
    for start in range(3, len(args), SHARE):
        for good in range(BREAD + 1):
            shares[args[start]][good] += args[start + 1 + good]
            left[good] -= args[start + 1 + good]
    if args[2] != NOBODY and min(left) >= 0:
        for good in range(BREAD + 1):
            shares[args[2]][good] += left[good]
            left[good] = 0
    return shares


def _check_shares(state: RueState, gate: Gate, args: tuple[int, ...]) -> None:
    if state.turn == args[2] or state.turn in args[3::SHARE]:
        raise MoveError("All of it goes to the other players; you keep no share.", gate.rule)
    if any(_shares(state, args)[state.turn]):
        others = [player.name for player in state.players if player is not state.mover]
        raise MoveError(
            f"Share out exactly {bundle(earthly_treasury(state.mover))}: 'gate {gate.name} {others[0]}' gives "
            f"all to one player, and 'gate {gate.name} {others[0]} 5 copper, {others[-1]} rest' divides it.",
            gate.rule,
        )


def _give_all(state: RueState, gate: Gate, args: tuple[int, ...]) -> None:
    player = state.mover
    for seat, share in enumerate(_shares(state, args)):
        other = state.players[seat]
        for coin in range(BREAD):
            other.coins[coin] += share[coin]
        other.bread.reserve += share[BREAD]
        if state.events is not None and any(share):
            goods = {GOODS[good]: amount for good, amount in enumerate(share) if amount}
            state.narrate(
                "give", gate.rule, f"gives {other.name} {bundle(share)}.", to=other.name, goods=goods
            )
    player.coins = [0, 0, 0]
    player.bread.lift(player.bread.active)
    player.bread.reserve = player.bread.spent = player.lent_bread = 0


def gain(state: RueState, args: tuple[int, ...]) -> None:
    player = state.mover
    table = state.table
    gate = table.all_gates[args[0]]
    row = dark_row(player, gate)
    if row != NOWHERE:
        hours.put(state, LAMP, gate.lamps[row] - player.lamps.rows[row], row, EITHER)
    costs.meet(state, gate.cost, args[1])
    player.spent_cards += player.cards[: gate.cards]
    player.cards = player.cards[gate.cards :]
    if gate.give_all:
        _give_all(state, gate, args)
    player.gates |= gate.bit
    if state.tally is not None:
        state.count(f"gate: {gate.name}")
    if state.events is not None:
        verse = f" ({gate.verse})" if gate.verse else ""
        sequel = " and enters the city, at the market" if gate.level == OUTSIDE else ""
        sequel = ", and the game is over" if gate is table.kings else sequel
        state.narrate("gate", gate.rule, f"gains the {gate.title}{verse}{sequel}!", gate=gate.name)
    if gate is table.kings:
        state.ending = FINISHED
    elif gate is table.seekers:
        player.level = table.levels[1]
        player.spot = player.level.spot_of[MARKET]
        turns.sweep(state, False)
        turns.new_day(state)
        turns.pass_turn(state)
