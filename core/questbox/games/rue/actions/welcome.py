"""The welcome at Seeker's Gate, which keeps the opening draws and the turn order from deciding the game."""

from questbox.engine.seats import SeatId
from questbox.games.rue.pieces import MAP, Goods, bundle, by_name
from questbox.games.rue.state import RueState


def _rivals_inside(state: RueState) -> list[SeatId]:
    return [
        seat for seat in state.config.seats if seat != state.turn and not state.players[seat].level.outside
    ]


def _has_waited(state: RueState) -> bool:
    """Whether a rival who plays later in the round came in first, and so with fewer draws and lamps."""
    size = len(state.players)
    return any(
        (seat - state.first) % size > (state.turn - state.first) % size for seat in _rivals_inside(state)
    )


def gift_due(state: RueState) -> Goods:
    """What the mover gets on entering."""
    return state.config.welcome_gifts[len(_rivals_inside(state)) - int(_has_waited(state))]


def greet(state: RueState) -> None:
    """The mover has just entered and gets a gift, and those who are still outside get a map."""
    gift = gift_due(state)
    for good, amount in gift.items():
        state.mover.receive(good, amount)
    if gift and state.events is not None:
        why = ", having had an extra turn outside" if _has_waited(state) else ""
        state.report(
            "welcome", "rue.welcome", f"is welcomed with {bundle(gift)}{why}.", {"goods": by_name(gift)}
        )
    if not state.config.welcome_map:
        return
    for seat in state.config.seats:
        player = state.players[seat]
        if player.level.outside and not player.has[MAP]:
            player.add_tile(MAP)
            state.narrate(seat, "shown-the-way", "rue.welcome", "is shown the way, and gets the map tile.")
