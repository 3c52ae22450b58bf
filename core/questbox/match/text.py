"""Reading text and TOML as people and their editors really save them."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import tomli

from questbox.engine.errors import FileError, UsageError
from questbox.engine.events import Json
from questbox.engine.limits import MAX_FILE_BYTES, MAX_NESTING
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
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|(#)[^\n]*+"
)
_STRAIGHT = str.maketrans("“”„‟‘’\u00a0\u2009\u202f\u3000", '""""\'\'    ', "\u200b\ufeff")


class TomlFile(NamedTuple):
    data: Json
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
    known = wide_encoding(raw)
    for encoding in [known] if known else ["utf-8", "cp1252"]:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    raise UsageError("It is not text. Save it as UTF-8.")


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
        # Only text that fails as it stands is straightened: curly quotes in a song are the singer's own.
        straight = text.translate(_STRAIGHT)
        if straight == text:
            raise
        return _parse(straight, raw)


def _parse(text: str, raw: bytes) -> TomlFile:
    commented = False

    def blank(found: re.Match[str]) -> str:
        nonlocal commented
        commented = commented or found.group(1) is not None
        return "s" + "\n" * found.group().count("\n")

    _check_nesting(re.sub(_STRING_OR_COMMENT, blank, text, flags=re.DOTALL))
    try:
        return TomlFile(tomli.loads(text), raw, commented)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()
        where = f"line {error.lineno}, column {error.colno}"
        raise UsageError(f"{where}: not valid TOML ({harmless(error.msg[:200])}): {quoted(line)}.") from error
    except (ValueError, RecursionError) as error:
        raise UsageError("Not valid TOML: a number is too long, or tables nest too deeply.") from error


def _check_nesting(bare: str) -> None:
    """Refuse deep brackets and long dotted keys before the parser spends time on them."""
    depth = dots = 0
    for found in re.finditer(r"[][{}.]|(?<=[^\n,=])[\n,=]", bare):
        sign = found.group()
        depth += (sign in "[{") - (sign in "]}")
        dots = dots + 1 if sign == "." else 0
        if max(depth, dots) > MAX_NESTING:
            line = bare.count("\n", 0, found.start()) + 1
            raise UsageError(f"line {line}: tables and lists may nest {MAX_NESTING} deep at most.")
