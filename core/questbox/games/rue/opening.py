"""The opening position, and whatever `[setup]` changes in it."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.state import FINISHED, NOBODY
from questbox.engine.words import fold
from questbox.games.rue import turns
from questbox.games.rue.pieces import (
    COINS,
    COPPER,
    DAY_CLOCK,
    GLASSES,
    LEVELS,
    MAP,
    MARKET,
    OUTSIDE,
    SIDES,
    SUITS,
    TILES,
    TOP,
)
from questbox.games.rue.state import Player, RueState, Stock, empty_handed
from questbox.games.rue.table import Table

PLENTY: Final = 9999  # the most of anything that a setup may hand out


def start(table: Table, rng: Rng, setup: Setup, events: list[Event] | None) -> RueState:
    seats = len(table.names)
    drawn = rng.below(seats)
    first = drawn if setup.first == NOBODY else setup.first
    state = RueState(rng, table, [_equip(table, seat, rng) for seat in range(seats)], first, first)
    state.events = events
    if setup.given:
        _arrange(state, setup)
    if setup.over or state.ending:
        return state
    if events is not None:
        decks = ", ".join([f"{name} the {table.decks[seat].name}" for seat, name in enumerate(table.names)])
        text = f"The travellers are {decks}. {table.names[first]} goes first."
        state.tell("start", "rue.setup", text, {"player": table.names[first]})
    turns.begin_turn(state)
    return state


def _equip(table: Table, seat: int, rng: Rng) -> Player:
    player = empty_handed(table, seat)
    player.coins[COPPER] = table.start_copper
    player.bread.reserve = table.start_bread
    player.lamps.reserve = table.start_lamps
    player.glasses = table.bread_spaces.copy()
    player.deck = table.decks[seat].cards.copy()
    rng.shuffle(player.deck)
    return player


def _arrange(state: RueState, setup: Setup) -> None:
    table = state.table
    state.round = setup.section.number("round", 1, 1, table.max_rounds)
    for seat, fields in enumerate(setup.players):
        player = state.players[seat]
        _place(table, player, fields)
        _fill_treasury(table, player, fields)
        _deal_cards(table, seat, player, fields)
        if player.gates & table.kings.bit:
            if state.ending:
                raise fields.error(
                    "gates", "only one player can have the King's Gate, since it ends the game."
                )
            state.ending = FINISHED
    # Hourglasses pass between players, but only a loan adds one.
    for glass, name in enumerate(GLASSES):
        held = sum([player.glasses[glass] + player.spent_glasses[glass] for player in state.players])
        issued = table.bread_spaces[glass] * len(state.players)
        if held > issued:
            raise setup.section.error(
                "players", f"they have {held} {name} hourglasses, but {issued} are issued."
            )


def _place(table: Table, player: Player, fields: Section) -> None:
    """Gates, level and space. Whoever is put in the city without a word on gates has Seeker's Gate."""
    names = [gate.name for gate in table.all_gates]
    held = [table.all_gates[index] for index in fields.choices("gates", names, "gate")]
    for gate in held:
        if gate not in table.gates:
            raise fields.error("gates", f'the {gate.title} is not in a game with gates = "printed".')
        if player.gates & gate.bit:
            raise fields.error("gates", f"the {gate.title} is gained only once.")
        if len(held) <= gate.gates:
            raise fields.error("gates", f"the {gate.title} needs {gate.gates} other gates first.")
        player.gates |= gate.bit
    finished = table.kings in held
    usual = table.kings.level if finished else 1 if held or fields.has("space") else OUTSIDE
    level = player.level = table.levels[fields.number("level", usual, OUTSIDE, TOP)]
    if level.number != OUTSIDE and not fields.has("gates"):
        player.gates = table.seekers.bit
    inside = level.number != OUTSIDE
    if inside != bool(player.gates & table.seekers.bit) or (held and not inside):
        raise fields.error("gates", "everybody in the city has Seeker's Gate, and nobody outside has a gate.")
    spot = table.kings.spot if finished and level.number == usual else max(level.spot_of[MARKET], 0)
    space = fold(fields.text("space", ""))
    elsewhere = [other.number for other in table.levels[1:] if space in other.names]
    if space not in level.names and elsewhere:
        raise fields.error("space", f"'{space}' is on {LEVELS[elsewhere[0]]}: add level = {elsewhere[0]}.")
    player.spot = fields.choice("space", level.names, spot, "space")
    if finished and (level.number, player.spot) != (table.kings.level, table.kings.spot):
        raise fields.error("gates", "whoever has the King's Gate stands at it, since it ends the game.")


def _fill_treasury(table: Table, player: Player, fields: Section) -> None:
    player.coins = [fields.number(name, player.coins[coin], high=PLENTY) for coin, name in enumerate(COINS)]
    player.alms = fields.number("alms", 0, high=PLENTY)
    _fill_stock(player.bread, fields.section("bread"))
    _fill_stock(player.lamps, fields.section("lamps"))
    if player.lamp_room() < 0:
        raise fields.error("lamps", f"reserve and play hold {table.most_lamps} lamps at most.")
    reserve, spent = fields.section("hourglasses"), fields.section("spent_hourglasses")
    for glass, name in enumerate(GLASSES):
        player.spent_glasses[glass] = spent.number(name, 0, high=PLENTY)
        left = max(player.glasses[glass] - player.spent_glasses[glass], 0)
        player.glasses[glass] = reserve.number(name, left, high=PLENTY)
    for tile in fields.choices("tiles", [*TILES, "clock"], "tile"):
        player.add_tile(DAY_CLOCK if tile == len(TILES) else MAP + tile)


def _fill_stock(stock: Stock, fields: Section) -> None:
    """Tiles in play or spent are the player's starting ones first."""
    for side, name in enumerate(SIDES):
        stock.place(fields.number(name, 0, high=stock.spaces[side]), side)
    stock.spent = fields.number("spent", 0, high=PLENTY)
    stock.reserve = fields.number("reserve", max(stock.reserve - stock.spent, 0), high=PLENTY)


def _deal_cards(table: Table, seat: int, player: Player, fields: Section) -> None:
    player.cards = _pull(table, seat, player, fields, "cards")
    if len(player.cards) > table.hand:
        raise fields.error("cards", f"at most {table.hand} cards are in play.")
    player.spent_cards = _pull(table, seat, player, fields, "spent_cards")
    draws = _pull(table, seat, player, fields, "deck")
    player.deck.extend(reversed(draws))


def _pull(table: Table, seat: int, player: Player, fields: Section, key: str) -> list[int]:
    """Take cards out of the deck. The name of a suit stands for any card of it."""
    words = [*table.card_names, *SUITS]
    wanted = fields.choices(key, words, "card")
    pulled = [0] * len(wanted)
    # Named cards come out first, so that a suit cannot take one that is asked for by name.
    for choice, at in sorted([(choice, at) for at, choice in enumerate(wanted)]):
        suit = choice - len(table.cards)
        fitting = [card for card in player.deck if card == choice or table.cards[card].suit == suit]
        if not fitting:
            raise fields.error(key, f"the {table.decks[seat].name} deck has too few '{words[choice]}' cards.")
        player.deck.remove(fitting[0])
        pulled[at] = fitting[0]
    return pulled
