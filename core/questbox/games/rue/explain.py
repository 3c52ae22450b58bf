"""A few words on what a listed move does."""

from typing import Final

from questbox.engine.move import Move
from questbox.engine.words import counted
from questbox.games.rue import gates, hours, places
from questbox.games.rue.pieces import (
    BREAD,
    COPPER,
    LAMP,
    LEVELS,
    LONG,
    OUTSIDE,
    SHORT,
    SILVER,
    STREET,
    SUITS,
    UP,
    amount_of,
    bundle,
    hourglasses,
)
from questbox.games.rue.state import RueState
from questbox.games.rue.wording import card_gain, wares

PURPOSES: Final = {
    "chapel": "a free lamp",
    "library": "use any card, earn its tile",
    "bench": "change money",
    "inn": "a new day",
    "homeless": "give alms",
    "fountain": "spent lamps back",
}
PLAIN: Final = {
    "discard": "throw out the cards whose tile you lack",
    "pray": "a free lamp for your reserve",
    "light": "put a lamp into play, for no hourglass",
    "refill": "spent lamps go back to your reserve",
    "rest": "skip this turn; spent bread and hourglasses come back",
}


def explain(state: RueState, move: Move) -> str:
    player = state.mover
    table = state.table
    verb, args = move.verb, move.args
    if verb == "draw":
        return (
            "a free card" if player.level.number != OUTSIDE else "ends your turn, unless you can then enter"
        )
    if verb == "go":
        return f"{counted(player.level.distance(player.spot, args[0]), 'step')}: {_purpose(state, args[0])}"
    if verb == "put":
        kept = player.level.number == OUTSIDE or player.has_clock(args[2])
        return f"{_hours(state, args[1])}; in play {'until used' if kept else 'for this turn only'}"
    if verb == "take":
        return f"{_hours(state, args[0])}; into your reserve"
    if verb == "use":
        card = table.cards[args[0]]
        price = f"pay {bundle(card.cost.amounts())}: " if any(card.cost.amounts()) else ""
        return (
            price + card_gain(card) + ("" if player.tiles[card.suit] else f"; earns the {SUITS[card.suit]}")
        )
    if verb == "gate":
        return _gate(state, args)
    if verb == "cross":
        amount, coin = places.toll(player)
        level = player.level.number + (1 if player.place() == UP else -1)
        return f"pay {amount_of(amount, coin)} for {LEVELS[level]}; ends your turn"
    if verb == "buy":
        return f"for {args[1] * table.prices[player.place()][args[0]]} copper"
    if verb == "change":
        return f"get {amount_of(places.changed(args[0], args[1], args[2]), args[2])}"
    if verb == "sleep":
        return f"pay {table.inn_fee} copper; spent bread and hourglasses come back"
    if verb == "alms":
        gift = amount_of(1, BREAD) if args[0] == BREAD else amount_of(table.alms_copper, COPPER)
        return f"give {gift}, get {amount_of(table.alms_lamps, LAMP)}"
    if verb == "end":
        return "end your turn" + (", and spend what clocks would keep" if args[0] else "")
    return PLAIN.get(verb, "")


def _hours(state: RueState, amount: int) -> str:
    glasses = state.mover.glasses
    short, long = hours.pick_glasses(amount, glasses[SHORT], glasses[LONG])
    return hourglasses(short + long)


def _gate(state: RueState, args: tuple[int, ...]) -> str:
    table = state.table
    gate = table.all_gates[args[0]]
    points = table.points["gate"]
    if gate is table.kings:
        return f"{points + table.points['finish']} points, and the game ends"
    if gate.give_all:
        return f"{points} points; {table.names[args[2]]} gets all your bread and crosses"
    return f"{points} points" + (", and you enter the city" if gate is table.seekers else "")


def _purpose(state: RueState, spot: int) -> str:
    player = state.mover
    level = player.level
    gate = level.gates[spot]
    name = level.names[spot]
    if gate is not None:
        if player.gates & gate.bit:
            return "a gate that you have"
        needs = ", ".join(gates.lacks(player, gate, state.walked + level.distance(player.spot, spot)))
        return f"a gate; needs {needs}" if needs else "a gate that you can gain"
    if name in ("up", "down"):
        return (
            f"toll {amount_of(level.toll_up, SILVER) if name == 'up' else amount_of(level.toll_down, COPPER)}"
        )
    if level.kinds[spot] == STREET:
        return "a plain street"
    return PURPOSES.get(name) or wares(state.table, level.kinds[spot])
