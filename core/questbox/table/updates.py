"""The Update: all that one viewer is told, as JSON data. It is enough to draw the board and to offer every move."""

from typing import Literal, TypedDict

from questbox.engine.events import EventDoc
from questbox.engine.logic import View
from questbox.engine.options import OptionValue
from questbox.engine.section import TomlData
from questbox.match.document_types import ScoreDoc

# The commands that a client may send now, besides moves, hints and seats.
Permission = Literal[
    "again", "answer", "head start", "hold", "leave", "pause", "redo", "resume", "review", "save", "undo"
]


class Pick(TypedDict):
    """One way to make a move on the board: the parts to pick, in order. See `kit.Choice`."""

    parts: list[str]
    meaning: str
    labelled: bool


class ListedMove(TypedDict):
    move: str
    meaning: str
    picks: list[Pick]


class LogLine(TypedDict):
    """A line of the log, as the viewer may read it."""

    player: str | None  # null for the clock
    text: str
    secret: bool  # whether somebody may not read the move's words
    chat: bool


class StoryEvent(EventDoc):
    actor: str | None
    secret: bool  # whether an onlooker is not told it in these words


class TimerState(TypedDict):
    seconds: float  # left when the Update was made: while it is `running`, count down from there
    total: float
    running: bool
    paused_by: str | None
    waiting_for: list[str]  # players whose connections have dropped


class Question(TypedDict):
    """A request that waits for the consent of those in `asked`."""

    text: str
    asked: list[str]


class Update(TypedDict):
    # The game
    game: str
    edition: str
    options: dict[str, OptionValue]
    components: TomlData | None  # only a designer's own
    players: list[str]
    bots: dict[str, str]
    path: str | None  # null for a guest

    # Whose it is
    here: list[str]  # the people who play through this client
    viewer: str | None  # whose view and events these are; null for an onlooker's
    player: str | None  # whose moves these are. Only on a shared screen does it differ from the viewer
    peeking: bool  # whether a shared screen is handed to the viewer
    practice: bool  # whether this is a review's practice table

    # What has happened. The log is now its first `kept` lines, and then `lines`
    new_game: bool  # true of the first Update too
    whole: bool  # `kept` is 0 and the events begin with the set-up: for a new game, or for another viewer
    kept: int
    lines: list[LogLine]
    events: list[StoryEvent]  # of those lines
    undone: str  # a sentence, if moves were taken back
    notices: list[str]  # who came, left or changed seats, what became of a request, and the owner's reports
    private_news: list[str]  # the people at a shared screen for whom the new lines hold a secret

    # How it stands
    at: int
    position: str  # send it with a move, which is then never played in a position that it was not meant for
    round: int
    over: bool
    waiting_for: list[str]
    in_private: list[str]  # those of `here` who owe a decision that the others must not see
    in_talk: bool
    bots_due: bool  # whether a bot will move next, unprompted
    trouble: bool  # whether the table cannot go on just now; a notice has said why
    absent_bots: list[str]  # for the owner: outside bots that are waited for, but were not supplied
    view: View
    score: ScoreDoc
    timer: TimerState | None
    question: Question | None
    present: list[str]  # the people who are at some screen

    # What can be done
    moves: list[ListedMove]
    forms: list[str]
    obvious: str  # the listed move that nobody would regret, if any
    deciding: list[str]  # the ids of the rules behind the decision that the player owes
    may: list[Permission]
