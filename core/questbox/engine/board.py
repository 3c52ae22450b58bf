"""A game's board: what one view shows, and what can be picked on it. A terminal or a browser draws it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from questbox.engine.config import Config
from questbox.engine.logic import View
from questbox.engine.look import Look
from questbox.engine.seats import SeatId

if TYPE_CHECKING:
    from pathlib import Path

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


@runtime_checkable
class DragDraft(Draft, Protocol):
    """A draft that has this further method can be changed by dragging, in a browser."""

    def drag(self, source: str, target: str) -> None:
        """Take the drag of one part onto another. A browser may send any names."""


class Board(Generic[C, V]):
    """One view of a game, as people are shown it. Every member has a default, so write only those that you need.

    It is made anew for each view, and knows nothing else: so it cannot show a secret. `viewer` is a seat, PUBLIC or
    REFEREE. On a shared screen it is the player who points, though `view` is then the public one.
    A part is anything on the board that has a name, such as "dragon 2". "dragon 2/hoard" is a piece of that part.
    """

    topics: ClassVar[Mapping[str, str]] = {}  # what `board TOPIC` can show, with a few words on each
    score_labels: ClassVar[Mapping[str, str]] = {}  # for the parts of a score whose keys do not read well
    unlisted_forms: ClassVar[Sequence[str]] = ()  # forms that are always open, and so left to `moves`

    web_folder: ClassVar["str | Path | None"] = None
    """The drawing for a browser. Without one, a browser shows the terminal's drawing, whose parts can be tapped.

    The folder holds `board.html`, an autoescaped Jinja2 template that may include others of the folder; `board.css`;
    and `art.svg`, a sprite of <symbol>s for `<use href="#id"/>`. Scripts and `style` attributes do not work.

    The template's values, besides those of `web_values`:
        board, view, config
        me        the viewer's name; None for an onlooker
        draft     what `web_draft` returned, if the viewer can move
        moves     each listed move, with its meaning
        picked    the parts that are picked so far
        events    those of the last move, to cue animations; none when the page has just been opened
        chat      the last remarks, each with `player` and `text`
        timer     None, or `seconds`, `total` and `running`
        winners   their names, once the game is over

    Its functions give an element's attributes, as in `<g {{ part("dragon 2", "The red dragon") }}>`:
        part(name, label="", ask=False)
                  A part. If it can be picked it is a button, with `data-state` "open" or "picked", and with
                  `data-move` if one tap plays a move. With `ask`, a tap only picks and describes it, and the page
                  offers its moves. A tap on any other part shows `describe`. A label must contain the text that
                  the element shows; with `none` for a label, that text names it.
        play(move, label="")   A button that plays a listed or a drafted move. The page offers all other moves.
        tap(name, label)       A button whose tap goes to the draft's `click`.
        seat(name)             A class, not an attribute. It sets the CSS variable `--seat` to a player's colour.
        only_in_list(move)     Nothing. It keeps a listed move from getting a button under the board.

    In a file that is imported, `{% set icon = cached(icon) %}` speeds up a macro that uses only its arguments.

    Attributes that the page's script looks for:
        data-piece="ID"   It glides from its old place to its new one. If it is new, it comes from the element whose
                          `data-piece` or `data-part` is its `data-from`.
        data-drag="PART"  It can be dragged onto a part: that is the draft's `drag`, or else two picks.
        data-key="KEY"    It is made anew when the key changes, so that its CSS animation starts again.
        data-clock        Its text is the time left. The CSS variable `--sand` falls from 1 to 0.

    The drawing stands in `#board`, a CSS size container named `board`. These colours follow light and dark: `--paper`,
    `--card`, `--ink`, `--muted`, `--line`, `--accent`, `--on-accent`, `--on-seat`, `--good`, `--bad` and `--glow`.
    The page's own classes begin with `qb-`; a board may use `qb-button`, `qb-primary` and `qb-unseen`.
    """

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
        """Whether Enter should not play this obvious move, because finding it is the fun of the game."""
        return False

    # How a browser draws it

    def web_draft(self, previous: Draft | None) -> Draft | None:
        """Like `draft`, for a browser, where a draft stands beside the choices and not in their place."""
        return self.draft(previous)

    def web_values(self, draft: Draft | None) -> Mapping[str, object]:
        """Further values for the template in `web_folder`."""
        return {}

    # How a terminal draws it

    def draw(self, look: Look, draft: Draft | None = None) -> Sequence["str | Text"]:
        """The lines of the picture. `kit.terminal.part` names the text that can be pointed at."""
        from textwrap import wrap

        facts = [f"{key}: {value}" for key, value in self.view.items()]
        return [line for fact in facts for line in wrap(fact, look.width, subsequent_indent="  ")]

    def detail(self, topic: str, look: Look) -> Sequence["str | Text"]:
        """One of the `topics`. A `str` is a paragraph, which is wrapped."""
        return []


AnyBoard = Board[Any, Any]
