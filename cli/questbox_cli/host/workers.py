"""Long thinking, in processes of low priority. In a thread it would hold up every table."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from questbox.engine.errors import ConflictError
from questbox.engine.seats import SeatId
from questbox.match import autoplay, documents
from questbox.match.document_types import HintDoc
from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.registry import find_game

T = TypeVar("T")
NICENESS = 15


class Workers:
    """They start when first needed, and end with the host, even if it is killed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._our_end = multiprocessing.Pipe(duplex=False)

    def bot_move(self, referee: Referee, seat: SeatId) -> str:
        return self._run(_bot_move, referee, seat)

    def hint(self, referee: Referee, seat: SeatId, iterations: int) -> HintDoc:
        return self._run(documents.hint, referee, seat, iterations)

    def close(self) -> None:
        with self._lock:
            self._our_end.close()
            if self._pool is not None:
                self._pool.shutdown(cancel_futures=True)
            self._lifeline.close()

    def _run(self, job: Callable[..., T], referee: Referee, *arguments: object) -> T:
        # Not the referee itself, whose outside bots are processes of the host.
        work = partial(_work, job, referee.spec.name, referee.terms[1:], referee.lines, *arguments)
        pool = None
        try:
            with self._lock:
                if self._our_end.closed:
                    raise ConflictError("The host is stopping.")
                pool = self._pool = self._pool or ProcessPoolExecutor(
                    self._count, multiprocessing.get_context("spawn"), _begin, (self._lifeline,)
                )
                answer = pool.submit(work)
            return answer.result()
        except (BrokenExecutor, CancelledError) as error:
            with self._lock:
                self._pool = None if self._pool is pool else self._pool
            raise ConflictError("The bot's thinking was cut short. Try again.") from error


def lower_priority(process: int = 0) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process, NICENESS)


def _begin(lifeline: Any) -> None:
    def end_with_the_host() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # Ctrl-C reaches the whole group, and is the host's to handle
    lower_priority()
    threading.Thread(target=end_with_the_host, daemon=True).start()


def _work(
    job: Callable[..., T], game: str, terms: tuple[Any, ...], lines: list[str], *arguments: object
) -> T:
    referee = Referee(Terms(find_game(game), *terms))
    referee.replay(lines)
    return job(referee, *arguments)


def _bot_move(referee: Referee, seat: SeatId) -> str:
    return autoplay.think(referee, seat).spell(referee.state, seat)
