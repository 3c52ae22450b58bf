"""The JSON document of `balance`. Its schema comes from these types and their comments."""

from typing import NotRequired, TypedDict

from questbox.match.document_types import Failure
from questbox.simulation.document_types import SimulateDoc


class GoalDoc(TypedDict):
    """How one goal stands after the confirmation. A number is null if the games were too few to give it."""

    goal: str  # as it was typed
    met: bool  # whether it is shown to hold
    missed: bool  # whether it is shown not to; if neither, more games would tell
    figure: str  # what was measured; for even, the win rate that reaches furthest from its share
    before: float | None  # that figure under the original values, on the same seeds
    value: float | None
    low: float | None  # an interval that holds wherever the confirmation stopped
    high: float | None
    obstacle: str | None  # why these games cannot count, such as forfeits


class BalanceDoc(TypedDict):
    """The results of a search for components."""

    found: bool  # whether every goal was met on seeds that the search had not seen
    values: dict[
        str, int | float
    ]  # whole numbers, by the paths of --range; if none was found, the nearest miss
    original: dict[str, int | float]
    goals: list[GoalDoc]
    game: str
    seed: int
    candidates: int  # the sets of values that were tried
    grid: int  # the sets of values that the ranges hold
    search_games: int
    confirmation_games: int  # of these values
    games: int  # in all, over every sitting
    file: str | None  # the edition file; null if none was found
    report: str | None  # the HTML report; null without the extra `report`
    playtest: SimulateDoc  # the values "before" and "after", compared on the confirmation's seeds


class BalanceOutput(BalanceDoc):
    """Later releases may add keys."""

    error: NotRequired[Failure]  # only if none was found, or a game crashed


class FiguresDoc(TypedDict):
    """What `balance --figures` prints."""

    figures: dict[str, float | None]  # all that a goal can name, with their values in a few games, if any
