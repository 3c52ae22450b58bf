"""A guest's prompt: that of `play`, on a terminal at the other end of an SSH session."""

import io
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import IO, BinaryIO, NamedTuple, TextIO, cast

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

from questbox.table.client import Client
from questbox.table.rates import Bucket
from questbox_cli.host.ssh.event_loop import GuestLoop
from questbox_cli.host.ssh.keys import GuestInput, Inbox
from questbox_cli.render.device import Device
from questbox_cli.repl.app import App, Preferences

MAX_COLUMNS, MAX_LINES = 400, 150
# Of the variables that a guest's `ssh` may send, only these count, and only for their own screen.
SETTINGS = (
    "NO_COLOR",
    "COLORTERM",
    "QUESTBOX_ASCII",
    "QUESTBOX_NO_MOUSE",
    "QUESTBOX_PLAIN",
    "QUESTBOX_WORDS",
)


class Pty(NamedTuple):
    """What a guest's `ssh` says of their terminal, made safe to use. `kind` is "" if there is none."""

    kind: str
    columns: int
    lines: int

    @staticmethod
    def of(kind: str | None, columns: int, lines: int) -> "Pty":
        if kind is None:
            kind = ""
        elif not re.fullmatch(r"[\w.+-]{1,40}", kind):
            kind = "dumb"
        columns = min(max(columns or 80, 20), MAX_COLUMNS)
        lines = min(max(lines or 24, 5), MAX_LINES)
        return Pty(kind.lower(), columns, lines)

    @property
    def is_dumb(self) -> bool:
        return self.kind in ("dumb", "unknown")


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, send: Callable[[bytes], None], is_terminal: bool) -> None:
        self._send = send
        self._is_terminal = is_terminal

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, text: str) -> int:
        self._send(text.encode(errors="replace"))
        return len(text)


class GuestDevice(Device):
    """A guest's terminal. The processor time of its prompt is charged to `processor`.

    `send` takes output from any thread, and never waits. It is also told whether the output is a whole frame.
    """

    remote = True
    event_loop = GuestLoop

    def __init__(
        self, pty: Pty, variables: Mapping[str, str], send: Callable[[bytes, bool], None], processor: Bucket
    ) -> None:
        super().__init__()
        self.inbox = Inbox()
        self._pty = pty
        self._send = send
        self._processor = processor
        self._output = _Stream(self._write, bool(pty.kind))
        settings = {name: variables[name][:20] for name in SETTINGS if variables.get(name)}
        self._environment = {"TERM": pty.kind} | settings
        self._gone = threading.Event()
        self._thread = threading.local()

    @property
    def input(self) -> BinaryIO:
        return cast(BinaryIO, self.inbox)

    @property
    def attended(self) -> bool:
        return bool(self._pty.kind)

    @property
    def output(self) -> IO[str]:
        return cast(IO[str], self._output)

    @property
    def environment(self) -> Mapping[str, str]:
        return self._environment

    def size(self) -> tuple[int, int]:
        return self._pty.columns, self._pty.lines

    def resize(self, pty: Pty) -> None:
        self._pty = pty
        self.wake()

    def hang_up(self) -> None:
        """End the prompt. What was typed ahead is not played."""
        self._gone.set()
        self.inbox.end(discard=True)
        self.wake()

    def run(self, client: Client) -> None:
        """Play until the guest leaves. It needs a thread of its own."""
        keys = GuestInput(self.inbox, self._throttle)
        screen = Vt100_Output(
            cast(TextIO, _Stream(partial(self._write, is_frame=True), bool(self._pty.kind))),
            lambda: Size(self._pty.lines, self._pty.columns),
            self._pty.kind,
            ColorDepth.MONOCHROME if "NO_COLOR" in self._environment else None,
        )
        try:
            with suppress(EOFError, KeyboardInterrupt), create_app_session(keys, screen):
                self._throttle()
                client.refresh()
                App(self, Preferences(self.is_set("QUESTBOX_ASCII"))).run(client, resumed=True)
        finally:
            clear_typeahead(keys)
            self.inbox.end(discard=True)

    def _write(self, data: bytes, is_frame: bool = False) -> None:
        if not self._gone.is_set():
            self._send(data, is_frame)
            self._throttle()
        if self._gone.is_set() and (self._pty.is_dumb or not self._pty.kind):
            raise EOFError  # such a prompt has read its lines ahead, so the inbox cannot stop it

    def _throttle(self) -> None:
        """Charge this thread's processor time to the invitation, and sleep while that has used too much."""
        now = time.thread_time()
        spent, self._thread.charged = now - getattr(self._thread, "charged", 0.0), now
        if seconds := self._processor.charge(spent):
            self._gone.wait(seconds)
