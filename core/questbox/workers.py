"""Worker processes on pipes. The standard pools cannot stop a job half-way, and outlive a parent that is killed."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Generic, TypeVar

from questbox.engine.errors import QuestboxError

T = TypeVar("T")

# Each worker calls this once, and gets the function that answers a span of jobs, or another message. It must pickle.
OpenWorker = Callable[[], AbstractContextManager[Callable[[Any], T]]]


class WorkerError(QuestboxError):
    """A worker process or a cluster was lost during a run."""

    kind = "worker"


class Workers(Generic[T]):
    """Processes that are sent spans of numbered jobs, and answer each span with a T."""

    def __init__(self) -> None:
        self._processes: list[Any] = []
        self._load: dict[Any, int] = {}  # each worker's pipe, and the spans that it holds

    @contextmanager
    def running(self, open_worker: OpenWorker[T], count: int) -> Iterator[None]:
        """The workers end with this block, or with this process, however it dies."""
        try:
            for _ in range(count):
                self._start(open_worker)
            yield
        finally:
            self._stop()

    def capacity(self) -> int:
        """How many spans they should hold at once."""
        return 2 * len(self._processes)

    def send(self, span: range) -> None:
        self._send_to(min(self._load, key=lambda pipe: self._load[pipe]), span)

    def tell_all(self, message: object) -> None:
        """Give each worker the same message, and wait for their answers. They must hold no span."""
        for pipe in self._load:
            self._send_to(pipe, message)
        for _ in self._load:
            self.receive()

    def receive(self) -> T:
        """Wait for the answer to any span that was sent."""
        from multiprocessing.connection import wait

        pipe: Any = wait(list(self._load))[0]
        try:
            answer: T = pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerError("A worker process was killed, perhaps for want of memory.") from error
        self._load[pipe] -= 1
        return answer

    def _send_to(self, pipe: Any, message: object) -> None:
        self._load[pipe] += 1
        with suppress(OSError):  # `receive` reports a worker that has gone
            pipe.send(message)

    def _start(self, open_worker: OpenWorker[T]) -> None:
        import multiprocessing

        # A forked worker would share the lock on --out, and the state of the progress bar's thread.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_worker_loop, args=(open_worker, theirs), daemon=True)
        with _ignoring_ctrl_c():
            process.start()
            self._processes.append(process)
        theirs.close()
        self._load[ours] = 0

    def _stop(self) -> None:
        for process in self._processes:
            process.terminate()
        for pipe in self._load:
            pipe.close()
        for process in self._processes:
            process.join()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A worker inherits this from its first instant: Ctrl-C reaches them all, and is the parent's to answer."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _worker_loop(open_worker: OpenWorker[T], pipe: Any) -> None:  # pragma: no cover (it runs in the workers)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with open_worker() as work, suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


def _exit_with_parent() -> None:  # pragma: no cover
    from multiprocessing import parent_process

    if (parent := parent_process()) is not None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
