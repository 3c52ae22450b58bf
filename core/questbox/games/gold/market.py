"""The market: one round of private trades."""

from typing import Final

from questbox.games.gold.memory import hand_over, notice_if_empty, show_everybody
from questbox.games.gold.state import MARKET, GoldState, Trade
from questbox.games.gold.talk import number_offer, open_talk
from questbox.games.gold.tokens import KINDS, Heap, contains, in_words, to_json

RULE: Final = "gold.market"


def everybody(state: GoldState) -> int:
    return (1 << state.table.size) - 1


def open_market(state: GoldState) -> None:
    open_talk(state, MARKET, everybody(state))
    state.tell("market", RULE, "The market opens! Everybody may trade tokens, until they are done.")


def close_market(state: GoldState, text: str) -> None:
    state.trades = []
    state.done = state.revealed = state.asked = 0
    state.tell("market-end", RULE, text)


def _ask_traders(state: GoldState) -> None:
    state.asked = everybody(state) ^ state.done
    for trade in state.trades:
        state.asked |= 1 << trade.partner
    if not state.asked:
        close_market(state, "Everybody is done: the market closes.")


def find_trade(state: GoldState, number: int) -> Trade | None:
    for trade in state.trades:
        if trade.number == number:
            return trade
    return None


def _tell_terms(state: GoldState, kind: str, trade: Trade, text: str, veiled: str) -> None:
    data = {
        "number": trade.number,
        "player": state.name(trade.seat),
        "partner": state.name(trade.partner),
        "give": to_json(trade.give),
        "want": to_json(trade.want),
    }
    state.confide([trade.seat, trade.partner], kind, RULE, text, data, veiled)


def propose(state: GoldState, seat: int, partner: int, give: Heap, want: Heap) -> None:
    trade = Trade(number_offer(state, seat, everybody(state)), seat, partner, give, want)
    for older in state.trades.copy():
        if older.seat == seat:
            _call_off(state, older)
    state.trades.append(trade)
    state.reveals += 1
    if state.events is not None:
        deed = f"{state.name(seat)} offers {state.name(partner)} trade {trade.number}"
        _tell_terms(state, "trade", trade, f"{deed}: {in_words(give)} for {in_words(want)}.", f"{deed}.")
    _ask_traders(state)


def _call_off(state: GoldState, trade: Trade) -> None:
    state.trades.remove(trade)
    if state.events is not None:
        name = state.name(trade.seat)
        text = f"{name}'s trade {trade.number} with {state.name(trade.partner)} is off."
        state.tell("trade-off", RULE, text, {"player": name, "number": trade.number})


def accept(state: GoldState, number: int) -> None:
    trade = find_trade(state, number)
    assert trade is not None
    state.trades.remove(trade)
    for colour in range(KINDS):
        if trade.give[colour]:
            hand_over(state, trade.seat, trade.partner, colour, trade.give[colour])
        if trade.want[colour]:
            hand_over(state, trade.partner, trade.seat, colour, trade.want[colour])
    notice_if_empty(state, trade.seat)
    notice_if_empty(state, trade.partner)
    state.count("trades made")
    if state.events is not None:
        deed = f"{state.name(trade.partner)} accepts {state.name(trade.seat)}'s trade {number}"
        text = f"{deed}, and gets {in_words(trade.give)} for {in_words(trade.want)}."
        _tell_terms(state, "swap", trade, text, f"{deed}.")
    # An open trade is always covered, so that listing or trying `accept` tells nothing of the other screen.
    for other in state.trades.copy():
        if not contains(state.screens[other.seat], other.give):
            _call_off(state, other)
    _ask_traders(state)


def refuse(state: GoldState, seat: int, number: int) -> None:
    trade = find_trade(state, number)
    assert trade is not None
    if trade.seat == seat:
        _call_off(state, trade)
    else:
        state.trades.remove(trade)
        if state.events is not None:
            text = f"{state.name(seat)} refuses {state.name(trade.seat)}'s trade {number}."
            state.tell("refuse", RULE, text, {"player": state.name(seat), "number": number})
    _ask_traders(state)


def reveal(state: GoldState, seat: int) -> None:
    state.revealed |= 1 << seat
    show_everybody(state, seat)
    if state.events is not None:
        name, screen = state.name(seat), state.screens[seat]
        text = f"{name} lifts the screen and shows {in_words(screen)}."
        state.tell("reveal", RULE, text, {"player": name, "tokens": to_json(screen)})


def leave(state: GoldState, seat: int) -> None:
    state.done |= 1 << seat
    if state.events is not None:
        state.tell("done", RULE, f"{state.name(seat)} is done trading.", {"player": state.name(seat)})
    _ask_traders(state)
