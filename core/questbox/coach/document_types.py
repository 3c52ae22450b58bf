"""The shapes of what `review` and `history` print. The manual's schemas are generated from them."""

from typing import Literal, TypedDict

from questbox.engine.state import Ending


class Chance(TypedDict):
    """The player's chance of winning after `at` lines, from what they knew then."""

    at: int
    chance: float


class Moment(TypedDict):
    """The move of line `at`, which cost `loss` of the chance to win, with the standard error `error`.

    `chance` is that of the better move. A fork after line `at - 1` plays on from there.
    """

    at: int
    played: str
    better: str
    loss: float
    reason: str
    round: int
    chance: float
    error: float
    playouts: int


class SecondTry(TypedDict):
    """Another move at a Moment, against the one that was played. `is_best` if the review knows none clearly better."""

    move: str
    verdict: Literal["better", "same", "worse", "played"]
    chance: float
    reason: str
    is_best: bool


class Swing(TypedDict):
    """The last chance less the first is `choices` plus `luck`, which is chance and the others' play.

    `choices` counts only what is beyond the noise: the moments, and `other_moves`, which is what the rest
    gained or lost together, compared with the moves that the bots would try first.
    """

    total: float
    choices: float
    other_moves: float
    luck: float


class Stroke(TypedDict):
    """A turn that moved the player's chance by `change`, by luck or others' moves. Line `at` did most."""

    at: int
    change: float
    text: str


class ReviewDoc(TypedDict):
    """What a game turned on, for one player. The costliest moment is first; `decisions` counts real choices."""

    player: str
    chances: list[Chance]
    moments: list[Moment]
    game: str
    over: bool
    decisions: int
    swing: Swing
    strokes: list[Stroke]


class PastGame(TypedDict):
    """One save. `played` is when it was last written, and a score is null while it is secret."""

    number: int
    file: str
    game: str
    played: str
    players: list[str]
    bots: dict[str, str]
    at: int
    round: int
    over: bool
    ending: Ending | None
    winners: list[str]
    scores: dict[str, int | None]


class Tally(TypedDict):
    """A person's finished games against one opponent, or against anybody if that is null.

    The opponent is a person's name or, if `bot`, a kind of bot. `shared` wins are not among `wins`.
    """

    player: str
    game: str
    opponent: str | None
    bot: bool
    games: int
    wins: int
    shared: int


class Skipped(TypedDict):
    file: str
    message: str


class HistoryDoc(TypedDict):
    """Past games, the newest first, and the files that could not be read."""

    games: list[PastGame]
    wins: list[Tally]
    skipped: list[Skipped]
