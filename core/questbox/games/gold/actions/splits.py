"""Ways to split a hoard: what `offer` and `divide` have in common."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import GoldAction
from questbox.games.gold.actions.reading import is_rest, read_tokens
from questbox.games.gold.heaps import MOST, NOTHING, Counts, Heap, add, empty, excess, heap_of, in_words
from questbox.games.gold.parts import Shares, Sharing
from questbox.games.gold.state import GoldState

NO_SHARES: Final[Shares] = []
_NOTHING_FOR: Final = [[NOTHING] * slayers for slayers in range(7)]


class Split(GoldAction):
    """A move that puts all of the hoard into shares."""

    keeps_words = True

    def __init__(self, shares: Shares = NO_SHARES) -> None:
        self.shares = shares

    # Search looks up a new offer at every step of a talk, and comparing by `repr` would be most of its work.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and type(other) is type(self) and other.shares == self.shares

    def __hash__(self) -> int:
        return hash(self.shares[0]) if self.shares else 0

    def explain(self, state: GoldState, seat: SeatId) -> str:
        if self.shares == even_split(state):
            return "about even shares"
        return "more for who hit harder" if self.shares == earned_split(state) else ""

    def read_shares(self, texts: list[str], hoard: Heap) -> Shares:
        """A share for each text, of which one may be "rest"."""
        rests = [index for index, text in enumerate(texts) if is_rest(text)]
        if len(rests) > 1:
            raise MalformedMoveError("Only one share can be the rest.")
        whole = hoard.counts()
        shares = [empty() if index in rests else read_tokens(text, whole) for index, text in enumerate(texts)]
        given = _sum(shares)
        if max(given) > MOST:  # no heap could hold it, so this cannot wait for `check`
            self._check_surplus(given, hoard)
        if rests:
            shares[rests[0]] = excess(whole, given)
        return [heap_of(share) for share in shares]

    def check_whole(self, hoard: Heap, hint: str) -> None:
        given = _sum([share.counts() for share in self.shares])
        if given != hoard.counts():
            self._check_surplus(given, hoard)
            left = in_words(excess(hoard.counts(), given))
            raise self.refusal(f"That leaves out {left}. Give out every token, or use {hint}.")

    def _check_surplus(self, given: Counts, hoard: Heap) -> None:
        surplus = excess(given, hoard.counts())
        if any(surplus):
            raise self.refusal(
                f"That gives out {in_words(surplus)} too many: the hoard is {in_words(hoard)}."
            )


def _sum(shares: list[Counts]) -> Counts:
    given = empty()
    for share in shares:
        add(given, share)
    return given


def is_same(shares: Shares, others: Shares) -> bool:
    """`==` for two splits of one hoard, but several times as quick when compiled."""
    index: i64 = len(shares) - 1
    while index and shares[index].bits == others[index].bits:
        index -= 1
    return shares[index].bits == others[index].bits


def even_split(state: GoldState) -> Shares:
    return _deal(state, _claimants(state.spoils()), False)


def earned_split(state: GoldState) -> Shares:
    """Shares in proportion to the attack that each slayer brought."""
    return _deal(state, _claimants(state.spoils()), True)


def plain_splits(state: GoldState) -> tuple[Shares, Shares]:
    """The even split and the earned one, for less work than both."""
    strongest = weakest = _claimants(state.spoils())
    while weakest.weaker is not None:
        weakest = weakest.weaker
    even = _deal(state, strongest, False)
    return even, even if weakest.blows == strongest.blows else _deal(state, strongest, True)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Claimant:
    """A slayer who is being dealt a share. They form a linked list, strongest first, which compiles to fast code."""

    def __init__(self, index: i64, blows: i64, weaker: "_Claimant | None") -> None:
        self.index = index  # in seat order
        self.blows = blows
        self.weaker: Final = weaker
        self.worth: i64 = 0
        self.bits: i64 = 0  # with `size`, the Heap so far
        self.size: i64 = 0


def _claimants(sharing: Sharing) -> _Claimant:
    chain: _Claimant | None = None
    for slayer in reversed(sharing.ranked):
        chain = _Claimant(sharing.index_of(slayer), sharing.blows[slayer], chain)
    assert chain is not None
    return chain


def _deal(state: GoldState, strongest: _Claimant, by_blows: bool) -> Shares:
    """Deal the hoard, dearest tokens first, each to the slayer who has least, or least for their blows."""
    sharing = state.spoils()
    left, colour = sharing.hoard.bits, state.config.dearest
    while left and colour is not None:
        while left & colour.mask:
            poorest, other = strongest, strongest.weaker
            while other is not None:
                if by_blows:
                    if other.worth * poorest.blows < poorest.worth * other.blows:
                        poorest = other
                elif other.worth < poorest.worth:
                    poorest = other
                other = other.weaker
            token = 1 << colour.shift
            left -= token
            poorest.bits += token
            poorest.size += 1
            poorest.worth += colour.price
        colour = colour.cheaper
    shares = _NOTHING_FOR[len(sharing.slayers)].copy()
    claimant: _Claimant | None = strongest
    while claimant is not None:
        shares[claimant.index] = Heap(claimant.bits, claimant.size)
        claimant.worth = claimant.bits = claimant.size = 0
        claimant = claimant.weaker
    return shares
