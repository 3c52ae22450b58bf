"""What an attentive player remembers of the other screens, and of how everybody has bargained.

Shares are public, so everybody counts them. A theft or a trade corrects the count only for its two sides,
and leaves everybody else in doubt about both screens.
"""

from typing import Final

from mypy_extensions import i64

from questbox.engine.seats import SeatId
from questbox.games.gold.heaps import ZEROS, Counts, only
from questbox.games.gold.parts import StandingOffer
from questbox.games.gold.pieces import COLOURS, Colour
from questbox.games.gold.state import GoldState

# `state.doubts` has a group of bits for each screen: one for each seat that looks at it, and one for the public.
_ONLOOKER: Final = 6
_GROUP: Final = 7
_EVERYBODY: Final = 0b1111111


def _row(state: GoldState, viewer: SeatId, seat: SeatId) -> int:
    """Where a viewer's corrections for one screen are in `state.learnt`. Clones share each row."""
    return viewer * state.config.size + seat


def remembered(state: GoldState, viewer: SeatId, seat: SeatId) -> Counts:
    """What a viewer believes to be behind a seat's screen. Copy it before you change it."""
    player = state.players[seat]
    if viewer == seat:
        return player.screen.counts()
    seen, learnt = player.seen.counts(), ZEROS if viewer < 0 else state.learnt[_row(state, viewer, seat)]
    return seen if learnt is ZEROS else [seen[colour] + learnt[colour] for colour in COLOURS]


def remembers_any(state: GoldState, viewer: SeatId, other: SeatId, colour: Colour) -> bool:
    """Whether a seat believes that another has a token of this colour."""
    return state.players[other].seen[colour] + state.learnt[_row(state, viewer, other)][colour] != 0


def believe(state: GoldState, viewer: SeatId, seat: SeatId, counts: Counts) -> None:
    seen = state.players[seat].seen.counts()
    learnt = ZEROS if counts == seen else [counts[colour] - seen[colour] for colour in COLOURS]
    state.learnt[_row(state, viewer, seat)] = learnt


def doubt_bit(viewer: i64, seat: i64) -> i64:
    """The bit of `state.doubts` that is set if a screen has changed unseen since the viewer last knew it."""
    return 1 << _GROUP * seat + (_ONLOOKER if viewer < 0 else viewer)


def note_secret_deal(state: GoldState, one: i64, other: i64) -> None:
    """Two screens have changed, or one if it is named twice, and only their owners know how."""
    strangers = _EVERYBODY & ~(1 << one | 1 << other)
    state.doubts |= strangers << _GROUP * one | strangers << _GROUP * other


def look_behind(state: GoldState, viewer: SeatId, seat: SeatId) -> None:
    player = state.players[seat]
    if player.screen.bits == player.seen.bits:
        state.learnt[_row(state, viewer, seat)] = ZEROS
    else:
        believe(state, viewer, seat, player.screen.counts())
    state.doubts &= ~doubt_bit(viewer, seat)
    state.reveals += 1


def show_everybody(state: GoldState, seat: SeatId) -> None:
    player = state.players[seat]
    player.seen = player.screen
    state.doubts &= ~(_EVERYBODY << _GROUP * seat)
    for viewer in state.config.seats:
        state.learnt[_row(state, viewer, seat)] = ZEROS
    state.reveals += 1


def hand_over(state: GoldState, giver: SeatId, taker: SeatId, colour: Colour, amount: int) -> None:
    """Move tokens from screen to screen, unseen by the other players."""
    tokens = only(colour, amount)
    loser, winner = state.players[giver], state.players[taker]
    loser.screen = loser.screen - tokens
    winner.screen = winner.screen + tokens
    _correct(state, giver, taker, colour, amount)
    _correct(state, taker, giver, colour, -amount)
    state.reveals += 1


def _correct(state: GoldState, viewer: SeatId, seat: SeatId, colour: Colour, change: int) -> None:
    """Adjust what a viewer believes of a screen, but not below 0: a taker may not have known of the tokens."""
    row = _row(state, viewer, seat)
    learnt = state.learnt[row].copy()
    learnt[colour] = max(learnt[colour] + change, -state.players[seat].seen[colour])
    state.learnt[row] = learnt


def notice_if_empty(state: GoldState, seat: SeatId) -> None:
    """Everybody can see that a screen is empty. Call it after a whole deal: one that is empty half-way is a secret."""
    if not state.players[seat].screen.size:
        show_everybody(state, seat)


def is_greedy(state: GoldState, offer: StandingOffer) -> bool:
    """Whether, at the usual prices, its maker keeps over a quarter more than both an even and an earned share.

    A share that is one token too large is never greedy, since few hoards divide exactly.
    """
    sharing, config = state.spoils(), state.config
    share = offer.shares[sharing.index_of(offer.seat)]
    whole, kept = int(config.price(sharing.hoard)), int(config.price(share))
    due = max(whole / len(sharing.slayers), whole * sharing.blows[offer.seat] / sharing.dragon.damage)
    return kept > 1.25 * due and kept - min([config.prices[colour] for colour in share.colours()]) > due


def note_refusal(state: GoldState, seat: SeatId, offer: StandingOffer) -> None:
    """A slayer turns the standing offer down, by refusing it or by making another."""
    if seat != offer.seat:
        maker, refuser = state.players[offer.seat], state.players[seat]
        maker.refused += 1
        if maker.greedy >= refuser.greedy and is_greedy(state, offer):  # paying a bully back is no greed
            maker.greedy += 1
        else:
            refuser.holdouts += 1


def note_outcome(state: GoldState, deal: bool) -> None:
    for slayer in state.spoils().slayers:
        player = state.players[slayer]
        player.talks += 1
        if not deal:
            player.failed += 1
