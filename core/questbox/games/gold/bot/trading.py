"""How the bots trade at the market, and what they steal."""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.answers import Accept, Refuse
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.flow import victims
from questbox.games.gold.actions.market import Done, Trade, may_trade
from questbox.games.gold.actions.theft import PASSES, STEALS, TAKES, up_for_taking
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import add, contains, excess, only, remove
from questbox.games.gold.parts import OpenTrade
from questbox.games.gold.pieces import ALL_BUT_BLACK, COLOURS, GEMS, RED, SEATS_IN, SILVER
from questbox.games.gold.state import DRAFT, GoldState

MARGIN: Final = 0.3  # points that each side should gain by a trade
PARITY: Final = 0.6  # the part of a proposer's gain that a bot wants for itself
NIBBLE: Final = 0.5  # points that it wants on top, for each trade that the proposer has tried before
ENVY: Final = 0.03  # points of a theft's worth for each point that the victim is thought to have


def thefts(state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
    """Victims with rich screens and good scores first."""
    sharing = state.spoils()
    values = valuation.values(seat)
    moves: list[Move] = []
    merits: list[float] = []
    allowed = SEATS_IN[victims(state, seat)]
    for victim in sharing.ranked:  # not in seat order, or ties would always hit the same seat
        if victim in allowed:
            screen = valuation.screens[victim]
            if seat in sharing.wizards:
                loot = max([values[colour] if screen[colour] else 1.0 for colour in COLOURS])
            else:
                loot = (appraise(screen, values) + 1.0) / (sum(screen) + 1)
            moves.append(STEALS[victim])
            merits.append(loot + ENVY * valuation.points(victim))
    return best_first(moves, merits)


def picks(state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
    """Tokens to take from a hoard or from behind a screen, the best first."""
    sharing = state.spoils()
    values = valuation.values(seat)
    colours = up_for_taking(state).colours()
    if state.phase is not DRAFT:
        for colour in colours:
            if colour in ALL_BUT_BLACK:
                values[colour] += valuation.loss(sharing.victim, colour) / (state.config.size - 1)
    elif seat in sharing.wizards:
        values[RED] += valuation.red
    merits = [values[colour] for colour in colours]
    takes = best_first([TAKES[colour] for colour in colours], merits)
    return [*PASSES, *takes] if state.phase is not DRAFT and max(merits) < 0 else [*takes]


def at_market(state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
    """Answer a trade; else make one proposal; else leave. Alternatives follow the advised move."""
    for trade in state.trades:
        if trade.partner == seat:
            refusal, acceptance = Refuse(trade.number), Accept(trade.number)
            if not contains(state.players[seat].screen, trade.want):
                return [refusal]
            earlier = state.config.offers - state.players[trade.seat].offers_left - 1
            pays = is_worthwhile(state, trade, valuation, earlier)
            return [acceptance, refusal] if pays else [refusal, acceptance]
    if may_propose(state, seat):
        return [*_proposals(state, seat, valuation)[:3], Done()]
    return [Done()]


def may_propose(state: GoldState, seat: SeatId) -> bool:
    """One proposal each: an early seat is asked again before its partner answers, so it could make no more."""
    is_asked = any(trade.partner == seat for trade in state.trades)
    return not is_asked and may_trade(state, seat) and state.players[seat].offers_left == state.config.offers


def is_worthwhile(state: GoldState, trade: OpenTrade, valuation: Valuation, earlier: int) -> bool:
    """To its partner, if the proposer has tried so many trades before."""
    own, theirs = gains(state, trade, valuation)
    return own > max(0.05, PARITY * theirs) + NIBBLE * earlier


def gains(state: GoldState, trade: OpenTrade, valuation: Valuation) -> tuple[float, float]:
    """The points that a trade would bring its partner, who can pay, and its proposer."""
    screens = [screen.copy() for screen in valuation.screens]
    add(screens[trade.seat], excess(trade.give, screens[trade.seat]))
    before = Valuation(state, [screen.copy() for screen in screens])
    remove(screens[trade.seat], trade.give)
    add(screens[trade.seat], trade.want)
    remove(screens[trade.partner], trade.want)
    add(screens[trade.partner], trade.give)
    after = Valuation(state, screens)
    theirs = after.points(trade.seat) - before.points(trade.seat)
    return after.points(trade.partner) - before.points(trade.partner), theirs


def _proposals(state: GoldState, seat: SeatId, valuation: Valuation) -> list[Move]:
    """One gem for a token or two silver, where both sides gain."""
    seats, screen = state.config.seats, state.players[seat].screen
    values = valuation.values(seat)
    prices = [(colour, 1) for colour in ALL_BUT_BLACK if screen[colour]]
    if screen[SILVER] > 1:
        prices.append((SILVER, 2))
    moves: list[Move] = []
    merits: list[float] = []
    for partner in seats[seat + 1 :] + seats[:seat]:
        their_values = valuation.values(partner)
        for gem in GEMS:
            if not valuation.screens[partner][gem]:
                continue
            their_loss = valuation.loss(partner, gem)
            for colour, amount in prices:
                if colour != gem and amount * their_values[colour] - their_loss > MARGIN:
                    gain = values[gem] - amount * valuation.loss(seat, colour)
                    if gain > MARGIN and amount * their_values[colour] - their_loss > PARITY * gain:
                        moves.append(Trade(partner, only(colour, amount).counts(), only(gem).counts()))
                        merits.append(gain)
    return best_first(moves, merits)
