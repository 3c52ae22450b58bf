"""--scheduler: playing on a Dask cluster, which plays a lost worker's games again."""

import asyncio
import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from questbox import extras
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import harmless, quoted
from questbox.registry import UnknownGameError
from questbox.simulation.plan import Plan
from questbox.simulation.pools import Pool
from questbox.simulation.results import Batch
from questbox.simulation.runner import open_runner
from questbox.version import __version__
from questbox.workers import WorkerError

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0


class Job:
    """A range of games, as a pickle that plays them when it is loaded.

    Dask gets only bytes and `pickle.loads`. If it loaded our code itself, a worker without questbox would
    fail before the task began, and the run would wait for ever.
    """

    def __init__(self, plan: Plan, span: range) -> None:
        self.arguments = plan.version, pickle.dumps((plan, span))

    def __reduce__(self) -> tuple[Callable[[str, bytes], Batch], tuple[str, bytes]]:
        return play_span, self.arguments


def play_span(version: str, work: bytes) -> Batch:
    """Play a range of games on a worker. The version is checked first, since another might not read the plan."""
    if version != __version__:
        raise UsageError(f"A worker has questbox {__version__}; install {version} on them all.")
    plan, span = pickle.loads(work)
    try:
        with open_runner(plan) as runner:
            return runner.play(span)
    except UnknownGameError as error:
        raise UsageError(
            f"A worker lacks the game {quoted(plan.game)}: install its package on them all."
        ) from error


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
        """Two batches for each thread. They are counted again now and then, since workers come and go."""
        if time.monotonic() - self.counted_at > RECOUNT_SECONDS:
            with _as_worker_error():
                threads = sum(self.client.nthreads().values())
            if not threads and self.threads:
                self.tell(
                    "The cluster has no workers. Waiting for one to join; it needs the scheduler's version of Dask."
                )
            self.threads, self.counted_at = threads, time.monotonic()
        return 2 * max(1, self.threads)

    def switch(self, plan: Plan) -> None:
        self.plan = plan

    def send(self, span: range) -> None:
        with _as_worker_error():
            job = pickle.dumps(Job(self.plan, span))
            self.futures.append(self.client.submit(pickle.loads, job, pure=False, priority=-span.start))

    def receive(self) -> Batch:
        while not (done := [future for future in self.futures if future.done()]):
            time.sleep(0.02)
            self.capacity()
        self.futures.remove(done[0])
        with _as_worker_error():
            try:
                batch: Batch = done[0].result()
            except (ImportError, AttributeError) as error:
                lack = (
                    "no questbox"
                    if getattr(error, "name", "") == "questbox"
                    else "another questbox than this"
                )
                advice = f"Install questbox {__version__} where `dask worker` runs, on every machine."
                raise WorkerError(f"A worker has {lack} ({_first_line(error)}). {advice}") from error
        return batch


@contextmanager
def cluster_pool(plan: Plan, address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    extras.require("cluster", "distributed", "--scheduler")
    import distributed

    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("--scheduler takes an address, such as tcp://HOST:8786.")
    for name in ("distributed", "distributed.client"):  # they log tracebacks of what we report in a line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        _check_versions(address)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a table of versions, of which we have checked those that matter
            client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except QuestboxError:
        raise
    except Exception as error:
        raise UsageError(f"No Dask scheduler answers at {quoted(address)}: {_first_line(error)}.") from error
    try:
        yield ClusterPool(plan, client, tell)
    finally:
        client.close()


def _check_versions(address: str) -> None:
    """Refuse a scheduler with another version of Dask. It is asked by plain RPC, since a Client might crash."""
    import distributed

    async def ask() -> Any:
        tls = distributed.Security().get_connection_args("client")  # from Dask's configuration, as a Client's
        async with distributed.rpc(address, timeout=CONNECT_SECONDS, connection_args=tls) as scheduler:
            return await asyncio.wait_for(scheduler.versions(packages=[]), CONNECT_SECONDS)

    theirs, ours = asyncio.run(ask())["packages"]["distributed"], distributed.__version__
    if theirs != ours:
        raise UsageError(
            f"The scheduler has Dask {harmless(str(theirs))} and this machine has {ours}, but Dask needs one version "
            "everywhere. Install the same `distributed` on the scheduler, the workers and here."
        )


@contextmanager
def _as_worker_error() -> Iterator[None]:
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
    return harmless(str(text).partition("\n")[0][:400].rstrip(". ")) or type(error).__name__
