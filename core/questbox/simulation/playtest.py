"""One run: it takes in the games in order, from the folder and then from a pool, and sums them up."""

import time
from collections.abc import Callable, Iterator

from questbox.engine.events import Json
from questbox.engine.state import NOBODY
from questbox.simulation.bench import Result, Transcript, open_bench
from questbox.simulation.compare import Comparison
from questbox.simulation.folder import Folder
from questbox.simulation.observers import Summary
from questbox.simulation.plan import EDITION, Plan
from questbox.simulation.pools import Pool, batches
from questbox.simulation.saves import write_save

# A fault that spoils every game must fill neither the screen nor the disk.
MAX_PROBLEMS = 20


class Playtest:
    def __init__(self, plan: Plan, folder: Folder | None, tell: Callable[[str], None]) -> None:
        self.plan = plan
        self.folder = folder
        self.tell = tell
        self.done = 0
        self.seconds = 0.0
        self.whole = Summary(plan, repeats=len(plan.variants))
        self.by_value = [Summary(plan) for _ in plan.variants] if plan.varied else []
        self.comparison = Comparison(plan)
        self.problems: list[Json] = []
        self.saves: dict[int, str] = {}
        self._crashes_written = 0

    def resume(self) -> None:
        """Take in what the folder holds. Those of its games that are to be saved are played again."""
        if self.folder is None:
            return
        wanted = []
        for result in self.folder.played(self.plan):
            self._see(result)
            if self.plan.number(result.place) in self.plan.to_save:
                wanted.append(result)
        self.seconds = self.folder.seconds if self.done else 0.0
        for result in wanted:
            with open_bench(self.plan) as bench:
                again = bench.play(range(result.place, result.place + 1))
            self._save(again.transcripts[0])
            if again.results != [result]:
                self.tell(
                    f"{self.saves[result.place]} differs from its row: a bot played otherwise this time."
                )

    def play(self, pool: Pool) -> Iterator[int]:
        """Play the remaining games, and say now and then how many are done."""
        started = time.perf_counter() - self.seconds
        early: dict[int, list[Result]] = {}
        for batch in batches(pool, range(self.done, self.plan.total)):
            for transcript in batch.transcripts:
                self._save(transcript)
            early[batch.results[0].place] = batch.results
            while results := early.pop(self.done, None):
                for result in results:
                    self._see(result)
                self.seconds = time.perf_counter() - started
                if self.folder is not None:
                    self.folder.add(self.plan, results, self.seconds)
            yield self.done + sum(map(len, early.values()))

    def document(self) -> Json:
        plan, terms = self.plan, self.plan.terms
        own = terms.components is not None and plan.varied != EDITION
        return {
            "game": terms.spec.name,
            "edition": None if own else terms.edition,
            "seed": plan.seed,
            "options": plan.shared_options,
            "seconds": round(self.seconds, 6),
            **self.whole.report(),
            "vary": self._vary() if plan.varied else None,
            "problems": self.problems,
            "saves": [self.saves[index] for index in sorted(self.saves)],
        }

    def _vary(self) -> Json:
        values = zip(self.plan.variants, self.by_value, strict=True)
        return {
            "key": self.plan.varied,
            "values": [{"value": variant.value, **summary.report()} for variant, summary in values],
            "differences": self.comparison.report(),
        }

    def _see(self, result: Result) -> None:
        plan, index = self.plan, result.place
        self.done += 1
        self.whole.see(result)
        if self.by_value:
            self.by_value[index % len(self.by_value)].see(result)
            self.comparison.see(result)
        if result.reason and len(self.problems) < MAX_PROBLEMS:
            self.problems.append(
                {
                    "game": plan.number(index),
                    "value": plan.variant(index).value or None,
                    "ending": result.ending,
                    "bot": None
                    if result.resigned == NOBODY
                    else plan.bots[plan.hotseat(index)[result.resigned]],
                    "reason": result.reason,
                }
            )

    def _save(self, transcript: Transcript) -> None:
        number = self.plan.number(transcript.place)
        if number not in self.plan.to_save:
            self._crashes_written += 1
            if self._crashes_written > MAX_PROBLEMS:
                return
        path = write_save(self.plan, transcript, self.folder.path if self.folder else "")
        self.saves[transcript.place] = path
        if transcript.trace:
            self.tell(f"Game {number} crashed. Its log is in {path}.")
