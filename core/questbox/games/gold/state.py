"""A position. Small sets (of seats, places or adventurers) are kept as bits."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.engine.state import NOBODY, State
from questbox.games.gold.table import Fighter, Table
from questbox.games.gold.tokens import KINDS, Heap, empty

PHASES: Final = ["attack", "negotiate", "divide", "choose", "draft", "steal", "take", "market", "over"]
ATTACK: Final = 0
NEGOTIATE: Final = 1
DIVIDE: Final = 2
CHOOSE: Final = 3
DRAFT: Final = 4  # the Fair Scales: slayers take tokens in turn
STEAL: Final = 5
TAKE: Final = 6  # a thief looks behind a screen
MARKET: Final = 7
OVER: Final = 8

WHOLE_PARTY: Final = 15
# The members of each set of bits, in order. The lists are shared: never change one.
MEMBERS: Final = [[member for member in range(6) if bits >> member & 1] for bits in range(64)]


def bits_of(members: list[int]) -> int:
    bits = 0
    for member in members:
        bits |= 1 << member
    return bits


class Dragon:
    """A dragon on the table. Once it is slain, `treasure` is the hoard that is still to be shared."""

    def __init__(self, card: int, strength: int, hidden: int, treasure: Heap) -> None:
        self.card = card
        self.strength = strength
        self.hidden = hidden
        self.treasure = treasure
        self.fighters: list[Fighter] = []  # in the order in which they came
        self.damage = 0
        self.ward: int = NOBODY  # whose Ring of Fire is round it
        self.scried = 0  # the seats that know `hidden`

    def clone(self) -> "Dragon":
        copy = Dragon(self.card, self.strength, self.hidden, self.treasure.copy())
        copy.fighters = self.fighters.copy()
        copy.damage = self.damage
        copy.ward = self.ward
        copy.scried = self.scried
        return copy

    def join(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        self.damage += fighter.attack

    def dismiss(self, seat: int, adventurer: int) -> None:
        """Take an adventurer away, if it is here."""
        for index, fighter in enumerate(self.fighters):
            if fighter.seat == seat and fighter.adventurer == adventurer:
                self.damage -= self.fighters.pop(index).attack
                return

    def has(self, seat: int, adventurer: int) -> bool:
        return any(fighter.seat == seat and fighter.adventurer == adventurer for fighter in self.fighters)


class Offer:
    """A proposed split: one share for each slayer, in seat order. It never changes."""

    def __init__(self, number: int, seat: int, shares: tuple[int, ...]) -> None:
        self.number = number
        self.seat = seat
        self.shares = shares


class Sharing:
    """All that follows a dragon's death, up to the last theft."""

    def __init__(self, place: int, dragon: Dragon, blows: list[int], ranked: list[int]) -> None:
        self.place = place
        self.dragon = dragon
        self.blows = blows  # each seat's total attack
        self.ranked = ranked  # the slayers, strongest first
        self.party = bits_of(ranked)
        self.slayers = MEMBERS[self.party]
        self.wizards = 0
        self.thieves: list[int] = []  # those still to steal, in order
        self.locked = 0
        self.victim: int = NOBODY
        self.offer: Offer | None = None
        self.accepted = 0
        self.proposed: list[tuple[int, ...]] = []  # the shares of every offer so far
        self.refuser: int = NOBODY  # who last refused one
        self.shares: list[Heap | None] = []  # laid out by the divider; None once chosen
        self.queue: list[int] = []  # who chooses or drafts, the next one first
        self._splits: list[Move] = []

    def cached_splits(self) -> list[Move]:
        """The listed offers, if they were worked out since the hoard last changed."""
        return self._splits

    def cache_splits(self, splits: list[Move]) -> None:
        self._splits = splits

    def clone(self, dragon: Dragon) -> "Sharing":
        copy = Sharing(self.place, dragon, self.blows, self.ranked)
        copy.wizards = self.wizards
        copy.thieves = self.thieves.copy()
        copy.locked = self.locked
        copy.victim = self.victim
        copy.offer = self.offer
        copy.accepted = self.accepted
        copy.proposed = self.proposed.copy()
        copy.refuser = self.refuser
        copy.shares = [None if share is None else share.copy() for share in self.shares]
        copy.queue = self.queue.copy()
        copy._splits = self._splits
        return copy


class Trade:
    """`seat` would give `give` to `partner`, for `want`. It never changes."""

    def __init__(self, number: int, seat: int, partner: int, give: Heap, want: Heap) -> None:
        self.number = number
        self.seat = seat
        self.partner = partner
        self.give = give
        self.want = want


class GoldState(State):
    def __init__(self, rng: Rng, table: Table) -> None:
        super().__init__(rng)
        size = table.size
        self.table = table
        self.phase: int = ATTACK
        self.asked = 0  # the seats that are waited for
        self.first = 0
        self.turn = 0  # who attacks now or, in a sharing or the market, next
        self.bonus = 0  # from Flaming Swords, for this turn's attack
        self.extra_turns = 0
        self.last_blow: int = NOBODY

        self.dragons: list[Dragon | None] = [None] * table.edition.places
        self.pile: list[int] = []  # the top is last, as in `deck`
        self.slain: list[int] = []
        self.hidden: list[int] = []  # each dragon card's hidden count in this game; shared by clones
        self.bag: list[int] = []
        self.stacked = 0  # how many tokens at the bag's end a setup has put in order
        self.lost = empty()
        self.deck: list[int] = []
        self.discards: list[int] = []

        self.ready = [WHOLE_PARTY] * size
        self.resting = [0] * size
        self.screens: list[Heap] = []
        self.hands: list[list[int]] = []
        self.seen: list[Heap] = []  # what everybody saw go behind each screen
        self.learnt = [0] * (size * size * KINDS)  # each seat's corrections to `seen`: see memory.py

        self.sharing: Sharing | None = None
        self.market_in = table.edition.market_after  # dragons to be replaced first; 0 once it has opened
        self.trades: list[Trade] = []
        self.done = 0
        self.revealed = 0

        self.talks = 0
        self.offers_made = 0  # offers and trades are numbered all through the game
        self.offers_left = [0] * size
        self.silent = [0] * size  # for each seat, who has not moved since its last offer

    def clone(self) -> "GoldState":
        copy = GoldState(self.rng.clone(), self.table)
        copy.copy_basics(self)
        copy.phase = self.phase
        copy.asked = self.asked
        copy.first = self.first
        copy.turn = self.turn
        copy.bonus = self.bonus
        copy.extra_turns = self.extra_turns
        copy.last_blow = self.last_blow
        copy.dragons = [None if dragon is None else dragon.clone() for dragon in self.dragons]
        copy.pile = self.pile.copy()
        copy.slain = self.slain.copy()
        copy.hidden = self.hidden
        copy.bag = self.bag.copy()
        copy.stacked = self.stacked
        copy.lost = self.lost.copy()
        copy.deck = self.deck.copy()
        copy.discards = self.discards.copy()
        copy.ready = self.ready.copy()
        copy.resting = self.resting.copy()
        copy.screens = [screen.copy() for screen in self.screens]
        copy.hands = [hand.copy() for hand in self.hands]
        copy.seen = [heap.copy() for heap in self.seen]
        copy.learnt = self.learnt.copy()
        if self.sharing is not None:
            copy.sharing = self.sharing.clone(copy.dragon_at(self.sharing.place))
        copy.market_in = self.market_in
        copy.trades = self.trades.copy()
        copy.done = self.done
        copy.revealed = self.revealed
        copy.talks = self.talks
        copy.offers_made = self.offers_made
        copy.offers_left = self.offers_left.copy()
        copy.silent = self.silent.copy()
        return copy

    def ask(self, phase: int, seat: int) -> None:
        self.phase = phase
        self.asked = 1 << seat

    def dragon_at(self, place: int) -> Dragon:
        """The dragon in a place that is known to have one."""
        dragon = self.dragons[place]
        assert dragon is not None
        return dragon

    def spoils(self) -> Sharing:
        """The sharing, in a phase that is known to have one."""
        assert self.sharing is not None
        return self.sharing

    def name(self, seat: int) -> str:
        return self.table.names[seat]

    def dragon_name(self, dragon: Dragon) -> str:
        return self.table.edition.dragons[dragon.card].name
