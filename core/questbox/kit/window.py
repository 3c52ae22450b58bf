"""A window in which other players may react out of turn, such as to challenge a bid or to block a card."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypedDict, TypeVar

from questbox.engine.action import Action
from questbox.engine.chance import Rng
from questbox.engine.common_actions import Timeout
from questbox.engine.config import Config
from questbox.engine.phase import TURN, Phase
from questbox.engine.seats import SeatId
from questbox.engine.state import State, Talk

C = TypeVar("C", bound=Config)


class Window(NamedTuple):
    """An open window. It is public, so it must not be opened only for those who hold the right card."""

    seats: tuple[SeatId, ...]  # those who have neither reacted nor passed, in seat order
    seconds: float  # 0 for no timer
    interrupted: Phase  # the phase that the game returns to


class WindowView(TypedDict):
    """An open window, as a view holds it."""

    number: int
    phase: str
    waiting_for: list[str]
    seconds: float
    interrupted: str


class ReactionState(State[C]):
    """A State that can stop for reactions. All who may react are waited for at once, and the first to do so wins.

    An action calls `open_window`, and a reaction calls `close_window`. If all pass, or the time runs out, the window
    closes and `after_window` is called. A bot decides when every person has passed, or as the time runs out.
    """

    def __init__(self, config: C, rng: Rng, first: SeatId) -> None:
        super().__init__(config, rng, first)
        self.window: Window | None = None
        self.windows_opened = 0

    def open_window(self, phase: Phase, seats: Iterable[SeatId], seconds: float = 0) -> None:
        """Wait for these seats, who may use the actions of `phase`. With no seat, the game goes straight on."""
        self.close_window()
        self.windows_opened += 1
        self.window = Window(tuple(sorted(set(seats))), seconds, self.phase)
        self.phase = phase
        self._pass([])

    def close_window(self) -> None:
        """Return to the phase that the window interrupted. A reaction calls this before it does anything else."""
        if self.window is not None:
            self.phase = self.window.interrupted
            self.window = None

    def after_window(self) -> None:
        """Write here what happens when nobody has reacted. By default the player whose turn it is goes on."""

    def window_view(self) -> WindowView | None:
        """The open window, for `view`."""
        if self.window is None:
            return None
        return {
            "number": self.windows_opened,
            "phase": self.phase.name,
            "waiting_for": self.config.named(self.window.seats),
            "seconds": self.window.seconds,
            "interrupted": self.window.interrupted.name,
        }

    def restore_window(self, seen: WindowView | None, phases: Iterable[Phase]) -> None:
        """The reverse of `window_view`, for `sample`. `phases` are those that the game has made."""
        if seen is not None:
            named = {phase.name: phase for phase in (TURN, *phases)}
            seats = tuple(self.config.seat_of(name) for name in seen["waiting_for"])
            self.window = Window(seats, seen["seconds"], named[seen["interrupted"]])
            self.phase = named[seen["phase"]]
            self.windows_opened = seen["number"]

    def waiting_for(self) -> list[SeatId]:
        if self.window is None or self.ending is not None:
            return super().waiting_for()
        return list(self.window.seats)

    def talk(self) -> Talk | None:
        return None if self.window is None else Talk(self.windows_opened, self.window.seconds)

    def awaited_replies(self, seat: SeatId) -> list[SeatId]:
        return [] if self.window is None else [other for other in self.window.seats if other != seat]

    def _pass(self, seats: list[SeatId]) -> None:
        """Stop waiting for these seats, and go on if nobody is left."""
        if self.window is not None:
            self.window = self.window._replace(seats=tuple(s for s in self.window.seats if s not in seats))
            if not self.window.seats:
                self.close_window()
                self.after_window()


S = TypeVar("S", bound=ReactionState[Any])


class Decline(Action[S]):
    """The move `pass`, in a window. Subclass it to give it the window's `phases` and a `rule`."""

    usage = "pass"
    help = "Let it stand, without reacting."

    def apply(self, state: S, seat: SeatId) -> None:
        state.narrate(seat, self.verb, self.rule, "passes.")
        state._pass([seat])


class WindowTimeout(Timeout[S]):
    """The clock's move that closes a window. Subclass it to give it a `rule`, and name it in `Verbs(timeout=...)`."""

    def apply(self, state: S, seat: SeatId) -> None:
        state.tell(self.verb, self.rule, "The time to react has run out.")
        state._pass(state.waiting_for())
