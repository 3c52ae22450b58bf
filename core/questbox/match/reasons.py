"""The sentence that a hint or a review gives for a move."""

from questbox.engine.action import AnyAction
from questbox.engine.advisor import AnyAdvisor
from questbox.engine.seats import SeatId
from questbox.engine.state import AnyState


def reason_for(advisor: AnyAdvisor, guess: AnyState, seat: SeatId, move: AnyAction, evidence: str) -> str:
    """The game's own reason, or else the `evidence` and what the move does. `guess` is made from the seat's view."""
    if reason := advisor.reason(guess, seat, move):
        return reason
    only = advisor.legal(guess, seat) == [move]
    why = "It is the only listed move" if only else evidence
    meaning = move.explain(guess, seat)
    return f"{why} ({meaning})." if meaning else f"{why}."
