"""What a viewer may see and remember."""

from typing import Literal, NotRequired, TypedDict, cast

from questbox.engine.seats import NOBODY, PUBLIC, REFEREE, SeatId
from questbox.games.gold.heaps import Tokens, to_json
from questbox.games.gold.memory import doubt_bit, remembered
from questbox.games.gold.parts import Dragon, OpenTrade, Shares, Sharing, StandingOffer
from questbox.games.gold.pieces import COLOURS, MEMBERS, SEATS_IN, Card
from questbox.games.gold.state import MARKET, GoldState

PhaseName = Literal["attack", "negotiate", "divide", "choose", "draft", "steal", "take", "market", "over"]


class AttackerView(TypedDict):
    """An adventurer at a dragon."""

    player: str
    adventurer: str
    attack: int


class DragonView(TypedDict):
    """A dragon on the table."""

    place: int
    name: str
    strength: int
    damage: int
    treasure: Tokens
    hidden: int | None  # the count of hidden tokens; secret, unless the option `hidden` is `shown`
    attackers: list[AttackerView]
    ward: str | None  # whose Ring of Fire is on it


class ConductView(TypedDict):
    """How a player has bargained so far. An offer is turned down by a refusal or by another offer."""

    talks: int
    failed: int
    refused: int  # their offers that were turned down
    greedy: int  # those of them that kept a quarter, and a token, over both an even and an earned share
    holdouts: int  # others' offers that they turned down


class PlayerView(TypedDict):
    """A player. `seen` is what everybody saw go behind the screen, `remembered` what the viewer believes is there.

    Each is in doubt if it does not add up to `token_count`. Where unseen gains and losses cancel, `seen_in_doubt`
    and `in_doubt` say so.
    """

    ready: list[str]
    resting: list[str]
    token_count: int
    tokens: Tokens | None
    seen: Tokens
    remembered: Tokens
    card_count: int
    cards: list[Card] | None
    offers_left: int
    conduct: ConductView
    seen_in_doubt: NotRequired[bool]
    in_doubt: NotRequired[bool]


class OfferView(TypedDict):
    """The standing offer."""

    number: int
    player: str
    shares: dict[str, Tokens]
    accepted: list[str]


class SharingView(TypedDict):
    """A slain dragon's hoard, from its death to the last theft."""

    place: int
    hoard: Tokens
    slayers: list[str]  # the strongest first
    offer: OfferView | None
    proposed: list[dict[str, Tokens]]  # every split offered so far
    refuser: str | None  # who last refused an offer
    shares: list[Tokens | None]  # the divider's, each null once chosen
    queue: list[str]  # who chooses or drafts next
    thieves: list[str]  # those who are still to steal
    locked: list[str]
    victim: str | None  # whom a thief with a wizard robs
    screen: Tokens | None  # the victim's tokens, for that thief


class TradeView(TypedDict):
    """An open trade. Only its two sides see the terms."""

    number: int
    player: str
    partner: str
    give: Tokens | None
    want: Tokens | None


class MarketView(TypedDict):
    """The market, while it is open."""

    trades: list[TradeView]
    done: list[str]
    revealed: list[str]


class GoldView(TypedDict):
    """A view of Dragon's Gold. Every viewer gets the same keys. A secret is null."""

    phase: PhaseName
    asked: list[str]  # who is waited for
    round: int
    first: str
    turn: str  # who attacks now or, during a sharing or the market, next
    bonus: int  # what cards have added to this turn's attack
    extra_turns: int
    last_blow: str | None
    dragons: list[DragonView | None]  # one for each place; null if it is empty
    players: dict[str, PlayerView]
    sharing: SharingView | None
    market: MarketView | None
    market_in: int  # dragons to be replaced before the market opens
    offers_made: int  # the number of the last offer or trade
    bag_count: int
    bag: Tokens | None
    pile_count: int
    pile: list[str] | None
    deck_count: int
    deck: list[Card] | None  # the top first. Only the referee sees it, the bag and the pile
    discards: list[Card]
    slain: dict[str, int]  # each dead dragon's hidden count
    lost: Tokens  # those that have left the game


def view(state: GoldState, viewer: SeatId) -> GoldView:
    config, referee = state.config, viewer == REFEREE
    return {
        "phase": "over" if state.ending else cast(PhaseName, state.phase.name),
        "asked": config.named(state.waiting_for()),
        "round": state.round,
        "first": state.name(state.first),
        "turn": state.name(state.turn),
        "bonus": state.bonus,
        "extra_turns": state.extra_turns,
        "last_blow": config.name_or_none(state.last_blow),
        "dragons": [None if dragon is None else _dragon(state, viewer, dragon) for dragon in state.dragons],
        "players": {state.name(seat): _player(state, viewer, seat) for seat in config.seats},
        "sharing": None if state.sharing is None else _sharing(state, viewer, state.sharing),
        "market": _market(state, viewer) if state.phase is MARKET and not state.ending else None,
        "market_in": state.market_in,
        "offers_made": state.offers_made,
        "bag_count": len(state.bag),
        "bag": to_json([state.bag.count(colour) for colour in COLOURS]) if referee else None,
        "pile_count": len(state.pile),
        "pile": [card.name for card in state.pile[::-1]] if referee else None,
        "deck_count": len(state.deck),
        "deck": state.deck[::-1] if referee else None,
        "discards": state.discards.copy(),
        "slain": {name: state.hidden[name] for name in state.slain},
        "lost": to_json(state.lost),
    }


def _dragon(state: GoldState, viewer: SeatId, dragon: Dragon) -> DragonView:
    slain = state.sharing is not None and state.sharing.dragon is dragon
    known = slain or state.config.shows_hidden or viewer == REFEREE or viewer in dragon.scried
    words = state.config.edition.adventurers
    return {
        "place": dragon.place + 1,
        "name": dragon.name,
        "strength": dragon.strength,
        "damage": dragon.damage,
        "treasure": to_json(dragon.treasure),
        "hidden": dragon.hidden if known else None,
        "attackers": [
            {"player": state.name(one.seat), "adventurer": words[one.adventurer], "attack": one.attack}
            for one in dragon.fighters
        ],
        "ward": state.config.name_or_none(dragon.ward),
    }


def _player(state: GoldState, viewer: SeatId, seat: SeatId) -> PlayerView:
    words, player = state.config.edition.adventurers, state.players[seat]
    in_sight = viewer in (seat, REFEREE) or state.ending is not None
    screen = player.screen
    believed = screen.counts() if in_sight else remembered(state, viewer, seat)
    shown: PlayerView = {
        "ready": [words[adventurer] for adventurer in MEMBERS[player.ready]],
        "resting": [words[adventurer] for adventurer in MEMBERS[player.resting]],
        "token_count": screen.size,
        "tokens": to_json(screen) if in_sight else None,
        "seen": to_json(player.seen),
        "remembered": to_json(believed),
        "card_count": len(player.hand),
        "cards": player.hand.copy() if in_sight else None,
        "offers_left": player.offers_left if state.talkers() else 0,
        "conduct": {
            "talks": player.talks,
            "failed": player.failed,
            "refused": player.refused,
            "greedy": player.greedy,
            "holdouts": player.holdouts,
        },
    }
    if state.ending is None:
        if state.doubts & doubt_bit(PUBLIC, seat) and player.seen.size == screen.size:
            shown["seen_in_doubt"] = True
        if not in_sight and state.doubts & doubt_bit(viewer, seat) and sum(believed) == screen.size:
            shown["in_doubt"] = True
    return shown


def _sharing(state: GoldState, viewer: SeatId, sharing: Sharing) -> SharingView:
    config = state.config
    looking = sharing.victim != NOBODY and viewer in (REFEREE, sharing.thieves[0])
    return {
        "place": sharing.dragon.place + 1,
        "hoard": to_json(sharing.hoard),
        "slayers": config.named(sharing.ranked),
        "offer": None if sharing.offer is None else _offer(state, sharing.offer),
        "proposed": [_by_name(state, shares) for shares in sharing.proposed],
        "refuser": config.name_or_none(sharing.refuser),
        "shares": [None if share is None else to_json(share) for share in sharing.shares],
        "queue": config.named(sharing.queue),
        "thieves": config.named(sharing.thieves),
        "locked": config.named(SEATS_IN[sharing.locked]),
        "victim": config.name_or_none(sharing.victim),
        "screen": to_json(state.players[sharing.victim].screen) if looking else None,
    }


def _by_name(state: GoldState, shares: Shares) -> dict[str, Tokens]:
    return {state.name(seat): to_json(shares[index]) for index, seat in enumerate(state.spoils().slayers)}


def _offer(state: GoldState, offer: StandingOffer) -> OfferView:
    return {
        "number": offer.number,
        "player": state.name(offer.seat),
        "shares": _by_name(state, offer.shares),
        "accepted": state.config.named(SEATS_IN[offer.accepted]),
    }


def _market(state: GoldState, viewer: SeatId) -> MarketView:
    return {
        "trades": [_trade(state, viewer, trade) for trade in state.trades],
        "done": state.config.named(SEATS_IN[state.done]),
        "revealed": state.config.named(SEATS_IN[state.revealed]),
    }


def _trade(state: GoldState, viewer: SeatId, trade: OpenTrade) -> TradeView:
    party = viewer in (REFEREE, trade.seat, trade.partner)
    return {
        "number": trade.number,
        "player": state.name(trade.seat),
        "partner": state.name(trade.partner),
        "give": to_json(trade.give) if party else None,
        "want": to_json(trade.want) if party else None,
    }
