"""Long thinking, in processes of low priority. In a thread it would hold up every table.

The standard pool would keep idle workers, and one more process to track them, where memory counts.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TypeVar, cast

from questbox.engine.errors import ConflictError
from questbox.match.referee import Referee

T = TypeVar("T")
LOW, LOWEST = 10, 19  # as `nice` counts
IDLE_SECONDS = 60.0


class ThinkerPool:
    """Runs a Table's slow jobs in processes. They start when needed, and end when idle or when the host dies."""

    def __init__(self, size: int, niceness: int) -> None:
        self._niceness = niceness
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._processes: set[_Process] = set()
        self._idle: dict[_Process, threading.Timer] = {}
        self._closed = False

    def __call__(self, job: Callable[..., T], referee: Referee, /, *arguments: object) -> T:
        # Not the referee itself, whose outside bots are processes of the host.
        task = job, referee.spec.name, referee.terms[1:], referee.lines, arguments
        with self._places:
            process = self._take()
            try:
                answer = process.ask(task)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
                self._end(process)
                raise ConflictError("The bot's thinking was cut short. Try again.") from error
            self._put_back(process)
        if isinstance(answer, Exception):
            raise answer
        return cast(T, answer)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for timer in self._idle.values():
                timer.cancel()
            processes = list(self._processes)
        for process in processes:
            self._end(process)

    def _take(self) -> "_Process":
        with self._lock:
            if self._closed:
                raise ConflictError("The host is stopping.")
            if self._idle:
                process, timer = self._idle.popitem()  # the one used last, so that a spare one can end
                timer.cancel()
            else:
                process = _Process(self._niceness)
                self._processes.add(process)
            return process

    def _put_back(self, process: "_Process") -> None:
        with self._lock:
            timer = self._idle[process] = threading.Timer(IDLE_SECONDS, self._end_if_idle, [process])
            timer.daemon = True
            timer.start()

    def _end_if_idle(self, process: "_Process") -> None:
        with self._lock:
            is_idle = self._idle.pop(process, None) is not None
        if is_idle:
            self._end(process)

    def _end(self, process: "_Process") -> None:
        process.end()
        with self._lock:
            self._processes.discard(process)


class _Process:
    """One run of `thinker_main`. In a process group of its own, it does not get the host's Ctrl-C."""

    def __init__(self, niceness: int) -> None:
        command = [sys.executable, "-P", "-m", "questbox_cli.host.thinker_main"]
        pipe = subprocess.PIPE
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        if sys.platform == "win32":  # pragma: no cover
            low = (
                subprocess.IDLE_PRIORITY_CLASS
                if niceness == LOWEST
                else subprocess.BELOW_NORMAL_PRIORITY_CLASS
            )
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | low
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, env=environment, creationflags=flags
            )
        else:
            self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, process_group=0)
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._child.pid, niceness)
        self._tasks = cast(IO[bytes], self._child.stdin)
        self._answers = cast(IO[bytes], self._child.stdout)

    def ask(self, task: object) -> object:
        self._tasks.write(pickle.dumps(task))
        self._tasks.flush()
        return pickle.load(self._answers)

    def end(self) -> None:
        self._child.kill()
        self._child.wait()
        with suppress(OSError):
            self._tasks.close()
        self._answers.close()
