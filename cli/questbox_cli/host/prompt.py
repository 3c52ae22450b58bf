"""A guest's prompt: that of `play`, on a terminal at the other end of an SSH session."""

import io
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import IO, BinaryIO, NamedTuple, TextIO, cast

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

from questbox_cli.host.guest import Guest, GuestConnection
from questbox_cli.host.keys import Inbox, Keys
from questbox_cli.render.device import Device
from questbox_cli.repl.app import App, Preferences

MAX_COLUMNS, MAX_LINES = 400, 150
# Of the variables that a guest's `ssh` may send, only these count, and only for their own screen.
SETTINGS = ("NO_COLOR", "COLORTERM", "QUESTBOX_ASCII", "QUESTBOX_PLAIN", "QUESTBOX_WORDS")


class Terminal(NamedTuple):
    """What a guest's `ssh` says of their terminal, made safe to use. `kind` is "" if there is none."""

    kind: str
    columns: int
    lines: int

    @staticmethod
    def of(kind: str | None, columns: int, lines: int) -> "Terminal":
        kind = "" if kind is None else kind.lower() if re.fullmatch(r"[\w.+-]{1,40}", kind) else "dumb"
        return Terminal(kind, min(max(columns or 80, 20), MAX_COLUMNS), min(max(lines or 24, 5), MAX_LINES))

    @property
    def is_dumb(self) -> bool:
        return self.kind in ("dumb", "unknown")


class _Output(io.TextIOBase):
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
    """`send` takes output from any thread, and never waits."""

    remote = True

    def __init__(
        self, guest: Guest, terminal: Terminal, wishes: Mapping[str, str], send: Callable[[bytes], None]
    ) -> None:
        super().__init__()
        self.terminal = terminal
        self.inbox = Inbox()
        self._guest = guest
        self._send = send
        self._output = _Output(self._write, bool(terminal.kind))
        settings = {name: wishes[name][:20] for name in SETTINGS if wishes.get(name)}
        self._environment = {"TERM": terminal.kind} | settings
        self._gone = threading.Event()
        self._thread = threading.local()

    @property
    def input(self) -> BinaryIO:
        return cast(BinaryIO, self.inbox)

    @property
    def attended(self) -> bool:
        return bool(self.terminal.kind)

    @property
    def output(self) -> IO[str]:
        return cast(IO[str], self._output)

    @property
    def environment(self) -> Mapping[str, str]:
        return self._environment

    def size(self) -> tuple[int, int]:
        return self.terminal.columns, self.terminal.lines

    def hang_up(self) -> None:
        """End the prompt. What was typed ahead is not played."""
        self._gone.set()
        self.inbox.end(discard=True)
        self.wake()

    def run(self) -> None:
        """Play until the guest leaves. It needs a thread of its own."""
        keys, guest = Keys(self.inbox), self._guest
        screen = Vt100_Output(
            cast(TextIO, self._output),
            lambda: Size(self.terminal.lines, self.terminal.columns),
            self.terminal.kind,
            ColorDepth.MONOCHROME if "NO_COLOR" in self._environment else None,
        )
        try:
            with (
                suppress(EOFError, KeyboardInterrupt),
                create_app_session(keys, screen),
                guest.game.attending(guest.seat, lambda: self.wake()),
            ):
                self._checkpoint()
                connection = GuestConnection(guest, self._checkpoint)
                App(self, Preferences(self.is_set("QUESTBOX_ASCII"))).run(connection, resumed=True)
        finally:
            clear_typeahead(keys)
            self.inbox.end(discard=True)

    def _write(self, data: bytes) -> None:
        if data and not self._gone.is_set():
            self._send(data)
            self._pay()

    def _checkpoint(self) -> None:
        self._pay()
        if self._gone.is_set():
            raise EOFError

    def _pay(self) -> None:
        """Rest while this invitation has had more than its share of the processor, whatever it typed to get it."""
        now = time.thread_time()
        spent, self._thread.paid = now - getattr(self._thread, "paid", 0.0), now
        if seconds := self._guest.allowance.processor.charge(spent):
            self._gone.wait(seconds)
