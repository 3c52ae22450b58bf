"""Running scenarios, as a test runner would: every one of them, whatever became of the last."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import islice

from questbox.engine.errors import MalformedMoveError, MoveError, QuestboxError
from questbox.engine.seats import REFEREE, SeatId
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.registry import blame
from questbox.scenario import expect
from questbox.scenario.coverage import rules_behind, rules_of_scores
from questbox.scenario.expect import Mismatch
from questbox.scenario.lines import LineFinder
from questbox.scenario.results import FAILED, PASSED, Failure, Result
from questbox.scenario.script import MALFORMED, Scenario, Step, read_scenario
from questbox.storage.save import Save
from questbox.workers import Workers

_EVENTS_SHOWN = 5
_LARGEST_SPAN = 8  # files sent to a worker at once


def run_all(files: list[str], jobs: int = 1, strict: bool = False) -> Generator[Result, None, None]:
    """Results in the order of `files`."""
    if jobs == 1 or len(files) < 2:
        yield from (run_file(file, strict) for file in files)
        return
    size = max(1, min(_LARGEST_SPAN, len(files) // jobs))
    spans = [range(len(files))[start : start + size] for start in range(0, len(files), size)]
    unsent = iter(spans)
    done: dict[int, Result] = {}
    workers: Workers[dict[int, Result]] = Workers()
    with workers.running(partial(_open_worker, files, strict), min(jobs, len(spans))):
        for span in islice(unsent, workers.capacity()):
            workers.send(span)
        for number in range(len(files)):
            while number not in done:
                done |= workers.receive()
                for span in islice(unsent, 1):
                    workers.send(span)
            yield done.pop(number)


@contextmanager
def _open_worker(files: list[str], strict: bool) -> Iterator[Callable[[range], dict[int, Result]]]:
    yield lambda span: {number: run_file(files[number], strict) for number in span}  # pragma: no cover


def run_file(path: str, strict: bool = False) -> Result:
    """With `strict`, it fails a scenario that covers a rule which it never exercises."""
    started = time.perf_counter()
    result = Result(path, os.path.basename(path))
    try:
        scenario = read_scenario(path)
        terms = scenario.record.terms
        unused = [option.rules for option in terms.spec.options if option.name not in terms.options]
        result = result._replace(
            name=scenario.name,
            game=terms.spec.name,
            edition=terms.edition,
            covers=scenario.covers,
            unused_rules=sum(unused, ()),
        )
        result = ScenarioRun(scenario, Save(path).replayed(scenario.record)).judge(result, strict)
    except QuestboxError as error:
        result = result._replace(error=error.message)
    except Exception as error:  # a fault in the rules is what a scenario is there to find
        result = result._replace(error=blame(error))
    return result._replace(seconds=time.perf_counter() - started)


class ScenarioRun:
    """One scenario being played."""

    def __init__(self, scenario: Scenario, referee: Referee) -> None:
        self.scenario = scenario
        self.referee = referee
        self.failures: list[Failure] = []
        self.exercised: set[str] = set()
        self._events_from = 0

    def judge(self, result: Result, strict: bool) -> Result:
        """Play the steps, and fill in the result."""
        finished = self.play()
        unexercised = [rule for rule in self.scenario.covers if finished and rule not in self.exercised]
        line = self._lines.line_of("covers") if unexercised else 1
        if strict:
            actual = "no event, refusal or checked score comes from it"
            self.failures += [
                Failure(0, "", "covers", f"a step that exercises {rule}", actual, line, [], [])
                for rule in unexercised
            ]
        return result._replace(
            status=FAILED if self.failures else PASSED,
            failures=self.failures,
            exercised=sorted(self.exercised),
            unexercised=unexercised,
            covers_line=line,
        )

    def play(self) -> bool:
        """Note every check that fails. False if a move went wrong: after that the position means nothing."""
        for number, step in enumerate(self.scenario.steps, 1):
            if step.move and (wrong := self._move(step)) is not None:
                self._fail(number, step, wrong)
                return False
            if step.move or step.paths:
                told = self.referee.log.told(REFEREE, self._events_from)
                self.exercised |= rules_behind(event for _, event in told)
            if step.paths:
                self.exercised.update(rules_of_scores(self.referee, step))
                for mismatch in self._mismatches(step):
                    self._fail(number, step, mismatch)
        return True

    def _move(self, step: Step) -> Mismatch | None:
        self._events_from = len(self.referee.log) + 1
        actual = "accepted"
        try:
            if step.refused:
                _refuse_chat(self.referee, step.move)
            self.referee.play_line(step.move)
            if not step.refused:
                return None
        except MoveError as error:
            malformed = isinstance(error, MalformedMoveError)
            if step.refused == error.rule or (step.refused == MALFORMED and malformed):
                self.exercised |= rules_behind([error])
                return None
            actual = f"refused by {error.rule or error.kind}: {error.message}"
        expected = f"refused by {step.refused}" if step.refused else "accepted"
        return Mismatch(("move",), "the move", expected, actual)

    def _mismatches(self, step: Step) -> Iterator[Mismatch]:
        seen = step_document(self.referee, step.viewer, self._events_from)
        yield from expect.check_expect(step.expect, seen)
        yield from expect.check_exactly(step.exactly, seen)
        yield from expect.check_absent(step.absent, seen, self._all_that_is_known)
        yield from expect.check_contains(step.contains, seen)
        if step.secret:
            whole = step_document(self.referee, REFEREE, self._events_from)
            yield from expect.check_secret(step.secret, seen, whole)

    def _all_that_is_known(self) -> object:
        terms = self.referee.terms
        return step_document(self.referee, REFEREE, 0), terms.spec.components(terms.edition, terms.components)

    def _fail(self, number: int, step: Step, mismatch: Mismatch) -> None:
        keys, path, expected, actual, difference = mismatch
        line = self._lines.line_of("step", number - 1, *keys)
        events = [event.text for _, event in self.referee.log.told(REFEREE, 0)[-_EVENTS_SHOWN:]]
        self.failures.append(Failure(number, step.move, path, expected, actual, line, [*difference], events))

    @cached_property
    def _lines(self) -> LineFinder:
        return LineFinder(self.scenario.source)


def _refuse_chat(referee: Referee, line: str) -> None:
    """Chat is always open, but is no move of the rules. So a step that expects a refusal asks the rules alone."""
    seat, text = referee.players.split_line(line)
    if seat is not None and referee.judge(seat, text).is_chat:
        raise referee.game.actions.refusal_of_chat(referee.state, seat)


def step_document(referee: Referee, viewer: SeatId, events_from: int) -> dict[str, object]:
    """All that a step can check."""
    moves: Mapping[str, object] = documents.legal(referee, viewer) if viewer >= 0 else {}
    return {
        **documents.show(referee, viewer, events_from),
        **documents.score(referee, viewer),
        **moves,
        "log": [entry.seen_by(viewer) for entry in referee.log],
    }
