"""Outside bots as processes: one line of JSON in, one line of JSON out. Nothing that they do can stop questbox."""

import json
import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import IO, Any, NamedTuple

from questbox.bots.command import read_command
from questbox.bots.protocol import Chooser, ForfeitError, Request
from questbox.bots.roster import read_outsider_name
from questbox.engine.errors import UsageError
from questbox.engine.words import quoted

SECONDS_VARIABLE = "QUESTBOX_BOT_SECONDS"
START_VARIABLE = "QUESTBOX_BOT_START_SECONDS"
DEFAULT_SECONDS = 10.0
DEFAULT_START_SECONDS = 30.0
MAX_SECONDS = 86_400
MAX_ANSWER_BYTES = 2**16
MAX_STDERR_BYTES = 2**20  # for one move
GRACE_SECONDS = 0.5
TASKKILL_SECONDS = 5
SLICE_SECONDS = 0.1  # of a wait; a slice that takes far longer means that questbox was suspended


class TimeLimits(NamedTuple):
    """In seconds. The protocol has no greeting, so the time to start is added to that for the first answer."""

    move: float
    start: float


class Process:
    """One running bot. A thread serves each pipe, since Windows cannot poll them and any of them may block."""

    def __init__(self, words: list[str], limits: TimeLimits) -> None:
        pipe = subprocess.PIPE
        # In a group of its own, it misses our Ctrl-C, and can be killed together with all that it starts.
        group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        self.child = subprocess.Popen(
            words, 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True, creationflags=group
        )
        self.limits = limits  # `start` is 0 once it has answered
        self.requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.output: queue.SimpleQueue[bytes | ForfeitError] = queue.SimpleQueue()
        self.stdout_bytes = self.stderr_bytes = 0  # since the last request
        self.last_words = b""
        self.deadline = 0.0
        self.listener = threading.Thread(target=self._read_stderr, args=(self.child.stderr,), daemon=True)
        self.listener.start()
        threading.Thread(target=self._read_stdout, args=(self.child.stdout,), daemon=True).start()
        threading.Thread(target=self._write, args=(self.child.stdin,), daemon=True).start()

    def ask(self, request: bytes) -> bytes:
        """The line that it answers."""
        self.deadline = time.monotonic() + self.limits.start + self.limits.move
        asked_before, unasked = self.stdout_bytes > 0, not self.output.empty()
        if asked_before and unasked:
            raise ForfeitError(f"wrote {_shown(self._next())} when it was not asked")
        self.stdout_bytes = self.stderr_bytes = 0
        self.requests.put(request)
        answer = b""
        while b"\n" not in answer:
            answer += self._next()
        line, _, more = answer.partition(b"\n")
        if more:
            raise ForfeitError(f"wrote more than one line for one move, starting with {_shown(line)}")
        self.limits = self.limits._replace(start=0)
        return line

    def _next(self) -> bytes:
        try:
            chunk = self._wait_for_output()
        except queue.Empty:
            extra = f" and {self.limits.start:g} s more to start" if self.limits.start else ""
            raise ForfeitError(
                f"gave no answer in {self.limits.move:g} s{extra} (does it end its line, and flush?)"
            ) from None
        if isinstance(chunk, ForfeitError):
            raise chunk
        if not chunk:
            raise ForfeitError(self._cause_of_silence())
        return chunk

    def _wait_for_output(self) -> bytes | ForfeitError:
        """Raises queue.Empty at the deadline, which moves on by any time for which questbox was suspended."""
        while True:
            began = time.monotonic()
            try:
                return self.output.get(timeout=max(0.0, min(SLICE_SECONDS, self.deadline - began)))
            except queue.Empty:
                if time.monotonic() >= self.deadline and time.monotonic() - began <= GRACE_SECONDS:
                    raise
            finally:
                if (taken := time.monotonic() - began) > GRACE_SECONDS:
                    self.deadline += taken

    def _cause_of_silence(self) -> str:
        try:
            code = self.child.wait(2 * GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its stdout"
        self.listener.join(GRACE_SECONDS)
        cause = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        said = self.last_words.decode(errors="replace").strip().splitlines()
        # Python ends with the error; Node and Java put it above a stack or a version.
        said = [line for line in said if re.match(r"\S*(Error|Exception)\b", line)] or said
        return f"{cause}: {said[-1].strip()[:200]}" if said else cause

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # if it has gone, the end of its stdout says so
            while rest := self.requests.get():
                while rest:
                    rest = rest[pipe.write(rest) :]

    def _read_stdout(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(MAX_ANSWER_BYTES):
                self.stdout_bytes += len(chunk)
                if self.stdout_bytes > MAX_ANSWER_BYTES:
                    self.output.put(
                        ForfeitError(f"flooded its stdout (over {MAX_ANSWER_BYTES // 2**10} KiB)")
                    )
                    return
                self.output.put(chunk)
            self.output.put(b"")

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(MAX_ANSWER_BYTES):
                self.last_words = (self.last_words + chunk)[-2000:]
                self.stderr_bytes += len(chunk)
                if self.stderr_bytes > MAX_STDERR_BYTES:
                    self.output.put(
                        ForfeitError(f"flooded its stderr (over {MAX_STDERR_BYTES // 2**20} MiB)")
                    )
                    return

    def close_stdin(self) -> None:
        self.requests.put(b"")

    def kill(self) -> None:
        """End it and its descendants. A signal handler calls this too, so it waits for nothing of ours."""
        if sys.platform == "win32":  # pragma: no cover
            with suppress(OSError, subprocess.TimeoutExpired):
                command = ["taskkill", "/F", "/T", "/PID", str(self.child.pid)]
                subprocess.run(command, input=b"", capture_output=True, timeout=TASKKILL_SECONDS)
            self.child.kill()  # taskkill may be missing, or forbidden
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)

    def stop(self) -> None:
        self.kill()
        self.close_stdin()
        self.child.wait()


class ExternalBot:
    """A Chooser that runs a command. Each player gets a process, so that none sees two players' secrets."""

    def __init__(self, words: list[str], limits: TimeLimits) -> None:
        self.words = words
        self.limits = limits
        self.processes: dict[str, Process] = {}

    def choose(self, request: Request) -> str:
        player = request["player"]
        if player not in self.processes:
            try:
                self.processes[player] = Process(self.words, self.limits)
            except OSError as error:
                raise ForfeitError(f"could not be started: {error.strerror}") from error
        try:
            return _read_answer(self.processes[player].ask(json.dumps(request).encode() + b"\n"))
        except BaseException:  # also Ctrl-C, after which its late answer would pass for the next one
            self.processes[player].stop()
            del self.processes[player]
            raise


def _read_answer(line: bytes) -> str:
    with suppress(ValueError, RecursionError):
        answer = json.loads(line.decode("utf-8-sig"))
        if isinstance(answer, dict) and isinstance(answer.get("move"), str):
            return str(answer["move"])
    raise ForfeitError(f'answered {_shown(line)}, which is not JSON like {{"move": "..."}}')


def _shown(output: bytes) -> str:
    return quoted(output.decode(errors="replace").strip())


def read_seconds(given: float | None) -> float:
    """The time limit for one move: as given, or from the environment, or the default."""
    if given is None:
        return _from_environment(SECONDS_VARIABLE, DEFAULT_SECONDS)
    return _seconds("A bot's time limit", str(given))


def _from_environment(variable: str, default: float) -> float:
    return _seconds(variable, os.environ.get(variable) or str(default))


def _seconds(source: str, text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MAX_SECONDS:
            return float(text)
    raise UsageError(f"{source} must be above 0 and at most {MAX_SECONDS:,} seconds, not {quoted(text)}.")


@contextmanager
def running(commands: Mapping[str, str], seconds: float | None = None) -> Iterator[dict[str, Chooser]]:
    """Choosers for commands, by name. Their processes start when first asked, and end with the block."""
    if not commands:
        yield {}
        return
    limits = TimeLimits(read_seconds(seconds), _from_environment(START_VARIABLE, DEFAULT_START_SECONDS))
    bots = {
        read_outsider_name(name): ExternalBot(read_command(f"the bot {quoted(name)}", command), limits)
        for name, command in commands.items()
    }
    with _killed_with_us(bots.values()):
        try:
            yield dict(bots)
            _let_finish(_processes(bots.values()))
        finally:
            for process in _processes(bots.values()):
                process.stop()


def _processes(bots: Iterable[ExternalBot]) -> list[Process]:
    return [process for bot in bots for process in list(bot.processes.values())]


def _let_finish(processes: list[Process]) -> None:
    """The end of its input tells a bot to go, and it has a moment to close its files."""
    for process in processes:
        process.close_stdin()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.child.wait(max(0.0, deadline - time.monotonic()))


@contextmanager
def _killed_with_us(bots: Iterable[ExternalBot]) -> Iterator[None]:
    """A signal that ends us runs no `finally`, and does not reach the bots' sessions by itself."""

    def leave(number: int, _frame: Any) -> None:
        for process in _processes(bots):
            process.kill()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    fatal = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    on_main = threading.current_thread() is threading.main_thread()  # no other may set a handler
    caught = [number for number in fatal if on_main and signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
