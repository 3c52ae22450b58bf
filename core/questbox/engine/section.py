"""Typed reading of a TOML table, forgiving about spelling and strict about meaning."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_ITEMS, MAX_NESTING, MAX_NUMBER, MAX_SEED, MAX_TEXT
from questbox.engine.words import find, fold, is_harmless, nearest, quoted, tidy, unknown

TomlData = dict[str, Any]  # a table as the TOML reader gives it, not yet checked

ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE = r"[+-]?[0-9]{1,20}"


def as_meant(value: Any) -> Any:
    """A number in any spelling that an edition file allows, such as "03" or "II", as an int. Other values stay."""
    if isinstance(value, float) or (isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]+\s*", value)):
        return int(value)
    return ROMAN.index(fold(value)) + 1 if isinstance(value, str) and fold(value) in ROMAN else value


def plain(value: Any, depth: int = 0) -> Any:
    """A copy of a program's data, with Python's own numbers and lists in place of NumPy's and of tuples."""
    if depth > MAX_NESTING:
        raise UsageError(f"Tables and lists may be nested {MAX_NESTING} deep at most.")
    value = _native(value)
    if isinstance(value, Mapping):
        return {_native(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, depth + 1) for item in value]
    return value


def _native(value: Any) -> Any:
    """NumPy's scalars and arrays both have `tolist`."""
    return value.tolist() if hasattr(value, "tolist") else value


class Section:
    """One TOML table, with a getter for each type: `Section({"Level": "II"}).number("level")` is 2.

    A getter without a default makes its key required. Every error is a UsageError that names the key's path.
    `finish` refuses the keys that nobody asked for, here and in every table read from this one.
    """

    def __init__(self, data: object, path: str = "") -> None:
        self.path = path
        if not isinstance(data, dict):
            raise UsageError(f"{path}: expected a table, such as {{ key = value }}, not {quoted(data)}.")
        self._check_size("", len(data))
        self._values: dict[str, Any] = {}
        for key, value in data.items():
            folded = fold(str(key))
            if len(folded) > MAX_TEXT:
                raise self.error(folded, f"a key may have {MAX_TEXT:,} characters at most.")
            if folded in self._values:
                raise self.error(folded, "this key is given twice.")
            self._values[folded] = _native(value)
        self._asked: dict[str, None] = {}
        self._children: list[Section] = []

    def error(self, key: str, problem: str) -> UsageError:
        """An error about one key (or, with "", the whole table), for the caller to raise."""
        place = self._path_to(key)
        return UsageError(f"{place}: {problem}" if place else problem)

    def present(self) -> list[str]:
        """The keys that are there, folded, in the file's order."""
        return list(self._values)

    def has(self, key: str) -> bool:
        """Whether the key is there. Once it has been asked for, `finish` accepts it."""
        self._asked[key] = None
        return key in self._values

    def raw(self, key: str, default: Any = None) -> Any:
        """A key's value, unchecked."""
        if self.has(key):
            return self._values[key]
        if default is None:
            near = nearest(key, (other for other in self._values if other not in self._asked))
            raise self.error(
                key, "this key is missing." + (f" Is {quoted(near)} a misspelling of it?" if near else "")
            )
        return default

    def number(self, key: str, default: int | None = None, low: int = 0, high: int = MAX_NUMBER) -> int:
        """A whole number from `low` to `high`."""
        return self._number(key, self.raw(key, default), low, high)

    def flag(self, key: str, default: bool = False) -> bool:
        """True or false. The words "yes" and "no" will do too."""
        value = self.raw(key, default)
        if isinstance(value, str):
            value = TRUTHS.get(fold(value), value)
        if not isinstance(value, bool):
            raise self.error(key, f"expected true or false, not {quoted(value)}.")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        """One line of text, with its white space tidied."""
        return self._text(key, self.raw(key, default))

    def choice(
        self, key: str, choices: Sequence[str], default: int | None = None, what: str = "value"
    ) -> int:
        """The index of the value among `choices`."""
        if default is not None and not self.has(key):
            return default
        return self._choice(key, self.text(key), choices, what)

    def numbers(self, key: str, low: int = 0, high: int = MAX_NUMBER) -> list[int]:
        """A list of numbers; empty if the key is absent, as for all lists."""
        return [self._number(key, item, low, high) for item in self._list(key)]

    def texts(self, key: str) -> list[str]:
        """A list of texts. One text with commas in it is read as a list."""
        return [self._text(key, item) for item in self._list(key)]

    def choices(self, key: str, choices: Sequence[str], what: str = "value") -> list[int]:
        """The index among `choices` of each word in a list."""
        return [self._choice(key, item, choices, what) for item in self.texts(key)]

    def section(self, key: str) -> "Section":
        """A table inside this one; empty if the key is absent."""
        return self._child(self.raw(key, {}), self._path_to(key))

    def sections(self, key: str) -> list["Section"]:
        """A list of tables, as `[[key]]` makes."""
        return [self._child(item, f"{self._path_to(key)}[{n}]") for n, item in enumerate(self.items(key), 1)]

    def items(self, key: str) -> list[Any]:
        """A list of tables, unread."""
        items = self.raw(key, [])
        if not isinstance(items, list):
            raise self.error(key, f"expected a list of tables, as [[{key}]] makes.")
        self._check_size(key, len(items))
        return items

    def allow(self, *keys: str) -> None:
        """Let `finish` pass these keys, unread."""
        self._asked.update(dict.fromkeys(keys))

    def finish(self) -> None:
        """Refuse any key that nobody asked for, here and in every table read from this one."""
        for key in self._values:
            if key not in self._asked:
                raise self.error("", unknown("key", key, self._asked))
        for child in self._children:
            child.finish()

    def _path_to(self, key: str) -> str:
        name = quoted(key)[1:-1]
        return f"{self.path}.{name}" if self.path and name else self.path or name

    def _child(self, data: object, path: str) -> "Section":
        self._children.append(Section(data, path))
        return self._children[-1]

    def _list(self, key: str) -> list[Any]:
        value = self.raw(key, [])
        if isinstance(value, str):
            items = [item for item in value.split(",") if item.strip()]
        else:
            items = [_native(item) for item in value] if isinstance(value, list | tuple) else [value]
        self._check_size(key, len(items))
        return items

    def _check_size(self, key: str, size: int) -> None:
        if size > MAX_ITEMS:
            raise self.error(key, f"a list or table may have {MAX_ITEMS:,} entries at most.")

    def _number(self, key: str, value: object, low: int, high: int) -> int:
        if isinstance(value, str) and re.fullmatch(_WHOLE, tidy(value)):
            value = int(tidy(value))
        elif isinstance(value, str) and fold(value) in ROMAN and high <= len(ROMAN):
            value = ROMAN.index(fold(value)) + 1
        elif isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise self.error(key, f"expected a whole number from {low:,} to {high:,}, not {quoted(value)}.")
        return value

    def _text(self, key: str, value: object) -> str:
        if isinstance(value, bool) or not (
            isinstance(value, str) or (isinstance(value, int) and abs(value) <= MAX_SEED)
        ):
            raise self.error(key, f"expected text, not {quoted(value)}.")
        text = tidy(str(value))
        if len(text) > MAX_TEXT or not is_harmless(text):
            raise self.error(key, f"text may have {MAX_TEXT:,} characters at most, and no control codes.")
        return text

    def _choice(self, key: str, word: str, choices: Sequence[str], what: str) -> int:
        index = find(word, choices)
        if index < 0:
            raise self.error(key, unknown(what, word, choices))
        return index


class Components(Section):
    """An edition's components. `pieces` are those that come as code, from this edition and all before it.

    A Config may add to `warnings` and call `unused`, for whoever starts a game with components of their own.
    """

    def __init__(self, data: object, pieces: list[object], has_added_actions: bool = False) -> None:
        super().__init__(data, "components")
        self.has_added_actions = has_added_actions  # whether another package's code takes part in the moves
        self.pieces = pieces
        self.unused_paths: dict[str, str] = {}  # those with no effect in this game, each with the reason
        self.warnings: list[str] = []

    def unused(self, paths: Sequence[str], since: str) -> None:
        """Note that these components have no effect in this game, so that tweaking one gives a warning.

        `since` completes "The tweak has no effect, since ...".
        """
        for path in paths:
            self.unused_paths.setdefault(path, since)
