"""The opening position, and what `[setup]` may change in it."""

from questbox.engine.chance import Rng
from questbox.engine.events import Event
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.state import NOBODY, ONLY
from questbox.engine.words import choose
from questbox.games.ruby import cards, flow, story
from questbox.games.ruby.edition import FIRST_SYMBOL, START_NAME
from questbox.games.ruby.state import Knight, RubyState, fresh_state
from questbox.games.ruby.table import DANGER_LEVEL, NOWHERE, PRINCESS_LEVEL, START, TOP_LEVEL, Table, pile_of


def start(table: Table, rng: Rng, setup: Setup, events: list[Event] | None) -> RubyState:
    state = fresh_state(rng, table)
    state.events = None if setup.over else events
    # The dice come before the shuffle, so that a seed picks the same first player at every level.
    _roll_for_start(state, setup.first)
    supply = table.copies.copy()
    state.course = [NOWHERE] * table.places
    if setup.given:
        _read_position(state, setup, supply)
    else:
        _deal(state, supply)
    if state.events is not None:
        story.start(state)
    if setup.given and not setup.over:
        cards.deal_again_if_stuck(state)
        flow.settle(state, state.first)
    state.events = events
    return state


def _roll_for_start(state: RubyState, first: int) -> None:
    seats = list(range(len(state.knights)))
    if first == NOBODY:
        rolls = _roll_all(state, seats, "Who starts?")
        first = _roll_off(state, _best(seats, rolls, 1), 1, "A tie! Who starts?")
        seats = _best(seats, rolls, -1)
    others = [seat for seat in seats if seat != first]
    state.treasurer = _roll_off(state, others, -1, "Who is the treasurer?")
    state.first = first
    state.turn = first
    state.waiting = ONLY[first]


def _roll_off(state: RubyState, seats: list[int], sign: int, question: str) -> int:
    """Roll until one seat alone is highest (`sign` 1) or lowest (-1)."""
    while len(seats) > 1:
        seats = _best(seats, _roll_all(state, seats, question), sign)
    return seats[0]


def _roll_all(state: RubyState, seats: list[int], question: str) -> list[int]:
    rolls = [state.rng.roll() for _ in seats]
    if state.events is not None:
        story.start_rolls(state, question, seats, rolls)
    return rolls


def _best(seats: list[int], rolls: list[int], sign: int) -> list[int]:
    best = max(rolls) if sign > 0 else min(rolls)
    return [seat for n, seat in enumerate(seats) if rolls[n] == best]


def _deal(state: RubyState, supply: list[int]) -> None:
    state.new = pile_of(supply)
    state.rng.shuffle(state.new)
    state.course = [state.new.pop() if card == NOWHERE else card for card in state.course]


def _read_position(state: RubyState, setup: Setup, supply: list[int]) -> None:
    table = state.table
    given = setup.section
    state.dice = given.numbers("dice", 1, 6)[::-1]
    state.round = given.number("round", 1, 1, table.max_rounds)
    for knight in state.knights:
        _read_knight(state, knight, setup.players[knight.seat], supply)
    _read_cards(state, given, supply)

    state.protector = setup.seat("princess")
    _needs_level(table, given, "princess", PRINCESS_LEVEL, state.protector != NOBODY)
    state.danger = given.choice("captive", table.edition.dangers, NOWHERE, "danger")
    _needs_level(table, given, "captive", DANGER_LEVEL, state.danger != NOWHERE)
    if state.danger != NOWHERE:
        state.previous = state.protector
        state.protector = NOBODY

    jackpot = given.section("jackpot")
    state.jackpot_small = jackpot.number("small", 0)
    state.jackpot_large = jackpot.number("large", 0)
    _needs_level(table, given, "jackpot", TOP_LEVEL, state.jackpot_small + state.jackpot_large > 0)


def _read_knight(state: RubyState, knight: Knight, given: Section, supply: list[int]) -> None:
    table = state.table
    knight.small = given.number("small", 0)
    knight.large = given.number("large", 0)
    square = given.choice("square", [START_NAME, *table.square_names], 0, "square") - 1
    for other in state.knights:
        if other.square == square != START:
            raise given.error("square", f"{other.name} is already there, and knights cannot share a square.")
    knight.square = square
    knight.on_foot = given.flag("on_foot")
    _needs_level(table, given, "on_foot", TOP_LEVEL, knight.on_foot)
    knight.saves = given.number("saves", 0, 0, table.edition.jackpot_saves - 1)
    _needs_level(table, given, "saves", TOP_LEVEL, knight.saves > 0)
    for card in given.choices("bought", table.edition.dangers, "danger"):
        knight.bought.append(_take(table, supply, card, given, "bought"))


def _read_cards(state: RubyState, given: Section, supply: list[int]) -> None:
    table = state.table
    names = table.edition.card_names
    placed = given.section("cards")
    for key in placed.present():
        place = choose(key, table.place_names, "place in setup.cards")
        state.course[place] = _take(table, supply, placed.choice(key, names, None, "card"), placed, key)
    for place in given.choices("face_up", table.place_names, "place"):
        if state.course[place] < FIRST_SYMBOL:
            raise given.error("face_up", f"put a symbol card at {table.place_names[place]} in setup.cards.")
        state.face_up |= 1 << place
    state.shown = state.face_up

    draws = [_take(table, supply, card, given, "draws") for card in given.choices("draws", names, "card")]
    if sum(supply) < state.course.count(NOWHERE):
        raise given.error("draws", "too few cards are left to fill the course.")
    _deal(state, supply)
    for _ in range(given.number("used", 0, 0, len(state.new))):
        state.used.append(state.new.pop())
    state.new += draws[::-1]


def _take(table: Table, supply: list[int], card: int, given: Section, key: str) -> int:
    _needs_level(table, given, key, DANGER_LEVEL, card < FIRST_SYMBOL)
    if not supply[card]:
        name = table.edition.card_names[card]
        raise given.error(key, f"the game has only {table.copies[card]} {name} cards.")
    supply[card] -= 1
    return card


def _needs_level(table: Table, given: Section, key: str, level: int, is_used: bool) -> None:
    if is_used and table.level < level:
        raise given.error(key, f"this comes in at level {level}, and the game is at level {table.level}.")
