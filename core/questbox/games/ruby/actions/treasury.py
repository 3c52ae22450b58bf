"""Earning, paying and changing rubies."""

from questbox.engine.seats import NOBODY, SeatId
from questbox.games.ruby.config import TOP_LEVEL
from questbox.games.ruby.narration import rubies, tell_of
from questbox.games.ruby.state import Knight, RubyState


def earn(state: RubyState, knight: Knight, small: int = 0, large: int = 0) -> None:
    knight.small += small
    knight.large += large
    state.has_news = True


def exchange(state: RubyState, knight: Knight, large: int) -> None:
    """Swap small rubies for so many large ones."""
    small = large * state.config.edition.large_price
    knight.small -= small
    knight.large += large
    if state.events is not None:
        deed = f"swaps {rubies(small)} for {rubies(large=large)}."
        state.narrate(knight.seat, "exchange", "ruby.exchange", deed, {"small": small, "large": large})


def spend(state: RubyState, knight: Knight, price: int) -> None:
    """Take a price that the knight can afford, breaking large rubies only if the small ones fall short."""
    rate = state.config.edition.large_price
    if knight.small < price:
        broken = (price - knight.small + rate - 1) // rate
        knight.large -= broken
        knight.small += broken * rate
        if state.events is not None:
            _tell_change(state, knight, rubies(large=broken), rubies(broken * rate))
    knight.small -= price


def pay_large(state: RubyState, knight: Knight, payee: SeatId, rule: str) -> None:
    """Pay a large ruby, or as much of it as there is. With no payee it goes to the chest or the jackpot."""
    rate = state.config.edition.large_price
    small, large = 0, 1
    if knight.large:
        knight.large -= 1
    elif knight.small >= rate:
        knight.small -= rate
        if state.events is not None:
            _tell_change(state, knight, rubies(rate), rubies(large=1))
    else:
        small, large = knight.small, 0
        knight.small = 0
    if payee != NOBODY:
        earn(state, state.knights[payee], small, large)
    elif state.config.level == TOP_LEVEL:
        state.jackpot_small += small
        state.jackpot_large += large
    if state.events is not None:
        name = state.config.name_or_none(payee)
        whom = name or ("the jackpot" if state.config.level == TOP_LEVEL else "the chest")
        deed = f"pays a large ruby to {whom}."
        if not large:
            paid = f"can pay only {rubies(small)}" if small else "has nothing to pay with"
            rule, deed = "ruby.change", f"owes {whom} a large ruby, but {paid}."
        state.narrate(knight.seat, "pay", rule, deed, {"to": name, "small": small, "large": large})


def _tell_change(state: RubyState, knight: Knight, given: str, taken: str) -> None:
    text = f"The treasurer changes {given} into {taken} for {knight.name}."
    tell_of(state, knight.seat, "change", "ruby.change", text)
