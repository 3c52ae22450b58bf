"""Where the keys, values, headings and comments stand in the text of a valid TOML file."""

import re
from typing import NamedTuple

import tomli

from questbox.storage.reading import masked
from questbox.storage.toml_values import Keys

IN_A_LIST = "[[]]"  # ends the path of a [[heading]]: the keys below it belong to an item of a list

_GAP = re.compile(r"[\s#]*")
_SCALAR = re.compile(r"[^\s,\]}#]+(?: +[^\s,\]}#]+)?")  # a date and its time may stand apart
_REST_OF_LINE = re.compile(r"[ \t]*#*(?=\n)")
_COMMENTS_THEN_BLANK = re.compile(r"(?:[ \t]*#+\n)+(?=[ \t]*\n|\Z)")


class TomlEntry(NamedTuple):
    """A `key = value`, an item of a list, or a [heading]. The numbers are offsets in the text."""

    path: Keys  # as spelled, from the top of the file or from the inline table around it
    start: int
    value_start: int
    value_end: int
    end: int  # after its comma, if it has one
    inner: list["TomlEntry"]  # the entries of a list or an inline table


class TomlTable(NamedTuple):
    """A heading and the entries below it. The top of the file has no heading."""

    path: Keys
    heading: TomlEntry | None
    entries: list[TomlEntry]


class Layout:
    """`mask` is as long as `text`, with `s` for each character of a string and `#` for each of a comment."""

    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.mask = masked(self.text)
        self.tables = [TomlTable((), None, [])]
        at = self._skip(0)
        while at < len(self.text):
            if self.mask[at] == "[":
                entry = self._heading(at)
                self.tables.append(TomlTable(entry.path, entry, []))
            else:
                entry = self._assignment(at, self.tables[-1].path)
                self.tables[-1].entries.append(entry)
            at = self._skip(entry.end)

    def value(self, entry: TomlEntry) -> object:
        return tomli.loads(f"value = {self.text[entry.value_start : entry.value_end]}")["value"]

    def has_comment(self, start: int, end: int) -> bool:
        return self.mask.find("#", start, end) >= 0

    def line_start(self, at: int) -> int:
        return self.mask.rfind("\n", 0, at) + 1

    def begins_line(self, at: int) -> bool:
        return not self.mask[self.line_start(at) : at].strip()

    def line_end(self, at: int) -> int | None:
        """Where the line ends, if no more than a comment follows on it."""
        rest = _REST_OF_LINE.match(self.mask, at)
        return rest.end() if rest else None

    def above(self, entry: TomlEntry) -> int:
        """Where the entry begins, with the comment lines right above it."""
        if not self.begins_line(entry.start):
            return entry.start
        at = self.line_start(entry.start)
        while at and self.mask[self.line_start(at - 1) : at].lstrip().startswith("#"):
            at = self.line_start(at - 1)
        return at

    def next_line(self, entry: TomlEntry) -> int:
        return self.mask.index("\n", entry.end) + 1

    def below(self, entry: TomlEntry) -> int:
        """The next line after the entry, and after comment lines that touch it but not the next one."""
        at = self.next_line(entry)
        comments = _COMMENTS_THEN_BLANK.match(self.mask, at)
        return comments.end() if comments else at

    def _skip(self, at: int) -> int:
        gap = _GAP.match(self.mask, at)
        return gap.end() if gap else at

    def _heading(self, start: int) -> TomlEntry:
        brackets = 2 if self.mask.startswith("[[", start) else 1
        close = self.mask.index("]", start)
        path = _keys(self.text[start + brackets : close])
        if brackets == 2:
            path += (IN_A_LIST,)
        end = close + brackets
        return TomlEntry(path, start, end, end, end, [])

    def _assignment(self, start: int, table: Keys) -> TomlEntry:
        equals = self.mask.index("=", start)
        return self._entry(table + _keys(self.text[start:equals]), start, self._skip(equals + 1))

    def _entry(self, path: Keys, start: int, value_start: int) -> TomlEntry:
        inner = []
        opening = self.mask[value_start]
        if opening in "[{":
            at = self._skip(value_start + 1)
            while self.mask[at] not in "]}":
                inner.append(self._assignment(at, ()) if opening == "{" else self._entry((), at, at))
                at = self._skip(inner[-1].end)
            value_end = at + 1
        elif scalar := _SCALAR.match(self.mask, value_start):
            value_end = scalar.end()
        else:
            raise ValueError("The text is not valid TOML.")
        after = self._skip(value_end)
        end = after + 1 if self.mask.startswith(",", after) else value_end
        return TomlEntry(path, start, value_start, value_end, end, inner)


def _keys(dotted: str) -> Keys:
    keys: Keys = ()
    table = tomli.loads(f"{dotted} = 0")
    while table:
        [(key, table)] = table.items()
        keys += (key,)
    return keys
