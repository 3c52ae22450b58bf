"""Phrases that several chapters of the rules share."""

from questbox.engine.events import EventData
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.ruby.state import RubyState

Rolls = dict[SeatId, int]


def rubies(small: int = 0, large: int = 0) -> str:
    """`rubies(2, 1)` is "2 small rubies and a large ruby"."""
    sizes = [(small, "small"), (large, "large")]
    parts = [f"a {size} ruby" if n == 1 else f"{n} {size} rubies" for n, size in sizes if n]
    return listing(parts) or "no rubies"


def tell_of(
    state: RubyState, seat: SeatId, kind: str, rule: str, text: str, data: EventData | None = None
) -> None:
    """Like `State.narrate`, for a sentence that does not have the player as its subject."""
    state.tell(kind, rule, text, {"player": state.name(seat), **(data or {})}, seat)


def tell_rolls(state: RubyState, kind: str, rule: str, question: str, rolls: Rolls, actor: SeatId) -> None:
    """Report the dice that settle a question."""
    by_name = {state.name(seat): roll for seat, roll in rolls.items()}
    dice = listing([f"{name} rolls {roll}" for name, roll in by_name.items()])
    state.tell(kind, rule, f"{question} {dice}.", {"rolls": by_name}, actor)
