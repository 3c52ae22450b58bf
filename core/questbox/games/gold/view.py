"""What a viewer may see and remember."""

from questbox.engine.events import REFEREE, Json
from questbox.engine.state import NOBODY
from questbox.games.gold.edition import EFFECTS
from questbox.games.gold.memory import remembered
from questbox.games.gold.state import (
    MARKET,
    MEMBERS,
    NEGOTIATE,
    OVER,
    PHASES,
    Dragon,
    GoldState,
    Sharing,
    Trade,
)
from questbox.games.gold.tokens import COLOURS, KINDS, to_json, unpack


def sees_behind(state: GoldState, viewer: int, seat: int) -> bool:
    return viewer in (seat, REFEREE) or bool(state.ending)


def view(state: GoldState, viewer: int) -> Json:
    table = state.table
    cards = table.edition.dragons
    referee = viewer == REFEREE
    bag = state.bag
    return {
        "phase": PHASES[OVER if state.ending else state.phase],
        "asked": [] if state.ending else table.named(MEMBERS[state.asked]),
        "round": state.round,
        "first": state.name(state.first),
        "turn": state.name(state.turn),
        "bonus": state.bonus,
        "extra_turns": state.extra_turns,
        "last_blow": _name(state, state.last_blow),
        "dragons": [
            None if dragon is None else _dragon(state, viewer, place, dragon)
            for place, dragon in enumerate(state.dragons)
        ],
        "players": {name: _player(state, viewer, seat) for seat, name in enumerate(table.names)},
        "sharing": None if state.sharing is None else _sharing(state, viewer, state.sharing),
        "market": _market(state, viewer) if state.phase == MARKET and not state.ending else None,
        "market_in": state.market_in,
        "offers_made": state.offers_made,
        "bag_count": len(bag),
        "bag": {COLOURS[c]: bag.count(c) for c in range(KINDS) if c in bag} if referee else None,
        "pile_count": len(state.pile),
        "pile": [cards[card].name for card in state.pile[::-1]] if referee else None,
        "deck_count": len(state.deck),
        "deck": _cards(state.deck[::-1]) if referee else None,
        "discards": _cards(state.discards),
        "slain": {cards[card].name: state.hidden[card] for card in state.slain},
        "lost": to_json(state.lost),
    }


def _name(state: GoldState, seat: int) -> str | None:
    return None if seat == NOBODY else state.name(seat)


def _cards(cards: list[int]) -> list[str]:
    return [EFFECTS[card] for card in cards]


def _dragon(state: GoldState, viewer: int, place: int, dragon: Dragon) -> Json:
    slain = state.sharing is not None and state.sharing.place == place
    known = slain or viewer == REFEREE or viewer in MEMBERS[dragon.scried]
    words = state.table.edition.adventurers
    return {
        "place": place + 1,
        "name": state.dragon_name(dragon),
        "strength": dragon.strength,
        "damage": dragon.damage,
        "treasure": to_json(dragon.treasure),
        "hidden": dragon.hidden if known else None,
        "attackers": [
            {
                "player": state.name(fighter.seat),
                "adventurer": words[fighter.adventurer],
                "attack": fighter.attack,
            }
            for fighter in dragon.fighters
        ],
        "ward": _name(state, dragon.ward),
    }


def _player(state: GoldState, viewer: int, seat: int) -> Json:
    words = state.table.edition.adventurers
    screen = state.screens[seat]
    in_sight = sees_behind(state, viewer, seat)
    talking = state.phase in (NEGOTIATE, MARKET) and not state.ending
    return {
        "ready": [words[adventurer] for adventurer in MEMBERS[state.ready[seat]]],
        "resting": [words[adventurer] for adventurer in MEMBERS[state.resting[seat]]],
        "token_count": sum(screen),
        "tokens": to_json(screen) if in_sight else None,
        "seen": to_json(state.seen[seat]),
        "remembered": to_json(screen if in_sight else remembered(state, viewer, seat)),
        "card_count": len(state.hands[seat]),
        "cards": _cards(state.hands[seat]) if in_sight else None,
        "offers_left": state.offers_left[seat] if talking else 0,
    }


def _sharing(state: GoldState, viewer: int, sharing: Sharing) -> Json:
    table = state.table
    looking = sharing.victim != NOBODY and viewer in (REFEREE, sharing.thieves[0])
    return {
        "place": sharing.place + 1,
        "hoard": to_json(sharing.dragon.treasure),
        "slayers": table.named(sharing.ranked),
        "offer": _offer(state, sharing),
        "proposed": [_split(state, sharing, shares) for shares in sharing.proposed],
        "refuser": _name(state, sharing.refuser),
        "shares": [None if share is None else to_json(share) for share in sharing.shares],
        "queue": table.named(sharing.queue),
        "thieves": table.named(sharing.thieves),
        "locked": table.named(MEMBERS[sharing.locked]),
        "victim": _name(state, sharing.victim),
        "screen": to_json(state.screens[sharing.victim]) if looking else None,
    }


def _split(state: GoldState, sharing: Sharing, shares: tuple[int, ...]) -> Json:
    return {
        state.name(seat): to_json(share) for seat, share in zip(sharing.slayers, unpack(shares), strict=True)
    }


def _offer(state: GoldState, sharing: Sharing) -> Json | None:
    offer = sharing.offer
    if offer is None:
        return None
    return {
        "number": offer.number,
        "player": state.name(offer.seat),
        "shares": _split(state, sharing, offer.shares),
        "accepted": state.table.named(MEMBERS[sharing.accepted]),
    }


def _market(state: GoldState, viewer: int) -> Json:
    return {
        "trades": [_trade(state, viewer, trade) for trade in state.trades],
        "done": state.table.named(MEMBERS[state.done]),
        "revealed": state.table.named(MEMBERS[state.revealed]),
    }


def _trade(state: GoldState, viewer: int, trade: Trade) -> Json:
    party = viewer in (REFEREE, trade.seat, trade.partner)
    return {
        "number": trade.number,
        "player": state.name(trade.seat),
        "partner": state.name(trade.partner),
        "give": to_json(trade.give) if party else None,
        "want": to_json(trade.want) if party else None,
    }
