"""What a POSIX shell and terminal do for a program, and Windows leaves to it."""

import errno
import io
import os
import sys
from typing import Any


def expanded(words: list[str]) -> list[str]:
    """A command line with `~` and wildcards filled in.

    Windows hides which words were quoted, so only those that look like paths change, and `say what?` does not.
    """
    return [path for word in words for path in _paths(word, words[0].lower() == "batch") or [word]]


def _paths(word: str, takes_folders: bool) -> list[str]:
    if word.startswith(("~/", "~\\")) or (takes_folders and word == "~"):
        word = os.path.expanduser(word)
    if ("*" in word or "?" in word) and (takes_folders or word.lower().endswith(".toml")):
        from glob import glob

        # Square brackets are no wildcards here.
        return sorted(glob(word.replace("[", "[[]"), recursive=True)) or [word]
    return [word]


class _Redirected(io.FileIO):
    """A standard stream that is a file, a pipe or NUL."""

    def isatty(self) -> bool:
        return False  # Windows says yes for NUL

    def write(self, content: Any, /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno == errno.EINVAL:  # how Windows says that the reader has gone
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def adapt_streams() -> None:
    """Make redirected streams behave as on POSIX: not a terminal, UTF-8, and lines that end in LF."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        # Python gives a real console a class of its own.
        if stream is None or not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO):
            continue
        raw = _Redirected(stream.fileno(), "r" if name == "stdin" else "w", closefd=False)
        adapted = io.TextIOWrapper(
            io.BufferedReader(raw) if name == "stdin" else io.BufferedWriter(raw),
            stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8",
            newline="\n",
            line_buffering=stream.line_buffering or stream.write_through,
        )
        setattr(sys, name, adapted)


if sys.platform == "win32":  # pragma: no cover

    def wipe_console() -> None:
        """Clear this process's console and its scrollback, whether or not it reads escape codes."""
        from prompt_toolkit.output.win32 import Win32Output
        from prompt_toolkit.output.windows10 import Windows10_Output, is_win_vt100_enabled

        sys.stdout.flush()
        if is_win_vt100_enabled():  # Windows Terminal keeps its scrollback outside the console's buffer
            modern = Windows10_Output(sys.stdout)
            modern.write_raw("\x1b[2J\x1b[3J")
            modern.flush()
        Win32Output(sys.stdout).erase_screen()
