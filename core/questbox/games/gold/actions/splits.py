"""Ways to split a hoard: what `offer` and `divide` have in common."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import MAX_SEATS, SeatId
from questbox.games.gold.actions.base import GoldAction
from questbox.games.gold.actions.reading import is_rest, read_tokens
from questbox.games.gold.heaps import Heap, add, contains, empty, excess, in_words
from questbox.games.gold.state import GoldState, Shares

NO_SHARES: Final[Shares] = []
_EQUAL_CLAIMS: Final = [1] * MAX_SEATS


class Split(GoldAction):
    """A move that puts all of the hoard into shares."""

    keeps_words = True

    def __init__(self, shares: Shares = NO_SHARES) -> None:
        self.shares = shares

    # Search looks up a new offer at every step of a talk, and comparing by `repr` would be most of its work.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and type(other) is type(self) and other.shares == self.shares

    def __hash__(self) -> int:
        return hash(tuple(self.shares[0])) if self.shares else 0

    def explain(self, state: GoldState, seat: SeatId) -> str:
        if self.shares == even_split(state):
            return "about even shares"
        return "more for who hit harder" if self.shares == earned_split(state) else ""

    def check_whole(self, hoard: Heap, hint: str) -> None:
        given = empty()
        for share in self.shares:
            add(given, share)
        if not contains(hoard, given):
            surplus = in_words(excess(given, hoard))
            raise self.refusal(f"That gives out {surplus} too many: the hoard is {in_words(hoard)}.")
        if given != hoard:
            left = in_words(excess(hoard, given))
            raise self.refusal(f"That leaves out {left}. Give out every token, or use {hint}.")


def read_shares(texts: list[str], hoard: Heap) -> Shares:
    """A share for each text, of which one may be "rest"."""
    rests = [index for index, text in enumerate(texts) if is_rest(text)]
    if len(rests) > 1:
        raise MalformedMoveError("Only one share can be the rest.")
    shares = [empty() if index in rests else read_tokens(text, hoard) for index, text in enumerate(texts)]
    if rests:
        left = hoard
        for share in shares:
            left = excess(left, share)
        shares[rests[0]] = left
    return shares


def even_split(state: GoldState) -> Shares:
    return _split(state, _EQUAL_CLAIMS)


def earned_split(state: GoldState) -> Shares:
    """Shares in proportion to the attack that each slayer brought."""
    return _split(state, state.spoils().blows)


@mypyc_attr(acyclic=True)
class _Claimant:
    """A slayer who is being dealt a share."""

    def __init__(self, seat: SeatId, claim: i64) -> None:
        self.seat = seat
        self.claim = claim
        self.share = empty()
        self.worth: i64 = 0


def _split(state: GoldState, claims: list[int]) -> Shares:
    """Deal the hoard, dearest tokens first, each to the slayer who has least for their claim."""
    config, sharing = state.config, state.spoils()
    claimants = [_Claimant(seat, claims[seat]) for seat in sharing.ranked]
    strongest, others, hoard = claimants[0], claimants[1:], sharing.hoard
    for colour in config.dearest_first:
        left: i64 = hoard[colour]
        if not left:
            continue
        price: i64 = config.prices[colour]
        while left:
            poorest = strongest
            for other in others:
                if other.worth * poorest.claim < poorest.worth * other.claim:
                    poorest = other
            poorest.worth += price
            poorest.share[colour] = poorest.share[colour] + 1
            left -= 1
    return [each.share for seat in sharing.slayers for each in claimants if each.seat == seat]
