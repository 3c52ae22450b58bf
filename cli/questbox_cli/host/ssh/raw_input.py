"""A guest's raw bytes, as the event loop gets them: checking their limits, and editing lines without a prompt."""

import codecs
import re
from collections.abc import Callable

from questbox_cli.host.ssh import limits

# The oldest mouse reports are ESC [ M and three bytes, which some terminals send as UTF-8.
_OLD_MOUSE_VALUE = rb"(?:[\xc2-\xdf][\x80-\xbf]|[^\r\n\x1b])"
_KEY_CODE = re.compile(rb"\x1b(?:\[M%s{3}|\[[0-?]{0,20}[@-LN-~]|\[[0-?]{1,20}M|O.)" % _OLD_MOUSE_VALUE)
_UNFINISHED_CODE = re.compile(rb"\x1b(?:\[M%s{0,2}|\[[0-?]{0,20}|O)?\Z" % _OLD_MOUSE_VALUE)


class _CodeFilter:
    """Takes the codes of special keys and of the mouse out of a stream, however it is cut into packets."""

    def __init__(self) -> None:
        self._held = b""

    def text_in(self, data: bytes) -> bytes:
        data = self._held + data
        unfinished = _UNFINISHED_CODE.search(data)
        end = len(data) if unfinished is None else unfinished.start()
        self._held = data[end:]
        return _KEY_CODE.sub(b"", data[:end])


class InputGauge:
    """Checks a prompt's input against the limits. Mouse and key codes count only while they are unread."""

    def __init__(self) -> None:
        self._filter = _CodeFilter()
        self._total = self._line = 0

    def complaint(self, data: bytes, unread: int) -> str:
        """Count these bytes, and return the limit that the input has passed, in words; "" if none."""
        text = self._filter.text_in(data)
        self._total += len(text)
        lengths = [len(line) for line in re.split(rb"[\r\n]", text)]
        lengths[0] += self._line
        self._line = lengths[-1]
        if max(lengths) > limits.MAX_LINE_BYTES:
            return f"That line is too long: the limit is {limits.MAX_LINE_BYTES:,} bytes."
        if max(self._total, unread) > limits.MAX_INPUT_BYTES:
            return "That is too much input for one visit."
        return ""


class LineEditor:
    """Echo, Backspace, Ctrl-C and Ctrl-D, for a terminal that is read line by line. `ssh` has turned its own off."""

    def __init__(self, echo: Callable[[bytes], None]) -> None:
        self.ended = self.interrupted = False
        self._echo = echo
        self._filter = _CodeFilter()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._line = self._last = ""

    def feed(self, data: bytes) -> bytes:
        """The lines that these keys complete."""
        lines, echo = "", ""
        for key in self._decoder.decode(self._filter.text_in(data)):
            if key == "\x03":
                self.ended = self.interrupted = True
            elif self.ended or (key == "\x04" and not self._line):
                self.ended = True
            elif key == "\r" or (key == "\n" and self._last != "\r"):
                lines, self._line, echo = f"{lines}{self._line}\n", "", echo + "\n"
            elif key in "\b\x7f" and self._line:
                self._line, echo = self._line[:-1], echo + "\b \b"
            elif key.isprintable():
                self._line, echo = self._line + key, echo + key
            self._last = key
        self._echo(echo.encode())
        return lines.encode()
