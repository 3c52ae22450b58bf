"""The shapes of saves and scenarios, as questbox writes them. The manual's schemas are generated from them."""

from typing import Literal, NotRequired, TypedDict

from questbox.engine.options import OptionValue


class Summary(TypedDict, total=False):
    """The standing after `at` lines, for a reader of the file. `replay --verify` checks it."""

    at: int
    over: bool
    ending: str
    winners: list[str]
    waiting_for: list[str]
    scores: dict[str, int]


class Clock(TypedDict):
    """The sand timer of the talk under way."""

    talk: int  # the talk's number
    left: float  # seconds
    deadline: NotRequired[float]  # in seconds since 1970; absent while the timer is stopped
    held: NotRequired[list[int]]  # the terminals that have stopped it
    paused_by: NotRequired[str]
    paused_at: NotRequired[float]  # in seconds since 1970
    pauses: NotRequired[int]  # so far in this talk


class ProposalTable(TypedDict):
    """An undo back to line `undo_to`, or a bot for a seat, which waits for the consent of those in `asked`."""

    by: str
    at: int
    asked: list[str]
    undo_to: NotRequired[int]
    seat: NotRequired[str]
    bot: NotRequired[str]
    denied_by: NotRequired[str]


class GameFile(TypedDict):
    """The keys that saves and scenarios share."""

    format: NotRequired[Literal[1]]
    game: str
    edition: NotRequired[str]
    seed: NotRequired[int]
    secret: NotRequired[str]  # 32 hexadecimal digits; if it is there, all chance comes from it
    players: list[str]  # each is NAME or NAME:BOT
    moves: NotRequired[list[str]]  # the log: NAME: MOVE
    options: NotRequired[dict[str, OptionValue]]
    setup: NotRequired[dict[str, object]]  # a chosen starting position; its keys depend on the game
    components: NotRequired[dict[str, object]]  # a designer's own edition


class SaveFile(GameFile):
    """A saved game."""

    summary: NotRequired[Summary]
    clock: NotRequired[Clock]
    proposal: NotRequired[ProposalTable]


# One step of a scenario. A class could not have the key `as`.
ScenarioStep = TypedDict(
    "ScenarioStep",
    {
        "move": str,
        "refused": str,
        "as": str,
        "expect": dict[str, object],
        "exactly": dict[str, object],
        "absent": list[str],
        "contains": dict[str, object],
        "secret": list[str],
        "note": str,
    },
    total=False,
)


class ScenarioFile(GameFile):
    """A game's terms, and steps that are played and checked."""

    name: NotRequired[str]
    covers: NotRequired[list[str]]  # the ids of the rules that it tests
    tweaks: NotRequired[dict[str, object]]  # components to change, by their paths, as --tweak takes them
    step: list[ScenarioStep]
