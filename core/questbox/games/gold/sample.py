"""A position that fits a view, with guesses for its secrets."""

from questbox.engine.chance import Rng
from questbox.engine.seats import PUBLIC, SeatId
from questbox.engine.state import FINISHED
from questbox.engine.supply import Supply
from questbox.games.gold import heaps
from questbox.games.gold.actions.draws import deal_hidden
from questbox.games.gold.actions.hoard import sharing_of
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import Counts, Heap, Tokens, empty, from_json, heap_of
from questbox.games.gold.memory import believe, doubt_bit
from questbox.games.gold.parts import Dragon, OpenTrade, StandingOffer
from questbox.games.gold.pieces import (
    ADVENTURERS,
    COLOURS,
    PLACES,
    SILVER,
    Colour,
    Fighter,
    group_of,
    party_of,
)
from questbox.games.gold.state import OVER, PHASES, GoldState, bare_table
from questbox.games.gold.view import GoldView, MarketView, PlayerView, SharingView


def sample(config: GoldConfig, view: GoldView, seat: SeatId, rng: Rng) -> GoldState:
    state = bare_table(config, rng.fork(), config.seat_of(view["first"]))
    state.phase = PHASES[view["phase"]]
    state.ending = FINISHED if state.phase is OVER else None
    state.asked = _seats(config, view["asked"])
    state.round = view["round"]
    state.turn = config.seat_of(view["turn"])
    state.bonus = view["bonus"]
    state.extra_turns = view["extra_turns"]
    state.last_blow = config.seat_of(view["last_blow"])
    state.market_in = view["market_in"]
    state.offers_made = view["offers_made"]
    state.lost = _heap(view["lost"])
    players = [view["players"][name] for name in config.names]
    for other, player in zip(config.seats, players, strict=True):
        _copy_player(state, player, seat, other)
    _place_dragons(state, view, seat, rng)
    if view["sharing"] is not None:
        _copy_sharing(state, view["sharing"])
    if view["market"] is not None:
        _copy_market(state, view["market"])
    _guess_tokens(state, view, players, rng)
    _guess_cards(state, view, players, rng)
    return state


def _copy_player(state: GoldState, shown: PlayerView, viewer: SeatId, seat: SeatId) -> None:
    """Copy all of a player except the screen and the hand."""
    player, words, conduct = state.players[seat], state.config.edition.adventurers, shown["conduct"]
    player.ready = party_of([words.index(word) for word in shown["ready"]])
    player.resting = party_of([words.index(word) for word in shown["resting"]])
    player.offers_left = shown["offers_left"]
    player.talks, player.failed, player.refused = conduct["talks"], conduct["failed"], conduct["refused"]
    player.greedy, player.holdouts = conduct["greedy"], conduct["holdouts"]
    player.seen = _heap(shown["seen"])
    if viewer in state.config.seats and shown["tokens"] is None:
        believe(state, viewer, seat, from_json(shown["remembered"]))
    if "seen_in_doubt" in shown or player.seen.size != shown["token_count"]:
        state.doubts |= doubt_bit(PUBLIC, seat)
    if "in_doubt" in shown or sum(shown["remembered"].values()) != shown["token_count"]:
        state.doubts |= doubt_bit(viewer, seat)


def _seats(config: GoldConfig, names: list[str]) -> list[SeatId]:
    return [config.seat_of(name) for name in names]


def _heap(tokens: Tokens) -> Heap:
    return heap_of(from_json(tokens))


def _take_at_random(counts: Counts, rng: Rng) -> Colour:
    colour = heap_of(counts).random_colour(rng)
    counts[colour] -= 1
    return colour


def _place_dragons(state: GoldState, view: GoldView, seat: SeatId, rng: Rng) -> None:
    config, edition = state.config, state.config.edition
    known = view["slain"].copy()
    state.slain = list(known)
    for shown in view["dragons"]:
        if shown is None:
            continue
        dragon = Dragon(
            shown["name"], PLACES[shown["place"] - 1], shown["strength"], 0, _heap(shown["treasure"]), []
        )
        state.put(dragon.place, dragon)
        state.set_ward(dragon, config.seat_of(shown["ward"]))
        for attacker in shown["attackers"]:
            adventurer = ADVENTURERS[edition.adventurers.index(attacker["adventurer"])]
            dragon.join(Fighter(config.seat_of(attacker["player"]), adventurer, attacker["attack"]))
        if shown["hidden"] is not None:
            known[dragon.name] = shown["hidden"]
            dragon.scried = [seat] if seat in config.seats else []
    state.hidden = deal_hidden(edition, known, rng)
    drawn = set(state.slain)
    for dragon in state.face_up():
        dragon.hidden = state.hidden[dragon.name]
        drawn.add(dragon.name)
    unseen = Supply([card for card in edition.dragons if card.name not in drawn])
    state.pile = unseen.shuffled(rng)[: view["pile_count"]]


def _copy_sharing(state: GoldState, shown: SharingView) -> None:
    config = state.config
    sharing = state.sharing = sharing_of(state, state.dragon_at(PLACES[shown["place"] - 1]))
    sharing.shares = [None if share is None else _heap(share) for share in shown["shares"]]
    sharing.queue = _seats(config, shown["queue"])
    sharing.thieves = _seats(config, shown["thieves"])
    sharing.locked = group_of(_seats(config, shown["locked"]))
    sharing.victim = config.seat_of(shown["victim"])
    names = config.named(sharing.slayers)
    sharing.proposed = [[_heap(shares[name]) for name in names] for shares in shown["proposed"]]
    sharing.refuser = config.seat_of(shown["refuser"])
    offer = shown["offer"]
    if offer is not None:
        maker, accepted = config.seat_of(offer["player"]), _seats(config, offer["accepted"])
        sharing.offer = StandingOffer(offer["number"], maker, sharing.proposed[-1], group_of(accepted))


def _copy_market(state: GoldState, shown: MarketView) -> None:
    config = state.config
    state.done = group_of(_seats(config, shown["done"]))
    state.revealed = group_of(_seats(config, shown["revealed"]))
    for trade in shown["trades"]:
        # Unknown terms become nothing for one silver, which any player can offer and which changes little.
        give = empty() if trade["give"] is None else from_json(trade["give"])
        want = heaps.only(SILVER).counts() if trade["want"] is None else from_json(trade["want"])
        seat, partner = config.seat_of(trade["player"]), config.seat_of(trade["partner"])
        state.trades = [*state.trades, OpenTrade(trade["number"], seat, partner, give, want)]


def _guess_tokens(state: GoldState, view: GoldView, players: list[PlayerView], rng: Rng) -> None:
    """Fill the screens with what is certain, then what is remembered, then by chance. The rest is the bag."""
    pool = state.config.edition.supply.copy()
    heaps.remove(pool, state.lost.counts())
    for dragon in state.face_up():
        heaps.remove(pool, dragon.treasure.counts())
    screens = [_certain(state, view, seat) for seat in state.config.seats]
    for screen in screens:
        heaps.remove(pool, screen)
    strays = empty()  # seen behind a screen that has since lost tokens unseen: they are behind another
    gaps = [_recall(screens[seat], player, pool, strays, rng) for seat, player in enumerate(players)]
    for seat, gap in enumerate(gaps):
        for _ in range(gap):
            screens[seat][_take_at_random(strays if any(strays) else pool, rng)] += 1
        state.players[seat].screen = heap_of(screens[seat])
    heaps.add(pool, strays)
    state.bag = heaps.in_a_row(pool)


def _certain(state: GoldState, view: GoldView, seat: SeatId) -> Counts:
    """The tokens that the viewer knows to be behind a screen."""
    tokens, sharing = view["players"][state.name(seat)]["tokens"], view["sharing"]
    if tokens is None and sharing is not None and sharing["victim"] == state.name(seat):
        tokens = sharing["screen"]
    if tokens is not None:
        return from_json(tokens)
    for trade in state.trades:
        if trade.seat == seat:
            return trade.give.copy()
    return empty()


def _recall(screen: Counts, player: PlayerView, pool: Counts, strays: Counts, rng: Rng) -> int:
    """Add remembered tokens from the pool to a player's screen; return how many it still lacks."""
    seen = from_json(player["remembered"])
    gap = player["token_count"] - sum(screen)
    likely = empty()
    for colour in COLOURS:
        amount = min(seen[colour] - screen[colour], pool[colour])
        if amount > 0:
            likely[colour] = amount
            pool[colour] -= amount
            gap -= amount
    while gap < 0:
        strays[_take_at_random(likely, rng)] += 1
        gap += 1
    heaps.add(screen, likely)
    return gap


def _guess_cards(state: GoldState, view: GoldView, players: list[PlayerView], rng: Rng) -> None:
    state.discards = view["discards"].copy()
    unseen = Supply(state.config.deck)
    unseen.take(state.discards)
    for player in players:
        unseen.take(player["cards"] or [])
    state.deck = unseen.shuffled(rng)
    for seat, player in enumerate(players):
        cards = player["cards"]
        if cards is None:
            cards = state.config.edition.in_order([state.deck.pop() for _ in range(player["card_count"])])
        state.players[seat].hand = cards.copy()
