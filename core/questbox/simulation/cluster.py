"""--scheduler: playing on a Dask cluster, which plays a lost worker's games again."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import harmless, quoted
from questbox.extras import install_command
from questbox.simulation.plan import Plan
from questbox.simulation.pools import Pool
from questbox.simulation.results import Batch
from questbox.simulation.runner import open_runner
from questbox.version import __version__
from questbox.workers import WorkerError

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0


class Job:
    """One span's work. Dask would search a bare Plan, being a tuple, for tasks of its own."""

    def __init__(self, plan: Plan, span: range) -> None:
        self.plan = plan
        self.span = span


def play_games(job: Job) -> Batch:
    """Runs on a worker, and leaves nothing behind there."""
    if job.plan.version != __version__:
        raise UsageError(f"A worker has questbox {__version__}; install {job.plan.version} on them all.")
    with open_runner(job.plan) as runner:
        return runner.play(job.span)


class ClusterPool:
    """A pool whose workers are those of a Dask client."""

    batch_seconds = 1.0

    def __init__(self, plan: Plan, client: Any, tell: Callable[[str], None]) -> None:
        self.plan = plan
        self.client = client
        self.tell = tell
        self.futures: list[Any] = []
        self.threads = -1
        self.counted_at = float("-inf")

    def capacity(self) -> int:
        """Workers may come and go during a run."""
        if time.monotonic() - self.counted_at > RECOUNT_SECONDS:
            with _blaming_cluster():
                threads = sum(self.client.nthreads().values())
            if not threads and self.threads:
                self.tell("The cluster has no workers. Waiting for one to join.")
            self.threads, self.counted_at = threads, time.monotonic()
        return 2 * max(1, self.threads)

    def send(self, span: range) -> None:
        with _blaming_cluster():
            job = Job(self.plan, span)
            self.futures.append(self.client.submit(play_games, job, pure=False, priority=-span.start))

    def receive(self) -> Batch:
        while not (done := [future for future in self.futures if future.done()]):
            time.sleep(0.02)
            self.capacity()
        self.futures.remove(done[0])
        with _blaming_cluster():
            batch: Batch = done[0].result()
        return batch


@contextmanager
def cluster_pool(plan: Plan, address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    try:
        from distributed import Client
    except ImportError as error:
        advice = f"In questbox's folder, run: {install_command('cluster')}"
        raise UsageError(f"--scheduler needs Dask. {advice}") from error
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("--scheduler takes an address, such as tcp://HOST:8786.")
    for name in ("distributed", "distributed.client"):  # they log tracebacks of what we report in a line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise UsageError(f"No Dask scheduler answers at {quoted(address)}: {_first_line(error)}.") from error
    try:
        yield ClusterPool(plan, client, tell)
    finally:
        client.close()


@contextmanager
def _blaming_cluster() -> Iterator[None]:
    try:
        yield
    except QuestboxError:
        raise
    except Exception as error:
        advice = f"Check that its scheduler and workers are up, and have questbox {__version__}."
        advice += " With --out, the same command resumes the run."
        raise WorkerError(f"The cluster failed: {_first_line(error)}. {advice}") from error


def _first_line(error: Exception) -> str:
    text = getattr(error, "reason", None) or error  # a cancelled task's own message starts with its id
    return harmless(str(text).partition("\n")[0][:160].rstrip(". ")) or type(error).__name__
