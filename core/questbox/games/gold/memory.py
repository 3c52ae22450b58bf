"""What an attentive player remembers of the other screens, and of how everybody has bargained.

Shares are public, so everybody counts them. A theft or a trade corrects the count only for its two sides,
and leaves everybody else in doubt about both screens.
"""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.heaps import NOTHING, Heap
from questbox.games.gold.pieces import COLOURS, Colour
from questbox.games.gold.state import GoldState, StandingOffer

# `state.doubts` has a group of bits for each screen: one for each seat that looks at it, and one for the public.
_ONLOOKER: Final = 6
_GROUP: Final = _ONLOOKER + 1
_EVERYBODY: Final = (1 << _GROUP) - 1


def _row(state: GoldState, viewer: SeatId, seat: SeatId) -> int:
    """Where a viewer's corrections for one screen begin in `state.learnt`."""
    return (viewer * state.config.size + seat) * len(COLOURS)


def remembered(state: GoldState, viewer: SeatId, seat: SeatId) -> Heap:
    """A new heap: what a viewer believes to be behind a seat's screen."""
    if viewer == seat:
        return state.screens[seat].copy()
    heap = state.seen[seat].copy()
    if viewer in state.config.seats:
        row = _row(state, viewer, seat)
        learnt = state.learnt
        for colour in COLOURS:
            heap[colour] = heap[colour] + learnt[row + colour]
    return heap


def believe(state: GoldState, viewer: SeatId, seat: SeatId, heap: Heap) -> None:
    row, seen = _row(state, viewer, seat), state.seen[seat]
    for colour in COLOURS:
        state.learnt[row + colour] = heap[colour] - seen[colour]


def doubt_bit(state: GoldState, viewer: SeatId, seat: SeatId) -> int:
    """The bit of `state.doubts` that is set if a screen has changed unseen since the viewer last knew it."""
    return 1 << _GROUP * seat + (viewer if viewer in state.config.seats else _ONLOOKER)


def note_secret_deal(state: GoldState, one: SeatId, other: SeatId) -> None:
    """Two screens have changed, or one if it is named twice, and only their owners know how."""
    strangers = _EVERYBODY & ~(1 << one | 1 << other)
    state.doubts |= strangers << _GROUP * one | strangers << _GROUP * other


def look_behind(state: GoldState, viewer: SeatId, seat: SeatId) -> None:
    believe(state, viewer, seat, state.screens[seat])
    state.doubts &= ~doubt_bit(state, viewer, seat)
    state.reveals += 1


def show_everybody(state: GoldState, seat: SeatId) -> None:
    state.seen[seat] = state.screens[seat].copy()
    state.doubts &= ~(_EVERYBODY << _GROUP * seat)
    for viewer in state.config.seats:
        believe(state, viewer, seat, state.screens[seat])
    state.reveals += 1


def hand_over(state: GoldState, giver: SeatId, taker: SeatId, colour: Colour, amount: int) -> None:
    """Move tokens from screen to screen, unseen by the other players."""
    state.screens[giver][colour] -= amount
    state.screens[taker][colour] += amount
    state.learnt[_row(state, giver, taker) + colour] += amount
    # The taker may not have known that the giver had them.
    index = _row(state, taker, giver) + colour
    state.learnt[index] = max(state.learnt[index] - amount, -state.seen[giver][colour])
    state.reveals += 1


def notice_if_empty(state: GoldState, seat: SeatId) -> None:
    """Everybody can count to zero. Call it once a deal is whole: a screen that is bare half-way is a secret."""
    if state.screens[seat] == NOTHING:
        show_everybody(state, seat)


def is_greedy(state: GoldState, offer: StandingOffer) -> bool:
    """Whether, at the usual prices, its maker keeps over a quarter more than both an even and an earned share.

    A share that is one token too large is never greedy, since few hoards divide exactly.
    """
    sharing, prices = state.spoils(), state.config.prices
    hoard, share = sharing.hoard, offer.shares[sharing.slayers.index(offer.seat)]
    whole, kept, cheapest = 0, 0, 0
    for colour in state.config.dearest_first:
        if hoard[colour]:
            whole += hoard[colour] * prices[colour]
            if share[colour]:
                kept += share[colour] * prices[colour]
                cheapest = prices[colour]
    due = max(whole / len(sharing.slayers), whole * sharing.blows[offer.seat] / sharing.dragon.damage)
    return kept > 1.25 * due and kept - cheapest > due


def note_refusal(state: GoldState, seat: SeatId, offer: StandingOffer) -> None:
    """A slayer turns the standing offer down, by refusing it or by making another."""
    if seat != offer.seat:
        maker, refuser = state.conduct[offer.seat], state.conduct[seat]
        maker.refused += 1
        if maker.greedy >= refuser.greedy and is_greedy(state, offer):  # paying a bully back is no greed
            maker.greedy += 1
        else:
            refuser.holdouts += 1


def note_outcome(state: GoldState, deal: bool) -> None:
    for slayer in state.spoils().slayers:
        state.conduct[slayer].talks += 1
        if not deal:
            state.conduct[slayer].failed += 1
