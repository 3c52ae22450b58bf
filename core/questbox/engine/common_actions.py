"""The two moves that every game has."""

from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import ANY_TIME, Action
from questbox.engine.seats import SeatId
from questbox.engine.state import FORFEIT, AnyState, State

S = TypeVar("S", bound=State[Any])


class Resign(Action[AnyState]):
    usage = "resign"
    phases = ANY_TIME

    def apply(self, state: AnyState, seat: SeatId) -> None:
        state.ending = FORFEIT
        state.resigned = seat
        state.reveals += 1  # the end lifts every screen
        state.narrate(seat, "resign", "", "resigns.")


@mypyc_attr(allow_interpreted_subclasses=True)
class Timeout(Action[S]):
    """The clock's move. A game with talks subclasses it, with a `rule` and an `apply` that ends the talk."""

    usage = "timeout"
    phases = ANY_TIME

    def check(self, state: S, seat: SeatId) -> None:
        if state.talk() is None:
            raise self.refusal("No sand timer is running.")


RESIGN: Final = Resign()
