"""Keeping a terminal's codes out of the typed line.

prompt-toolkit hands on a code that it does not know as Escape and some letters, and fails on some mouse reports.
"""

import re
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

CODE_SECONDS = 1.0  # seconds for the rest of a code that a slow link has cut in two
# What follows Escape in a code that is not yet at its end: a control sequence, an old mouse report, a keypad's
# key, a choice of character set, or a terminal's answer as a string.
_UNFINISHED = re.compile(r"\[[0-?]*[ -/]*|\[\[|\[M.{0,2}|O[0-9;]*|[()#%]|[\]P_^].*")
_RXVT_KEY = re.compile(r"\[[0-9]+\$")  # it ends in a sign that no other code ends in
_ALT_KEYS = {"b": Keys.ControlLeft, "f": Keys.ControlRight, "d": Keys.ControlDelete}
_WITH_TEXT = (Keys.BracketedPaste, Keys.CPRResponse, Keys.WindowsMouseEvent)
_MOUSE_REPORT = re.compile(r"\x1b\[(<?)([0-9]{1,4});([0-9]{1,4});([0-9]{1,4})M")
_LEFT_BUTTON, _HOVER, _WHEEL_UP, _WHEEL_DOWN = 0, 35, 64, 65


class KnownKeys(Input):
    """Wraps an Input, and drops unknown codes. Of the mouse it keeps plain left clicks, the wheel and hovering."""

    def __init__(self, source: Input, mouse: bool) -> None:
        self._source = source
        self._mouse = mouse
        self._code = ""  # what has come of an unfinished one
        self._code_began = 0.0

    def read_keys(self) -> list[KeyPress]:
        return self._known(self._source.read_keys())

    def flush_keys(self) -> list[KeyPress]:
        return self._known(self._source.flush_keys())

    def _known(self, presses: list[KeyPress]) -> list[KeyPress]:
        if time.monotonic() - self._code_began > CODE_SECONDS:
            self._code = ""
        known: list[KeyPress] = []
        for press in presses:
            if isinstance(press.key, Keys):
                self._code = ""
                known += self._special(press)
            elif self._code:
                self._continue_code(press.key)
            elif known and known[-1].key == Keys.Escape:  # an Escape that was pressed alone comes alone
                known.pop()
                if press.key in _ALT_KEYS:
                    known.append(KeyPress(_ALT_KEYS[press.key], ""))
                self._code_began = time.monotonic()
                self._continue_code(press.key)
            else:
                known.append(press)
        return known

    def _continue_code(self, character: str) -> None:
        code = self._code + character
        self._code = code[:100] if _UNFINISHED.fullmatch(code) and not _RXVT_KEY.fullmatch(code) else ""

    def _special(self, press: KeyPress) -> list[KeyPress]:
        if press.key == Keys.Vt100MouseEvent:
            report = _modern_report(press.data) if self._mouse else ""
            return [KeyPress(press.key, report)] if report else []
        # A key that nothing is bound to would be typed as its code.
        return [press if press.key in _WITH_TEXT else KeyPress(press.key, "")]

    @property
    def closed(self) -> bool:
        return self._source.closed

    def fileno(self) -> int:
        return self._source.fileno()

    def typeahead_hash(self) -> str:
        return self._source.typeahead_hash()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._source.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._source.cooked_mode()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return self._source.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        return self._source.detach()


def _modern_report(report: str) -> str:
    """Convert a mouse report of any encoding to xterm's SGR encoding; empty for an event that is not used."""
    if found := _MOUSE_REPORT.fullmatch(report):
        button, column, line = map(int, found.groups()[1:])
        if not found[1]:  # urxvt's encoding
            button -= 32
    elif report.startswith("\x1b[M"):
        # A byte that is no UTF-8 arrives as a surrogate.
        button, column, line = (ord(sign) % 0xDC00 - 32 for sign in report[3:])
    else:
        return ""
    counts = (
        button in (_LEFT_BUTTON, _HOVER, _WHEEL_UP, _WHEEL_DOWN)
        and 0 < min(column, line) <= max(column, line) < 2000
    )
    return f"\x1b[<{button};{column};{line}M" if counts else ""
