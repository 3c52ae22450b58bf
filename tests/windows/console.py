"""Run in a Windows console of its own: fill it with secrets, wipe it, and write what is left to a file."""

import ctypes
import sys
from ctypes import wintypes
from pathlib import Path

from questbox_cli.render.screen import Screen

STANDARD_OUTPUT = -11
CELLS = 1_000_000


def contents():
    kernel = ctypes.WinDLL("kernel32")
    kernel.GetStdHandle.restype = wintypes.HANDLE
    console = wintypes.HANDLE(kernel.GetStdHandle(STANDARD_OUTPUT))
    text, count = ctypes.create_unicode_buffer(CELLS), wintypes.DWORD()
    assert kernel.ReadConsoleOutputCharacterW(console, text, CELLS, wintypes.DWORD(0), ctypes.byref(count))
    return " ".join(text[: count.value].split())


if __name__ == "__main__":
    screen = Screen()
    for _ in range(100):
        screen.say("secret")
    before = contents()
    screen.wipe()
    screen.say("public")
    Path(sys.argv[1]).write_text(f"{before}\n{contents()}", encoding="utf-8")
