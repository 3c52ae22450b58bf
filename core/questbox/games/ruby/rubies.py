"""Earning, paying and changing rubies, and how full a castle is."""

from questbox.engine.state import NOBODY
from questbox.games.ruby import story
from questbox.games.ruby.state import Knight, RubyState
from questbox.games.ruby.table import TOP_LEVEL, Table


def earn(state: RubyState, knight: Knight, small: int, large: int) -> None:
    knight.small += small
    knight.large += large
    state.has_news = True


def wealth(table: Table, knight: Knight) -> int:
    """All that a knight could pay, in small rubies."""
    return knight.small + table.edition.large_price * knight.large


def large_points(table: Table, knight: Knight) -> int:
    return table.edition.large_price * min(knight.large, table.large_spaces)


def points(table: Table, knight: Knight) -> int:
    """How much of the castle a knight can fill. Spare large rubies fill nothing."""
    return min(knight.small + large_points(table, knight), table.full_castle)


def is_full(table: Table, knight: Knight) -> bool:
    return points(table, knight) == table.full_castle


def can_exchange(table: Table, knight: Knight) -> bool:
    return knight.small >= table.edition.large_price and knight.large < table.large_spaces


def exchange(state: RubyState, knight: Knight, large: int) -> None:
    small = large * state.table.edition.large_price
    knight.small -= small
    knight.large += large
    if state.events is not None:
        story.exchange(state, knight, small, large)


def can_buy(table: Table, knight: Knight) -> bool:
    return wealth(table, knight) >= table.edition.card_price


def spend(state: RubyState, knight: Knight, price: int) -> None:
    """Take a price that the knight can afford, breaking large rubies only if the small ones fall short."""
    rate = state.table.edition.large_price
    if knight.small < price:
        broken = (price - knight.small + rate - 1) // rate
        knight.large -= broken
        knight.small += broken * rate
        if state.events is not None:
            story.change(state, knight, story.rubies(0, broken), story.rubies(broken * rate, 0))
    knight.small -= price


def pay_large(state: RubyState, knight: Knight, payee: int, rule: str) -> None:
    """Pay a large ruby, or as much of it as there is. With no payee it goes to the chest or the jackpot."""
    rate = state.table.edition.large_price
    small = 0
    large = 1
    if knight.large:
        knight.large -= 1
    elif knight.small >= rate:
        knight.small -= rate
        if state.events is not None:
            story.change(state, knight, story.rubies(rate, 0), story.rubies(0, 1))
    else:
        small = knight.small
        large = 0
        knight.small = 0
    if payee != NOBODY:
        earn(state, state.knights[payee], small, large)
    elif state.table.level == TOP_LEVEL:
        state.jackpot_small += small
        state.jackpot_large += large
    if state.events is not None:
        story.payment(state, knight, payee, small, large, rule)
