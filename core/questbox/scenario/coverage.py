"""Which rules a scenario exercises: those that its steps' events, refusals and score parts come from."""

from collections.abc import Iterable, Iterator

from questbox.engine.errors import MoveError
from questbox.engine.events import Event
from questbox.engine.seats import REFEREE
from questbox.engine.state import FINISHED
from questbox.engine.words import fold
from questbox.match.referee import Referee
from questbox.scenario.script import Step


def rules_behind(causes: Iterable[Event | MoveError]) -> set[str]:
    return {rule for cause in causes for rule in (cause.rule, *cause.further_rules) if rule}


def rules_of_scores(referee: Referee, step: Step) -> Iterator[str]:
    """The rules behind the parts that a step checks, by name or within a total, and behind the winners."""
    scoring, state = referee.game.scoring, referee.state
    checked = [f"{fold(path)}." for path in step.paths]

    def checks(path: str) -> bool:
        return any(f"{fold(path)}.".startswith(prefix) for prefix in checked)

    if state.ending == FINISHED and any(path.startswith("winners.") for path in checked):
        yield from scoring.rules_of_winning(state)
    for seat in referee.game.seats:
        score = f"scores.{referee.names[seat]}"
        for part, points in scoring.parts(state, seat, REFEREE).items():
            if checks(f"{score}.parts.{part}") or (points and checks(f"{score}.total")):
                yield from scoring.rules_of(state, seat, part)
