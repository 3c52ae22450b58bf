"""One SSH session: a prompt or a command. Whatever else a client asks for, asyncssh refuses by default."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from asyncssh import EXTENDED_DATA_STDERR, SSHServerChannel, SSHServerSession

from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox_cli.exits import BugError
from questbox_cli.host import guest_command, limits
from questbox_cli.host.guest import Guest
from questbox_cli.host.guest_command import Answer
from questbox_cli.host.keys import Gauge, LineEditor
from questbox_cli.host.prompt import GuestDevice, Terminal

_GATHER_SECONDS = 0.003
# Leave the second screen, and undo what a prompt may have set: hidden cursor, no wrapping, mouse, bracketed paste.
_RESET = b"\x1b[?1049l\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?2004l\n"


class Session(SSHServerSession[bytes]):
    """It counts against its invitation until the channel is closed and its thread or child has ended."""

    def __init__(self, guest: Guest, slots: asyncio.Semaphore, closed: Callable[["Session"], None]) -> None:
        self._guest = guest
        self._slots = slots
        self._closed = closed
        self._loop = asyncio.get_running_loop()
        self._device: GuestDevice | None = None
        self._command: asyncio.Task[None] | None = None
        self._editor: LineEditor | None = None
        self._gauge = Gauge()
        self._stdin = bytearray()
        self._stdin_ended = asyncio.Event()
        self._terminal = Terminal.of(None, 0, 0)
        self._posted = bytearray()
        self._posting = threading.Lock()
        self._parts = 1
        guest.sessions += 1

    # What asyncssh calls

    def connection_made(self, chan: SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        channel = self._channel
        terminal = self._terminal = Terminal.of(channel.get_terminal_type(), *channel.get_terminal_size()[:2])
        line = channel.get_command()
        if terminal.kind and (terminal.is_dumb or line is not None):
            self._editor = LineEditor(self._send)
        self._parts += 1
        if line is not None:
            self._command = self._loop.create_task(self._answer(line))
            self._command.add_done_callback(lambda _: self._part_ended())
        else:
            wishes = {
                name.decode(errors="replace"): value.decode(errors="replace")
                for name, value in channel.get_environment_bytes().items()
            }
            self._device = GuestDevice(self._guest, terminal, wishes, self._post)
            threading.Thread(target=self._play, args=(self._device,), daemon=True).start()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._device is not None:
            self._device.terminal = Terminal.of(self._terminal.kind or None, width, height)
            self._device.wake()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._device is not None and (complaint := self._gauge.complaint(data)):
            self.dismiss(UsageError(complaint))
            return
        data = data if self._editor is None else self._editor.feed(data)
        if self._device is not None:
            self._device.inbox.put(data)
        elif not self._stdin_ended.is_set():
            self._stdin += data
        if len(self._stdin) > limits.MAX_STDIN_BYTES or (self._editor is not None and self._editor.ended):
            self.eof_received()

    def eof_received(self) -> bool:
        self._stdin_ended.set()
        if self._device is not None:
            self._device.inbox.end()
        return True  # the answer is still to come

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop()
        self._closed(self)
        self._part_ended()

    # Ending

    def dismiss(self, why: QuestboxError) -> None:
        self._stop()
        self._send_posted()
        if self._device is not None and self._terminal.kind and not self._terminal.is_dumb:
            self._write(_RESET)
        self._finish(guest_command.failure(why, as_json=False))

    def _stop(self) -> None:
        if self._device is not None:
            self._device.hang_up()
        if self._command is not None:
            self._command.cancel()

    def _finish(self, answer: Answer) -> None:
        self._send_posted()
        self._write(answer.out)
        self._write(answer.err, EXTENDED_DATA_STDERR)
        self._channel.exit(answer.code)

    def _part_ended(self) -> None:
        self._parts -= 1
        if not self._parts:
            self._guest.sessions -= 1

    # Output

    def _write(self, data: bytes, stream: int | None = None) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data.replace(b"\n", b"\r\n") if self._terminal.kind else data, stream)

    def _send(self, data: bytes) -> None:
        self._write(data)
        if self._channel.get_write_buffer_size() > limits.MAX_UNREAD_BYTES:
            self._stop()
            self._channel.get_connection().abort()

    def _post(self, data: bytes) -> None:
        """From the prompt's thread. What it writes in one go leaves in one packet."""
        with self._posting:
            if not self._posted:
                self._soon(self._loop.call_later, _GATHER_SECONDS, self._send_posted)
            self._posted += data

    def _send_posted(self) -> None:
        with self._posting:
            data, self._posted = self._posted, bytearray()
        self._send(bytes(data))

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the host has stopped
            self._loop.call_soon_threadsafe(call, *arguments)

    # The two kinds of session

    def _play(self, device: GuestDevice) -> None:
        try:
            device.run()
            self._soon(self._finish, Answer(0, b""))
        except Exception as error:
            self._soon(self.dismiss, _fit_for_a_guest(error))
        finally:
            self._soon(self._part_ended)

    async def _answer(self, line: str) -> None:
        try:
            answer = await self._carry_out(guest_command.read_request(line))
        except Exception as error:
            as_json = "--json" in guest_command.split(line[: limits.MAX_LINE_BYTES])
            answer = guest_command.failure(_fit_for_a_guest(error), as_json)
        self._finish(answer)

    async def _carry_out(self, request: guest_command.Request) -> Answer:
        if not request.command:
            return guest_command.usage()
        try:
            async with asyncio.timeout(limits.COMMAND_SECONDS):
                stdin = await self._whole_stdin() if request.reads_stdin else b""
                return await guest_command.run(
                    request, self._guest, stdin, self._terminal.columns, self._slots
                )
        except TimeoutError as error:
            raise ConflictError(
                f"That took over {limits.COMMAND_SECONDS:g} s, and was stopped. `show` tells how things stand."
            ) from error

    async def _whole_stdin(self) -> bytes:
        await self._stdin_ended.wait()
        if len(self._stdin) > limits.MAX_STDIN_BYTES:
            raise UsageError(
                f"A guest may send {limits.MAX_STDIN_BYTES:,} bytes of moves. Nothing was played."
            )
        return bytes(self._stdin)


def _fit_for_a_guest(error: Exception) -> QuestboxError:
    return error if isinstance(error, QuestboxError) else guest_command.bug(BugError.of(error).message)
