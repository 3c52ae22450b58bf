"""The Rue's hooks for the conformance suite."""

from questbox.games.rue.pieces import GOODS, SIDES

VARIANTS = [{"max_rounds": 25}, {"gates": "printed", "max_rounds": 40}]


def audit(game, state):
    table = game.table
    assert state.mover is state.players[state.turn]
    assert min(state.hours, state.free_steps, state.walked) >= 0
    for seat, player in enumerate(state.players):
        assert sorted(player.deck + player.cards + player.spent_cards) == table.decks[seat].cards
        assert len(player.cards) <= 4
        assert min(*player.coins, *player.glasses, *player.spent_glasses, *player.tiles) >= 0
        assert player.lamps.reserve + player.lamps.active <= 24
        assert player.bread.owned() >= player.lent_bread
        assert player.glasses[0] + player.spent_glasses[0] >= player.lent_glass
        assert player.dealings <= 20
        assert bool(player.gates & table.seekers.bit) == (player.level.number > 0)
        assert not player.gates & table.kings.bit or state.ending
        _audit_stock(player.bread)
        _audit_stock(player.lamps)
    for glass, issued in enumerate((12, 6)):
        held = sum(player.glasses[glass] + player.spent_glasses[glass] for player in state.players)
        lent = 0 if glass else sum(player.lent_glass for player in state.players)
        assert held == issued * len(state.players) + lent


def _audit_stock(stock):
    assert min(stock.reserve, stock.spent) >= 0
    assert stock.active == sum(stock.rows)
    assert stock.order.bit_count() == stock.rows[1]
    assert stock.order < 1 << stock.active
    for side in (0, 1):
        assert 0 <= stock.rows[side] <= stock.spaces[side]
        assert 0 <= stock.next[side] < stock.spaces[side]


def open_moves(game, state, seat, random):
    pick = random.choice
    side, glass = pick(["", *SIDES]), pick(["", "1hr", "2hr"])
    amount = pick([1, 1, 2, 3, 6, 12])
    one, other = pick(game.names), pick(game.names)
    coins = ["copper", "silver", "gold"]
    texts = [
        f"give {one} {amount} {pick(GOODS)}",
        f"give {one} {pick(GOODS)} {pick(GOODS)}",
        f"put {amount} {pick(['bread', 'lamps'])} {side} {glass}",
        f"take {amount} lamps {glass}",
        f"go {pick(state.players[seat].level.names)} {side}",
        f"use {pick(game.table.card_names)} {side}",
        f"buy {pick(['', amount])} {pick(GOODS)}",
        f"change {pick([1, 10, 20, 100])} {pick(coins)} to {pick(coins)}",
        f"gate {side}",
        f"gate camel {one} {amount} copper, {other} rest",
        pick(
            [
                "draw",
                "discard",
                "cross",
                "pray",
                "light",
                "sleep",
                "alms bread",
                "refill",
                "rest",
                "end clear",
            ]
        ),
    ]
    return random.sample(texts, 4)
