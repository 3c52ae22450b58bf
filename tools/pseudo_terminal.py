"""questbox behind a real pseudo-terminal of 80 by 24, and what its screen shows."""

import os
import select
import sys
import threading
import time

import pytest

pexpect = pytest.importorskip("pexpect", reason="pseudo-terminals need POSIX")
import termios  # noqa: E402

import pyte  # noqa: E402

from questbox_cli.render.device import Device  # noqa: E402

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESCAPE, PAGE_UP = "\x1b", "\x1b[5~"
PATIENCE = 30  # seconds: only a failing test waits so long
SETTINGS = {"TERM": "xterm", "PYTHONUTF8": "1", "QUESTBOX_PACE": "0"}


class Emulator(pyte.Screen):
    """Keeps the lines that scroll off the top, until they are cleared."""

    def __init__(self, columns, lines):
        super().__init__(columns, lines)
        self.scrolled = []

    def line(self, y):
        row = self.buffer[y]
        return "".join([row[x].data for x in range(max(row, default=-1) + 1)]).rstrip()

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrolled.append(self.line(0))
        super().index()

    def select_graphic_rendition(self, *codes, **private):
        """pyte knows no dim text, so that is kept as `blink`. In a colour's code a 2 means something else."""
        dim = codes[:1] == (0,) and 2 in [
            code for n, code in enumerate(codes) if codes[n - 1] not in (5, 38, 48)
        ]
        if dim:
            codes = (*codes, 5)
        super().select_graphic_rendition(*codes)

    def erase_in_display(self, how=0, *args, **kwargs):
        super().erase_in_display(how, *args, **kwargs)
        if how == 3:
            self.scrolled.clear()


class Window:
    """The user's end of a pseudo-terminal: it types, clicks, and reads the screen."""

    def __init__(self, master, size):
        self.master = master
        self.screen = Emulator(size[1], size[0])
        self.screen.write_process_input = self.type  # it asks where the cursor is, to place the toolbar
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""

    @property
    def text(self):
        return "\n".join(map(self.screen.line, range(self.screen.lines)))

    @property
    def scrollback(self):
        return "\n".join(self.screen.scrolled)

    @property
    def cursor_line(self):
        return self.screen.line(self.screen.cursor.y)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.master)[3] & termios.ECHO)

    def styled(self, attribute):
        """The words that are shown in `reverse`, or with an `underscore`, above the last line."""
        rows = [self.screen.buffer[y] for y in range(self.screen.lines - 1)]
        cells = [row[x] for row in rows for x in range(self.screen.columns)]
        return " ".join("".join(cell.data if getattr(cell, attribute) else " " for cell in cells).split())

    def type(self, keys):
        os.write(self.master, keys.encode())
        return self

    def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines(), 1) if words in line)
        x = line.index(words) + 1
        return self.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    def resize(self, lines, columns):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self.master, (lines, columns))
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
        """Take in all that has come, so that no half-drawn screen is judged. False at the end."""
        wait = 0.05
        while select.select([self.master], [], [], wait)[0]:
            try:
                chunk = os.read(self.master, 65536)
            except OSError:
                chunk = b""
            if not chunk:
                return wait == 0.005
            self.raw += chunk
            self._stream.feed(chunk)
            wait = 0.005
        return True

    def _read_to_the_end(self):
        give_up = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < give_up, f"it does not leave:\n{self.text}"


class Pty(Window):
    """A whole command, in a process of its own."""

    def __init__(
        self, *words, cwd, size=(24, 80), program=(sys.executable, "-m", "questbox_cli"), **environment
    ):
        inherited = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *words],
            cwd=cwd,
            env=inherited | SETTINGS | environment,
            dimensions=size,
        )
        super().__init__(self.child.child_fd, size)

    def exit_code(self):
        self._read_to_the_end()
        self.child.close()
        return self.child.exitstatus

    def close(self):
        self.child.close(force=True)


class PtyDevice(Device):
    attended = True
    input = output = environment = None  # plain attributes here

    def __init__(self, slave, environment):
        super().__init__()
        self.keys = open(os.dup(slave), encoding="utf-8")  # noqa: SIM115
        self.output = open(slave, "w", encoding="utf-8")  # noqa: SIM115
        self.input, self.environment = self.keys.buffer.raw, environment

    def size(self):
        return tuple(os.get_terminal_size(self.output.fileno()))


class Threaded(Window):
    """`run(device)` in a thread of this process, as a host runs a guest. It starts in a tenth of the time."""

    def __init__(self, run, size=(24, 80), remote=False, **environment):
        master, slave = os.openpty()
        termios.tcsetwinsize(master, size)
        super().__init__(master, size)
        self.device = PtyDevice(slave, SETTINGS | environment)
        self.device.remote = remote
        self._failures = []
        self._thread = threading.Thread(target=self._run, args=(run,), daemon=True)
        self._thread.start()

    def resize(self, lines, columns):
        super().resize(lines, columns)
        self.device.wake()  # as a host does, since a thread gets no signal
        return self

    def _run(self, run):
        from prompt_toolkit.application import create_app_session
        from prompt_toolkit.input import create_input
        from prompt_toolkit.input.typeahead import clear_typeahead
        from prompt_toolkit.output.vt100 import Vt100_Output

        device = self.device
        keys = create_input(device.keys)
        try:
            with create_app_session(keys, Vt100_Output.from_pty(device.output, "xterm")):
                run(device)
        except Exception as error:
            self._failures.append(error)
        finally:
            clear_typeahead(keys)  # it is kept by file number, which a later terminal gets again
            device.keys.close()
            device.output.close()

    def exit_code(self):
        self._read_to_the_end()
        self._thread.join()
        if self._failures:
            raise self._failures.pop()
        return 0

    def close(self):
        give_up = time.monotonic() + PATIENCE
        while self._thread.is_alive() and time.monotonic() < give_up:
            self.type("\x03")._read()
        self.exit_code()
        os.close(self.master)
