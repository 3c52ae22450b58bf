"""The opening position, and whatever `[setup]` changes in it."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.state import FINISHED
from questbox.engine.words import fold
from questbox.games.rue import pieces, places
from questbox.games.rue.actions import turns
from questbox.games.rue.city import OUTSIDE, TOP
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card, Deck, Gate
from questbox.games.rue.pieces import NAMES, TILES
from questbox.games.rue.state import Player, RueState, empty_handed
from questbox.games.rue.treasury import Stock

PLENTY: Final = 9999  # the most of anything that a setup may hand out


def start(config: RueConfig, rng: Rng, setup: Setup, events: list[Event] | None) -> RueState:
    drawn = rng.choice(config.seats)
    first = drawn if setup.first == NOBODY else setup.first
    state = RueState(config, rng, first, [_equip(config, seat, first, rng) for seat in config.seats])
    state.events = events
    if setup.given:
        _arrange(state, setup)
    if setup.over or state.ending:
        return state
    if events is not None:
        decks = ", ".join([f"{state.name(seat)} the {config.decks[seat].name}" for seat in config.seats])
        event = state.narrate(
            first, "start", "rue.setup", "goes first.", lead=f"The travellers are {decks}. "
        )
        event.also_from("rue.decks")
        _tell_differences(state)
        _tell_extra_copper(state, setup)
    turns.begin_turn(state)
    return state


def _tell_differences(state: RueState) -> None:
    """Announce how this game differs from edition 1."""
    config = state.config
    for played, rule, chapter in (
        (config.chapters.camel_gate, "rue.camel-gate", "the Camel Gate"),
        (config.chapters.clocks, "rue.clock", "clocks"),
        (config.chapters.gifts, "rue.give", "gifts"),
    ):
        if not played:
            state.tell("custom", rule, f"This game is played without {chapter}.")
    if any(gate.purse for gate in config.gates):
        state.tell(
            "custom", "rue.purses", "Purses of silver wait at the gates, for whoever gains them first."
        )
    if config.hospitality:
        text = f"In the city, a gift of {config.hospitality} copper to another player earns you a new day."
        state.tell("custom", "rue.hospitality", text)
    if config.welcome_map:
        state.tell("custom", "rue.welcome", "Whoever enters the city first sends the others a map.")
    if config.morning_bread:
        text = (
            f"In the city, a day dawns when you begin a turn with under {config.morning_bread} unspent bread."
        )
        state.tell("custom", "rue.morning", text)


def _extra_copper(config: RueConfig, seat: SeatId, first: SeatId) -> int:
    return config.extra_copper[(seat - first) % len(config.seats)]


def _tell_extra_copper(state: RueState, setup: Setup) -> None:
    seats = state.config.seats
    for seat in seats[state.first :] + seats[: state.first]:
        extra = _extra_copper(state.config, seat, state.first)
        if extra and not (setup.given and setup.players[seat].has("copper")):
            deed = f"gets {extra} more copper, for a fair start."
            state.narrate(seat, "fair-start", "rue.fair-start", deed, {"copper": extra})


def _equip(config: RueConfig, seat: SeatId, first: SeatId, rng: Rng) -> Player:
    player = empty_handed(config, seat)
    player.has[pieces.COPPER] = config.start_copper + _extra_copper(config, seat, first)
    player.bread.reserve = config.start_bread
    player.lamps.reserve = config.start_lamps
    for glass, amount in config.glasses.items():
        player.receive(glass, amount)
    player.deck = config.decks[seat].cards.copy()
    rng.shuffle(player.deck)
    return player


def _arrange(state: RueState, setup: Setup) -> None:
    config = state.config
    state.round = setup.section.number("round", 1, 1, config.max_rounds)
    for player, deck, fields in zip(state.players, config.decks, setup.players, strict=True):
        player.gates = _read_gates(config, fields)
        _place(config, player, fields)
        _fill_treasury(config, player, fields)
        _deal_cards(config, deck, player, fields)
        if config.kings in player.gates:
            if state.ending:
                problem = "only one player can have the King's Gate, since it ends the game."
                raise fields.error("gates", problem)
            state.ending = FINISHED
    # Hourglasses pass between players, but only a loan adds one.
    for glass, each in config.glasses.items():
        held = sum([player.glass(glass).owned() for player in state.players])
        issued = each * len(state.players)
        if held > issued:
            problem = f"they have {held} {NAMES[glass]} hourglasses, but {issued} are issued."
            raise setup.section.error("players", problem)


def _read_gates(config: RueConfig, fields: Section) -> set[Gate]:
    names = [gate.name for gate in config.all_gates]
    held = [config.all_gates[index] for index in fields.choices("gates", names, "gate")]
    for position, gate in enumerate(held):
        if gate not in config.gates and gate.printed:
            raise fields.error("gates", f"this game is played without the {gate.title}.")
        if gate not in config.gates:
            raise fields.error("gates", f'the {gate.title} is not in a game with gates = "printed".')
        if gate in held[:position]:
            raise fields.error("gates", f"the {gate.title} is gained only once.")
        if len(held) <= gate.gates:
            raise fields.error("gates", f"the {gate.title} needs {gate.gates} other gates first.")
    return set(held)


def _place(config: RueConfig, player: Player, fields: Section) -> None:
    """Set a player's level and space. One who is put in the city with no `gates` gets Seeker's Gate."""
    kings = config.kings
    finished = kings in player.gates
    usual = OUTSIDE
    if finished:
        usual = kings.level
    elif player.gates or fields.has("space"):
        usual = 1
    level = player.level = config.levels[fields.number("level", usual, OUTSIDE, TOP)]
    if not level.outside and not fields.has("gates"):
        player.gates = {config.seekers}
    if (level.outside and player.gates) or (not level.outside and config.seekers not in player.gates):
        raise fields.error("gates", "everybody in the city has Seeker's Gate, and nobody outside has a gate.")
    name = fold(fields.text("space", ""))
    elsewhere = [other for other in config.levels[1:] if name in other.names]
    if name not in level.names and elsewhere:
        raise fields.error(
            "space", f"'{name}' is on {elsewhere[0].title}: add level = {elsewhere[0].number}."
        )
    default = level.space_of.get(kings if finished else places.MARKET, level.spaces[0])
    player.space = level.spaces[fields.choice("space", level.names, default.spot, "space")]
    if finished and player.space.gate is not kings:
        raise fields.error("gates", "whoever has the King's Gate stands at it, since it ends the game.")


def _fill_treasury(config: RueConfig, player: Player, fields: Section) -> None:
    for coin in pieces.COINS:
        player.has[coin] = fields.number(NAMES[coin], player.has[coin], high=PLENTY)
    player.alms = fields.number("alms", 0, high=PLENTY)
    _fill_stock(player.bread, fields.section("bread"))
    _fill_stock(player.lamps, fields.section("lamps"))
    if player.lamp_room() < 0:
        raise fields.error("lamps", f"reserve and play hold {config.most_lamps} lamps at most.")
    reserve, spent = fields.section("hourglasses"), fields.section("spent_hourglasses")
    for glass in pieces.GLASSES:
        own = player.glass(glass)
        own.spent = spent.number(NAMES[glass], 0, high=PLENTY)
        own.reserve = reserve.number(NAMES[glass], max(own.reserve - own.spent, 0), high=PLENTY)
    for index in fields.choices("tiles", [*pieces.names(TILES), "clock"], "tile"):
        player.add_tile([*TILES, pieces.DAY_CLOCK][index])
    if player.clocks() and not config.chapters.clocks:
        raise fields.error("tiles", "this game is played without clocks.")


def _fill_stock(stock: Stock, fields: Section) -> None:
    """Set bread or lamps. Unless `reserve` is given, tiles in play or spent come out of the starting reserve."""
    for side, name in pieces.SIDE_NAMES.items():
        stock.place(fields.number(name, 0, high=stock.row(side).size), side)
    stock.spent = fields.number("spent", 0, high=PLENTY)
    stock.reserve = fields.number("reserve", max(stock.reserve - stock.spent, 0), high=PLENTY)


def _deal_cards(config: RueConfig, deck: Deck, player: Player, fields: Section) -> None:
    player.cards = _pull(config, deck, player, fields, "cards")
    if len(player.cards) > config.hand:
        raise fields.error("cards", f"at most {config.hand} cards are in play.")
    player.spent_cards = _pull(config, deck, player, fields, "spent_cards")
    player.deck.extend(reversed(_pull(config, deck, player, fields, "deck")))


def _pull(config: RueConfig, deck: Deck, player: Player, fields: Section, key: str) -> list[Card]:
    """Take cards out of the player's deck. The name of a suit stands for any card of it."""
    words = [*config.card_names, *pieces.names(pieces.SUITS)]
    wanted = fields.choices(key, words, "card")
    pulled: dict[int, Card] = {}
    # Named cards come out first, so that a suit cannot take one that is asked for by name.
    for choice, position in sorted([(choice, position) for position, choice in enumerate(wanted)]):
        fitting = [card for card in player.deck if words[choice] in (card.name, card.suit_name)]
        if not fitting:
            raise fields.error(key, f"the {deck.name} deck has too few '{words[choice]}' cards.")
        player.deck.remove(fitting[0])
        pulled[position] = fitting[0]
    return [pulled[position] for position in sorted(pulled)]
