"""The parts of a position: dragons, offers, trades and the sharing of a hoard."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from questbox.engine.seats import NO_SEATS, NOBODY, SeatId
from questbox.games.gold.heaps import Counts, Heap
from questbox.games.gold.pieces import SEATS_IN, Adventurer, Fighter, Group, Place

Shares = list[Heap]  # a split of a hoard; in an offer, one heap for each slayer in seat order
NO_PROPOSALS: Final[list[Shares]] = []
NOT_LAID_OUT: Final[list[Heap | None]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Dragon:
    """A dragon on the table. Once it is slain, `treasure` is the hoard that is still to be shared."""

    def __init__(
        self, name: str, place: Place, strength: int, hidden: int, treasure: Heap, fighters: list[Fighter]
    ) -> None:
        self.name = name
        self.place = place
        self.strength = strength
        self.hidden = hidden
        self.treasure = treasure
        self.fighters = fighters  # in the order in which they came
        self.damage = 0
        self.ward: SeatId = NOBODY  # whose Ring of Fire is round it: see `GoldState.set_ward`
        self.scried: list[SeatId] = NO_SEATS  # who has seen `hidden` in the Crystal Ball

    def clone(self) -> "Dragon":
        """An independent copy."""
        copy = Dragon(self.name, self.place, self.strength, self.hidden, self.treasure, self.fighters.copy())
        copy.damage = self.damage
        copy.ward = self.ward
        copy.scried = self.scried
        return copy

    def is_open_to(self, seat: SeatId) -> bool:
        """Whether no other player's ring keeps this seat away."""
        return self.ward == NOBODY or self.ward == seat

    def join(self, fighter: Fighter) -> None:
        """Add an adventurer to the fight, with its damage."""
        self.fighters.append(fighter)
        self.damage += fighter.attack

    def dismiss(self, seat: SeatId, adventurer: Adventurer) -> None:
        """Take an adventurer away, if it is here."""
        for index, fighter in enumerate(self.fighters):
            if fighter.seat == seat and fighter.adventurer == adventurer:
                self.damage -= self.fighters.pop(index).attack
                return

    def has(self, seat: SeatId, adventurer: Adventurer) -> bool:
        """Whether this adventurer of this seat is fighting it."""
        return any(fighter.seat == seat and fighter.adventurer == adventurer for fighter in self.fighters)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class StandingOffer:
    """The split that the slayers are asked to accept. It never changes."""

    def __init__(self, number: int, seat: SeatId, shares: Shares, accepted: Group) -> None:
        self.number = number
        self.seat = seat
        self.shares = shares
        self.accepted = accepted


class OpenTrade:
    """`seat` would give `give` to `partner`, for `want`. It never changes."""

    def __init__(self, number: int, seat: SeatId, partner: SeatId, give: Counts, want: Counts) -> None:
        self.number = number
        self.seat = seat
        self.partner = partner
        self.give = give
        self.want = want


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Sharing:
    """The state of a slain dragon's hoard, from its death to the last theft."""

    def __init__(self, dragon: Dragon, blows: list[int], group: Group, ranked: list[SeatId]) -> None:
        self.dragon = dragon
        self.blows = blows  # each seat's total attack
        self.group = group  # the slayers
        self.slayers = SEATS_IN[group]  # in seat order
        self.ranked = ranked  # the slayers, strongest first
        self.wizards: list[SeatId] = NO_SEATS
        self.thieves: list[SeatId] = NO_SEATS  # those still to steal, in order, once for each token
        self.locked: Group = 0
        self.victim: SeatId = NOBODY  # whose screen a thief is looking behind
        self.offer: StandingOffer | None = None
        self.proposed = NO_PROPOSALS  # every offer so far
        self.refuser: SeatId = NOBODY  # who last refused one
        self.shares = NOT_LAID_OUT  # laid out by the divider; None once chosen
        self.queue: list[SeatId] = NO_SEATS  # who chooses or drafts, the next one first
        self._listed: list[Any] | None = None

    @property
    def hoard(self) -> Heap:
        return self.dragon.treasure

    def index_of(self, slayer: i64) -> i64:
        """Which share of an offer is this slayer's."""
        return len(SEATS_IN[self.group & (1 << slayer) - 1])

    def next_thief(self) -> None:
        self.thieves = self.thieves[1:] if len(self.thieves) > 1 else NO_SEATS

    def cached_offers(self) -> list[Any] | None:
        """The `offer` moves to list, if they were worked out since the hoard last changed."""
        return self._listed

    def cache_offers(self, offers: list[Any] | None) -> None:
        self._listed = offers

    def clone(self, dragon: Dragon) -> "Sharing":
        copy = Sharing(dragon, self.blows, self.group, self.ranked)
        copy.wizards = self.wizards
        copy.thieves = self.thieves
        copy.locked = self.locked
        copy.victim = self.victim
        copy.offer = self.offer
        copy.proposed = self.proposed
        copy.refuser = self.refuser
        copy.shares = self.shares
        copy.queue = self.queue
        copy._listed = self._listed
        return copy
