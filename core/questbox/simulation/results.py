"""What is kept of each game of a playtest. These records travel between processes."""

from typing import Final, NamedTuple

from questbox.engine.seats import NOBODY, SeatId

CRASH: Final = "crash"  # the ending of a game in which our own code failed
RESIGNED: Final = "resigned"  # the reason of a bot that chose to

Holdings = tuple[tuple[str, ...], ...]  # each seat's cards and prizes; empty unless the plan records them
BySeat = tuple[dict[str, int], ...]  # each seat's metrics, without zeros; likewise


class VerbUse(NamedTuple):
    """One verb in a watched game, at the decisions that had several moves."""

    verb: str
    offered: int
    played: int
    words: str  # of its commonest move
    times: int  # that this move was played
    meaning: str


class WatchedGame(NamedTuple):
    """What was noted of a game that was watched move by move. Chances are in percent."""

    chances: list[list[int]]  # as each quarter of its turns began, by seat
    lead_changes: int
    lowest_chance: int  # that the winner ever had
    forced: list[int]  # decisions, by seat
    verbs: list[VerbUse]


class LadderGame(NamedTuple):
    """An extra game on the same seed, with a stronger bot in one seat."""

    against: str  # the bot in the other seats
    seat: SeatId
    winners: list[SeatId]


class GameResult(NamedTuple):
    """The outcome of one game, and a row of games.csv. Lists go by seat, and `metrics` as in the plan."""

    game_index: int  # in the plan
    ending: str
    rounds: int
    decisions: int
    winners: list[SeatId]
    scores: list[int]
    traits: list[list[str]]
    metrics: list[int]
    resigned: SeatId = NOBODY
    reason: str = ""  # for a forfeit or a crash
    dealt: Holdings = ()
    held: Holdings = ()  # at the end
    counts: BySeat = ()
    first_rounds: BySeat = ()  # in which each of the plan's `milestones` was first counted
    watched: WatchedGame | None = None
    ladder_game: LadderGame | None = None

    def win_shares(self) -> list[float]:
        """Each seat's part of the win."""
        winners = self.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(self.scores))]

    def winning_score(self) -> int:
        return max(self.scores[seat] for seat in self.winners)

    def score_gap(self) -> int:
        return max(self.scores) - min(self.scores)


class GameLog(NamedTuple):
    """The log of a game that is to be written as a save."""

    game_index: int
    lines: list[str]
    traceback: str = ""  # empty unless it crashed


class Batch(NamedTuple):
    """The results of consecutive games, and the time that they took."""

    results: list[GameResult]
    logs: list[GameLog]
    seconds: float
