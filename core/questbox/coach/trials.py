"""Finding the moves that cost most, without being fooled by noise.

Among hundreds of noisy comparisons some gaps are large by accident. So the early rounds only choose which
comparisons go on, and the last round alone, in fresh worlds, decides and measures. A world is one guess at the
secrets and the dice, in which both moves are played out.
"""

from collections.abc import Callable
from math import copysign, fsum, sqrt
from typing import NamedTuple

from questbox.bots.search import Search
from questbox.engine.action import AnyAction
from questbox.engine.chance import Rng, keyed
from questbox.engine.logic import View
from questbox.engine.state import AnyState
from questbox.match.seat import Seat

# Each round's share of the playouts, and for the later ones how many comparisons they take.
FIRST_SHARE = 0.45
USUAL_SHARE = 0.35  # the most of that which goes to moves that left the Advisor's usual one
NARROWING = ((20, 0.15), (10, 0.12))
FINALISTS, FINAL_SHARE = 5, 0.28

FEWEST_WORLDS, FEWEST_FINAL_WORLDS = 3, 30
MOST_FIRST_WORLDS, MOST_WORLDS = 60, 400
SURE_ERRORS = 2.6  # standard errors: about one review in forty has a false moment among five finalists
LEAST_LOSS = 0.03  # a smaller loss may be an error of the estimate itself


class Decision(NamedTuple):
    """A move of the player's, and what they saw before it."""

    at: int
    round: int
    view: View
    played: AnyAction
    candidates: list[AnyAction]  # the Advisor's, its usual move first


class Gap(NamedTuple):
    """How much more often another move won than the played one, in the same worlds."""

    loss: float
    error: float
    chance: float  # of the other move
    worlds: int

    @property
    def is_mistake(self) -> bool:
        return self.loss >= max(LEAST_LOSS, SURE_ERRORS * self.error)


class Trial:
    """A decision, one move that might have been better, and the gap in each round so far."""

    def __init__(self, decision: Decision, other: AnyAction) -> None:
        self.decision = decision
        self.other = other
        self.gaps: list[Gap] = []

    @property
    def mean_loss(self) -> float:
        return fsum(gap.loss * gap.worlds for gap in self.gaps) / sum(gap.worlds for gap in self.gaps)


class Findings(NamedTuple):
    mistakes: list[Trial]  # the costliest first; the last gap of each is the one to report
    rest: float  # what all other moves lost together against the usual ones, beyond the noise


class Judge:
    """Spends about `playouts` on one player's decisions. `advance` is told each share of the work that is done."""

    def __init__(self, seat: Seat, playouts: int, advance: Callable[[float], None]) -> None:
        self.seat = seat
        self.playouts = playouts
        self.advance = advance
        self._comparisons = 0

    def guess(self, view: View) -> AnyState:
        return self.seat.game.sample(view, self.seat.id, Rng.seeded(0))

    def examine(self, decisions: list[Decision]) -> Findings:
        usual = [Trial(each, each.candidates[0]) for each in decisions if each.played != each.candidates[0]]
        usual_share = min(USUAL_SHARE, len(usual) * 2 * MOST_FIRST_WORLDS / self.playouts)
        others_share = FIRST_SHARE - usual_share
        others = _other_trials(decisions)[: int(self.playouts * others_share) // (2 * FEWEST_WORLDS)]
        self._play(usual, usual_share)
        self._play(others, others_share)
        running = usual + others
        for count, share in NARROWING:
            running = _most_promising(running)[:count]
            self._play(running, share)
        best_of_each: dict[int, Trial] = {}
        for trial in _most_promising(running):
            best_of_each.setdefault(trial.decision.at, trial)
        finalists = list(best_of_each.values())[:FINALISTS]
        self._play(finalists, FINAL_SHARE, FEWEST_FINAL_WORLDS)
        mistakes = [trial for trial in finalists if trial.gaps[-1].is_mistake]
        mistakes.sort(key=lambda trial: -trial.gaps[-1].loss)
        named = {trial.decision.at for trial in mistakes}
        return Findings(
            mistakes, sum_beyond_noise([each.gaps[0] for each in usual if each.decision.at not in named])
        )

    def _play(self, trials: list[Trial], share: float, fewest: int = FEWEST_WORLDS) -> None:
        if not trials:
            self.advance(share)
        for trial in trials:
            worlds = int(self.playouts * share) // (2 * len(trials))
            trial.gaps.append(self.compare(trial, max(fewest, min(MOST_WORLDS, worlds))))
            self.advance(share / len(trials))

    def compare(self, trial: Trial, worlds: int) -> Gap:
        seat, decision = self.seat, trial.decision
        self._comparisons += 1  # fresh worlds each time, and never from the game's seed
        search = Search(seat.game, seat.advisor, decision.view, seat.id, keyed(0, self._comparisons))
        verdicts = {each.move: each for each in search.rank([trial.other], 2 * worlds, decision.played)}
        other, played = verdicts[trial.other], verdicts[decision.played]
        return Gap(
            other.chance - played.chance, max(other.error, played.error), other.chance, played.playouts
        )


def _other_trials(decisions: list[Decision]) -> list[Trial]:
    """Every decision's second candidate, then its third, and so on. Late moves weigh more, and come first."""
    placed = [
        (place, Trial(each, move))
        for each in reversed(decisions)
        for place, move in enumerate(each.candidates)
        if place and move != each.played
    ]
    return [trial for _, trial in sorted(placed, key=lambda pair: pair[0])]


def _most_promising(trials: list[Trial]) -> list[Trial]:
    worth_more = [trial for trial in trials if trial.mean_loss >= LEAST_LOSS / 2]
    return sorted(worth_more, key=lambda trial: -trial.mean_loss)


def sum_beyond_noise(gaps: list[Gap]) -> float:
    """The least that these moves together lost, or gained. Nothing may have selected the gaps by their size."""
    loss = fsum(gap.loss for gap in gaps)
    sure = abs(loss) - SURE_ERRORS * sqrt(fsum(gap.error**2 for gap in gaps))
    return copysign(sure, loss) if sure >= LEAST_LOSS else 0.0
