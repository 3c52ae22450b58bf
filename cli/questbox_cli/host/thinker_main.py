"""A process of a ThinkerPool. It reads pickled tasks from stdin, and writes each result or error to stdout."""

import os
import pickle
import queue
import sys
import threading
from collections.abc import Callable
from typing import Any

from questbox.match.referee import Referee
from questbox.match.terms import Terms
from questbox.registry import find_game


def main() -> None:  # pragma: no cover (it runs in the pool's processes)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # another package's game may print
    tasks: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def read_until_the_host_ends() -> None:
        try:
            while True:
                tasks.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=read_until_the_host_ends, daemon=True).start()
    while True:
        answers.write(pickle.dumps(_outcome(*tasks.get())))
        answers.flush()


def _outcome(
    job: Callable[..., object],
    game: str,
    terms: tuple[Any, ...],
    lines: list[str],
    arguments: tuple[object, ...],
) -> object:  # pragma: no cover
    try:
        referee = Referee(Terms(find_game(game), *terms))
        referee.replay(lines)
        return job(referee, *arguments)
    except Exception as error:
        return error


if __name__ == "__main__":
    main()
