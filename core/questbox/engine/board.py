"""A game's board: what one view shows, and what can be picked on it. A terminal or a browser draws it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from questbox.engine.config import Config
from questbox.engine.logic import View
from questbox.engine.look import Look
from questbox.engine.seats import SeatId

if TYPE_CHECKING:
    from rich.text import Text

C = TypeVar("C", bound=Config)
V = TypeVar("V", bound=View)


class Choice(NamedTuple):
    """A listed move, and the parts of the board that are picked to make it, in order.

    >>> Choice("attack 2 thief", ("dragon 2", "party thief"))
    """

    move: str
    parts: tuple[str, ...]
    meaning: str = ""  # what it does and costs, where the move's own explanation is not enough
    labelled: bool = False  # the board shows the word to type, so that the move never needs a number


class Draft(Protocol):
    """A move that is put together on the board, such as an offer. It gets the keys while nothing is typed."""

    def press(self, key: str) -> bool:
        """Take `left`, `right`, `up`, `down` or one character such as a space. False leaves the key to the prompt."""

    def click(self, part: str) -> None:
        """Take a click or a tap on a part of the board."""

    def help(self) -> str:
        """One line on what the keys do now."""

    def move(self) -> str:
        """The words of the move as it stands; empty while there is none to play."""


class Board(Generic[C, V]):
    """One view of a game, as people are shown it. Every member has a default, so write only those that you need.

    It is made anew for each view, and knows nothing else: so it cannot show a secret. `viewer` is a seat, PUBLIC or
    REFEREE. On a shared screen it is the player who points, though `view` is then the public one.
    A part is anything on the board that has a name, such as "dragon 2". "dragon 2/hoard" is a piece of that part.
    """

    topics: ClassVar[Mapping[str, str]] = {}  # what `board TOPIC` can show, with a few words on each
    score_labels: ClassVar[Mapping[str, str]] = {}  # for the parts of a score whose keys do not read well
    unlisted_forms: ClassVar[Sequence[str]] = ()  # forms that are always open, and so left to `moves`

    def __init__(self, config: C, view: V, viewer: SeatId) -> None:
        self.config = config
        self.view = view
        self.viewer = viewer

    # What it shows

    def sentences(self) -> list[str]:
        """The position in words, for a screen reader or a program. Without any, they get the drawing."""
        return []

    def advice(self) -> list[str]:
        """Further sentences, on what only the prompt understands, such as a short form."""
        return []

    def describe(self, part: str) -> str:
        """A sentence on a part, for somebody who points at it."""
        return ""

    def score_notes(self) -> list[str]:
        """Sentences that go under the table of points."""
        return []

    # What can be picked

    def choices(self, moves: Sequence[str]) -> list[Choice]:
        """Those of the listed moves that can be made by pointing."""
        return []

    def draft(self, previous: Draft | None) -> Draft | None:
        """A move to put together now, if there is one. `previous` is this seat's last draft, to carry on from."""
        return None

    def expand(self, typed: str, draft: Draft | None = None) -> str:
        """The move that a game's own short form stands for, given the draft on screen; empty if the line is none."""
        return ""

    def warning(self, move: str) -> str:
        """What a legal move gives away, if that is much. The player is asked before it is played."""
        return ""

    def is_puzzle(self, move: str) -> bool:
        """Whether finding this obvious move is the fun of the game, so that Enter should leave it to the player."""
        return False

    # How a terminal draws it

    def draw(self, look: Look, draft: Draft | None = None) -> Sequence["str | Text"]:
        """The lines of the picture. `kit.terminal.part` names the text that can be pointed at."""
        return [f"{key}: {value}" for key, value in self.view.items()]

    def detail(self, topic: str, look: Look) -> Sequence["str | Text"]:
        """One of the `topics`. A `str` is a paragraph, which is wrapped."""
        return []


AnyBoard = Board[Any, Any]
