"""A position. Clones share the lists that `clone` does not copy, so rules replace those and never change them."""

from typing import Final, final

from mypy_extensions import i64

from questbox.engine.chance import Rng
from questbox.engine.phase import IDLE, Phase
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId
from questbox.engine.state import State, Talk
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.edition import DragonCard
from questbox.games.gold.heaps import NOTHING, ZEROS, Counts
from questbox.games.gold.parts import Dragon, OpenTrade, Sharing
from questbox.games.gold.pieces import SEATS_IN, Colour, Group, Place
from questbox.games.gold.player import NO_CARDS, Player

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

NO_TRADES: Final[list[OpenTrade]] = []
_NOT_DEALT: Final[dict[str, int]] = {}


@final
class GoldState(State[GoldConfig]):
    """A position of Dragon's Gold. `turn` is who attacks now or, in a sharing or the market, next.

    It is given the lists that rules change in place. `bare_table` makes new ones.
    """

    def __init__(
        self,
        config: GoldConfig,
        rng: Rng,
        first: SeatId,
        players: list[Player],
        dragons: list[Dragon | None],
        pile: list[DragonCard],
        slain: list[str],
        bag: list[Colour],
        learnt: list[Counts],
    ) -> None:
        super().__init__(config, rng, first)
        self.phase = ATTACK
        self.asked: list[SeatId] = NO_SEATS  # who is waited for
        self.bonus = 0  # from Flaming Swords, for this turn's attack
        self.extra_turns = 0
        self.last_blow: SeatId = NOBODY

        self.dragons = dragons  # by place: see `put`
        self.occupied: i64 = 0  # a bit for each place that has a dragon
        self.warded: i64 = 0  # and for each that has a Ring of Fire
        self.pile = pile  # the top is last, as in `deck`
        self.slain = slain
        self.hidden = _NOT_DEALT  # each dragon's hidden count in this game
        self.bag = bag
        self.stacked = 0  # how many tokens at the bag's end a setup has put in order
        self.lost = NOTHING
        self.deck = NO_CARDS
        self.discards = NO_CARDS

        self.players = players
        self.learnt = learnt  # each seat's corrections to what was seen of each screen: see memory.py
        self.doubts: i64 = 0  # a bit for each viewer and screen: see memory.py

        self.sharing: Sharing | None = None
        self.market_in = 0  # dragons to be replaced first; 0 once it has opened
        self.trades = NO_TRADES
        self.done: Group = 0
        self.revealed: Group = 0

        self.talks = 0
        self.offers_made = 0  # offers and trades are numbered all through the game

    def clone(self) -> "GoldState":
        copy = GoldState(
            self.config,
            self.rng.clone(),
            self.first,
            [player.clone() for player in self.players],
            [None if dragon is None else dragon.clone() for dragon in self.dragons],
            self.pile.copy(),
            self.slain.copy(),
            self.bag.copy(),
            self.learnt.copy(),
        )
        copy.copy_basics(self)
        copy.asked = self.asked
        copy.bonus = self.bonus
        copy.extra_turns = self.extra_turns
        copy.last_blow = self.last_blow
        copy.occupied = self.occupied
        copy.warded = self.warded
        copy.hidden = self.hidden
        copy.stacked = self.stacked
        copy.lost = self.lost
        copy.deck = self.deck
        copy.discards = self.discards
        copy.doubts = self.doubts
        if self.sharing is not None:
            copy.sharing = self.sharing.clone(copy.dragon_at(self.sharing.dragon.place))
        copy.market_in = self.market_in
        copy.trades = self.trades
        copy.done = self.done
        copy.revealed = self.revealed
        copy.talks = self.talks
        copy.offers_made = self.offers_made
        return copy

    def put(self, place: Place, dragon: Dragon | None) -> None:
        """Lay a dragon in a place, or clear it."""
        self.dragons[place] = dragon
        bit: i64 = 1 << place
        self.occupied = self.occupied & ~bit if dragon is None else self.occupied | bit

    def set_ward(self, dragon: Dragon, seat: SeatId) -> None:
        """Put a seat's Ring of Fire round a dragon, or with NOBODY put it out."""
        dragon.ward = seat
        bit: i64 = 1 << dragon.place
        self.warded = self.warded & ~bit if seat == NOBODY else self.warded | bit

    def screens(self) -> list[Counts]:
        """What is behind each screen. Never change these lists."""
        return [player.screen.counts() for player in self.players]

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

    def is_asked(self, seat: SeatId) -> bool:
        asked = self.asked
        if asked and asked[0] == seat:  # as nearly always; compiled, `in` is much slower
            return True
        return seat in asked

    def phase_for(self, seat: SeatId) -> Phase:
        if self.ending is not None:
            return IDLE
        return self.phase if self.is_asked(seat) or seat in self.talkers() else IDLE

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

    def open_talk(self, phase: Phase, talkers: Group) -> None:
        self.phase = phase
        self.asked = SEATS_IN[talkers]
        self.talks += 1
        offers = self.config.offers
        for player in self.players:
            player.last_offer = 0
            player.offers_left = offers if talkers & 1 else 0
            talkers >>= 1

    def number_offer(self, seat: SeatId) -> int:
        """Use up one of a seat's offers, and give it the next number."""
        player = self.players[seat]
        player.offers_left -= 1
        self.offers_made += 1
        player.last_offer = player.heard = self.offers_made
        return self.offers_made

    def talk(self) -> Talk | None:
        return Talk(self.talks, self.config.timer) if self.talkers() else None

    def has_offered_once(self, seat: SeatId) -> bool:
        return self.players[seat].offers_left == self.config.offers - 1

    def awaited_replies(self, seat: SeatId) -> list[SeatId]:
        """Those who have not spoken since this seat's offer, and another whose offer has just been refused."""
        last_offers = [player.last_offer for player in self.players]
        replies = [other for other in self.talkers() if self.players[other].heard < last_offers[seat]]
        if self.phase is NEGOTIATE and self.spoils().offer is None and any(last_offers):
            refused = SeatId(last_offers.index(max(last_offers)))
            if refused != seat and refused not in replies:
                replies.append(refused)
        return replies


def bare_table(config: GoldConfig, rng: Rng, first: SeatId) -> GoldState:
    """A position with no dragon, token or card anywhere."""
    players = [Player() for _ in config.seats]
    places: list[Dragon | None] = [None] * config.edition.places
    state = GoldState(config, rng, first, players, places, [], [], [], [ZEROS] * (config.size * config.size))
    state.market_in = config.edition.market_after
    return state
