"""Comparing what a step expects with the JSON documents."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from questbox.engine.section import TomlData
from questbox.engine.words import find, fold, nearest

NULL = "null"  # TOML has none


class Missing(NamedTuple):
    """Stands for the value at a path that does not exist."""

    near: str | None


class Mismatch(NamedTuple):
    path: str
    expected: str
    actual: str


def look_up(document: object, path: list[str]) -> object:
    for key in path:
        if isinstance(document, dict):
            keys = list(document)
            if find(key, keys) < 0:
                inside = find(key, list(document.get("view") or ())) >= 0
                return Missing(f"view.{key}" if inside else nearest(key, keys))
            document = document[keys[find(key, keys)]]
        elif isinstance(document, list) and key in map(str, range(len(document))):
            document = document[int(key)]
        else:
            return Missing(None)
    return document


def mismatches(expect: TomlData, document: Mapping[str, object]) -> list[Mismatch]:
    found = []
    for path, wanted in _leaves(expect, []):
        actual = look_up(document, path)
        if not _same(wanted, actual):
            found.append(Mismatch(".".join(path), shown(wanted), shown(actual)))
    return found


def leaks(paths: list[str], document: Mapping[str, object], whole: Mapping[str, object]) -> list[Mismatch]:
    """The paths that are not secret: the viewer's document has them, or the referee's does not."""
    found = []
    for path in paths:
        known, seen = look_up(whole, path.split(".")), look_up(document, path.split("."))
        if _absent(known):
            found.append(Mismatch(path, "a value that the referee sees", shown(known)))
        elif not _absent(seen):
            found.append(Mismatch(path, "a secret", shown(seen)))
    return found


def shown(value: object) -> str:
    if isinstance(value, Missing):
        return "no such path" + (f" (did you mean '{value.near}'?)" if value.near else "")
    return json.dumps(value, ensure_ascii=False, default=str)


def _absent(value: object) -> bool:
    return value is None or isinstance(value, Missing)


def _leaves(table: TomlData, path: list[str]) -> Iterator[tuple[list[str], object]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _leaves(value, path + key.split("."))
        else:
            yield path + key.split("."), value


def _same(wanted: object, actual: object) -> bool:
    """Equal, type for type (true is not 1); only letter case is forgiven."""
    if isinstance(wanted, str):
        return (
            fold(wanted) == NULL
            if actual is None
            else isinstance(actual, str) and fold(wanted) == fold(actual)
        )
    if isinstance(wanted, list):
        return type(actual) is list and len(wanted) == len(actual) and all(map(_same, wanted, actual))
    if isinstance(wanted, dict):
        return (
            isinstance(actual, dict)
            and len(wanted) == len(actual)
            and all(_same(value, look_up(actual, [key])) for key, value in wanted.items())
        )
    return type(wanted) is type(actual) and wanted == actual
