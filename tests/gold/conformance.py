"""Dragon's Gold's hooks for the conformance suite."""

from questbox.games.gold.edition import EFFECTS
from questbox.games.gold.state import CHOOSE, MARKET, NEGOTIATE
from questbox.games.gold.tokens import COLOURS, contains, in_a_row, unpack

VARIANTS = [
    {},
    {"sharing": "divide"},
    {"rules": "advanced"},
    {"rules": "advanced", "sharing": "divide", "offers": 1, "timer": 0},
]


def audit(game, state):
    table = game.table
    dragons = [dragon for dragon in state.dragons if dragon is not None]
    heaps = [*state.screens, state.lost, *(dragon.treasure for dragon in dragons)]
    assert min(map(min, heaps)) >= 0
    tokens = [sum(counts) + state.bag.count(colour) for colour, counts in enumerate(zip(*heaps, strict=True))]
    assert tokens == table.edition.supply

    assert sorted(sum(state.hands, state.deck + state.discards)) == table.deck
    cards = state.pile + state.slain + [dragon.card for dragon in dragons]
    assert len(set(cards)) == len(cards)

    out = [(fighter.seat, fighter.adventurer) for dragon in dragons for fighter in dragon.fighters]
    for seat in range(table.size):
        away = [1 << adventurer for owner, adventurer in out if owner == seat]
        assert sum(away) + state.ready[seat] + state.resting[seat] == 15
        assert len(away) + state.ready[seat].bit_count() + state.resting[seat].bit_count() == 4
    for dragon in dragons:
        assert dragon.damage == sum(fighter.attack for fighter in dragon.fighters)
        assert dragon.damage < dragon.strength or dragon is state.sharing.dragon
    _audit_talk(state)


def _audit_talk(state):
    sharing = state.sharing
    if sharing is not None:
        shares = unpack(sharing.offer.shares) if sharing.offer else [s for s in sharing.shares if s]
        assert bool(shares) == (state.phase == CHOOSE) or state.phase == NEGOTIATE or state.ending
        assert not shares or [sum(counts) for counts in zip(*shares, strict=True)] == sharing.dragon.treasure
    assert state.phase == MARKET or not state.trades
    assert len({trade.seat for trade in state.trades}) == len(state.trades)
    assert all(contains(state.screens[trade.seat], trade.give) for trade in state.trades)


def open_moves(game, state, seat, random):
    names = game.names
    name = random.choice(names)

    def tokens():
        return random.choice([f"{random.randint(1, 2)}{random.choice(COLOURS)}", "silver", "nothing"])

    target = random.choice(["", "", "2", name, "thief", "gold", f"{name} knight4"])
    texts = [f"play {random.choice(EFFECTS)} {target}"]
    if state.phase == MARKET:
        texts += [f"trade {random.choice(names)} {tokens()} for {tokens()}" for _ in range(3)]
        return [*texts, "accept", f"accept {name}", f"refuse {name}"]
    if state.sharing is None:
        return [*texts, f"attack {random.randint(0, 5)} {random.choice(['k4', 'knight', 'thief', 'w'])}"]
    slayers = [names[slayer] for slayer in state.sharing.slayers]
    shares = [[] for _ in slayers]
    for colour in in_a_row(state.sharing.dragon.treasure):
        random.choice(shares).append(COLOURS[colour])
    written = ["+".join(share) or "nothing" for share in shares]
    if state.phase == NEGOTIATE:
        offer = " ".join(f"{slayer}={share}" for slayer, share in zip(slayers, written, strict=True))
        return [*texts, f"offer {offer}", f"offer me={tokens()} {name}=rest", "accept", "refuse"]
    return [
        *texts,
        f"divide {' / '.join(written)}",
        f"steal {name}",
        f"take {random.choice(COLOURS)}",
        "take g",
    ]
