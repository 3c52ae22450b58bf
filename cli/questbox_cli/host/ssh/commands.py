"""Running `ssh ... COMMAND`, through the functions of the local command."""

import io
from collections.abc import Mapping
from typing import IO, NamedTuple

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import counted, fold
from questbox.table.client import Client
from questbox_cli.client_commands import look, move
from questbox_cli.client_commands.command_words import reporting_unknown_flag
from questbox_cli.exits import exit_code
from questbox_cli.host.guest import error_for_guest
from questbox_cli.host.ssh import limits
from questbox_cli.host.ssh.command_line import HELP, GuestCommand, usage
from questbox_cli.output import Output
from questbox_cli.render.device import Device


class CommandResult(NamedTuple):
    code: int
    stdout: bytes = b""
    stderr: bytes = b""


class _Recording(Output):
    def __init__(self) -> None:
        self._stdout, self._stderr = io.StringIO(), io.StringIO()

    @property
    def stdout(self) -> IO[str]:
        return self._stdout

    @property
    def stderr(self) -> IO[str]:
        return self._stderr

    def result(self, code: int) -> CommandResult:
        return CommandResult(
            code, *(each.getvalue().encode(errors="replace") for each in (self._stdout, self._stderr))
        )

    def failure(self, error: QuestboxError, as_json: bool) -> CommandResult:
        self.fail(error, as_json)
        return self.result(exit_code(error))


class _Pipe(Device):
    """A Device for a command's output. It draws as into a pipe, whatever the owner's terminal and settings."""

    remote = True

    def __init__(self, out: Output, columns: int) -> None:
        super().__init__()
        self._out = out
        self._columns = columns

    @property
    def output(self) -> IO[str]:
        return self._out.stdout

    @property
    def environment(self) -> Mapping[str, str]:
        return {"COLUMNS": str(self._columns), "LINES": "24"}


def failure(error: QuestboxError, as_json: bool = False) -> CommandResult:
    return _Recording().failure(error, as_json)


def run(command: GuestCommand, client: Client, stdin: bytes, columns: int) -> CommandResult:
    """Run a guest's command. It may wait for the disk, a bot or a turn, so call it in a thread."""
    out = _Recording()
    try:
        _run(command, client, out, stdin, _Pipe(out, columns))
    except Exception as error:
        return out.failure(error_for_guest(error), command.has("--json"))
    return out.result(0)


def _run(command: GuestCommand, client: Client, out: Output, stdin: bytes, device: Device) -> None:
    if command.name == HELP:
        out.write(usage())
        return
    if command.has("--as") and fold(command.flags["--as"]) != fold(client.rights.player or ""):
        raise UsageError("A guest may not use --as.")
    client.refresh()  # the owner may just have moved
    as_json = command.has("--json")
    match command.name:
        case "show":
            since, timeout = command.whole_number("--since", least=-1), command.seconds("--timeout")
            flags = look.ShowFlags(since, command.has("--wait"), timeout, command.has("--ascii"))
            look.show(client, out, flags, as_json, device)
        case "legal":
            look.legal(client, out, as_json)
        case "hint":
            look.hint(client, out, command.whole_number("--iterations", look.FEWEST_ITERATIONS), as_json)
        case "score" if as_json:
            out.emit(client.seat().score())
        case "score":
            look.write_score(client.seat(), device)
        case "replay":
            _replay(client, out, command.whole_number("--to"), as_json)
        case "move":
            with reporting_unknown_flag(command.suspect_flag, HELP):
                _move(command, client, out, stdin, as_json)


def _replay(client: Client, out: Output, lines: int | None, as_json: bool) -> None:
    seat = client.seat()
    if lines is not None:
        if not 0 <= lines <= seat.at:
            raise UsageError(f"There is no line {lines}: the log has {counted(seat.at, 'line')}.")
        seat = seat.after(lines)
    if as_json:
        out.emit(seat.replay())
    else:
        look.write_story(seat, out)


def _move(command: GuestCommand, client: Client, out: Output, stdin: bytes, as_json: bool) -> None:
    lines = move.read_lines(command.words, lambda: stdin)
    flags = move.MoveFlags(if_revision=command.flags.get("--if-revision"))
    if command.has("--dry-run"):
        move.dry_run(client, out, lines, flags, as_json)
    else:
        first = move.play_lines(client, out, lines, flags, limits.BOT_REPLY_SECONDS)
        out.report("", client, first, as_json)
