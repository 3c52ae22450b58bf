"""Dragon's Gold's hooks for the conformance suite."""

from random import Random

from questbox.engine.options import Options
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.spec import Conformance
from questbox.games.gold.heaps import contains, in_a_row, total
from questbox.games.gold.pieces import ADVENTURERS, COLOUR_WORDS, COLOURS, MEMBERS
from questbox.games.gold.state import CHOOSE, MARKET, NEGOTIATE, GoldState

VARIANTS: list[Options] = [
    {},
    {"sharing": "divide"},
    {"rules": "advanced"},
    {"rules": "advanced", "sharing": "divide", "offers": 1, "timer": 0},
]


def audit(state: GoldState) -> None:
    """Assert that every token, card and adventurer is in exactly one place."""
    config, dragons = state.config, state.face_up()
    heaps = [
        *(player.screen for player in state.players),
        state.lost,
        *(dragon.treasure for dragon in dragons),
    ]
    assert all(sum(heap) == heap.size for heap in heaps)
    tokens = [sum(heap[colour] for heap in heaps) + state.bag.count(colour) for colour in COLOURS]
    assert tokens == config.edition.supply

    hands = [player.hand for player in state.players]
    assert config.edition.in_order(sum(hands, state.deck + state.discards)) == config.deck
    names = [card.name for card in state.pile] + state.slain + [dragon.name for dragon in dragons]
    assert len(set(names)) == len(names)

    for seat in config.seats:
        away = [one.adventurer for dragon in dragons for one in dragon.fighters if one.seat == seat]
        assert (
            sorted(away + MEMBERS[state.players[seat].ready] + MEMBERS[state.players[seat].resting])
            == ADVENTURERS
        )
    for dragon in dragons:
        assert dragon.damage == sum(fighter.attack for fighter in dragon.fighters)
        assert dragon.damage < dragon.strength or dragon is state.spoils().dragon
    assert state.occupied == sum(1 << dragon.place for dragon in dragons)
    assert state.warded == sum(1 << dragon.place for dragon in dragons if dragon.ward != NOBODY)
    _audit_talk(state)
    _audit_chapters(state)


def _audit_chapters(state: GoldState) -> None:
    """A chapter that is left out leaves no trace."""
    left_out, sharing = state.config.edition.left_out, state.sharing
    if "market" in left_out:
        assert not state.market_in and state.phase is not MARKET
    if "thieves" in left_out and sharing is not None:
        assert not sharing.thieves
    if "wizards" in left_out and sharing is not None:
        assert not sharing.wizards


def _audit_talk(state: GoldState) -> None:
    sharing = state.sharing
    if sharing is not None:
        shares = sharing.offer.shares if sharing.offer else [s for s in sharing.shares if s is not None]
        assert bool(shares) == (state.phase is CHOOSE) or state.phase is NEGOTIATE or state.ending
        assert not shares or total(shares) == sharing.hoard
    assert state.phase is MARKET or not state.trades
    assert len({trade.seat for trade in state.trades}) == len(state.trades)
    assert all(contains(state.players[trade.seat].screen, trade.give) for trade in state.trades)


def open_moves(state: GoldState, seat: SeatId, random: Random) -> list[str]:
    """Unlisted moves to try, legal or not."""
    names = state.config.names
    name = random.choice(names)

    def tokens() -> str:
        return random.choice([f"{random.randint(1, 2)}{random.choice(COLOUR_WORDS)}", "silver", "nothing"])

    target = random.choice(["", "", "2", name, "thief", "gold", f"{name} knight4"])
    texts = [f"play {random.choice(list(state.config.magic))} {target}"]
    if state.phase is MARKET:
        texts += [f"trade {random.choice(names)} {tokens()} for {tokens()}" for _ in range(3)]
        return [*texts, "accept", f"accept {name}", f"refuse {name}"]
    if state.sharing is None:
        return [*texts, f"attack {random.randint(0, 5)} {random.choice(['k4', 'knight', 'thief', 'w'])}"]
    slayers = [names[slayer] for slayer in state.sharing.slayers]
    shares: list[list[str]] = [[] for _ in slayers]
    for colour in in_a_row(state.sharing.hoard.counts()):
        random.choice(shares).append(COLOUR_WORDS[colour])
    written = ["+".join(share) or "nothing" for share in shares]
    if state.phase is NEGOTIATE:
        offer = " ".join(f"{slayer}={share}" for slayer, share in zip(slayers, written, strict=True))
        return [*texts, f"offer {offer}", f"offer me={tokens()} {name}=rest", "accept", "refuse"]
    return [
        *texts,
        f"divide {' / '.join(written)}",
        f"steal {name}",
        f"take {random.choice(COLOUR_WORDS)}",
        "take g",
    ]


CONFORMANCE = Conformance(VARIANTS, audit, open_moves)
