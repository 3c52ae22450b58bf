"""Reading text and TOML as people and their editors really save them."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import tomli

from questbox.engine.errors import FileError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES, MAX_NESTING
from questbox.engine.section import TomlData
from questbox.engine.words import harmless, quoted

# UTF-32's marks come first, since one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# A string of any of TOML's four kinds, or a comment. An unclosed string matches too, which keeps the scan linear.
# Groups are atomic, (?>...), because Python 3.11.2 matches a possessive group, (...)*+, wrongly.
_STRING_OR_COMMENT = (
    r'"""(?>(?:[^"\\]++|\\.?|"(?!""))*)"{0,5}'
    r"|'''(?>(?:[^']++|'(?!''))*)'{0,5}"
    r'|"(?>(?:[^"\\\n]++|\\.)*)"?'
    r"|'[^'\n]*+'?"
    r"|(#)[^\n]*+"
)
# A string that a word processor has put in curly quotes. An apostrophe inside a word does not close it.
_CURLY_STRING = (
    r'[“”„](?P<double>(?>(?:[^“”"\\\n]++|\\.)*))[“”"]?'
    r"|[‘’‚](?P<single>(?>(?:[^‘’'\n]++|’(?=\w))*))[‘’']?"
)
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_UNSEEN = "\u200b\u200e\u200f\ufeff"
_STRAIGHT = str.maketrans("“”„‘’‚" + _SPACES, '"""' + "'''" + " " * len(_SPACES), _UNSEEN)
_LONGEST_WORD = 100  # outside quotes: a key or a number


class TomlFile(NamedTuple):
    data: TomlData
    raw: bytes
    commented: bool


def wide_encoding(raw: bytes) -> str | None:
    """The encoding that a mark, or the zeros of UTF-16, give away."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    if len(raw) > 1 and (raw[0] == 0) != (raw[1] == 0):
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return None


def decode(raw: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252; a UsageError otherwise."""
    if len(raw) > MAX_FILE_BYTES:
        raise UsageError(f"It is larger than {MAX_FILE_BYTES // 2**20} MiB, the most that questbox reads.")
    encoding = wide_encoding(raw) or "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8-sig":
            raise UsageError(f"byte {error.start + 1:,}: this is not text. Save it as UTF-8.") from error
        # Line by line, so that one line from an old editor does not garble the accents of all the others.
        lines = raw.removeprefix(codecs.BOM_UTF8).splitlines()
        text = "\n".join(_decode_line(line, number) for number, line in enumerate(lines, 1))
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def _decode_line(line: bytes, number: int) -> str:
    if b"\0" not in line:
        for encoding in ("utf-8", "cp1252"):
            with suppress(UnicodeDecodeError):
                return line.decode(encoding)
    raise UsageError(f"line {number}: this is not text, or is in another encoding. Save it as UTF-8.")


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Report whatever is wrong with the values read inside as a fault of this file."""
    try:
        yield
    except UsageError as error:
        raise FileError(f"{harmless(path)}: {error.message}", error.rule) from error


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot read {harmless(path)}: {reason(error)}.") from error


def reason(error: Exception) -> str:
    """The system's words for a failure, without its number and file name."""
    text = getattr(error, "strerror", None) or str(error)
    return harmless(text[:1].lower() + text[1:])


def read_toml(path: str) -> TomlFile:
    raw = read_bytes(path)
    with blaming(path):
        return parse_toml(raw)


def parse_toml(raw: bytes) -> TomlFile:
    text = decode(raw)
    try:
        return _parse(text, raw)
    except UsageError:
        straight = text.translate(_STRAIGHT)
        if straight == text:
            raise
    # Change no more than is needed: curly quotes inside a song are the singer's own.
    with suppress(UsageError):
        return _parse(_straighten_outside_strings(text), raw)
    return _parse(straight, raw)


def _straighten_outside_strings(text: str) -> str:
    def straighten(found: re.Match[str]) -> str:
        if found["double"] is not None:
            return f'"{found["double"]}"' if found.end("double") < found.end() else found.group()
        if found["single"] is not None:
            return f"'{found['single']}'" if found.end("single") < found.end() else found.group()
        return found.group().translate(_STRAIGHT) if found["space"] else found.group()

    pattern = f"{_STRING_OR_COMMENT}|{_CURLY_STRING}|(?P<space>[{_SPACES}{_UNSEEN}]++)"
    return re.sub(pattern, straighten, text, flags=re.DOTALL)


def _parse(text: str, raw: bytes) -> TomlFile:
    commented = False

    def blank(found: re.Match[str]) -> str:
        nonlocal commented
        commented = commented or found.group(1) is not None
        return "s" + "\n" * found.group().count("\n")

    _check_limits(re.sub(_STRING_OR_COMMENT, blank, text, flags=re.DOTALL))
    try:
        return TomlFile(tomli.loads(text), raw, commented)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()
        where = f"line {error.lineno}, column {error.colno}"
        raise UsageError(f"{where}: not valid TOML ({harmless(error.msg[:200])}): {quoted(line)}.") from error


def _check_limits(bare: str) -> None:
    """Refuse long numbers, deep brackets and long dotted keys, on which the parser would stall or crash."""

    def refuse(found: re.Match[str], problem: str) -> UsageError:
        line = bare.count("\n", 0, found.start()) + 1
        return UsageError(f"line {line}: {problem} at most.")

    if word := re.search(rf"(?<!\w)\w{{{_LONGEST_WORD + 1}}}", bare):
        raise refuse(word, f"a number or a bare key may have {_LONGEST_WORD} characters")
    depth = dots = 0
    for found in re.finditer(r"[][{}.]|(?<=[^\n,=])[\n,=]", bare):
        sign = found.group()
        depth += (sign in "[{") - (sign in "]}")
        dots = dots + 1 if sign == "." else 0
        if max(depth, dots) > MAX_NESTING:
            raise refuse(found, f"tables and lists may nest {MAX_NESTING} deep")


def shell_word(path: str) -> str:
    """A path as one would type it in a command."""
    path = f"./{path}" if path.startswith("-") else path
    if all(c.isalnum() or c in "._-/~:" or c == os.sep for c in path):
        return path
    if sys.platform == "win32":  # pragma: no cover
        return f'"{path}"'
    from shlex import quote

    home = "~/" if path.startswith("~/") else ""  # the shell must still expand this
    return home + quote(path.removeprefix(home))
