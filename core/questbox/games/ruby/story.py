"""The sentences that tell of dice, cards and rubies. Those about the princess are in `saga`."""

from questbox.engine.events import Json
from questbox.engine.state import NOBODY
from questbox.engine.words import counted, listing
from questbox.games.ruby.edition import FIRST_SYMBOL
from questbox.games.ruby.state import Knight, RubyState
from questbox.games.ruby.table import NOWHERE, PRINCESS_LEVEL, TOP_LEVEL


def rubies(small: int, large: int) -> str:
    """`rubies(2, 1)` is "2 small rubies and a large ruby"."""
    sizes = [(small, "small"), (large, "large")]
    parts = [f"a {size} ruby" if n == 1 else f"{n} {size} rubies" for n, size in sizes if n]
    return listing(parts) or "no rubies"


def tell_of(state: RubyState, knight: Knight, kind: str, rule: str, text: str, data: Json) -> None:
    state.tell(kind, rule, text, {"player": knight.name, **data})


def rolls_of(state: RubyState, seats: list[int], rolls: list[int]) -> str:
    return listing([f"{state.knights[seat].name} rolls {rolls[n]}" for n, seat in enumerate(seats)])


def start_rolls(state: RubyState, question: str, seats: list[int], rolls: list[int]) -> None:
    by_name = {state.knights[seat].name: rolls[n] for n, seat in enumerate(seats)}
    state.tell(
        "start-rolls", "ruby.start", f"{question} {rolls_of(state, seats, rolls)}.", {"rolls": by_name}
    )


def start(state: RubyState) -> None:
    table = state.table
    first = state.knights[state.first]
    treasurer = state.knights[state.treasurer].name
    text = f"{first.name} goes first, and {treasurer} is the treasurer."
    tell_of(state, first, "start", "ruby.start", text, {"treasurer": treasurer})
    if state.protector != NOBODY:
        knight = state.knights[state.protector]
        text = f"{knight.name} protects the princess from the start."
        tell_of(state, knight, "princess", "ruby.next-game", text, {})
    text = f"Fill your castle with {rubies(table.small_spaces, table.large_spaces)} to win!"
    state.tell("goal", table.win_rule, text, {"small": table.small_spaces, "large": table.large_spaces})


def roll(state: RubyState, knight: Knight) -> None:
    tell_of(state, knight, "roll", "ruby.move", f"{knight.name} rolls a {state.die}.", {"die": state.die})


def ride(state: RubyState, knight: Knight) -> None:
    square = state.table.square_name(knight.square)
    goal = f"the {square}'s corner" if state.table.place_at[knight.square] == NOWHERE else square
    text = f"{knight.name} {'walks' if knight.on_foot else 'rides'} to {goal}."
    tell_of(state, knight, "ride", "ruby.course", text, {"square": square})


def corner(state: RubyState, knight: Knight) -> None:
    text = f"Bad luck! A corner has no card, so {knight.name}'s turn is over."
    tell_of(state, knight, "corner", "ruby.corner", text, {})


def collision(state: RubyState, knight: Knight, other: Knight) -> None:
    text = f"Crash! {knight.name} bumps into {other.name}. Both go back to their starting squares."
    tell_of(state, knight, "collision", "ruby.collision", text, {"other": other.name})


def turn_over(state: RubyState, knight: Knight, place: int) -> None:
    card = state.card_name(state.course[place])
    where = state.table.place_names[place]
    rule = "ruby.turn-over"
    if state.course[place] < FIRST_SYMBOL:
        rule = "ruby.danger-cards"
        text = f"{knight.name} turns over {where}: a danger card, the {card}!"
    elif state.face_up >> place & 1:
        text = f"{knight.name} picks up the {card} at {where}."
    else:
        text = f"{knight.name} turns over {where}: the {card}."
    tell_of(state, knight, "turn", rule, text, {"place": where, "card": card})


def miss(state: RubyState, knight: Knight) -> None:
    tell_of(state, knight, "miss", "ruby.miss", "No pair. Both cards stay face up.", {})


def pair(state: RubyState, knight: Knight, card: int, protects: bool) -> None:
    name = state.card_name(card)
    text = f"A pair! {knight.name} wins a small ruby."
    tell_of(state, knight, "pair", "ruby.pair", text, {"card": name})
    if protects:
        text = f"The princess claps, and gives {knight.name} a large ruby too."
        tell_of(state, knight, "protector", "ruby.protector", text, {})


def again(state: RubyState, knight: Knight) -> None:
    tell_of(state, knight, "again", "ruby.again", f"{knight.name} may roll again.", {})


def stop(state: RubyState, knight: Knight) -> None:
    tell_of(state, knight, "stop", "ruby.again", f"{knight.name} stops, and passes the die on.", {})


def reshuffle(state: RubyState) -> None:
    state.tell(
        "reshuffle", "ruby.reshuffle", "The New pile is empty, so the used cards are shuffled to fill it."
    )


def no_pair(state: RubyState) -> None:
    state.tell("no-pair", "ruby.no-pair", "No pair is left! All the cards are shuffled and dealt again.")


def buy_offer(state: RubyState, knight: Knight, can_pay: bool) -> None:
    price = rubies(state.table.edition.card_price, 0)
    text = (
        f"{knight.name} may buy it for {price}."
        if can_pay
        else f"It costs {price}, too much for {knight.name}."
    )
    tell_of(state, knight, "buy-offer", "ruby.buy", text, {})


def buy(state: RubyState, knight: Knight, card: int) -> None:
    name = state.card_name(card)
    text = f"{knight.name} buys the {name} card for {rubies(state.table.edition.card_price, 0)}."
    tell_of(state, knight, "buy", "ruby.buy", text, {"card": name})


def put_back(state: RubyState, knight: Knight, rule: str, why: str) -> None:
    card = state.card_name(state.course[state.turned])
    where = state.table.place_names[state.turned]
    text = f"{knight.name} {why}. The {card} goes back face down at {where}."
    tell_of(state, knight, "put-back", rule, text, {"place": where, "card": card})


def crusade_offer(state: RubyState, knight: Knight, cards: int) -> None:
    text = f"A 6 after a pair! {knight.name} may go on a crusade for {counted(cards, 'face-up card')}."
    tell_of(state, knight, "crusade-offer", "ruby.crusade", text, {"cards": cards})


def crusade(state: RubyState, knight: Knight, cards: int, wanted: bool) -> None:
    if cards:
        text = f"Crusade! {knight.name} takes {counted(cards, 'card')} and wins {rubies(cards, 0)}."
    elif wanted:
        text = f"Crusade! But no card lies face up, so {knight.name} comes home with nothing."
    else:
        text = f"{knight.name} does not go on a crusade."
    tell_of(state, knight, "crusade", "ruby.crusade", text, {"cards": cards})


def exchange(state: RubyState, knight: Knight, small: int, large: int) -> None:
    text = f"{knight.name} swaps {rubies(small, 0)} for {rubies(0, large)}."
    tell_of(state, knight, "exchange", "ruby.exchange", text, {"small": small, "large": large})


def change(state: RubyState, knight: Knight, given: str, taken: str) -> None:
    text = f"The treasurer changes {given} into {taken} for {knight.name}."
    tell_of(state, knight, "change", "ruby.change", text, {})


def payment(state: RubyState, knight: Knight, payee: int, small: int, large: int, rule: str) -> None:
    name = None if payee == NOBODY else state.knights[payee].name
    whom = name or ("the jackpot" if state.table.level == TOP_LEVEL else "the chest")
    if large:
        text = f"{knight.name} pays a large ruby to {whom}."
    else:
        rule = "ruby.change"
        paid = f"can pay only {rubies(small, 0)}" if small else "has nothing to pay with"
        text = f"{knight.name} owes {whom} a large ruby, but {paid}."
    tell_of(state, knight, "pay", rule, text, {"to": name, "small": small, "large": large})


def win(state: RubyState, knight: Knight) -> None:
    prize = "the game and the princess" if state.table.level >= PRINCESS_LEVEL else "the game"
    text = f"Hooray! {knight.name}'s castle is full of rubies. {knight.name} wins {prize}!"
    tell_of(state, knight, "win", state.table.win_rule, text, {})


def round_limit(state: RubyState) -> None:
    text = f"The game is over after {counted(state.round, 'round')}. The fullest castle wins."
    state.tell("round-limit", "ruby.win", text)
