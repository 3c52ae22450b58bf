"""Judging the mutants of one game: do the scenarios catch each, and does it change play?"""

import gc
import os
import pickle
import resource
import signal
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from random import Random
from typing import Any

from questbox.engine import spec
from questbox.match.referee import Referee
from questbox.scenario.runner import ScenarioRun
from questbox.scenario.script import Scenario, read_scenario
from tools.mutation import reach, trials
from tools.mutation.mutants import Mutant, plant, sources_of

SECONDS = 3  # of processor time, after which a mutant is taken to loop for ever
MEMORY = 1 << 30


def in_fork(work: Callable[[], Any], seconds: float = SECONDS) -> Any:
    """What `work` returns in a copy of this process; None if it crashes or does not end."""
    reader, writer = os.pipe()
    child = os.fork()
    if not child:
        try:
            gc.disable()
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            with open(writer, "wb") as pipe:
                pipe.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


def passes(scenario: Scenario) -> bool:
    referee = Referee(scenario.record.terms)
    referee.replay(scenario.record.moves)
    run = ScenarioRun(scenario, referee)
    return run.play() and not run.failures


def _recorded(start: trials.TrialStart) -> list[trials.Checkpoint]:
    return trials.Trial(start).record()


class MutantJudge:
    """Tells whether the scenarios catch a mutant. It plays only in forks, so each starts with empty caches."""

    def __init__(self, game: str, folder: Path) -> None:
        self.game = game
        self.sources = sources_of(game)
        self.mutants = [mutant for source in self.sources for mutant in source.mutants]
        every = {file: read_scenario(file) for file in sorted(map(str, folder.rglob("*.toml")))}
        own = {file: each for file, each in every.items() if each.record.terms.spec.name == game}
        self.scenarios = list(own.values())
        self._at_import, self._scenario_runs = self._watched(passes, self.scenarios)
        for file, run in zip(own, self._scenario_runs, strict=True):
            if run is None or not run[0]:
                raise SystemExit(f"{file} fails with the true rules.")

    def catches(self, mutant: Mutant) -> bool:
        scenarios = [scenario for scenario, _ in self._reaching(mutant, self.scenarios, self._scenario_runs)]
        scenarios.sort(key=lambda scenario: len(scenario.steps))
        verdicts = (passes(each) for each in scenarios)  # `map` would take a StopIteration for its end
        return bool(scenarios) and not self._holds_with(mutant, lambda: all(verdicts))

    def changes_play(self, mutant: Mutant, most: int) -> bool:
        """Whether it shows in the trials that reach it, of which `most` are drawn."""
        near = list(self._reaching(mutant, *self._trials))
        drawn = Random(mutant.name).sample(near, min(most, len(near)))
        repeats = (trials.Trial(start).repeats(checkpoints) for start, checkpoints in drawn)
        return bool(drawn) and not self._holds_with(mutant, lambda: all(repeats))

    @cached_property
    def _trials(self) -> tuple[list[trials.TrialStart], list[Any]]:
        starts = list(trials.starts(self.game, self.scenarios))
        runs = self._watched(_recorded, starts)[1]
        pairs = list(zip(starts, runs, strict=True))
        if not in_fork(lambda: all(trials.Trial(start).repeats(run[0]) for start, run in pairs), seconds=0):
            raise SystemExit(f"The trials of {self.game} do not repeat with the true rules.")
        return starts, runs

    def _watched(self, work: Callable[[Any], Any], cases: list[Any]) -> tuple[set[int], list[Any]]:
        """What the import reaches; and for each case, what `work` returns and what it reaches."""

        def one(case: Any) -> tuple[Any, set[int]]:
            reach.reached.clear()
            return work(case), reach.reached

        def every() -> tuple[set[int], list[Any]]:
            reach.watch(self.sources)
            return reach.reached, [in_fork(partial(one, case)) for case in cases]

        return in_fork(every, seconds=0)

    def _reaching(self, mutant: Mutant, cases: list[Any], runs: list[Any]) -> Iterator[tuple[Any, Any]]:
        for case, (outcome, reached) in zip(cases, runs, strict=True):
            if id(mutant.node) in reached or id(mutant.node) in self._at_import:
                yield case, outcome

    def _holds_with(self, mutant: Mutant, holds: Callable[[], bool]) -> bool:
        def planted() -> bool:
            plant(mutant, id(mutant.node) in self._at_import)
            return holds()

        return bool(in_fork(planted))


def remember_editions() -> None:
    """Parse each edition's file once, which halves the time of a scenario."""
    spec._read = cache(spec._read)
