"""The JSON documents of `simulate` and `tournament`. Their schemas come from these types and their comments."""

from typing import Literal, NotRequired, TypedDict

from questbox.engine.components import ComponentChange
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
    sd: float
    share: float  # of the games, those in which it happened


class Estimate(TypedDict):
    """A share or a change of one, with its 95% interval."""

    value: float
    low: float
    high: float


class PieceDoc(TypedDict):
    """How one card or prize, such as a gate, has done."""

    name: str  # such as "card: wages"
    had: Estimate  # of the games, those in which somebody had it
    used: Estimate | None  # of those, the games in which somebody used it; null for a prize
    compared: Literal["dealt", "held"]  # only chance decides who is dealt it; who holds it may just be ahead
    change: Estimate | None  # in a seat's win rate, with it against without; null if either is too rare


class Mean(TypedDict):
    """The mean of a count over some games, with its 95% interval."""

    mean: float
    sd: float
    low: float
    high: float
    games: int


class SeatMean(Mean):
    """One seat's part of a metric."""

    seat: int  # from 1


class SeatFigureDoc(TypedDict):
    """One of the game's metrics, seat by seat. Cards and prizes are in `what_wins` instead."""

    figure: str
    by_seat: list[SeatMean]
    arises: Estimate  # of the games, those in which one seat alone had the most
    wins: Estimate | None  # of that seat; null if there was none


class HeadStartDoc(TypedDict):
    """How counting a metric two rounds or more before all other seats goes with winning."""

    figure: str
    early: bool  # whether it first comes, on average, in the first third of a game
    arises: Estimate  # of the games, those in which a seat had such a head start
    wins: Estimate | None  # of that seat; null if there was none


class SkillDoc(Estimate):
    """The wins of one bot of the ladder among weaker ones, in extra games."""

    against: str
    bot: str
    games: int


class FavouriteDoc(Estimate):
    """The wins of the seat with the best chance at one moment."""

    quarter: int  # of the game's turns that were over: 0 to 3


class SuspenseDoc(TypedDict):
    """How early the watched games were decided, by the Advisor's chances."""

    games: int
    favourite: list[FavouriteDoc]
    lead_changes: Mean  # a new leader must be 10 points of chance ahead of the last
    comebacks: Estimate  # of the games, those whose winner once had less than half an even chance


class VerbDoc(Mean):
    """How often in a game a verb's commonest move was played by choice."""

    verb: str
    move: str
    is_rote: bool


class ChoicesDoc(TypedDict):
    """The decisions of the watched games, in three shares."""

    games: int
    forced: Estimate  # only one move was listed
    rote: Estimate  # a bare verb played at 9 in 10 of its chances, or a move that is 9 in 10 of its verb's
    free: Estimate
    verbs: list[VerbDoc]


class Verdict(TypedDict):
    """One judgement, and the reason for it."""

    about: str  # such as seats, turn order, deck, bots, pieces, "card: wages" or order
    verdict: str  # even, uneven, unclear, warning, dominant, dead, sound or settled; more may come
    text: str
    value: NotRequired[str]  # of --vary, at the top level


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
    ties: int  # games whose win was shared
    what_wins: list[PieceDoc]  # with --vary, only each value has these
    verdicts: list[Verdict]
    seat_figures: list[SeatFigureDoc]  # with --vary, only each value has these and the following
    head_starts: list[HeadStartDoc]
    skill: list[SkillDoc]
    suspense: SuspenseDoc | None  # null if no game was watched
    choices: ChoicesDoc | None
    findings: list[
        Verdict
    ]  # on whether it is worth playing: about skill, suspense, choices, early luck and so on


class VariantSummary(SummaryDoc):
    """What the games under one value of --vary add up to."""

    value: str
    base: str  # the built-in edition that `changes` are from
    changes: list[ComponentChange]


class Change(TypedDict):
    """How a measure differs between two sets of games on the same seeds."""

    before: float
    after: float
    change: float
    low: float | None  # the 95% interval of this change, taken by itself; null for a count in under 30 games
    high: float | None
    differing: int  # the pairs of games in which it differs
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


class RunDoc(TypedDict):
    """What was played."""

    game: str
    edition: str | None  # null with tweaks, or components from a file
    seed: int
    options: dict[str, OptionValue]  # all but the varied one
    seconds: float  # wall-clock time of play, over all sittings of a resumed run
    problems: list[Problem]  # the first 20 forfeits and crashes
    saves: list[str]  # the saves that this command wrote
    base: str  # the built-in edition that `changes` are from
    changes: list[ComponentChange]  # with --vary, those that all values share
    setup: bool  # whether the games began from a position of --setup


class SimulateDoc(RunDoc, SummaryDoc):
    """The results of a playtest."""

    vary: VaryDoc | None  # null without --vary


class SimulateOutput(SimulateDoc):
    """With --vary, the top level sums up the games of all values. Later releases may add keys."""

    error: NotRequired[Failure]  # only if a game crashed, or --require failed


class Rating(TypedDict):
    """One bot's strength against the others."""

    bot: str
    rating: float  # on Elo's scale, where 0 wins half its games against the others
    low: float  # a 95% interval that holds wherever the run stopped
    high: float
    win_rate: float
    games: int
    forfeits: int


class HeadToHead(TypedDict):
    """How one bot has done against another."""

    bot: str
    against: str
    win_rate: float
    low: float  # a 95% interval that holds wherever the run stopped
    high: float
    games: int
    settled: bool  # whether one of them is shown to be the better


class TournamentDoc(RunDoc):
    """The results of a tournament."""

    seats: int
    games: int  # that were played: fewer than --games if the order was settled sooner
    decisions: int
    endings: dict[str, int]
    settled: bool  # whether each bot is shown to beat all those below it
    ranking: list[Rating]  # the best first
    head_to_head: list[HeadToHead]  # each pair twice, once from each side
    verdicts: list[Verdict]


class TournamentOutput(TournamentDoc):
    """Later releases may add keys."""

    error: NotRequired[Failure]  # only if a game crashed, or a bot got through no game
