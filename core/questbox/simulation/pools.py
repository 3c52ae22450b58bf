"""Where games are played: in this process or in workers. A pool takes spans (ranges of game indices)."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from questbox.simulation.plan import Plan
from questbox.simulation.results import Batch
from questbox.simulation.runner import GameRunner, open_runner
from questbox.workers import Workers

MAX_BATCH = 500


class Pool(Protocol):
    """Something that plays games, a range of indices at a time."""

    batch_seconds: float  # how long one batch should take

    def capacity(self) -> int:
        """How many spans it should hold at once."""

    def switch(self, plan: Plan) -> None:
        """Go on with another plan, which has the same outside bots. No span may be waiting."""

    def send(self, span: range) -> None: ...

    def receive(self) -> Batch:
        """Wait for any span that was sent."""


def batches(pool: Pool, todo: range) -> Iterator[Batch]:
    """Play these games, and give each batch as soon as it is done, in any order."""
    pending: list[int] = []  # the first index of each span that is being played
    start, size = todo.start, 1
    while start < todo.stop or pending:
        capacity = pool.capacity()
        while start < todo.stop and len(pending) < capacity:
            if pending and start - pending[0] >= 4 * capacity * MAX_BATCH:
                break  # one slow game must not let the results that wait behind it pile up
            span = range(start, start + max(1, min(size, (todo.stop - start) // capacity)))
            pool.send(span)
            pending.append(start)
            start = span.stop
        batch = pool.receive()
        pending.remove(batch.results[0].game_index)
        fitting = int(len(batch.results) * pool.batch_seconds / max(batch.seconds, 1e-6))
        size = max(1, min(fitting, 4 * size, MAX_BATCH))
        yield batch


class InProcessPool:
    """Plays each span in this process, when its result is asked for."""

    batch_seconds = 0.1

    def __init__(self, runner: GameRunner) -> None:
        self.runner = runner
        self.span = range(0)

    def capacity(self) -> int:
        return 1

    def switch(self, plan: Plan) -> None:
        self.runner.switch(plan)

    def send(self, span: range) -> None:
        self.span = span

    def receive(self) -> Batch:
        return self.runner.play(self.span)


class ProcessPool(Workers[Batch]):
    """Plays spans in worker processes."""

    batch_seconds = 0.1

    def switch(self, plan: Plan) -> None:
        self.tell_all(plan)


@contextmanager
def local_pool(plan: Plan, jobs: int) -> Iterator[Pool]:
    if jobs <= 1:
        with open_runner(plan) as runner:
            yield InProcessPool(runner)
        return
    pool = ProcessPool()
    with pool.running(partial(_open_worker, plan), jobs):
        yield pool


@contextmanager
def _open_worker(
    plan: Plan,
) -> Iterator[Callable[[range | Plan], Batch]]:  # pragma: no cover (it runs in the workers)
    with open_runner(plan) as runner:

        def answer(message: range | Plan) -> Batch:
            if isinstance(message, range):
                return runner.play(message)
            runner.switch(message)
            return Batch([], [], 0.0)

        yield answer
