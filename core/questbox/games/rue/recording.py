"""A position as a `[setup]`, for recorded scenarios."""

from typing import Any

from questbox.engine.events import Event
from questbox.engine.seats import REFEREE
from questbox.engine.section import TomlData
from questbox.engine.spec import Recording
from questbox.games.rue.state import RueState
from questbox.games.rue.view import view

_AS_IN_THE_VIEW = (
    *("level", "space", "gates", "copper", "silver", "gold", "alms"),
    *("hourglasses", "spent_hourglasses", "tiles", "cards", "spent_cards"),
)


def _setup(states: list[RueState], events: list[Event]) -> TomlData | None:
    state = states[0]
    if state.acted or state.drawn:
        return None
    seen: dict[str, Any] = dict(view(state, REFEREE)["players"])
    players = {}
    for seat, player in enumerate(state.players):
        own = seen[player.name]
        entry = players[player.name] = {key: own[key] for key in _AS_IN_THE_VIEW}
        for stock in ("bread", "lamps"):
            entry[stock] = {key: own[stock][key] for key in ("reserve", "day", "night", "spent")}
        drawn = len(player.deck) - min(len(later.players[seat].deck) for later in states)
        entry["deck"] = own["deck"][:drawn]
    players[state.mover.name]["copper"] -= state.mover.level.income  # the first turn pays it again
    setup: TomlData = {"first": state.mover.name, "players": players}
    return setup | {"round": state.round} if states[-1].round == state.config.max_rounds else setup


_BOOKKEEPING = ("round", "players.*.deck", "players.*.dealings", "players.*.*.next", "players.*.*.order")

RECORDING = Recording(
    _setup,
    unsaid=(*_BOOKKEEPING, "first", "players.*.lent"),
    unchecked=(*_BOOKKEEPING, "ending", "players.*.deck_size", "turn.player", "turn.acted", "turn.walked"),
)
