"""The part of a position that every game has."""

from typing import Final

from mypy_extensions import mypyc_attr

from questbox.engine.chance import Rng
from questbox.engine.events import Event, Json

FINISHED: Final = "finished"
ROUND_LIMIT: Final = "round-limit"
FORFEIT: Final = "forfeit"

NOBODY: Final = -1
# Ready-made answers for `waiting_for`, which is asked before every decision.
ONLY: Final[list[list[int]]] = [[seat] for seat in range(16)]


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """Plain mutable data. A game adds its pieces; the rules live in its `Game`."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.ending = ""  # empty until the game is over
        self.resigned: int = NOBODY
        self.round = 1
        # Rules add 1 whenever a die is rolled or anybody learns a secret: undo must be forced past that.
        self.reveals = 0
        self.events: list[Event] | None = None
        self.tally: dict[str, int] | None = None

    def clone(self) -> "State":
        """An independent copy that nobody listens to."""
        raise NotImplementedError

    def copy_basics(self, original: "State") -> None:
        """For `clone`: take over the fields of this class, but for `rng` and the listeners."""
        self.ending = original.ending
        self.resigned = original.resigned
        self.round = original.round
        self.reveals = original.reveals

    def tell(self, kind: str, rule: str, text: str, data: Json | None = None) -> None:
        """Report a public event. Call it under `if state.events is not None`, so that playouts build no text."""
        if self.events is not None:
            self.events.append(Event(kind, rule, text, data or {}))

    def confide(
        self, audience: list[int], kind: str, rule: str, text: str, data: Json | None = None, veiled: str = ""
    ) -> None:
        """Report an event to some seats only. The rest are told `veiled`, if anything."""
        if self.events is not None:
            self.events.append(Event(kind, rule, text, data or {}, audience, veiled))

    def count(self, figure: str, amount: int = 1) -> None:
        """Add to one of the game's playtest figures, such as "deals struck"."""
        tally = self.tally
        if tally is not None:
            tally[figure] = tally.get(figure, 0) + amount
