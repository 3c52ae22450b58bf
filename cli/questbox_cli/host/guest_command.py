"""`ssh ... COMMAND`: the local command with `--guest`, in a child process."""

import asyncio
import json
import os
import shlex
import sys
from contextlib import suppress
from typing import NamedTuple

from questbox.engine.errors import FileError, QuestboxError, UsageError
from questbox.engine.words import fold, harmless, listing, quoted
from questbox.match import documents
from questbox.match.guests import hiding_the_file
from questbox_cli import output
from questbox_cli.exits import BAD_FILE, BugError, exit_code
from questbox_cli.host import limits
from questbox_cli.host.guest import Guest
from questbox_cli.host.workers import lower_priority

# The flags that a guest may give, each with the name of its value. One that is not here never reaches a command.
_COMMON = {"--json": "", "--as": "NAME"}
FLAGS = {
    "show": {"--since": "AT", "--ascii": ""},
    "legal": {},
    "hint": {"--iterations": "N"},
    "score": {},
    "replay": {"--to": "N", "--ascii": ""},
    "move": {"--dry-run": "", "--if-revision": "R"},
}
_NEEDED_BY_PYTHON = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE")
_NOT_PASSED_ON = ("QUESTBOX_", "PYTHON", "FORCE_COLOR", "TTY_", "TERM", "COLUMNS", "LINES")


class Answer(NamedTuple):
    code: int
    out: bytes
    err: bytes = b""


class Request(NamedTuple):
    """A guest's command line, checked. Without a command it asks for help."""

    command: str
    flags: list[str]
    words: list[str]  # of a move

    @property
    def reads_stdin(self) -> bool:
        return self.words == ["-"]

    def arguments(self, path: str, holder: str) -> list[str]:
        """Whatever the words are, after `--` they are no flags."""
        return [self.command, *self.flags, f"--guest={holder}", "--", path, *self.words]


def split(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:  # as in `say it's mine`
        return line.split()


def read_request(line: str) -> Request:
    if len(line.encode(errors="replace")) > limits.MAX_LINE_BYTES or "\0" in line:
        raise UsageError(f"A command is text of {limits.MAX_LINE_BYTES:,} bytes at most.")
    first, *rest = split(line) or ["help"]
    if first in ("help", "--help", "-h") or "--help" in rest or "-h" in rest:
        return Request("", [], [])
    if (command := fold(first)) not in FLAGS:
        raise UsageError(f"A guest's commands are {listing(list(FLAGS))}; not {quoted(first)}.")
    request, allowed, given = Request(command, [], []), _COMMON | FLAGS[command], iter(rest)
    for word in given:
        flag, equals, value = word.partition("=")
        if word == "-" or not word.startswith("-"):
            if command != "move":
                raise UsageError(f"A guest's `{command}` takes no file, and no word such as {quoted(word)}.")
            request.words.append(word)
        elif flag not in allowed or (equals and not allowed[flag]):
            raise UsageError(f"A guest may not use {quoted(word)}. See `help`.")
        elif allowed[flag]:
            if not (value := value if equals else next(given, "")):
                raise UsageError(f"{flag} takes a value, as in {flag} {allowed[flag]}.")
            request.flags.append(f"{flag}={value}")
        else:
            request.flags.append(flag)
    return request


def usage() -> Answer:
    lines = ["Without a command, you play at the prompt. The commands are:"]
    for command, flags in FLAGS.items():
        spelled = [f"[{f'{flag} {value}'.strip()}]" for flag, value in {**flags, "--json": ""}.items()]
        lines.append(" ".join([" ", command, *["WORDS..."] * (command == "move"), *spelled]))
    return Answer(0, "\n".join([*lines, "`move -` reads moves from stdin, one a line.", ""]).encode())


def failure(error: QuestboxError, as_json: bool) -> Answer:
    """What the local command would print."""
    out = f"{json.dumps(documents.failure(error))}\n" if as_json else ""
    return Answer(exit_code(error), out.encode(), f"error: {harmless(output.cited(error))}\n".encode())


def bug(details: str) -> QuestboxError:
    """The details may hold a path or a secret, so only the owner gets them."""
    output.tell(f"While serving a guest: {details}")
    return BugError("Something went wrong at the host. The game is saved; tell its owner.")


async def run(request: Request, guest: Guest, stdin: bytes, columns: int, slots: asyncio.Semaphore) -> Answer:
    if request.command == "hint":
        guest.allowance.spend_hint()
    async with guest.turn, slots:
        save = guest.game.save()
        with hiding_the_file(save.path):
            save.check(await asyncio.to_thread(save.read))
        try:
            answer = await _run_child(request, request.arguments(save.path, guest.holder), stdin, columns)
        finally:
            if request.command == "move":
                guest.game.changed()
    if answer.code == BAD_FILE and os.sep.encode() in answer.err:
        with hiding_the_file(save.path):
            raise FileError("The system's own words name a path.")
    if answer.code not in (0, 2, 3, 4, 5):
        raise bug(answer.err[-300:].decode(errors="replace").strip() or f"exit code {answer.code}")
    return answer


async def _run_child(request: Request, arguments: list[str], stdin: bytes, columns: int) -> Answer:
    environment = {
        name: value
        for name, value in os.environ.items()
        if name in _NEEDED_BY_PYTHON or not name.startswith(_NOT_PASSED_ON)
    }
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-X", "utf8", "-m", "questbox_cli", *arguments),
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=environment | {"COLUMNS": str(columns), "LINES": "24"},
    )
    try:
        if request.command == "hint":
            lower_priority(child.pid)
        out, err = await child.communicate(stdin)
        return Answer(await child.wait(), out, err)
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()
