"""Earning, paying and changing rubies."""

from questbox.engine.seats import NOBODY, SeatId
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


def pay_large(state: RubyState, knight: Knight, owed: int, payee: SeatId, rule: str) -> None:
    """Pay so many large rubies, or all that there is. With no payee they go to the chest or the jackpot."""
    if not owed:
        return
    rate = state.config.edition.large_price
    changed = min(owed - knight.large, knight.small // rate)
    if changed > 0:
        knight.small -= changed * rate
        knight.large += changed
        if state.events is not None:
            _tell_change(state, knight, rubies(changed * rate), rubies(large=changed))
    large = min(owed, knight.large)
    small = knight.small if large < owed else 0
    knight.small -= small
    knight.large -= large
    if payee != NOBODY:
        earn(state, state.knights[payee], small, large)
    elif state.config.has_jackpot:
        state.jackpot_small += small
        state.jackpot_large += large
    if state.events is not None:
        name = state.config.name_or_none(payee)
        whom = name or ("the jackpot" if state.config.has_jackpot else "the chest")
        deed = f"pays {rubies(large=owed)} to {whom}."
        if large < owed:
            paid = f"can pay only {rubies(small, large)}" if small or large else "has nothing to pay with"
            rule, deed = "ruby.change", f"owes {whom} {rubies(large=owed)}, but {paid}."
        state.narrate(knight.seat, "pay", rule, deed, {"to": name, "small": small, "large": large})


def _tell_change(state: RubyState, knight: Knight, given: str, taken: str) -> None:
    text = f"The treasurer changes {given} into {taken} for {knight.name}."
    tell_of(state, knight.seat, "change", "ruby.change", text)
