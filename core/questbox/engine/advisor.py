"""What bots know about one game."""

from typing import Any, Generic, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import Action
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.seats import SeatId
from questbox.engine.state import State

S = TypeVar("S", bound=State[Any])


class Ladder(NamedTuple):
    """A game's figures for the bots of the ladder. `normal` is `heuristic`, and `expert` is `search`."""

    novice: float  # its carelessness, from 0 to 1, for `Advisor.err`
    easy: float  # the same
    hard: int  # its iterations of search; with 1 it plays the first candidate, and with 0 as `normal`
    expert: int = 0  # those of `expert` and a bare `search`; with 0, `Advisor.iterations`


@mypyc_attr(allow_interpreted_subclasses=True)
class Advisor(Generic[S]):
    """Judgement for the `heuristic` and `search` bots. As it stands it plays at random and backs the leader.

    It only ever gets positions that `Game.sample` made from a view, so it cannot cheat. It changes none of them,
    and keeps no memory between calls but for caches. `choose` and `candidates` read only what the seat may know:
    a sample's secrets are guesses.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    def legal(self, state: S, seat: SeatId) -> list[Action[S]]:
        """The listed moves."""
        moves: list[Action[Any]] = self.game.actions.legal(state, seat)
        return moves

    def choose(self, state: S, seat: SeatId, rng: Rng) -> Action[S]:
        """A good legal move, listed or not, for a seat that is waited for. Search calls it in its playouts too."""
        return rng.choice(self.legal(state, seat))

    def err(self, state: S, seat: SeatId, rng: Rng, carelessness: float) -> Action[S]:
        """The move of `novice` or `easy`: like `choose`, but with a person's mistakes, and none that spoil the game.

        As it stands, `carelessness` is the chance of playing the next best candidate. It never does so in a talk.
        """
        best = self.choose(state, seat, rng)
        if state.talk() is not None or not rng.chance(carelessness):
            return best
        others = [move for move in self.candidates(state, seat) if move != best]
        return others[0] if others else best

    def ladder(self) -> Ladder:
        """Set its figures so that each rung beats the one below in about two games of three."""
        return Ladder(novice=0.4, easy=0.2, hard=self.iterations() // 4)

    def expect(self, state: S, seat: SeatId, rng: Rng) -> Action[S]:
        """A rival's move in a playout. Vary it if plans that count on exactly `choose` would be too hopeful."""
        return self.choose(state, seat, rng)

    def for_playout(self, start: S, move: Action[S] | None) -> "Advisor[S]":
        """Who plays one imagined game that `move` opens at `start`, by `choose` and `expect`.

        A new object may remember a plan from move to move, and may play better than `heuristic`.
        """
        return self

    def candidates(self, state: S, seat: SeatId) -> list[Action[S]]:
        """The few legal moves worth searching, the most promising first. A single one is played unsearched."""
        return self.legal(state, seat)

    def long_shots(self, state: S, seat: SeatId) -> list[Action[S]]:
        """Legal moves that are seldom best. Search glances at each, and adds the promising ones to its candidates."""
        return []

    def worth(self, state: S) -> list[float]:
        """Each seat's chance of winning an unfinished game, roughly."""
        points = self.game.scoring.totals(state)
        best = max(points)
        return [1.0 / points.count(best) if own == best else 0.0 for own in points]

    def reason(self, state: S, seat: SeatId, move: Action[S]) -> str:
        """For a hint or a review: a sentence on why a legal move is good, or on the plan that it serves."""
        return ""

    def remark(self, state: S, seat: SeatId, move: Action[S]) -> str:
        """What a bot says aloud before it makes this move, if anything. It must give no secret away."""
        return ""

    def hesitation(self, state: S, seat: SeatId, rng: Rng) -> float:
        """The seconds that a bot waits at a live table, when a person is waited for at the same time as it is."""
        return 0.0

    def far_enough(self, start: S, state: S, seat: SeatId, decisions: int) -> bool:
        """Whether a playout that `seat` began at `start` should stop here, for `worth` to judge it.

        Moves compare fairly only if their playouts stop at like moments, such as the start of a turn.
        """
        return decisions >= 20

    def iterations(self) -> int:
        """The effort of a hint: about a second in plain Python. A bare `search` has it too, but see `ladder`."""
        return 200

    def review_playouts(self) -> int:
        """The effort of a review of one player's whole game: about ten seconds in plain Python."""
        return 24 * self.iterations()

    def effort(self, state: S) -> float:
        """The part of its playouts that `search` spends here: less where they are long, or where a few will do."""
        return 1.0

    def margin(self) -> float:
        """By how many standard errors a candidate must beat the first before search prefers it."""
        return 1.0

    def trial(self) -> int:
        """After each so many worlds, `search` drops hopeless candidates, and moves early if none is left.

        0 is never, which suits a game whose playouts are so noisy that a few of them say nothing.
        """
        return 0


AnyAdvisor = Advisor[Any]
