"""Trades that a search tries at the market: a few tokens for a few others, where both sides gain."""

from itertools import combinations_with_replacement
from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.market import Trade
from questbox.games.gold.bot.trading import MARGIN, PARITY, gains, is_worthwhile, may_propose
from questbox.games.gold.bot.valuation import Valuation, appraise, as_known_to, best_first
from questbox.games.gold.heaps import Counts
from questbox.games.gold.parts import OpenTrade
from questbox.games.gold.pieces import ALL_BUT_BLACK, COLOURS
from questbox.games.gold.state import GoldState

MOST_TOKENS: Final = 3  # on each side
TRADES_FORECAST: Final = 80  # the best by the worth of single tokens
TRADES_TRIED: Final = 4


class _Lot:
    """Some of a seat's tokens, with what they are worth to it and to a buyer, token by token."""

    def __init__(self, tokens: Counts, losses: list[float], values: list[float]) -> None:
        self.tokens = tokens
        self.colours = sum([1 << colour for colour in COLOURS if tokens[colour]])
        self.loss = appraise(tokens, losses)
        self.worth = appraise(tokens, values)


def likely_trades(state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
    """The trades that add most to the seat's lead, of those that a bot would take."""
    if not may_propose(state, seat):
        return []
    partners = [other for other in state.config.seats if other != seat]
    imagined = {partner: as_known_to(state, partner, valuation) for partner in partners}
    trades: list[Move] = []
    leads: list[float] = []
    for trade in _promising(seat, partners, valuation):
        if is_worthwhile(state, trade, imagined[trade.partner], 0):
            theirs, own = gains(state, trade, valuation)
            lead = own - theirs / len(partners)
            if lead > MARGIN:
                trades.append(Trade(trade.partner, trade.give, trade.want))
                leads.append(lead)
    return best_first(trades, leads)[:TRADES_TRIED]


def _promising(seat: SeatId, partners: list[SeatId], valuation: Valuation) -> list[OpenTrade]:
    trades: list[OpenTrade] = []
    merits: list[float] = []
    for partner in partners:
        wanted = _lots(partner, seat, valuation)
        for give in _lots(seat, partner, valuation):
            for want in wanted:
                own, theirs = want.worth - give.loss, give.worth - want.loss
                if own > 0 and theirs > 0.7 * PARITY * own and not give.colours & want.colours:
                    trades.append(OpenTrade(0, seat, partner, give.tokens, want.tokens))
                    merits.append(min(own, theirs / PARITY) - theirs / len(partners))
    return best_first(trades, merits)[:TRADES_FORECAST]


def _lots(seller: SeatId, buyer: SeatId, valuation: Valuation) -> list[_Lot]:
    screen, values = valuation.screens[seller], valuation.values(buyer)
    held = [colour for colour in ALL_BUT_BLACK if screen[colour] > 0]
    losses = [valuation.loss(seller, colour) if colour in held else 0.0 for colour in COLOURS]
    lots: list[_Lot] = []
    for size in range(1, MOST_TOKENS + 1):
        for picked in combinations_with_replacement(held, size):
            tokens = [picked.count(colour) for colour in COLOURS]
            if all(tokens[colour] <= screen[colour] for colour in picked):
                lots.append(_Lot(tokens, losses, values))
    return lots
