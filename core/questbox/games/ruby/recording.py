"""A position as a `[setup]`, for recorded scenarios."""

from typing import Any

from questbox.engine.events import Event
from questbox.engine.seats import NOBODY
from questbox.engine.section import TomlData
from questbox.engine.spec import Recording
from questbox.games.ruby.actions.cards import face_up_places
from questbox.games.ruby.state import ROLL, RubyState


def _setup(states: list[RubyState], events: list[Event]) -> TomlData | None:
    state, princess = states[0], states[0].princess
    if state.phase is not ROLL:
        return None
    drawn = len(state.new) - min(len(later.new) for later in states)
    protector = princess.previous if state.danger.name else princess.protector
    setup = {
        "first": state.name(state.turn),
        "dice": [die for event in events for die in _dice(event)],
        "draws": [card.name for card in state.new[::-1][:drawn]],
        "face_up": [place.name for place in face_up_places(state)],
        "princess": None if protector == NOBODY else state.name(protector),
        "captive": state.danger.name,
        "jackpot": _given({"small": state.jackpot_small, "large": state.jackpot_large}),
        "cards": {place.name: state.card_at(place).name for place in state.config.places},
        "players": {
            knight.name: {
                "square": knight.square.name,
                "small": knight.small,
                "large": knight.large,
                "on_foot": knight.on_foot,
                "saves": knight.saves,
                "bought": [card.name for card in knight.bought],
            }
            for knight in state.knights
        },
    }
    return _given(setup)


def _dice(event: Event) -> list[int]:
    """The rolls that an event tells of, in order: one die, one for each player, or the pairs of a duel."""
    data: dict[str, Any] = event.data
    if event.kind == "roll":
        return [data["die"]]
    rolls = data.get("rolls", [])
    return list(rolls.values()) if isinstance(rolls, dict) else [die for pair in rolls for die in pair]


def _given(table: TomlData) -> TomlData:
    return {key: value for key, value in table.items() if value}


RECORDING = Recording(
    _setup,
    unsaid=(
        "round",
        "first",
        "treasurer",
        "die",
        "new",
        "draws",
        "used",
        "previous",
        "songs",
        "course.*.seen_by",
    ),
    unchecked=("round", "asked", "turn", "new", "draws", "used", "course.*.seen_by", "players.*.score"),
)
