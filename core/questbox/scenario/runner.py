"""Running scenarios, as a test runner would: every one of them, whatever became of the last."""

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, Literal, NamedTuple

from questbox.engine.errors import MalformedMoveError, MoveError, QuestboxError
from questbox.engine.seats import REFEREE, SeatId
from questbox.engine.words import harmless
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.scenario.expect import Mismatch, leaks, mismatches
from questbox.scenario.script import MALFORMED, Scenario, Step, read_scenario, rule_ids
from questbox.storage.save import Save

PASSED: Final = "passed"
FAILED: Final = "failed"
BROKEN: Final = "broken"


class Failure(NamedTuple):
    step: int
    move: str
    path: str
    expected: str
    actual: str


class Result(NamedTuple):
    file: str
    name: str
    game: str
    edition: str
    status: Literal["passed", "failed", "broken"]
    covers: list[str]
    failures: list[Failure]
    error: str  # why a broken scenario could not run
    seconds: float

    def report(self) -> list[str]:
        """What went wrong, in lines that are safe to print."""
        lines = [self.error] if self.error else []
        for step in dict.fromkeys((failure.step, failure.move) for failure in self.failures):
            lines.append(f"step {step[0]}" + (f" ({step[1]})" if step[1] else ""))
            for failure in self.failures:
                if failure.step == step[0]:
                    lines += [f"  {failure.path}", f"    expected: {failure.expected}"]
                    lines.append(f"    actual:   {failure.actual}")
        return [harmless(line) for line in lines]


def find_scenarios(paths: Sequence[str]) -> list[str]:
    """The files named, and the TOML files under the folders named, each once."""
    files = []
    for path in paths:
        if not os.path.isdir(path):
            files.append(path)
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            wanted = (name for name in sorted(names) if name.lower().endswith(".toml") and name[0] != ".")
            files += (os.path.join(folder, name) for name in wanted)
    return list({os.path.realpath(file): file for file in files}.values())


def run_all(files: list[str], jobs: int = 1) -> Iterator[Result]:
    """Results in the order of `files`."""
    if jobs == 1 or len(files) < 2:
        yield from map(run_file, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor(min(jobs, len(files))) as pool:
        yield from pool.map(run_file, files, chunksize=8)


def run_file(path: str) -> Result:
    started = time.perf_counter()
    result = Result(path, os.path.basename(path), "", "", BROKEN, [], [], "", 0.0)
    try:
        scenario = read_scenario(path)
        terms = scenario.record.terms
        result = result._replace(
            name=scenario.name, game=terms.spec.name, edition=terms.edition, covers=scenario.covers
        )
        failures = run_steps(scenario, Save(path).replayed(scenario.record))
        result = result._replace(status=FAILED if failures else PASSED, failures=failures)
    except QuestboxError as error:
        result = result._replace(error=error.message)
    except Exception as error:  # a fault in the rules is what a scenario is there to find
        result = result._replace(error=f"A bug in questbox: {type(error).__name__}: {error}")
    return result._replace(seconds=time.perf_counter() - started)


def run_steps(scenario: Scenario, referee: Referee) -> list[Failure]:
    """Every expectation that fails, up to a move that goes wrong: after that the position means nothing."""
    failures: list[Failure] = []
    events_from = 0
    for number, step in enumerate(scenario.steps, 1):
        if step.move:
            events_from = len(referee.log) + 1
            if (wrong := _play(referee, step)) is not None:
                return [*failures, Failure(number, step.move, *wrong)]
        seen = _documents(referee, step.viewer, events_from) if step.expect or step.secret else {}
        found = mismatches(step.expect, seen)
        if step.secret:
            found += leaks(step.secret, seen, _documents(referee, REFEREE, events_from))
        failures += [Failure(number, step.move, *mismatch) for mismatch in found]
    return failures


def _play(referee: Referee, step: Step) -> Mismatch | None:
    expected = f"refused by {step.refused}" if step.refused else "accepted"
    try:
        if step.refused:
            _refuse_chat(referee, step.move)
        referee.play_line(step.move)
    except MoveError as error:
        if step.refused == error.rule or (
            step.refused == MALFORMED and isinstance(error, MalformedMoveError)
        ):
            return None
        return Mismatch("the move", expected, f"refused by {error.rule or error.kind}: {error.message}")
    return Mismatch("the move", expected, "accepted") if step.refused else None


def _refuse_chat(referee: Referee, line: str) -> None:
    """Chat is always open, but is no move of the rules. So a step that expects a refusal asks the rules alone."""
    seat, text = referee.players.split_line(line)
    if seat is not None and referee.judge(seat, text).is_chat:
        raise referee.game.actions.refusal_of_chat(referee.state, seat)


def _documents(referee: Referee, viewer: SeatId, events_from: int) -> dict[str, object]:
    moves: Mapping[str, object] = documents.legal(referee, viewer) if viewer >= 0 else {}
    return {**documents.show(referee, viewer, events_from), **documents.score(referee, viewer), **moves}


def uncovered(results: Sequence[Result]) -> list[str]:
    """The rules, of the games that were met, that no passing scenario covers."""
    covered = {rule for result in results if result.status == PASSED for rule in result.covers}
    editions = dict.fromkeys((result.game, result.edition) for result in results if result.game)
    rules = dict.fromkeys(rule for game, edition in editions for rule in rule_ids(game, edition))
    return [rule for rule in rules if rule not in covered]
