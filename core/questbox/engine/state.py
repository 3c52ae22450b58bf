"""The part of a position that every game has."""

from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.attributes import attributes_of
from questbox.engine.chance import Rng
from questbox.engine.config import Config
from questbox.engine.events import Event, EventData
from questbox.engine.phase import ALL_PHASES, IDLE, TURN, Phase
from questbox.engine.seat_metrics import SeatMetrics
from questbox.engine.seats import NO_SEATS, NOBODY, ONLY, SeatId

C = TypeVar("C", bound=Config)

Ending = Literal["finished", "round-limit", "forfeit"]
FINISHED: Final = "finished"
ROUND_LIMIT: Final = "round-limit"
FORFEIT: Final = "forfeit"


class Talk(NamedTuple):
    """A pause in which a sand timer may run."""

    number: int  # differs from that of every other talk in the game
    seconds: float  # 0 when the players chose no timer


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Generic[C]):
    """A position: plain mutable data. A game's subclass adds its pieces, and its actions change them.

    By default the seat in `turn` owes the next decision. Lists that its methods return may be shared.
    """

    def __init__(self, config: C, rng: Rng, first: SeatId) -> None:
        self.config = config
        self.rng = rng
        self.first = first  # who began the game
        self.turn = first
        self.phase: Phase = TURN
        self.round = 1
        self.ending: Ending | None = None
        self.resigned: SeatId = NOBODY
        # Rules add 1 whenever a die is rolled or anybody learns a secret: undo must be forced past that.
        self.reveals = 0
        self.events: list[Event] | None = None  # None while events are not recorded, as in a playout
        self.metrics: dict[str, int] | None = None  # None outside a playtest
        self.seat_metrics: SeatMetrics | None = None  # likewise

    def clone(self) -> "State[C]":
        """An independent copy that records no events or metrics. A game that needs speed writes its own."""
        from copy import deepcopy

        shared: dict[int, Any] = {id(kept): kept for kept in (self.config, *ALL_PHASES)}
        shared |= {id(self.events): None, id(self.metrics): None, id(self.seat_metrics): None}
        shared[id(self.rng)] = self.rng.clone()
        copy: State[C] = type(self).__new__(type(self))
        for name in attributes_of(self):
            setattr(copy, name, deepcopy(getattr(self, name), shared))
        return copy

    def copy_basics(self, original: "State[C]") -> None:
        """For `clone`: take over the fields of this class that `__init__` is not given."""
        self.turn = original.turn
        self.phase = original.phase
        self.round = original.round
        self.ending = original.ending
        self.resigned = original.resigned
        self.reveals = original.reveals

    # Who decides

    def waiting_for(self) -> list[SeatId]:
        """The seats that owe a decision, in seat order. Empty exactly when `ending` is set."""
        return ONLY[self.turn] if self.ending is None else NO_SEATS

    def phase_for(self, seat: SeatId) -> Phase:
        """The phase whose actions are open to a seat: IDLE if it has no say, and after the end."""
        return self.phase if seat in self.waiting_for() else IDLE

    def in_private(self, seat: SeatId) -> bool:
        """Whether people who share one screen must hand it over for the decision that this seat owes."""
        return False

    def talk(self) -> Talk | None:
        """The talk under way, which `clock: timeout` would end."""
        return None

    def awaited_replies(self, seat: SeatId) -> list[SeatId]:
        """The seats in this talk that have not moved since this seat's last offer. A bot lets people reply."""
        return NO_SEATS

    # Reporting. Where speed counts, call these under `if state.events is not None`, so playouts build no text.

    def name(self, seat: SeatId) -> str:
        """The name of the player in a seat."""
        return self.config.names[seat]

    def tell(
        self, kind: str, rule: str, text: str, data: EventData | None = None, actor: SeatId = NOBODY
    ) -> Event:
        """Report an event. It is public unless you call `only_for` on the result."""
        event = Event(kind, rule, text, data or {}, actor)
        if self.events is not None:
            self.events.append(event)
        return event

    def narrate(
        self, actor: SeatId, kind: str, rule: str, deed: str, data: EventData | None = None, lead: str = ""
    ) -> Event:
        """Report what a player does: the deed "rolls a 6." is told as "ann rolls a 6.", after any `lead`."""
        name = self.config.names[actor]
        facts: EventData = {"player": name} if data is None else {"player": name, **data}
        return self.tell(kind, rule, f"{lead}{name} {deed}", facts, actor)

    def count(self, metric: str, amount: int = 1, seat: SeatId = NOBODY) -> None:
        """Add to a playtest's metric, such as "deals struck", for `seat` or else for whoever is making the move."""
        metrics = self.metrics
        if metrics is not None:
            metrics[metric] = metrics.get(metric, 0) + amount
            if self.seat_metrics is not None:
                self.seat_metrics.add(metric, amount, seat, self.round)


AnyState = State[Any]
