"""Reading text and TOML as people and their editors really save them."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import tomli

from questbox.decoding import decode
from questbox.engine.errors import FileError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_TABLES, MAX_VALUES
from questbox.engine.section import TomlData
from questbox.engine.words import fold, harmless, quoted
from questbox.storage.busy import retry_while_busy
from questbox.storage.toml_strings import STRING_OR_COMMENT, without_escapes

_USUAL_BYTES = 2**16
_LONGEST_WORD = 100  # outside quotes: a key or a number


class TomlFile(NamedTuple):
    data: TomlData
    raw: bytes
    text: str = ""  # as it was parsed
    commented: bool = False


class _LineError(UsageError):
    """A fault on one line, which straight quotes might mend."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Turn a UsageError in this block into a FileError that names the file."""
    try:
        yield
    except UsageError as error:
        raise FileError(f"{harmless(path)}: {error.message}", error.rule) from error


def read_bytes(path: str) -> bytes:
    try:
        with retry_while_busy(lambda: open(path, "rb")) as file:
            start = file.read(_USUAL_BYTES)  # a read takes memory for all that it asks for
            return start if len(start) < _USUAL_BYTES else start + file.read(MAX_FILE_BYTES + 1 - len(start))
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


def holds_a_game(path: str) -> bool:
    """Whether this is a save or a scenario, whatever its name."""
    with suppress(FileError):
        return os.path.isfile(path) and "game" in map(fold, read_toml(path).data)
    return False


def parse_toml(raw: bytes) -> TomlFile:
    """Parse a file. If that fails, straighten curly quotes: as few as will do, since a string may hold its own."""
    text = decode(raw)
    errors: list[_LineError] = []
    for spelling in _spellings(text):
        try:
            return _parse(spelling, raw)
        except _LineError as error:
            errors.append(error)
    # The attempt that got furthest met the real fault. The others failed on a curly quote.
    furthest = max(errors, key=lambda error: error.line)
    line = text.split("\n", furthest.line)[furthest.line - 1].strip()
    raise UsageError(f"{furthest.message}: {quoted(line)}.")


def _spellings(text: str) -> Iterator[str]:
    yield text
    from questbox.storage.curly_quotes import straightened  # only a file that does not parse needs it

    yield from straightened(text)


def comments_in(text: str) -> list[str]:
    found = re.finditer(STRING_OR_COMMENT, without_escapes(text), re.DOTALL)
    return [text[each.start() : each.end()].rstrip() for each in found if each.group(1)]


def masked(text: str) -> str:
    """The text, as long as it was, with `s` for each character of a string and `#` for each of a comment."""

    def mask(found: re.Match[str]) -> str:
        return (found.group(1) or "s") * len(found.group())

    return re.sub(STRING_OR_COMMENT, mask, without_escapes(text), flags=re.DOTALL)


def _parse(text: str, raw: bytes) -> TomlFile:
    commented = False

    def blank(found: re.Match[str]) -> str:
        nonlocal commented
        commented = commented or found.group(1) is not None
        return "s" + "\n" * found.group().count("\n")

    bare, strings = re.subn(
        STRING_OR_COMMENT, blank, without_escapes(text), count=MAX_VALUES + 1, flags=re.DOTALL
    )
    _check_size(bare, strings)
    _check_nesting(bare)
    try:
        return TomlFile(tomli.loads(text), raw, text, commented)
    except tomli.TOMLDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _LineError(f"{where}: not valid TOML ({harmless(error.msg[:200])})", error.lineno) from error


def _check_size(bare: str, strings: int) -> None:
    """Refuse, by counting signs, what the parser would take many seconds or a gigabyte to build."""
    if max(strings, bare.count(",") + bare.count("="), bare.count("\n")) > MAX_VALUES:
        raise UsageError(f"A file may have {MAX_VALUES:,} values, and as many lines, at most.")
    if sum(map(bare.count, "[{.")) > MAX_TABLES:
        raise UsageError(f"A file may have {MAX_TABLES:,} tables, lists and parts of dotted keys at most.")


def _check_nesting(bare: str) -> None:
    """Refuse long numbers, deep brackets and long dotted keys, on which the parser would stall or crash."""

    def refuse(found: re.Match[str], problem: str) -> _LineError:
        line = bare.count("\n", 0, found.start()) + 1
        return _LineError(f"line {line}: {problem} at most", line)

    if word := re.search(rf"(?<!\w)\w{{{_LONGEST_WORD + 1}}}", bare):
        raise refuse(word, f"a number or a bare key may have {_LONGEST_WORD} characters")
    depth = dots = 0
    for found in re.finditer(r"[][{}.]|(?<=[^\n,=])[\n,=]", bare):
        sign = found.group()
        if sign in "[{":
            depth += 1
        elif sign in "]}":
            depth -= 1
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
