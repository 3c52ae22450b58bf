"""A position that fits a view, with guesses for its secrets."""

from questbox.engine.chance import Rng
from questbox.engine.events import Json
from questbox.engine.state import FINISHED, NOBODY
from questbox.games.gold.edition import EFFECTS
from questbox.games.gold.fight import muster
from questbox.games.gold.memory import believe
from questbox.games.gold.state import OVER, PHASES, Dragon, GoldState, Offer, Trade, bits_of
from questbox.games.gold.supply import deal_hidden
from questbox.games.gold.table import Fighter, Table
from questbox.games.gold.tokens import (
    KINDS,
    SILVER,
    Heap,
    add,
    empty,
    from_json,
    in_a_row,
    only,
    pack,
    pick_at_random,
    remove,
)


def sample(table: Table, view: Json, seat: int, rng: Rng) -> GoldState:
    state = GoldState(rng.fork(), table)
    state.phase = PHASES.index(view["phase"])
    state.ending = FINISHED if state.phase == OVER else ""
    state.asked = bits_of(_seats(table, view["asked"]))
    state.round = view["round"]
    state.first = _seat(table, view["first"])
    state.turn = _seat(table, view["turn"])
    state.bonus = view["bonus"]
    state.extra_turns = view["extra_turns"]
    state.last_blow = _seat(table, view["last_blow"])
    state.market_in = view["market_in"]
    state.offers_made = view["offers_made"]
    state.lost = from_json(view["lost"])
    players: list[Json] = [view["players"][name] for name in table.names]
    words = table.edition.adventurers
    for other, player in enumerate(players):
        state.ready[other] = bits_of([words.index(word) for word in player["ready"]])
        state.resting[other] = bits_of([words.index(word) for word in player["resting"]])
        state.offers_left[other] = player["offers_left"]
        state.seen.append(from_json(player["seen"]))
        if seat >= 0 and player["tokens"] is None:
            believe(state, seat, other, from_json(player["remembered"]))
    _dragons(state, view, seat, rng)
    if view["sharing"] is not None:
        _sharing(state, view["sharing"])
    if view["market"] is not None:
        _market(state, view["market"])
    _tokens(state, view, players, rng)
    _cards(state, view, players, rng)
    return state


def _seat(table: Table, name: str | None) -> int:
    return NOBODY if name is None else table.names.index(name)


def _seats(table: Table, names: list[str]) -> list[int]:
    return [table.names.index(name) for name in names]


def _dragons(state: GoldState, view: Json, seat: int, rng: Rng) -> None:
    table, edition = state.table, state.table.edition
    known: dict[int, int] = {edition.dragon_named[name]: hidden for name, hidden in view["slain"].items()}
    state.slain = list(known)
    drawn = set(known)
    for place, shown in enumerate(view["dragons"]):
        if shown is None:
            continue
        card = edition.dragon_named[shown["name"]]
        drawn.add(card)
        dragon = state.dragons[place] = Dragon(card, shown["strength"], 0, from_json(shown["treasure"]))
        dragon.ward = _seat(table, shown["ward"])
        for attacker in shown["attackers"]:
            adventurer = edition.adventurers.index(attacker["adventurer"])
            dragon.join(Fighter(_seat(table, attacker["player"]), adventurer, attacker["attack"]))
        if shown["hidden"] is not None:
            known[card] = shown["hidden"]
            dragon.scried = 1 << seat if seat >= 0 else 0
    state.hidden = deal_hidden(edition, known, rng)
    for laid in state.dragons:
        if laid is not None:
            laid.hidden = state.hidden[laid.card]
    unseen = [card for card in range(len(edition.dragons)) if card not in drawn]
    rng.shuffle(unseen)
    state.pile = unseen[: view["pile_count"]]


def _sharing(state: GoldState, shown: Json) -> None:
    table = state.table
    place: int = shown["place"] - 1
    sharing = state.sharing = muster(place, state.dragon_at(place), table.size)
    sharing.shares = [None if share is None else from_json(share) for share in shown["shares"]]
    sharing.queue = _seats(table, shown["queue"])
    sharing.thieves = _seats(table, shown["thieves"])
    sharing.locked = bits_of(_seats(table, shown["locked"]))
    sharing.victim = _seat(table, shown["victim"])
    names = table.named(sharing.slayers)
    sharing.proposed = [pack([from_json(split[name]) for name in names]) for split in shown["proposed"]]
    sharing.refuser = _seat(table, shown["refuser"])
    offer = shown["offer"]
    if offer is not None:
        sharing.offer = Offer(offer["number"], _seat(table, offer["player"]), sharing.proposed[-1])
        sharing.accepted = bits_of(_seats(table, offer["accepted"]))


def _market(state: GoldState, shown: Json) -> None:
    table = state.table
    state.done = bits_of(_seats(table, shown["done"]))
    state.revealed = bits_of(_seats(table, shown["revealed"]))
    for trade in shown["trades"]:
        # Unknown terms become a plea for a coin, which any screen can make and which changes little.
        give = empty() if trade["give"] is None else from_json(trade["give"])
        want = only(SILVER) if trade["want"] is None else from_json(trade["want"])
        seat, partner = _seat(table, trade["player"]), _seat(table, trade["partner"])
        state.trades.append(Trade(trade["number"], seat, partner, give, want))


def _tokens(state: GoldState, view: Json, players: list[Json], rng: Rng) -> None:
    """Fill the screens with what is certain, then what is remembered, then by chance. The rest is the bag."""
    pool = state.table.edition.supply.copy()
    remove(pool, state.lost)
    for dragon in state.dragons:
        if dragon is not None:
            remove(pool, dragon.treasure)
    state.screens = [_certain(state, view, seat, player) for seat, player in enumerate(players)]
    for screen in state.screens:
        remove(pool, screen)
    strays = empty()  # seen behind a screen that has since lost tokens unseen: they are behind another
    gaps = [
        _recall(
            state.screens[seat], from_json(player["remembered"]), player["token_count"], pool, strays, rng
        )
        for seat, player in enumerate(players)
    ]
    for seat, gap in enumerate(gaps):
        for _ in range(gap):
            state.screens[seat][pick_at_random(strays if any(strays) else pool, rng)] += 1
    add(pool, strays)
    state.bag = in_a_row(pool)


def _certain(state: GoldState, view: Json, seat: int, player: Json) -> Heap:
    if player["tokens"] is not None:
        return from_json(player["tokens"])
    if state.sharing is not None and state.sharing.victim == seat and view["sharing"]["screen"] is not None:
        return from_json(view["sharing"]["screen"])
    for trade in state.trades:
        if trade.seat == seat:
            return trade.give.copy()
    return empty()


def _recall(screen: Heap, seen: Heap, count: int, pool: Heap, strays: Heap, rng: Rng) -> int:
    """Add remembered tokens from the pool to a screen that holds `count`; return how many it still lacks."""
    gap: int = count - sum(screen)
    likely = empty()
    for colour in range(KINDS):
        amount = min(seen[colour] - screen[colour], pool[colour])
        if amount > 0:
            likely[colour] = amount
            pool[colour] -= amount
            gap -= amount
    while gap < 0:
        strays[pick_at_random(likely, rng)] += 1
        gap += 1
    add(screen, likely)
    return gap


def _cards(state: GoldState, view: Json, players: list[Json], rng: Rng) -> None:
    state.discards = [EFFECTS.index(word) for word in view["discards"]]
    state.hands = [[EFFECTS.index(word) for word in player["cards"] or []] for player in players]
    deck = state.deck = state.table.deck.copy()
    for cards in [state.discards, *state.hands]:
        for card in cards:
            deck.remove(card)
    rng.shuffle(deck)
    for seat, player in enumerate(players):
        if player["cards"] is None:
            state.hands[seat] = sorted([deck.pop() for _ in range(player["card_count"])])
