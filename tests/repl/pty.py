"""The real program behind a pseudo-terminal of 80 by 24, and what its screen shows."""

import os
import sys
import time

import pytest

pexpect = pytest.importorskip("pexpect", reason="pseudo-terminals need POSIX")
import pyte  # noqa: E402

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESCAPE, PAGE_UP = "\x1b", "\x1b[5~"
PATIENCE = 30  # seconds: only a failing test waits so long


class Pty:
    def __init__(self, *words, cwd, size=(24, 80), **environment):
        self.screen = pyte.HistoryScreen(size[1], size[0], history=2000)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        settings = {"TERM": "xterm", "PYTHONUTF8": "1", "QUESTBOX_PACE": "0"} | environment
        inherited = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        command = ["-m", "questbox_cli", *words]
        self.child = pexpect.spawn(
            sys.executable, command, cwd=cwd, env=inherited | settings, dimensions=size
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send  # it asks where the cursor is, to place the toolbar

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def scrollback(self):
        columns = range(self.screen.columns)
        return "\n".join("".join(line[x].data for x in columns) for line in self.screen.history.top)

    @property
    def cursor_line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def type(self, keys):
        self.child.send(keys)
        return self

    def until(self, wanted):
        """Wait for a text on the screen, or for a condition."""
        give_up = time.monotonic() + PATIENCE
        while not (wanted in self.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < give_up and self._read(), f"waited for {wanted!r}:\n{self.text}"
        return self

    def at_prompt(self, start):
        return self.until(lambda: self.cursor_line.startswith(start))

    def _read(self):
        try:
            chunk = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += chunk
        self._stream.feed(chunk)
        return True

    def exit_code(self):
        give_up = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < give_up, f"it does not leave:\n{self.text}"
        self.child.close()
        return self.child.exitstatus
