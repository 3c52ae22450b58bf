"""What the conformance suite needs to try this game."""

from random import Random

from questbox.engine.options import Options
from questbox.engine.seats import SeatId
from questbox.engine.spec import Conformance
from questbox.games.rue.pieces import GOODS, SHORT, names
from questbox.games.rue.state import RueState
from questbox.games.rue.treasury import Stock

VARIANTS: list[Options] = [
    {"max_rounds": 25},
    {"gates": "printed", "max_rounds": 40},
    {"start": "fair", "max_rounds": 20},
]
PLAIN = ["draw", "discard", "cross", "pray", "light", "sleep", "alms bread", "refill", "rest", "end clear"]


def audit(state: RueState) -> None:
    """Assert that a position has all its pieces, and keeps to its limits."""
    config = state.config
    assert state.mover is state.players[state.turn]
    assert min(state.hours, state.free_steps, state.walked) >= 0
    for player, deck in zip(state.players, config.decks, strict=True):
        assert sorted(player.deck + player.cards + player.spent_cards, key=lambda card: card.id) == deck.cards
        assert len(player.cards) <= config.hand
        assert (
            min(*player.has, player.short.reserve, player.short.spent, player.long.reserve, player.long.spent)
            >= 0
        )
        assert player.lamps.unspent() <= config.most_lamps
        assert player.bread.owned() >= player.lent_bread
        assert player.short.owned() >= player.lent_glass
        assert player.dealings <= config.dealings
        assert player.space in player.level.spaces
        assert (config.seekers in player.gates) != player.level.outside
        assert config.kings not in player.gates or state.ending
        assert player.gates <= set(config.gates)
        assert config.chapters.clocks or not player.clocks()
        _audit_stock(player.bread)
        _audit_stock(player.lamps)
    for glass, issued in config.glasses.items():
        held = sum(player.glass(glass).owned() for player in state.players)
        lent = sum(player.lent_glass for player in state.players) if glass == SHORT else 0
        assert held == issued * len(state.players) + lent


def _audit_stock(stock: Stock) -> None:
    assert min(stock.reserve, stock.spent) >= 0
    assert stock.active == stock.day.filled + stock.night.filled
    assert stock.order.bit_count() == stock.night.filled
    assert stock.order < 1 << stock.active
    for row in (stock.day, stock.night):
        assert 0 <= row.filled <= row.size
        assert 0 <= row.next < row.size


def open_moves(state: RueState, seat: SeatId, random: Random) -> list[str]:
    """Some moves to try beside the listed ones, legal or not."""
    pick = random.choice
    side, glass = pick(["", "day", "night"]), pick(["", "1hr", "2hr"])
    amount = pick([1, 1, 2, 3, 6, 12])
    one, other = pick(state.config.names), pick(state.config.names)
    goods, rate = names(GOODS), state.config.rate
    coins = ["copper", "silver", "gold"]
    texts = [
        f"give {one} {amount} {pick(goods)}",
        f"give {one} {pick(goods)} {pick(goods)}",
        f"put {amount} {pick(['bread', 'lamps'])} {side} {glass}",
        f"take {amount} lamps {glass}",
        f"go {pick(state.players[seat].level.names)} {side}",
        f"use {pick(state.config.card_names)} {side}",
        f"buy {pick(['', amount])} {pick(goods)}",
        f"change {pick([1, rate, 2 * rate, rate * rate])} {pick(coins)} to {pick(coins)}",
        f"gate {side}",
        f"gate camel {one} {amount} copper, {other} rest",
        pick(PLAIN),
    ]
    return random.sample(texts, 4)


CONFORMANCE = Conformance(VARIANTS, audit, open_moves)
