"""One player's part of a position."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from questbox.games.gold.heaps import NOTHING
from questbox.games.gold.pieces import WHOLE_PARTY, Card, Party

NO_CARDS: Final[list[Card]] = []


@final
@mypyc_attr(acyclic=True)
class Player:
    """A player's pieces, place in a talk, and conduct. Clones share `hand`, so rules replace it."""

    def __init__(self) -> None:
        self.ready: Party = WHOLE_PARTY
        self.resting: Party = 0
        self.screen = NOTHING
        self.seen = NOTHING  # what everybody saw go behind the screen
        self.hand = NO_CARDS

        self.offers_left = 0
        self.last_offer = 0  # the number of the player's latest offer in this talk
        self.heard = 0  # how many offers had been made when the player last moved

        # Conduct, which memory.py tallies. It is all public, and no rule depends on it.
        self.talks = 0  # negotiations that the player saw through to a deal or a lost hoard
        self.failed = 0  # those that lost it
        self.refused = 0  # own offers that were turned down
        self.greedy = 0  # those of them that asked for much more than a fair share
        self.holdouts = 0  # offers that were not greedy, and that this player turned down

    def clone(self) -> "Player":
        copy = Player()
        copy.ready = self.ready
        copy.resting = self.resting
        copy.screen = self.screen
        copy.seen = self.seen
        copy.hand = self.hand
        copy.offers_left = self.offers_left
        copy.last_offer = self.last_offer
        copy.heard = self.heard
        copy.talks = self.talks
        copy.failed = self.failed
        copy.refused = self.refused
        copy.greedy = self.greedy
        copy.holdouts = self.holdouts
        return copy
