"""The shape of the JSON document of `simulate`. Its schema is generated from these types and their comments."""

from typing import Literal, NotRequired, TypedDict

from questbox.engine.options import OptionValue
from questbox.match.document_types import Failure

# What --vary compares. A "figure" is one of the game's metrics.
MeasureKind = Literal["bot", "seat", "trait", "ending", "length", "score", "figure"]


class WinRate(TypedDict):
    """How one bot, seat or trait has done."""

    win_rate: float  # a shared win counts as its fraction
    low: float  # the 95% interval's lower end
    high: float
    games: int
    mean_score: float


class BotWinRate(WinRate):
    """How one of the bots of --players has done."""

    bot: str
    forfeits: int


class SeatWinRate(WinRate):
    """How one seat has done."""

    seat: int  # from 1


class TraitWinRate(WinRate):
    """How the seats with one trait have done."""

    trait: str


class Distribution(TypedDict):
    """The mean, standard deviation and percentiles of a whole number."""

    mean: float
    sd: float
    min: int
    p5: int
    median: int
    p95: int
    max: int


class LengthsDoc(TypedDict):
    """How long the games were. Each is null if every game crashed."""

    rounds: Distribution | None
    decisions: Distribution | None


class ScoresDoc(TypedDict):
    """The final scores. Each is null if every game crashed."""

    all: Distribution | None
    winning: Distribution | None
    gap: Distribution | None  # the best score minus the worst


class MetricDoc(TypedDict):
    """Something that the rules count, such as deals struck."""

    figure: str  # its name
    total: int
    mean: float  # for one game
    share: float  # of the games, those in which it happened


class SummaryDoc(TypedDict):
    """What a set of games adds up to."""

    games: int
    decisions: int
    endings: dict[str, int]  # games by ending: finished, round-limit, forfeit or crash; more may come
    bots: list[BotWinRate]  # in the order of --players
    seats: list[SeatWinRate]
    traits: list[TraitWinRate]  # by the game's labels for a seat, such as its deck
    length: LengthsDoc
    scores: ScoresDoc
    figures: list[MetricDoc]


class VariantSummary(SummaryDoc):
    """What the games under one value of --vary add up to."""

    value: str


class Change(TypedDict):
    """How a measure differs between two sets of games on the same seeds."""

    before: float
    after: float
    change: float
    low: float  # the 95% interval of this change, taken by itself
    high: float
    p: float  # adjusted for all differences of the run, by Holm's method


class Difference(Change):
    """How one measure differs between the first value of --vary and another."""

    value: str  # compared with the first value
    kind: MeasureKind
    name: str
    significant: bool  # whether p is below 0.05


class VaryDoc(TypedDict):
    """The comparison that --vary asks for."""

    key: str
    values: list[VariantSummary]
    differences: list[Difference]


class Problem(TypedDict):
    """A game that ended by a forfeit or a crash."""

    game: int  # its number, from 1
    value: str | None  # of --vary
    ending: str
    bot: str | None  # who forfeited; null for a crash
    reason: str


class SimulateDoc(SummaryDoc):
    """The results of a playtest."""

    game: str
    edition: str | None  # null with components from a file
    seed: int
    options: dict[str, OptionValue]  # all but the varied one
    seconds: float  # wall-clock time of play, over all sittings of a resumed run
    vary: VaryDoc | None  # null without --vary
    problems: list[Problem]  # the first 20 forfeits and crashes
    saves: list[str]  # the saves that this command wrote


class SimulateOutput(SimulateDoc):
    """With --vary, the top level sums up the games of all values. Later releases may add keys."""

    error: NotRequired[Failure]  # only if a game crashed
