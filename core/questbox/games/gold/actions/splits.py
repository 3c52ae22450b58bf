"""Ways to split a hoard: what `offer` and `divide` have in common."""

from typing import Final

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import GoldAction
from questbox.games.gold.actions.reading import is_rest, read_tokens
from questbox.games.gold.heaps import Heap, add, contains, empty, excess, in_words
from questbox.games.gold.state import GoldState, Shares

NO_SHARES: Final[Shares] = []


class Split(GoldAction):
    """A move that puts all of the hoard into shares."""

    def __init__(self, shares: Shares = NO_SHARES) -> None:
        self.shares = shares

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return "about even shares" if self.shares == even_split(state) else "more for who hit harder"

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
    shares = [empty() if is_rest(text) else read_tokens(text, hoard) for text in texts]
    if rests:
        left = hoard
        for share in shares:
            left = excess(left, share)
        shares[rests[0]] = left
    return shares


def even_split(state: GoldState) -> Shares:
    return _split(state, [1] * state.config.size)


def earned_split(state: GoldState) -> Shares:
    """Shares in proportion to the attack that each slayer brought."""
    return _split(state, state.spoils().blows)


def _split(state: GoldState, claims: list[int]) -> Shares:
    """Deal the hoard, dearest tokens first, each to the slayer who has least for their claim."""
    config, sharing = state.config, state.spoils()
    strongest, others = sharing.ranked[0], sharing.ranked[1:]
    shares = [empty() for _ in sharing.slayers]
    got = [0] * config.size
    for colour in config.dearest_first:
        left = sharing.hoard[colour]
        while left:
            poorest = strongest
            for seat in others:
                if got[seat] * claims[poorest] < got[poorest] * claims[seat]:
                    poorest = seat
            got[poorest] += config.prices[colour]
            shares[sharing.slayers.index(poorest)][colour] += 1
            left -= 1
    return shares
