"""Comparing a step's checks with the JSON documents."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from questbox.engine.section import TomlData
from questbox.engine.words import find, fold, nearest

NULL = "null"  # TOML has none
_PLAYERS_ONLY = ("moves", "forms", "meanings", "player")  # the keys of `legal`

Document = Mapping[str, object]
Keys = tuple[str, ...]


class Missing(NamedTuple):
    """Stands for the value at a path that does not exist."""

    hint: str = ""
    mistaken: bool = False  # the path could not have led anywhere, so its absence proves nothing
    key: str = ""  # that its table lacks


class Mismatch(NamedTuple):
    keys: Keys  # where the check stands in its step
    path: str
    expected: str
    actual: str
    difference: tuple[str, ...] = ()  # between two tables or arrays, item by item


class Leaf(NamedTuple):
    """A value in nested tables, and the keys that lead to it as they were written."""

    keys: Keys
    value: object

    @property
    def path(self) -> str:
        return ".".join(self.keys)


def leaves(table: TomlData, keys: Keys = ()) -> Iterator[Leaf]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, (*keys, key))
        else:
            yield Leaf((*keys, key), value)


def look_up(document: object, path: str) -> object:
    """The value at a dotted path, or Missing."""
    steps = path.split(".")
    for depth, key in enumerate(steps, 1):
        if isinstance(document, dict):
            keys = list(document)
            if find(key, keys) < 0:
                return _missing(key, document, is_last=depth == len(steps))
            document = document[keys[find(key, keys)]]
        elif isinstance(document, list) and key in map(str, range(len(document))):
            document = document[int(key)]
        elif isinstance(document, list) and not key.isdecimal():
            return Missing("an array's items go by number, from 0", mistaken=True)
        else:
            return Missing(mistaken=not (document is None or isinstance(document, list)))
    return document


def _missing(key: str, table: Document, is_last: bool) -> Missing:
    view = table.get("view")  # only the whole document has one
    if isinstance(view, dict) and fold(key) in _PLAYERS_ONLY:
        return Missing("it needs `as`, with a player's name", mistaken=True)
    inside = isinstance(view, dict) and find(key, list(view)) >= 0
    near = f"view.{key}" if inside else nearest(key, list(table))
    return Missing(f"did you mean '{near}'?" if near else "", view is not None or not is_last, key)


def check_expect(expect: TomlData, document: Document) -> Iterator[Mismatch]:
    """Each leaf must match. A table may hold more than is named."""
    for leaf in leaves(expect):
        yield from _compare(("expect", *leaf.keys), leaf.path, leaf.value, document)


def check_exactly(exactly: TomlData, document: Document) -> Iterator[Mismatch]:
    """Each key is a path, whose value must match whole."""
    for path, wanted in exactly.items():
        for mismatch in _compare(("exactly", path), path, wanted, document):
            unquoted = isinstance(wanted, dict) and len(wanted) == 1 and fold(path) in ("view", "scores")
            if unquoted:
                advice = 'for one value, quote its whole path: exactly = { "view.a.b" = ... }'
                yield mismatch._replace(difference=(advice, *mismatch.difference))
            else:
                yield mismatch


def check_absent(paths: list[str], document: Document, known: Callable[[], object]) -> Iterator[Mismatch]:
    """A missing key must be a word that the game uses somewhere in `known()`, or a slip would pass for ever."""
    for path in paths:
        actual = look_up(document, path)
        if isinstance(actual, Missing) and actual.key and not actual.mistaken and ".data." not in fold(path):
            words = re.findall(r'"([^"]*)"', json.dumps(known(), ensure_ascii=False, default=str))
            if find(actual.key, words) < 0:
                actual = Missing(actual.hint or f"the game knows no '{actual.key}'", mistaken=True)
        if actual is not None and (not isinstance(actual, Missing) or actual.mistaken):
            wanted = "nothing, in a place that exists" if isinstance(actual, Missing) else "nothing"
            yield Mismatch(("absent",), path, wanted, shown(actual))


def check_contains(contains: TomlData, document: Document) -> Iterator[Mismatch]:
    """Each wanted item must be in the array, or each wanted phrase in the text."""
    for leaf in leaves(contains):
        actual = look_up(document, leaf.path)
        wanted_items = leaf.value if isinstance(leaf.value, list) else [leaf.value]
        for number, wanted in enumerate(wanted_items, 1):
            if isinstance(actual, str) and isinstance(wanted, str) and fold(wanted) in fold(actual):
                continue
            misses = [_misses(wanted, item) for item in actual] if isinstance(actual, list) else []
            times = wanted_items[:number].count(wanted)  # what is named twice must be there twice
            if not isinstance(actual, list | str | Missing):
                yield Mismatch(("contains", *leaf.keys), leaf.path, "an array or a text", shown(actual))
            elif misses.count([]) < times:
                closest = _closest(misses) if misses and isinstance(wanted, dict) else ()
                expected = f"to contain {shown(wanted)}"
                if times > 1:
                    expected += f", {times} times"
                yield Mismatch(("contains", *leaf.keys), leaf.path, expected, shown(actual), closest)


def check_secret(paths: list[str], document: Document, whole: Document) -> Iterator[Mismatch]:
    """A path is not secret if the viewer's document has it, or the referee's does not."""
    for path in paths:
        known, seen = look_up(whole, path), look_up(document, path)
        if _absent(known):
            actual = shown(known if _absent(seen) else Missing("only the player has it"))
            yield Mismatch(("secret",), path, "a value that the referee sees", actual)
        elif not _absent(seen):
            yield Mismatch(("secret",), path, "a secret", shown(seen))


def shown(value: object) -> str:
    if isinstance(value, Missing):
        return "no such path" + (f" ({value.hint})" if value.hint else "")
    return json.dumps(value, ensure_ascii=False, default=str)


def _absent(value: object) -> bool:
    return value is None or isinstance(value, Missing)


def _compare(keys: Keys, path: str, wanted: object, document: Document) -> Iterator[Mismatch]:
    actual = look_up(document, path)
    if difference := tuple(_differences(wanted, actual, path)):
        alike = isinstance(wanted, dict | list) and type(wanted) is type(actual)
        yield Mismatch(keys, path, shown(wanted), shown(actual), difference if alike else ())


def _misses(wanted: object, item: object) -> list[str]:
    """How an item falls short of what `contains` wants. A table may hold more than is named."""
    if not isinstance(wanted, dict):
        return list(_differences(wanted, item, ""))
    return [
        line
        for leaf in leaves(wanted)
        for line in _differences(leaf.value, look_up(item, leaf.path), leaf.path)
    ]


def _closest(misses: list[list[str]]) -> tuple[str, ...]:
    number = min(range(len(misses)), key=lambda item: len(misses[item]))
    return tuple(f"item {number} comes closest: {line}" for line in misses[number])


def _differences(wanted: object, actual: object, path: str) -> Iterator[str]:
    if isinstance(wanted, list) and type(actual) is list:
        wanted, actual = dict(enumerate(wanted)), dict(enumerate(actual))
    if isinstance(wanted, dict) and isinstance(actual, dict):
        others = {fold(str(key)): (key, value) for key, value in actual.items()}
        for key, value in wanted.items():
            if found := others.pop(fold(str(key)), None):
                yield from _differences(value, found[1], f"{path}.{key}")
            else:
                yield f"{path}.{key} is missing"
        yield from (f"{path}.{key} = {shown(value)} was not expected" for key, value in others.values())
    elif not _same(wanted, actual):
        yield f"{path} is {'missing' if isinstance(actual, Missing) else shown(actual)}, not {shown(wanted)}"


def _same(wanted: object, actual: object) -> bool:
    """Equal, type for type (true is not 1); only letter case is forgiven."""
    if isinstance(wanted, str):
        text = NULL if actual is None else actual
        return isinstance(text, str) and fold(wanted) == fold(text)
    return type(wanted) is type(actual) and wanted == actual
