"""Where games are played: here, or in several processes. A pool is handed spans of indices and returns batches."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from questbox.engine.errors import QuestboxError
from questbox.simulation.plan import Plan
from questbox.simulation.results import Batch
from questbox.simulation.runner import GameRunner, open_runner

MAX_BATCH = 500


class WorkerError(QuestboxError):
    """A worker process or a cluster was lost during a run."""

    kind = "worker"


class Pool(Protocol):
    """Something that plays games, a range of indices at a time."""

    batch_seconds: float  # how long one batch should take

    def capacity(self) -> int:
        """How many spans it should hold at once."""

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

    def send(self, span: range) -> None:
        self.span = span

    def receive(self) -> Batch:
        return self.runner.play(self.span)


class ProcessPool:
    """Workers on pipes. The standard pools cannot stop a game half-way, and outlive a parent that is killed."""

    batch_seconds = 0.1

    def __init__(self) -> None:
        self.workers: list[Any] = []
        self.load: dict[Any, int] = {}  # each worker's pipe, and the spans that it holds

    def start(self, plan: Plan, jobs: int) -> None:
        import multiprocessing

        # A forked worker would share the lock on --out, and the state of the progress bar's thread.
        context = multiprocessing.get_context("spawn")
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_worker_loop, args=(plan, theirs), daemon=True)
            with _ignoring_ctrl_c():
                worker.start()
                self.workers.append(worker)
            theirs.close()
            self.load[ours] = 0

    def capacity(self) -> int:
        return 2 * len(self.workers)

    def send(self, span: range) -> None:
        pipe = min(self.load, key=lambda pipe: self.load[pipe])
        self.load[pipe] += 1
        with suppress(OSError):  # `receive` reports a worker that has gone
            pipe.send(span)

    def receive(self) -> Batch:
        from multiprocessing.connection import wait

        pipe: Any = wait(list(self.load))[0]
        try:
            batch: Batch = pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerError("A worker process was killed, perhaps for want of memory.") from error
        self.load[pipe] -= 1
        return batch

    def stop(self) -> None:
        for worker in self.workers:
            worker.terminate()
        for pipe in self.load:
            pipe.close()
        for worker in self.workers:
            worker.join()


@contextmanager
def local_pool(plan: Plan, jobs: int) -> Iterator[Pool]:
    if jobs <= 1:
        with open_runner(plan) as runner:
            yield InProcessPool(runner)
        return
    pool = ProcessPool()
    try:
        pool.start(plan, jobs)
        yield pool
    finally:
        pool.stop()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A worker inherits this from its first instant: Ctrl-C reaches them all, and is the parent's to answer."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _worker_loop(plan: Plan, pipe: Any) -> None:  # pragma: no cover (it runs in the workers)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with open_runner(plan) as runner, suppress(EOFError, OSError):
        while True:
            pipe.send(runner.play(pipe.recv()))


def _exit_with_parent() -> None:  # pragma: no cover
    from multiprocessing import parent_process

    if (parent := parent_process()) is not None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
