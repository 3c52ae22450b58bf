"""A position. Clones share the lists that `clone` does not copy, so rules replace those and never change them."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from questbox.engine.chance import Rng
from questbox.engine.phase import IDLE, Phase
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId
from questbox.engine.state import State, Talk
from questbox.games.gold.conduct import Conduct
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.edition import DragonCard
from questbox.games.gold.heaps import Heap, empty
from questbox.games.gold.pieces import COLOURS, WHOLE_PARTY, Adventurer, Card, Colour, Fighter, Party, Place

ATTACK: Final = Phase("attack", "attack")
NEGOTIATE: Final = Phase("negotiate", "bargain over the hoard")
DIVIDE: Final = Phase("divide", "divide the hoard")
CHOOSE: Final = Phase("choose", "choose a share")
DRAFT: Final = Phase("draft", "take a token")  # the Fair Scales: slayers take tokens in turn
STEAL: Final = Phase("steal", "steal")
TAKE: Final = Phase("take", "take a token")  # a thief looks behind a screen
MARKET: Final = Phase("market", "trade or be done")
OVER: Final = Phase("over", "")
PHASES: Final = {
    one.name: one for one in [ATTACK, NEGOTIATE, DIVIDE, CHOOSE, DRAFT, STEAL, TAKE, MARKET, OVER]
}

Shares = list[Heap]  # a split of a hoard; in an offer, one heap for each slayer in seat order


@mypyc_attr(acyclic=True)
class Dragon:
    """A dragon on the table. Once it is slain, `treasure` is the hoard that is still to be shared."""

    def __init__(self, name: str, place: Place, strength: int, hidden: int, treasure: Heap) -> None:
        self.name = name
        self.place = place
        self.strength = strength
        self.hidden = hidden
        self.treasure = treasure
        self.fighters: list[Fighter] = []  # in the order in which they came
        self.damage = 0
        self.ward: SeatId = NOBODY  # whose Ring of Fire is round it
        self.scried: list[SeatId] = NO_SEATS  # who knows `hidden`

    def clone(self) -> "Dragon":
        copy = Dragon(self.name, self.place, self.strength, self.hidden, self.treasure.copy())
        copy.fighters = self.fighters.copy()
        copy.damage = self.damage
        copy.ward = self.ward
        copy.scried = self.scried
        return copy

    def is_open_to(self, seat: SeatId) -> bool:
        """Whether no other player's ring keeps this seat away."""
        return self.ward == NOBODY or self.ward == seat

    def join(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        self.damage += fighter.attack

    def dismiss(self, seat: SeatId, adventurer: Adventurer) -> None:
        """Take an adventurer away, if it is here."""
        for index, fighter in enumerate(self.fighters):
            if fighter.seat == seat and fighter.adventurer == adventurer:
                self.damage -= self.fighters.pop(index).attack
                return

    def has(self, seat: SeatId, adventurer: Adventurer) -> bool:
        return any(fighter.seat == seat and fighter.adventurer == adventurer for fighter in self.fighters)


@mypyc_attr(acyclic=True)
class StandingOffer:
    """The split that the slayers are asked to accept. It never changes."""

    def __init__(self, number: int, seat: SeatId, shares: Shares, accepted: list[SeatId]) -> None:
        self.number = number
        self.seat = seat
        self.shares = shares
        self.accepted = accepted


class OpenTrade:
    """`seat` would give `give` to `partner`, for `want`. It never changes."""

    def __init__(self, number: int, seat: SeatId, partner: SeatId, give: Heap, want: Heap) -> None:
        self.number = number
        self.seat = seat
        self.partner = partner
        self.give = give
        self.want = want


@mypyc_attr(acyclic=True)
class Sharing:
    """All that follows a dragon's death, up to the last theft."""

    def __init__(self, dragon: Dragon, blows: list[int], slayers: list[SeatId], ranked: list[SeatId]) -> None:
        self.dragon = dragon
        self.hoard = dragon.treasure
        self.blows = blows  # each seat's total attack
        self.slayers = slayers  # in seat order
        self.ranked = ranked  # the slayers, strongest first
        self.wizards: list[SeatId] = NO_SEATS
        self.thieves: list[SeatId] = NO_SEATS  # those still to steal, in order, once for each token
        self.locked: list[SeatId] = NO_SEATS
        self.victim: SeatId = NOBODY  # whose screen a thief is looking behind
        self.offer: StandingOffer | None = None
        self.proposed: list[Shares] = []  # every offer so far
        self.refuser: SeatId = NOBODY  # who last refused one
        self.shares: list[Heap | None] = []  # laid out by the divider; None once chosen
        self.queue: list[SeatId] = NO_SEATS  # who chooses or drafts, the next one first
        self._listed: list[Any] | None = None

    def cached_offers(self) -> list[Any] | None:
        """The `offer` moves to list, if they were worked out since the hoard last changed."""
        return self._listed

    def cache_offers(self, offers: list[Any] | None) -> None:
        self._listed = offers

    def clone(self, dragon: Dragon) -> "Sharing":
        copy = Sharing(dragon, self.blows, self.slayers, self.ranked)
        copy.wizards = self.wizards
        copy.thieves = self.thieves
        copy.locked = self.locked
        copy.victim = self.victim
        copy.offer = self.offer
        copy.proposed = self.proposed.copy()
        copy.refuser = self.refuser
        copy.shares = [None if share is None else share.copy() for share in self.shares]
        copy.queue = self.queue
        return copy


class GoldState(State[GoldConfig]):
    """A position of Dragon's Gold. `turn` is who attacks now or, in a sharing or the market, next."""

    def __init__(self, config: GoldConfig, rng: Rng, first: SeatId) -> None:
        super().__init__(config, rng, first)
        size = config.size
        self.phase = ATTACK
        self.asked: list[SeatId] = NO_SEATS  # who is waited for
        self.bonus = 0  # from Flaming Swords, for this turn's attack
        self.extra_turns = 0
        self.last_blow: SeatId = NOBODY

        self.dragons: list[Dragon | None] = [None] * config.edition.places
        self.pile: list[DragonCard] = []  # the top is last, as in `deck`
        self.slain: list[str] = []
        self.hidden: dict[str, int] = {}  # each dragon's hidden count in this game
        self.bag: list[Colour] = []
        self.stacked = 0  # how many tokens at the bag's end a setup has put in order
        self.lost = empty()
        self.deck: list[Card] = []
        self.discards: list[Card] = []

        self.ready: list[Party] = [WHOLE_PARTY] * size
        self.resting: list[Party] = config.zeros.copy()
        self.screens: list[Heap] = []
        self.hands: list[list[Card]] = []
        self.seen: list[Heap] = []  # what everybody saw go behind each screen
        self.learnt = [0] * (size * size * len(COLOURS))  # each seat's corrections to `seen`: see memory.py
        self.doubts = 0  # a bit for each viewer and screen: see memory.py

        self.sharing: Sharing | None = None
        self.market_in = config.edition.market_after  # dragons to be replaced first; 0 once it has opened
        self.trades: list[OpenTrade] = []
        self.done: list[SeatId] = NO_SEATS
        self.revealed: list[SeatId] = NO_SEATS

        self.talks = 0
        self.offers_made = 0  # offers and trades are numbered all through the game
        self.offers_left = config.zeros.copy()
        self.last_offer = config.zeros.copy()  # the number of each seat's latest offer in this talk
        self.heard = config.zeros.copy()  # how many offers had been made when each seat last moved
        self.conduct = [Conduct(0, 0, 0, 0, 0) for _ in range(size)]

    def clone(self) -> "GoldState":
        copy = GoldState(self.config, self.rng.clone(), self.first)
        copy.copy_basics(self)
        copy.asked = self.asked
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
        copy.doubts = self.doubts
        if self.sharing is not None:
            copy.sharing = self.sharing.clone(copy.dragon_at(self.sharing.dragon.place))
        copy.market_in = self.market_in
        copy.trades = self.trades.copy()
        copy.done = self.done
        copy.revealed = self.revealed
        copy.talks = self.talks
        copy.offers_made = self.offers_made
        copy.offers_left = self.offers_left.copy()
        copy.last_offer = self.last_offer.copy()
        copy.heard = self.heard.copy()
        copy.conduct = [conduct.clone() for conduct in self.conduct]
        return copy

    def face_up(self) -> list[Dragon]:
        return [dragon for dragon in self.dragons if dragon is not None]

    def dragon_at(self, place: Place) -> Dragon:
        """The dragon in a place that is known to have one."""
        dragon = self.dragons[place]
        assert dragon is not None
        return dragon

    def spoils(self) -> Sharing:
        """The sharing, in a phase that is known to have one."""
        assert self.sharing is not None
        return self.sharing

    # Who decides

    def ask(self, phase: Phase, seat: SeatId) -> None:
        self.phase = phase
        self.asked = ONLY[seat]

    def waiting_for(self) -> list[SeatId]:
        return self.asked if self.ending is None else NO_SEATS

    def phase_for(self, seat: SeatId) -> Phase:
        is_asked = self.ending is None and seat in self.asked
        return self.phase if is_asked or seat in self.talkers() else IDLE

    def in_private(self, seat: SeatId) -> bool:
        return self.phase is TAKE or self.phase is MARKET

    # Talks: a negotiation or the market, with a timer and a ration of numbered offers

    def talkers(self) -> list[SeatId]:
        """Who takes part in the talk under way. They may speak even when they are not waited for."""
        if self.ending is not None:
            return NO_SEATS
        if self.phase is NEGOTIATE:
            return self.spoils().slayers
        return self.config.seats if self.phase is MARKET else NO_SEATS

    def open_talk(self, phase: Phase) -> None:
        self.phase = phase
        self.asked = self.talkers()
        self.talks += 1
        self.last_offer = self.config.zeros.copy()
        self.offers_left = self.config.zeros.copy()
        for seat in self.asked:
            self.offers_left[seat] = self.config.offers

    def number_offer(self, seat: SeatId) -> int:
        """Use up one of a seat's offers, and give it the next number."""
        self.offers_left[seat] -= 1
        self.offers_made += 1
        self.last_offer[seat] = self.heard[seat] = self.offers_made
        return self.offers_made

    def talk(self) -> Talk | None:
        return Talk(self.talks, self.config.timer) if self.talkers() else None

    def has_offered_once(self, seat: SeatId) -> bool:
        return self.offers_left[seat] == self.config.offers - 1

    def awaited_replies(self, seat: SeatId) -> list[SeatId]:
        """Those who have not spoken since this seat's offer, and another whose offer has just been refused."""
        replies = [other for other in self.talkers() if self.heard[other] < self.last_offer[seat]]
        if self.phase is NEGOTIATE and self.spoils().offer is None and any(self.last_offer):
            refused = SeatId(self.last_offer.index(max(self.last_offer)))
            if refused != seat and refused not in replies:
                replies.append(refused)
        return replies
