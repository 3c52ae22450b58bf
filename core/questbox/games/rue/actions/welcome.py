"""The welcome at Seeker's Gate, which keeps the opening draws and the turn order from deciding the game."""

from questbox.games.rue.pieces import MAP, Goods, bundle, by_name
from questbox.games.rue.state import RueState


def gift_due(state: RueState) -> Goods:
    """What the mover gets on entering, by the number of rivals in the city."""
    config = state.config
    order = config.seats[state.first :] + config.seats[: state.first]
    inside = [seat for seat in order if seat != state.turn and not state.players[seat].level.outside]
    # A rival who plays later in the round came in with fewer turns outside, and so with fewer draws and lamps.
    has_waited = bool(inside) and order.index(inside[-1]) > order.index(state.turn)
    return config.welcome_gifts[len(inside) - int(has_waited)]


def greet(state: RueState) -> None:
    """The mover has just entered and gets a gift, and those who are still outside get a map."""
    gift = gift_due(state)
    for good, amount in gift.items():
        state.mover.receive(good, amount)
    if gift and state.events is not None:
        state.report("welcome", "rue.welcome", f"is welcomed with {bundle(gift)}.", {"goods": by_name(gift)})
    if not state.config.welcome_map:
        return
    for seat in state.config.seats:
        player = state.players[seat]
        if player.level.outside and not player.has[MAP]:
            player.add_tile(MAP)
            state.narrate(seat, "shown-the-way", "rue.welcome", "is shown the way, and gets the map tile.")
