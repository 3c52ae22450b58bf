"""One SSH session: a prompt or a command. Whatever else a client asks for, asyncssh refuses by default."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from asyncssh import EXTENDED_DATA_STDERR, SSHServerChannel, SSHServerSession

from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox_cli.exits import INTERRUPTED
from questbox_cli.host.guest import Guest, error_for_guest
from questbox_cli.host.ssh import commands, limits
from questbox_cli.host.ssh.command_line import GuestCommand, read_command, wants_json
from questbox_cli.host.ssh.commands import CommandResult
from questbox_cli.host.ssh.event_loop import FRAMES_SENT
from questbox_cli.host.ssh.prompt import GuestDevice, Pty
from questbox_cli.host.ssh.raw_input import InputGauge, LineEditor

_GATHER_SECONDS = 0.003
# Leave the second screen, and undo what a prompt may have set: hidden cursor, no wrapping, mouse, bracketed paste.
_RESET = b"\x1b[?1049l\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?2004l\n"


class Channel(SSHServerSession[bytes]):
    """One session. It calls `ended` once it is closed and its thread has ended; until then it counts as open."""

    def __init__(self, guest: Guest, ended: Callable[[], None]) -> None:
        self._guest = guest
        self._client = guest.client()
        self._ended = ended
        self._is_open = True
        self._has_thread = False
        self._loop = asyncio.get_running_loop()
        self._pty = Pty.of(None, 0, 0)
        self._editor: LineEditor | None = None
        # Of a prompt
        self._device: GuestDevice | None = None
        self._gauge = InputGauge()
        self._posted = bytearray()
        self._posting = threading.Lock()
        # Of a command
        self._command: asyncio.Task[None] | None = None
        self._stdin = bytearray()
        self._stdin_ended = asyncio.Event()

    # What asyncssh calls

    def connection_made(self, chan: SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        channel = self._channel
        pty = self._pty = Pty.of(channel.get_terminal_type(), *channel.get_terminal_size()[:2])
        line = channel.get_command()
        if pty.kind and (pty.is_dumb or line is not None):
            self._editor = LineEditor(self._send)
        if line is not None:
            self._command = self._loop.create_task(self._answer(line))
            return
        variables = {
            name.decode(errors="replace"): value.decode(errors="replace")
            for name, value in channel.get_environment_bytes().items()
        }
        device = self._device = GuestDevice(pty, variables, self._post, self._guest.processor)
        self._start_thread(lambda: self._play(device))

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._device is not None:
            self._device.resize(Pty.of(self._pty.kind or None, width, height))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        device, editor = self._device, self._editor
        if device is not None and (complaint := self._gauge.complaint(data, device.inbox.unread)):
            self.dismiss(UsageError(complaint))
            return
        data = data if editor is None else editor.feed(data)
        if device is not None:
            device.inbox.put(data)
        elif editor is not None and editor.interrupted:
            self._stop()
            self._finish(CommandResult(INTERRUPTED))
        elif not self._stdin_ended.is_set():
            self._stdin += data
        if len(self._stdin) > limits.MAX_STDIN_BYTES or (editor is not None and editor.ended):
            self.eof_received()

    def eof_received(self) -> bool:
        self._stdin_ended.set()
        if self._device is not None:
            self._device.inbox.end()
        return True  # the answer is still to come

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop()
        self._is_open = False
        if not self._has_thread:
            self._ended()

    # Ending

    def dismiss(self, why: QuestboxError) -> None:
        self._stop()
        self._send_posted()
        if self._device is not None and self._pty.kind and not self._pty.is_dumb:
            self._write(_RESET)
        self._finish(commands.failure(why))

    def _stop(self) -> None:
        self._client.cancel_waits()
        if self._device is not None:
            self._device.hang_up()
        if self._command is not None:
            self._command.cancel()

    def _finish(self, result: CommandResult) -> None:
        self._send_posted()
        self._write(result.stdout)
        self._write(result.stderr, EXTENDED_DATA_STDERR)
        self._channel.exit(result.code)

    # Output

    def _write(self, data: bytes, stream: int | None = None) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data.replace(b"\n", b"\r\n") if self._pty.kind else data, stream)

    def _send(self, data: bytes) -> None:
        self._write(data)
        if self._channel.get_write_buffer_size() > limits.MAX_UNREAD_BYTES:
            self._stop()
            self._channel.get_connection().abort()

    def _post(self, data: bytes, is_frame: bool) -> None:
        """Queue output from the prompt's thread. A frame is sent at once, and lines are gathered into one packet."""
        with self._posting:
            is_first = not self._posted
            self._posted += data
        if is_frame:
            FRAMES_SENT.clear()
            self._soon(self._send_frame)
        elif is_first:
            self._soon(self._loop.call_later, _GATHER_SECONDS, self._send_posted)

    def _send_frame(self) -> None:
        self._send_posted()
        FRAMES_SENT.set()

    def _send_posted(self) -> None:
        with self._posting:
            data, self._posted = self._posted, bytearray()
        self._send(bytes(data))

    # The thread

    def _start_thread(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            finally:
                self._soon(self._thread_ended)

        self._has_thread = True
        threading.Thread(target=run, daemon=True).start()

    def _thread_ended(self) -> None:
        self._has_thread = False
        if not self._is_open:
            self._ended()

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the host has stopped
            self._loop.call_soon_threadsafe(call, *arguments)

    def _play(self, device: GuestDevice) -> None:
        try:
            device.run(self._client)
            self._soon(self._finish, CommandResult(0))
        except Exception as error:
            self._soon(self.dismiss, error_for_guest(error))

    # A command

    async def _answer(self, line: str) -> None:
        try:
            command = read_command(line)
            async with asyncio.timeout(None if command.has("--wait") else limits.COMMAND_SECONDS):
                result = await self._carry_out(command)
        except TimeoutError:
            self._client.cancel_waits()
            why = f"That took over {limits.COMMAND_SECONDS:g} s. `show` tells how things stand."
            result = commands.failure(ConflictError(why), wants_json(line))
        except Exception as error:
            result = commands.failure(error_for_guest(error), wants_json(line))
        self._finish(result)

    async def _carry_out(self, command: GuestCommand) -> CommandResult:
        stdin = await self._whole_stdin() if command.reads_stdin else b""
        if owed := self._guest.processor.charge(0):
            await asyncio.sleep(owed)
        results: asyncio.Queue[CommandResult] = asyncio.Queue()

        def run() -> None:
            self._soon(results.put_nowait, commands.run(command, self._client, stdin, self._pty.columns))
            self._guest.processor.charge(time.thread_time())

        self._start_thread(run)
        return await results.get()

    async def _whole_stdin(self) -> bytes:
        await self._stdin_ended.wait()
        if len(self._stdin) > limits.MAX_STDIN_BYTES:
            raise UsageError(
                f"A guest may send {limits.MAX_STDIN_BYTES:,} bytes of moves. Nothing was played."
            )
        return bytes(self._stdin)
