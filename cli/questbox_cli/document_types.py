"""The shapes of the JSON documents that only commands print. The manual's schemas are generated from them."""

from typing import Literal, NotRequired, TypedDict

from questbox.engine.options import OptionValue
from questbox.match.document_types import Failure


class OptionDoc(TypedDict):
    name: str
    default: OptionValue
    choices: list[str]
    help: str


class GameDoc(TypedDict):
    name: str
    title: str
    credit: str
    min_players: int
    max_players: int
    editions: list[str]
    options: list[OptionDoc]
    bots: list[str]  # the built-in ones, with this game's own


class GamesDoc(TypedDict):
    """The installed games."""

    games: list[GameDoc]


class RuleDoc(TypedDict):
    """`printed` says whether the rulebook has this rule; `ours` is the part of `text` that is our own."""

    id: str
    title: str
    text: str
    printed: bool
    ours: str | None


class RulesDoc(TypedDict, total=False):
    """A game's rules; or with --components, its edition file."""

    rules: list[RuleDoc]
    components: dict[str, object]


class LessonStep(TypedDict):
    note: str
    move: str | None


class TutorialDoc(TypedDict):
    """The steps of a game's lesson."""

    steps: list[LessonStep]


class CompletionDoc(TypedDict):
    """A shell's completion script."""

    shell: str
    script: str


class FailedExpectation(TypedDict):
    """`line` is the file's, and `events` are the last few. `step` is 0 for a `covers` that --strict fails."""

    step: int
    move: str
    path: str
    expected: str
    actual: str
    line: int
    difference: list[str]
    events: list[str]


class ScenarioResult(TypedDict):
    """`message` says why a broken scenario could not run. `unexercised` are rules that it covers in name only."""

    file: str
    name: str
    status: Literal["passed", "failed", "broken"]
    failures: list[FailedExpectation]
    message: str | None
    exercised: list[str]
    unexercised: list[str]


class BatchDoc(TypedDict):
    """The results of scenario files. `uncovered` is null without --coverage."""

    passed: int
    failed: int
    broken: int
    uncovered: list[str] | None
    scenarios: list[ScenarioResult]
    error: NotRequired[Failure]


class FileResult(TypedDict):
    """One of many files. `result` is what the command prints for that file alone; a bad file has `error` instead."""

    file: str
    result: NotRequired[dict[str, object]]
    error: NotRequired[Failure]


class FilesDoc(TypedDict):
    """What `score` and `replay --verify` make of many files, in the order given."""

    files: list[FileResult]
    error: NotRequired[Failure]


class CheckFault(TypedDict):
    """The first fault that was found, with the seed and the log that lead to it."""

    variant: str
    seed: int
    problem: str
    log: list[str]


class CheckDoc(TypedDict):
    """What the conformance suite found."""

    game: str
    variants: int
    games: int
    fault: CheckFault | None
    warnings: list[str]  # none if there is a fault
    error: NotRequired[Failure]
