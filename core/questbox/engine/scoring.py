"""Points, winners, and what a playtest records."""

from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.seats import REFEREE, SeatId
from questbox.engine.state import FINISHED, State

S = TypeVar("S", bound=State[Any])

Parts = dict[str, int | None]  # a seat's points by their source; None where the viewer may not know them


@mypyc_attr(allow_interpreted_subclasses=True)
class Scoring(Generic[S]):
    """How a game is judged. A subclass must write `parts`."""

    def parts(self, state: S, seat: SeatId, viewer: SeatId) -> Parts:
        """A seat's points as a viewer knows them. The total is their sum."""
        raise NotImplementedError

    def rules_of(self, state: S, seat: SeatId, part: str) -> list[str]:
        """The ids of the rules that give a part its value. A scenario that checks the part exercises them."""
        return []

    def rules_of_winning(self, state: S) -> list[str]:
        """The ids of the rules that name the winners of a finished game."""
        return []

    def champions(self, state: S) -> list[SeatId]:
        """The winners of a finished game, if the rules name them. When empty, the best total wins."""
        return []

    def carry_over(self, state: S, winners: list[SeatId], config: Any) -> dict[str, str]:
        """The `[setup]` that a finished game hands to the next, which has `config`. Its values are players' names."""
        return {}

    def metrics(self, config: Any) -> list[str]:
        """Everything that the rules pass to `State.count`, so that a playtest reports zeros too."""
        return []

    def milestones(self, config: Any) -> dict[str, str]:
        """For "Early luck": metrics that luck brings sooner or later, each with a deed such as "sets sail"."""
        return {}

    def traits(self, state: S, seat: SeatId) -> list[str]:
        """Labels of a seat at the end, such as "deck: merchant", by which a playtest groups its win rates."""
        return [f"turn order: {(seat - state.first) % len(state.config.seats) + 1}"]

    def cards(self, config: Any) -> dict[str, str]:
        """For a playtest's "What wins": the pieces that chance deals, each with the metric that counts its use."""
        return {}

    def prizes(self, config: Any) -> list[str]:
        """For "What wins": the pieces that players gain by play, such as "gate: pearl"."""
        return []

    def dealt(self, state: S, seat: SeatId) -> list[str]:
        """The `cards` that a seat has or will soon draw, in the opening position. Chance alone must decide them."""
        return []

    def held(self, state: S, seat: SeatId) -> list[str]:
        """The `cards` and `prizes` that a seat has at the end. Cards that it has used need not be among them."""
        return []

    def totals(self, state: S) -> list[int]:
        """Each seat's points, secret ones too."""
        seats: list[SeatId] = state.config.seats
        return [total(self.parts(state, seat, REFEREE)) or 0 for seat in seats]

    def winners(self, state: S) -> list[SeatId]:
        """The seats that have won: none until the end, then the `champions`, or else the best who did not resign."""
        if state.ending is None:
            return []
        named = self.champions(state) if state.ending == FINISHED else []
        if named:
            return named
        points = self.totals(state)
        seats: list[SeatId] = [seat for seat in state.config.seats if seat != state.resigned]
        if not seats:  # the only player has resigned
            return []
        best = max([points[seat] for seat in seats])
        return [seat for seat in seats if points[seat] == best]


def total(parts: Parts) -> int | None:
    """The sum of a score's parts, or None if any is secret."""
    points = 0
    for part in parts.values():
        if part is None:
            return None
        points += part
    return points
