"""The welcome at Seeker's Gate, which keeps the opening draws and the turn order from deciding the game."""

from questbox.games.rue.pieces import COPPER, MAP
from questbox.games.rue.state import RueState


def copper_due(state: RueState) -> int:
    """The copper that the mover gets on entering, by the number of rivals in the city."""
    config = state.config
    order = config.seats[state.first :] + config.seats[: state.first]
    inside = [seat for seat in order if seat != state.turn and not state.players[seat].level.outside]
    copper = config.welcome_copper[len(inside)]
    # A rival who plays later in the round came in with fewer turns outside, and so with fewer draws and lamps.
    if inside and order.index(inside[-1]) > order.index(state.turn):
        return max(copper - config.welcome_less, 0)
    return copper


def greet(state: RueState) -> None:
    """The mover has just entered: a latecomer gets copper, and those who are still outside get a map."""
    copper = copper_due(state)
    if copper:
        state.mover.add(COPPER, copper)
        state.report("welcome", "rue.welcome", f"is welcomed with {copper} copper.", {"copper": copper})
    if not state.config.welcome_map:
        return
    for seat in state.config.seats:
        player = state.players[seat]
        if player.level.outside and not player.has[MAP]:
            player.add_tile(MAP)
            state.narrate(seat, "shown-the-way", "rue.welcome", "is shown the way, and gets the map tile.")
