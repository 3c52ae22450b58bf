"""What bots know about one game."""

from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.chance import Rng
from questbox.engine.move import Move
from questbox.engine.state import State

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Advisor(Generic[S]):
    """Judgement for the `heuristic` and `search` bots.

    It only ever gets positions that `Game.sample` made from a view, so it cannot cheat. It changes none of them,
    and keeps no memory between calls but for caches. `choose` and `candidates` read only what the seat may know:
    a sample's secrets are guesses.
    """

    def choose(self, state: S, seat: int, rng: Rng) -> Move:
        """A good legal move, listed or not, for a seat that is waited for. Search calls it in its playouts too."""
        raise NotImplementedError

    def candidates(self, state: S, seat: int) -> list[Move]:
        """The few legal moves worth searching, the most promising first. A single one is played unsearched."""
        raise NotImplementedError

    def worth(self, state: S) -> list[float]:
        """Each seat's chance of winning an unfinished game, roughly."""
        raise NotImplementedError

    def far_enough(self, start: S, state: S, seat: int, decisions: int) -> bool:
        """Whether a playout that `seat` began at `start` should stop here, for `worth` to judge it.

        Moves compare fairly only if their playouts stop at like moments, such as the start of a turn.
        """
        return decisions >= 20

    def iterations(self) -> int:
        """The effort of a bare `search`: a whole turn stays within about two seconds in plain Python."""
        return 200

    def margin(self) -> float:
        """By how many standard errors a candidate must beat the first before search prefers it."""
        return 1.0
