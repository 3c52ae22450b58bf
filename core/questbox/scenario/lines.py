"""The line on which a key stands in a TOML file. The parser keeps no places, so it is asked about prefixes."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from questbox.decoding import decode
from questbox.engine.errors import UsageError
from questbox.storage.reading import parse_toml

_MAY_BEGIN_STATEMENT = re.compile(r"\s*(\[|[^#=]+=)")


class LineFinder:
    def __init__(self, raw: bytes) -> None:
        self._lines = decode(raw).split("\n")
        starts = [at for at, line in enumerate(self._lines) if at and _MAY_BEGIN_STATEMENT.match(line)]
        self._cuts = [0, *starts, len(self._lines)]
        self._parsed: dict[int, object] = {0: {}}

    def line_of(self, *keys: str | int) -> int:
        """The first line, from 1, of the statement that gives a value to this key."""
        after = bisect_left(range(len(self._cuts)), True, key=lambda cut: _has(self._prefix(cut)[1], keys))
        return self._prefix(max(after - 1, 0))[0] + 1

    def _prefix(self, cut: int) -> tuple[int, object]:
        """The length and the data of the longest prefix, up to this cut, that is TOML by itself."""
        for length in self._cuts[cut:0:-1]:
            if length not in self._parsed:
                try:
                    self._parsed[length] = parse_toml("\n".join(self._lines[:length]).encode()).data
                except UsageError:
                    self._parsed[length] = None
            if self._parsed[length] is not None:
                return length, self._parsed[length]
        return 0, {}


def _has(data: object, keys: Sequence[str | int]) -> bool:
    for key in keys:
        if isinstance(data, list):
            data = dict(enumerate(data))
        if not isinstance(data, dict):
            return False
        data = data.get(key, data.get(_folded_match(key, data)))
        if data is None:
            return False
    return True


def _folded_match(key: str | int, table: dict[object, object]) -> object:
    return next((other for other in table if str(other).casefold() == key), None)
