"""The shapes of the JSON documents about a game. The schemas in the manual are generated from them."""

from typing import Literal, NotRequired, TypedDict

from questbox.engine.events import EventDoc
from questbox.engine.logic import View
from questbox.engine.options import OptionValue
from questbox.engine.state import Ending


class ShowDoc(TypedDict):
    """A position as one viewer sees it. `at` is the log's length; `events` are those that the command caused."""

    game: str
    players: list[str]
    bots: dict[str, str]
    options: dict[str, OptionValue]
    at: int
    revision: str
    over: bool
    waiting_for: list[str]
    events: list[EventDoc]
    view: View
    legal: NotRequired[Literal[True]]  # from `move --dry-run`


class ReplayDoc(ShowDoc):
    """A position with its whole story, and its log as the viewer may read it."""

    log: list[str]
    verified: NotRequired[Literal[True]]


class LegalDoc(TypedDict):
    """A player's listed moves, and patterns for those that are too many to list."""

    player: str | None
    moves: list[str]
    forms: list[str]
    meanings: dict[str, str]  # what each listed move does


class PlayerScore(TypedDict):
    """Points that the viewer may not know are null."""

    total: int | None
    parts: dict[str, int | None]


class ScoreDoc(TypedDict):
    """Each player's points, and once the game is over, how it ended and who won."""

    over: bool
    ending: Ending | None
    winners: list[str]
    scores: dict[str, PlayerScore]


class HintChoice(TypedDict):
    """A move, with the player's estimated chance of winning after it.

    `margin` is the player's points less the best rival's, as far ahead as the search looks. The errors are
    standard errors of the difference from the advised move.
    """

    move: str
    meaning: str
    chance: float
    playouts: int
    error: float
    margin: float
    margin_error: float


class HintDoc(TypedDict):
    """The advised move, and the moves that were compared, the advised one first.

    Where the game is `decided`, moves that leave it so are ranked by `margin`.
    """

    player: str
    move: str
    choices: list[HintChoice]
    reason: str
    decided: Literal["won", "lost"] | None


class Failure(TypedDict):
    """`rule` is the id of the rule that refused a move."""

    kind: str
    message: str
    rule: str | None


class ErrorDoc(TypedDict):
    """What a command prints in place of its document when it fails."""

    error: Failure
