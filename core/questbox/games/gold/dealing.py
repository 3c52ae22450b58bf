"""How the bots trade at the market, and what they steal."""

from typing import Final

from questbox.engine.move import Move
from questbox.games.gold.moves import DONE, STEALS, TAKES, may_trade, trade_move
from questbox.games.gold.outlook import Outlook, appraise, best_first
from questbox.games.gold.state import DRAFT, GoldState, Trade
from questbox.games.gold.theft import victims
from questbox.games.gold.tokens import BLACK, GEMS, KINDS, RED, SILVER, add, contains, excess, only, remove

MARGIN: Final = 0.3  # points that each side should gain by a trade
ENVY: Final = 0.03  # points of a theft's worth for each point that the victim is thought to have


def thefts(state: GoldState, seat: int, outlook: Outlook) -> list[Move]:
    """Victims with rich screens and good scores first."""
    sharing = state.spoils()
    values = outlook.values(seat)
    moves: list[Move] = []
    merits: list[float] = []
    allowed = victims(state, sharing, seat)
    for victim in sharing.ranked:  # not in seat order, or ties would always hit the same seat
        if victim in allowed:
            screen = outlook.screens[victim]
            if sharing.wizards >> seat & 1:
                loot = max([values[colour] if screen[colour] else 1.0 for colour in range(KINDS)])
            else:
                loot = (appraise(screen, values) + 1.0) / (sum(screen) + 1)
            moves.append(STEALS[victim])
            merits.append(loot + ENVY * outlook.points(victim))
    return best_first(moves, merits)


def picks(state: GoldState, seat: int, outlook: Outlook) -> list[Move]:
    """Tokens to take from a hoard or from behind a screen, the best first."""
    sharing = state.spoils()
    values = outlook.values(seat)
    if state.phase == DRAFT:
        heap = sharing.dragon.treasure
        if sharing.wizards >> seat & 1:
            values[RED] += outlook.card
    else:
        heap = state.screens[sharing.victim]
        for colour in range(BLACK):
            if heap[colour]:
                values[colour] += outlook.loss(sharing.victim, colour) / (state.table.size - 1)
    colours = [colour for colour in range(KINDS) if heap[colour]]
    return best_first([TAKES[colour] for colour in colours], [values[colour] for colour in colours])


def at_market(state: GoldState, seat: int, outlook: Outlook) -> list[Move]:
    """Answer a trade; else make one proposal; else leave. Alternatives follow the advised move."""
    for trade in state.trades:
        if trade.partner == seat:
            refusal, acceptance = Move("refuse", (trade.number,)), Move("accept", (trade.number,))
            if not contains(state.screens[seat], trade.want):
                return [refusal]
            return [acceptance, refusal] if _pays(state, trade, outlook) else [refusal, acceptance]
    # One proposal each: an early seat is asked again before its partner answers, so it could make no more.
    if may_trade(state, seat) and state.offers_left[seat] == state.table.offers:
        return [*_proposals(state, seat, outlook)[:3], DONE]
    return [DONE]


def _pays(state: GoldState, trade: Trade, outlook: Outlook) -> bool:
    screens = [screen.copy() for screen in outlook.screens]
    add(screens[trade.seat], excess(trade.give, screens[trade.seat]))
    before = Outlook(state, [screen.copy() for screen in screens])
    remove(screens[trade.seat], trade.give)
    add(screens[trade.seat], trade.want)
    remove(screens[trade.partner], trade.want)
    add(screens[trade.partner], trade.give)
    after = Outlook(state, screens)
    theirs = after.points(trade.seat) - before.points(trade.seat)
    return after.points(trade.partner) - before.points(trade.partner) > max(0.05, theirs / (2 * len(screens)))


def _proposals(state: GoldState, seat: int, outlook: Outlook) -> list[Move]:
    """One gem for a token or two silver, where both sides gain."""
    size, screen = state.table.size, state.screens[seat]
    values = outlook.values(seat)
    prices = [(colour, 1) for colour in range(BLACK) if screen[colour]]
    if screen[SILVER] > 1:
        prices.append((SILVER, 2))
    moves: list[Move] = []
    merits: list[float] = []
    for step in range(1, size):
        partner = (seat + step) % size
        their_values = outlook.values(partner)
        for gem in GEMS:
            if not outlook.screens[partner][gem]:
                continue
            their_loss = outlook.loss(partner, gem)
            for colour, amount in prices:
                if colour != gem and amount * their_values[colour] - their_loss > MARGIN:
                    gain = values[gem] - amount * outlook.loss(seat, colour)
                    if gain > MARGIN:
                        moves.append(trade_move(partner, only(colour, amount), only(gem)))
                        merits.append(gain)
    return best_first(moves, merits)
