"""The moves that every game has."""

from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import ANY_TIME, Action
from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.state import FORFEIT, AnyState, State

S = TypeVar("S", bound=State[Any])


class Resign(Action[AnyState]):
    """Give up, which ends the game for everybody."""

    usage = "resign"
    phases = ANY_TIME

    def apply(self, state: AnyState, seat: SeatId) -> None:
        state.ending = FORFEIT
        state.resigned = seat
        state.reveals += 1  # the end reveals every secret
        state.narrate(seat, "resign", "", "resigns.")


class Chat(Action[AnyState]):
    """Talk among the players. It changes nothing, and stands in wherever a game has no `say` of its own open."""

    usage = "say TEXT"
    help = "Talk to the others, at any time."
    phases = ANY_TIME
    is_chat = True

    def __init__(self, text: str = "") -> None:
        self.text = text

    def read(self, state: AnyState, seat: SeatId, words: Words) -> "Chat":
        if not words.left:
            raise MalformedMoveError("Add your words: say TEXT.")
        return Chat(words.whole())

    def spell(self, state: AnyState, seat: SeatId) -> str:
        return f"say {self.text}"

    def apply(self, state: AnyState, seat: SeatId) -> None:
        state.narrate(seat, "say", "", f'says: "{self.text}"', {"text": self.text})


@mypyc_attr(allow_interpreted_subclasses=True)
class Timeout(Action[S]):
    """The clock's move. A game with talks subclasses it, with a `rule` and an `apply` that ends the talk."""

    usage = "timeout"
    phases = ANY_TIME

    def check(self, state: S, seat: SeatId) -> None:
        if state.talk() is None:
            raise self.refusal("No sand timer is running.")


RESIGN: Final = Resign()
CHAT: Final = Chat()
