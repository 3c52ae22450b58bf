"""What a playtest and a tournament share: taking in games in order, from the folder and then from a pool."""

import time
from collections.abc import Callable, Iterator

from questbox.engine.components import ComponentChange, changes_from
from questbox.engine.seats import NOBODY
from questbox.simulation.document_types import Problem, RunDoc
from questbox.simulation.folder import RunFolder
from questbox.simulation.plan import Plan
from questbox.simulation.pools import Pool, batches
from questbox.simulation.results import GameLog, GameResult
from questbox.simulation.runner import open_runner
from questbox.simulation.saves import write_save
from questbox.simulation.variants import Variant
from questbox.storage.editions import EDITION

# The most failed games to report and save, so that a bug in every game floods neither screen nor disk.
MAX_PROBLEMS = 20


class Run:
    """The progress of one run. A subclass sums up its games, and `tell` gets its messages for the user."""

    def __init__(self, plan: Plan, folder: RunFolder | None, tell: Callable[[str], None]) -> None:
        self.plan = plan
        self.folder = folder
        self.tell = tell
        self.writes_saves = plan.can_save
        self.done = 0
        self.seconds = 0.0
        self.problems: list[Problem] = []
        self.saves: dict[int, str] = {}
        self._crashes_written = 0

    @property
    def finished(self) -> bool:
        return self.done >= self.plan.total

    def count(self, result: GameResult) -> None:
        """Add the next game to the totals."""
        raise NotImplementedError

    def resume(self) -> None:
        """Take in what the folder holds. Those of its games that are to be saved are played again."""
        if self.folder is None:
            return
        wanted = []
        for result in self.folder.read_results(self.plan):
            self.take(result)
            if self.plan.number(result.game_index) in self.plan.to_save:
                wanted.append(result)
        self.seconds = self.folder.seconds if self.done else 0.0
        for result in wanted:
            with open_runner(self.plan) as runner:
                again = runner.play(range(result.game_index, result.game_index + 1))
            self._save(again.logs[0])
            if again.results != [result]:
                self.tell(
                    f"{self.saves[result.game_index]} differs from its row: a bot played otherwise this time."
                )

    def play(self, pool: Pool) -> Iterator[int]:
        """Play until the run is finished. Yields the number of games that are done, as it rises."""
        started = time.perf_counter() - self.seconds
        early: dict[int, list[GameResult]] = {}  # batches that came before their turn, by first index
        for batch in batches(pool, range(self.done, self.plan.total)):
            for log in batch.logs:
                self._save(log)
            early[batch.results[0].game_index] = batch.results
            while self.done in early:
                first = self.done
                results = early.pop(first)
                for result in results:
                    if not self.finished:
                        self.take(result)
                self.seconds = time.perf_counter() - started
                if self.folder is not None:
                    self.folder.append(self.plan, results[: self.done - first], self.seconds)
            yield self.done + sum(map(len, early.values()))
            if self.finished:
                return

    def shared_keys(self) -> RunDoc:
        """The keys that the documents of a playtest and a tournament share."""
        plan, first = self.plan, self.plan.variants[0]
        from_file = first.from_file and plan.varied != EDITION
        changes = [self.changes(variant) for variant in plan.variants]
        return {
            "game": plan.game,
            "edition": None if from_file else first.edition,
            "seed": plan.seed,
            "options": plan.shared_options,
            "seconds": round(self.seconds, 6),
            "problems": self.problems,
            "saves": [self.saves[index] for index in sorted(self.saves)],
            "base": first.edition,
            "changes": [change for change in changes[0] if all(change in others for others in changes)],
            "setup": plan.has_start,
        }

    def changes(self, variant: Variant) -> list[ComponentChange]:
        if not variant.from_file:
            return []
        return changes_from(
            self.plan.spec.components(variant.edition),
            self.plan.spec.components(variant.edition, variant.components),
        )

    def take(self, result: GameResult) -> None:
        """Count the next game, and note what went wrong in it."""
        self.done += 1
        self.count(result)
        if result.reason and len(self.problems) < MAX_PROBLEMS:
            self.problems.append(self._problem(result))

    def _problem(self, result: GameResult) -> Problem:
        plan, index, seat = self.plan, result.game_index, result.resigned
        return {
            "game": plan.number(index),
            "value": plan.variant(index).value or None,
            "ending": result.ending,
            "bot": None if seat == NOBODY else plan.bots[plan.seating(index)[seat]],
            "reason": result.reason,
        }

    def _save(self, log: GameLog) -> None:
        number = self.plan.number(log.game_index)
        if number not in self.plan.to_save:
            self._crashes_written += 1
            if self._crashes_written > MAX_PROBLEMS or not self.writes_saves:
                return
        path = write_save(self.plan, log, self.folder.path if self.folder else "")
        self.saves[log.game_index] = path
        if log.traceback:
            self.tell(f"Game {number} crashed. Its log is in {path}.")
