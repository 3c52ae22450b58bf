"""What a game turned on, judged by what one player knew at each line."""

from collections.abc import Callable
from copy import deepcopy
from math import fsum

from questbox.coach.chances import chances_now, in_last_round
from questbox.coach.document_types import Moment, ReviewDoc, Stroke, Swing
from questbox.coach.trials import Decision, Judge, Trial
from questbox.engine.errors import UsageError
from questbox.match.reasons import reason_for
from questbox.match.seat import Seat, SeenLine

CHART_SHARE = 0.1  # the share of a review's time that goes to the chart
LEAST_STROKE = 0.08  # the smallest change in the chance to win that counts as a stroke of luck

Turn = tuple[int, int]  # a round, and whose turn it is


def review(seat: Seat, progress: Callable[[float], None] = lambda done: None, playouts: int = 0) -> ReviewDoc:
    """Review a game for one player. `progress` is called with the share that is done, from 0 to 1."""
    if seat.id < 0:
        raise UsageError("A review is of one player's moves: say whose with --as NAME.")
    done = CHART_SHARE

    def advance(share: float) -> None:
        nonlocal done
        done += (1 - CHART_SHARE) * share
        progress(min(1.0, done))

    lines = seat.lines()
    chances: list[float] = []
    turns: list[Turn] = []  # the one in which each line was played
    decisions: list[Decision] = []
    chosen: set[int] = set()  # the lines that were the player's own doing, in turn or not
    was_last_round = False
    for at, past in enumerate(seat.retrace()):
        chances.append(chances[-1] if at and lines[at - 1].chat else chances_now(past)[seat.id])
        if in_last_round(past) and not (was_last_round or past.over):
            was_last_round = True
            chosen.add(
                at
            )  # nor is it luck when the chance jumps because it is reckoned another way from here
        turns.append((past.position.round, past.guess().turn))
        if at < len(lines) and lines[at].seat == seat.id and not lines[at].chat:
            if seat.id not in past.waiting:
                chosen.add(at + 1)
            elif decision := _decision(past, lines[at]):
                chosen.add(at + 1)
                decisions.append(decision)
        progress(CHART_SHARE * at / (len(lines) + 1))
    judge = Judge(seat, playouts or seat.advisor.review_playouts(), advance)
    findings = judge.examine(decisions)
    moments = [_moment(judge, trial) for trial in findings.mistakes]
    return {
        "player": seat.names[seat.id],
        "chances": [{"at": at, "chance": round(chance, 3)} for at, chance in enumerate(chances)],
        "moments": moments,
        "game": seat.spec.name,
        "over": seat.over,
        "decisions": len(decisions),
        "swing": _swing(chances, moments, findings.rest),
        "strokes": _strokes(seat, lines, chances, turns, chosen),
    }


def _decision(past: Seat, line: SeenLine) -> Decision | None:
    """The choice that the player makes in the next line; None if there was no other move."""
    played = past.position.judge(line.text.partition(": ")[2])
    candidates = past.advisor.candidates(past.guess(), past.id)
    if candidates == [played] and len(past.position.moves()) == 1:
        return None
    return Decision(past.at + 1, past.position.round, deepcopy(past.view()), played, candidates)


def _moment(judge: Judge, trial: Trial) -> Moment:
    seat, decision, gap = judge.seat, trial.decision, trial.gaps[-1]
    guess = judge.guess(decision.view)
    return {
        "at": decision.at,
        "played": decision.played.spell(guess, seat.id),
        "better": trial.other.spell(guess, seat.id),
        "loss": round(gap.loss, 3),
        "reason": reason_for(seat.advisor, guess, seat.id, trial.other, "It won more of the trial games"),
        "round": decision.round,
        "chance": round(gap.chance, 3),
        "error": round(gap.error, 3),
        "playouts": gap.worlds,
    }


def _swing(chances: list[float], moments: list[Moment], rest: float) -> Swing:
    total = round(chances[-1] - chances[0], 3)
    choices = round(0.0 - rest - fsum(moment["loss"] for moment in moments), 3)
    return {
        "total": total,
        "choices": choices,
        "other_moves": round(0.0 - rest, 3),
        "luck": round(total - choices, 3),
    }


def _strokes(
    seat: Seat, lines: list[SeenLine], chances: list[float], turns: list[Turn], chosen: set[int]
) -> list[Stroke]:
    """The turns with the largest rise and the largest fall that were not of the player's choosing.

    The estimate wobbles in mid-turn, so a turn's lines count together, and the one that did most stands for them.
    A change that is mostly gone by the player's next choice was a wobble too.
    """
    steps_by_turn: dict[Turn, list[tuple[float, int]]] = {}
    for at in range(1, len(chances)):
        if at not in chosen:
            steps_by_turn.setdefault(turns[at - 1], []).append((chances[at] - chances[at - 1], at))
    changes: list[tuple[float, int]] = []
    for steps in steps_by_turn.values():
        change, last = fsum(step for step, _ in steps), steps[-1][1]
        next_choice = min((at for at in chosen if at > last), default=len(chances))
        lasting = change + chances[next_choice - 1] - chances[last]
        if abs(change) >= LEAST_STROKE and lasting / change >= 0.5:
            changes.append((change, (max(steps) if change > 0 else min(steps))[1]))
    rises = sorted(pair for pair in changes if pair[0] > 0)
    falls = sorted(pair for pair in changes if pair[0] < 0)
    return [
        {"at": at, "change": round(change, 3), "text": _told(seat, at) or lines[at - 1].text}
        for change, at in sorted(rises[-1:] + falls[:1], key=lambda pair: pair[1])
    ]


def _told(seat: Seat, at: int) -> str:
    return " ".join(event.text for _, event in seat.news(at, at))
