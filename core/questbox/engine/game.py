"""The contract between the engine and a game."""

from typing import Generic, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.chance import Rng
from questbox.engine.events import Event, Json
from questbox.engine.move import Move
from questbox.engine.rule import Rule
from questbox.engine.setup import Setup
from questbox.engine.state import State

S = TypeVar("S", bound=State)


class Secret(NamedTuple):
    """Who may read a line of the log, and what stands for the move's words for the rest."""

    audience: list[int]
    veiled: str


class Talk(NamedTuple):
    """A pause in which a sand timer may run."""

    number: int  # differs from that of every other talk in the game
    seconds: int  # 0 when the table plays without a timer


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(Generic[S]):
    """The rules as one table plays them: its players, options and edition, all of them public.

    A Game never changes; positions are `State` objects. It does no I/O and reads no clock.
    Seats are indices into `names`. Lists that it returns may be shared, so callers never change them.
    """

    def __init__(self, names: list[str]) -> None:
        self.names = names

    # Playing

    def start(self, rng: Rng, setup: Setup, events: list[Event] | None) -> S:
        """The opening position, which tells its events to `events`. An impossible setup is a UsageError.

        With `setup.over`, nothing is dealt, paid or played that would change the score that was set up.
        """
        raise NotImplementedError

    def waiting_for(self, state: S) -> list[int]:
        """The seats that owe a decision, in seat order. Empty exactly when `state.ending` is set."""
        raise NotImplementedError

    def legal(self, state: S, seat: int) -> list[Move]:
        """Concrete moves, worked out from what the seat may know; never empty for a seat that is waited for.

        A game ends even if everybody always takes the first one.
        """
        raise NotImplementedError

    def forms(self, state: S, seat: int) -> list[str]:
        """Patterns, such as "say TEXT", for the moves that are open now but not listed."""
        return []

    def check(self, state: S, seat: int, move: Move) -> None:
        """Raise MoveError, with the rule's id and no secret of others, unless the move is legal. Change nothing."""
        raise NotImplementedError

    def apply(self, state: S, seat: int, move: Move) -> None:
        """Play a listed or checked move, and all that follows by itself, up to the next decision."""
        raise NotImplementedError

    def talk(self, state: S) -> Talk | None:
        """The talk under way, which `clock: timeout` would end."""
        return None

    def time_out(self, state: S) -> None:
        """End the talk under way, because the sand has run out."""
        raise NotImplementedError

    def awaited_replies(self, state: S, seat: int) -> list[int]:
        """The seats in this talk that have not moved since this seat's last offer. A bot lets people reply."""
        return []

    # Notation

    def parse(self, state: S, seat: int, verb: str, rest: str) -> Move:
        """Read a move: one of the box's verbs, and the tidied words after it, in the case in which they came.

        Raises MalformedMoveError, or MoveError where the words only make sense in another position.
        """
        raise NotImplementedError

    def spell(self, state: S, seat: int, move: Move) -> str:
        """The canonical words for a move that is about to be played; `parse` reads them back."""
        raise NotImplementedError

    def explain(self, state: S, seat: int, move: Move) -> str:
        """A few words on what a listed move does, from what the seat may know."""
        return ""

    def obvious(self, state: S, seat: int) -> Move | None:
        """The move that a bare Enter plays: one that nobody would regret."""
        moves = self.legal(state, seat)
        return moves[0] if len(moves) == 1 else None

    # Secrets

    def view(self, state: S, viewer: int) -> Json:
        """All that a seat, PUBLIC or REFEREE may see and remember, as fresh JSON data. A secret is null."""
        raise NotImplementedError

    def sample(self, view: Json, seat: int, rng: Rng) -> S:
        """A position that the seat cannot tell from the one behind its view, with fresh chance."""
        raise NotImplementedError

    def secret(self, state: S, seat: int, move: Move) -> Secret | None:
        """Who may read a move that is about to be played; None if everybody may."""
        return None

    def in_private(self, state: S, seat: int) -> bool:
        """Whether people who share one screen must hand it over for the decision that this seat owes."""
        return False

    def betrays(self, state: S, seat: int, move: Move) -> bool:
        """Whether merely listing this move would show onlookers a secret, such as a card in hand."""
        return False

    # Results

    def score(self, state: S, seat: int, viewer: int) -> dict[str, int | None]:
        """A seat's points, part by part; None for a part that the viewer may not know. The total is their sum."""
        raise NotImplementedError

    def champion(self, state: S) -> list[int]:
        """The winners of a finished game, if the rules name them. When empty, the best total wins."""
        return []

    def carry_over(self, state: S, winners: list[int]) -> Json:
        """The `[setup]` that this finished game hands to the next one. Its values are players' names."""
        return {}

    def figures(self) -> list[str]:
        """Everything that the rules pass to `State.count`, so that a playtest reports zeros too."""
        return []

    def traits(self, state: S, seat: int) -> list[str]:
        """Labels of a seat at the end, such as "deck: merchant", by which a playtest groups its win rates."""
        return []

    def component_rules(self) -> list[Rule]:
        """The rules that are written on the edition's cards."""
        return []
