"""Actions: one class for each verb of a game, whose instances are moves."""

from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from questbox.engine.attributes import fields_of
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.phase import TURN, Phase
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.state import State
from questbox.engine.words import listing

S = TypeVar("S", bound=State[Any])

ANY_TIME: Final[tuple[Phase, ...]] = ()  # the `phases` of a verb that is open to all, also out of turn
NO_MOVES: Final[list[Any]] = []


class Secret(NamedTuple):
    """Hides a move in the log: the seats in `audience` read its words, and all others read `veiled` instead."""

    audience: list[SeatId]
    veiled: str


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(Generic[S]):
    """A verb, with its rule, wording, check and effect. An instance is one move, such as `Bid(amount=3)`.

    `__init__` stores each parameter under its own name, and gives each a default. The engine keeps one blank
    of each class, made with no arguments, and asks it to read and list moves.

    A move never changes, so common ones may be built once, and lists of moves may be shared. Moves are equal
    if their classes and fields are. Attributes that begin with `_` are caches, not fields.
    """

    usage: ClassVar[str] = ""  # such as "bid AMOUNT"; its first word is the verb
    help: ClassVar[str] = ""
    synonyms: ClassVar[tuple[str, ...]] = ()  # what people type instead; `play` takes them while it is open
    rule: ClassVar[str] = ""  # the id that its refusals cite
    phases: ClassVar[tuple[Phase, ...]] = (TURN,)
    # Set it if a listed move's words never depend on the position. They are then worked out only once.
    keeps_words: ClassVar[bool] = False

    is_chat: ClassVar[bool] = False  # true of the engine's own `say` alone

    _identity: str = ""
    _words: str = ""

    @property
    def verb(self) -> str:
        """The move's first word, such as "bid"."""
        return self.usage.partition(" ")[0]

    # The verb. The engine calls these on the blank instance, so they use no field.

    def left_out(self, config: Any) -> str:
        """The chapter of the rules that this verb needs, if the game is played without it. Help then omits it."""
        return ""

    def check_open(self, state: S, seat: SeatId) -> None:
        """Refuse the verb, whatever follows it, if this seat may not use it now."""
        if self.phases and state.phase_for(seat) not in self.phases:
            raise self.refusal(self.why_closed(state, seat))

    def why_closed(self, state: S, seat: SeatId) -> str:
        """The message with which `check_open` refuses the verb."""
        waiting = listing(state.config.named(state.waiting_for()))
        return f"You cannot {self.verb} now. Waiting for {waiting} to {state.phase.task}."

    def parse(self, state: S, seat: SeatId, text: str) -> "Action[S]":
        """The move that the text after the verb stands for. A verb that is closed is refused unread."""
        self.check_open(state, seat)
        words = Words(self.usage, text)
        move = self.read(state, seat, words)
        words.finish()
        return move

    def read(self, state: S, seat: SeatId, words: Words) -> "Action[S]":
        """Take a move out of the words, or raise MalformedMoveError. By default the verb stands alone."""
        if words.left:
            raise MalformedMoveError(f"'{self.verb}' takes no more words.")
        return self

    def listed(self, state: S, seat: SeatId) -> "list[Action[S]]":
        """The legal moves to offer in one of `phases`, from what the seat may know. By default the bare verb."""
        return passing(state, seat, [self])

    def forms(self, state: S, seat: SeatId) -> list[str]:
        """Patterns, such as "say TEXT", for legal moves that are too many to list."""
        return []

    # One move

    def spell(self, state: S, seat: SeatId) -> str:
        """The move as the log spells it, asked just before it is played. `read` must accept these words."""
        return self.verb

    def explain(self, state: S, seat: SeatId) -> str:
        """A few words on what a listed move does, from what the seat may know."""
        return ""

    def check(self, state: S, seat: SeatId) -> None:
        """Raise `self.refusal(...)` unless the move is legal, given that its verb is open. Change nothing."""

    def apply(self, state: S, seat: SeatId) -> None:
        """Carry out a listed or checked move."""
        raise NotImplementedError(f"{type(self).__name__} has no method apply")

    def play(self, state: S, seat: SeatId) -> None:
        """`apply`, and then all that follows by itself up to the next decision. This is what the engine calls."""
        self.apply(state, seat)

    def secret(self, state: S, seat: SeatId) -> Secret | None:
        """Who may read the move in the log, asked just before it is played; None if everybody may."""
        return None

    def betrays(self, state: S, seat: SeatId) -> bool:
        """Whether merely listing the move would show onlookers a secret, such as a card in hand."""
        return False

    def advised(self, state: S, seat: SeatId) -> bool:
        """Whether bots play this listed move, of a verb that another package adds. Read only what the seat knows."""
        return False

    def refusal(self, reason: str, rule: str = "") -> MoveError:
        """An error for the caller to raise, which cites this verb's rule or another. It tells no secret of others."""
        return MoveError(reason, rule or self.rule or None)

    def __repr__(self) -> str:
        if not self._identity:
            values = ", ".join([f"{name}={value!r}" for name, value in fields_of(self).items()])
            self._identity = f"{self.verb}({values})"
        return self._identity

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and repr(self) == repr(other))

    def __hash__(self) -> int:
        return hash(self._identity or repr(self))


AnyAction = Action[Any]


def spell_listed(state: S, seat: SeatId, moves: list[Action[S]]) -> list[str]:
    """The words of listed moves."""
    return [move._words or _spell_and_keep(state, seat, move) for move in moves]


def _spell_and_keep(state: S, seat: SeatId, move: Action[S]) -> str:
    words = move.spell(state, seat)
    if move.keeps_words:
        move._words = words
    return words


def passing(state: S, seat: SeatId, moves: list[Action[S]]) -> list[Action[S]]:
    """The moves that pass their `check`. It is the simplest way to write `listed`, though not the fastest."""
    legal: list[Action[S]] = []
    for move in moves:
        try:
            move.check(state, seat)
        except MoveError:
            continue
        legal.append(move)
    return legal
