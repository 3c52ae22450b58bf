"""Changing an edition's components by their paths, such as `level[1].income`, and telling what differs."""

import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from typing import Any, TypedDict

import tomli

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_ITEMS, MAX_TEXT
from questbox.engine.section import TRUTHS, Section, TomlData, as_meant
from questbox.engine.words import fold, nearest, quoted

REMOVED = "none"  # the value that takes a key out
MAX_DEPTH = 12
_SWITCHES = TRUTHS | {"on": True, "1": True, "off": False, "0": False}

Group = TomlData | list[Any]


class ComponentChange(TypedDict):
    """One component that differs from the built-in edition."""

    path: str  # as --tweak takes it
    before: object  # null if it is new
    after: object  # null if it is taken out


def overlaid(base: TomlData, changes: TomlData) -> TomlData:
    """`base` with a partial file's changes. Tables merge; a list is replaced, unless a table names its entries."""
    result = deepcopy(base)
    _merge(result, changes, "")
    return result


def tweaked(base: TomlData, path: str, value: object) -> TomlData:
    """`base` with one value replaced. Text is read as a command line spells it."""
    *parents, last = steps = _steps(path)
    result = deepcopy(base)
    group: Any = result
    for depth, step in enumerate(parents):
        key = _key_in(group, step, ".".join(steps[:depth]))
        group = group.setdefault(key, {}) if isinstance(group, dict) else group[key]
        if not isinstance(group, dict | list):
            raise UsageError(f"{'.'.join(steps[: depth + 1])} is a single value, so it has no parts.")
    place = ".".join(parents)
    key = _key_in(group, last, place)
    old = _value_at(group, key)
    _put(group, key, _read_value(value, old) if isinstance(value, str) else deepcopy(value), place)
    return result


def is_component(base: TomlData, path: str) -> bool:
    """Whether a path begins at one of the components."""
    return re.split(r"[.\[]", fold(path))[0] in map(fold, base)


def is_within(base: TomlData, path: str, outer: str) -> bool:
    """Whether a path leads to `outer` or into it, however the two are spelled."""
    keys, outer_keys = _follow(base, path)[0], _follow(base, outer)[0]
    return keys[: len(outer_keys)] == outer_keys


def as_played(value: object) -> object:
    """Components in a normal form, for comparing them: "03" is 3, and case does not count."""
    if isinstance(value, dict):
        return {fold(key): as_played(each) for key, each in value.items()}
    if isinstance(value, list):
        return [as_played(each) for each in value]
    return as_meant(fold(value)) if isinstance(value, str) else value


def misspellings(base: object, changed: object, is_top: bool = True) -> Iterator[tuple[str, str]]:
    """Pairs of a new key and the existing key that it may be a misspelling of.

    Below the top only a table counts. A new value may be an optional key, and its reader refuses any other.
    """
    if isinstance(base, list) and isinstance(changed, list):
        for pair in zip(base, changed, strict=False):
            yield from misspellings(*pair, is_top=False)
    elif isinstance(base, dict) and isinstance(changed, dict):
        known = {fold(key): value for key, value in base.items()}
        for key, value in islice(changed.items(), MAX_ITEMS):
            if fold(key) in known:
                yield from misspellings(known[fold(key)], value, is_top=False)
            elif (is_top or isinstance(value, dict)) and (near := nearest(key, base)):
                yield key, near


def changes_from(built_in: TomlData, components: TomlData) -> list[ComponentChange]:
    return list(_differences(built_in, components, ""))


def describe(change: ComponentChange) -> str:
    """Such as "points.finish: 0, was 200"."""
    before, after = (_spelled(value) for value in (change["before"], change["after"]))
    if change["after"] is None:
        return f"{change['path']}: taken out"
    return f"{change['path']}: {after}, " + ("new" if change["before"] is None else f"was {before}")


def _spelled(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_spelled(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_spelled, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _differences(before: object, after: object, path: str) -> Iterator[ComponentChange]:
    if isinstance(before, dict) and isinstance(after, dict):
        old, new = ({fold(key): value for key, value in table.items()} for table in (before, after))
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif (
        isinstance(before, list)
        and isinstance(after, list)
        and len(before) == len(after)
        and all(isinstance(entry, dict) for entry in before)
    ):
        for number, pair in enumerate(zip(before, after, strict=True), 1):
            yield from _differences(*pair, f"{path}[{number}]")
    elif before != after:
        yield {"path": path, "before": before, "after": after}


def paths_in(components: TomlData, path: str) -> dict[str, str]:
    """Completions for the next step of a path, each with its value: "finish=" for a value, "gain." for a table."""
    group = _follow(components, path)[1] if path else components
    if not isinstance(group, dict | list):
        return {}
    paths = {}
    for name, value in group.items() if isinstance(group, dict) else enumerate(group, 1):
        deeper = isinstance(value, dict) or (isinstance(value, list) and value and isinstance(value[0], dict))
        paths[f"{name}{'.' if deeper else '='}"] = "" if deeper else f"now {_spelled(value)}"[:60]
    return paths


def count_values(data: object) -> int:
    return sum(map(count_values, data.values())) if isinstance(data, dict) else 1


def _steps(path: str) -> list[str]:
    steps = [fold(step) for step in re.sub(r"\[([^\]]*)\]", r".\1", path).split(".")]
    if not all(steps) or len(steps) > MAX_DEPTH:
        raise UsageError(f"A path is written as points.finish or level[1].income, not {quoted(path)}.")
    return steps


def _follow(base: TomlData, path: str) -> tuple[list[str | int], object]:
    """A path's keys as `base` spells them, and the value there. Steps that it lacks stay, and lead to None."""
    keys: list[str | int] = []
    value: Any = base
    for step in _steps(path):
        group = value if isinstance(value, dict | list) else {}
        try:
            key = _key_in(group, step, path)
        except UsageError:  # a tweak may yet add or name this entry
            group, key = {}, step
        keys.append(key)
        value = _value_at(group, key)
    return keys, value


def _merge(group: Any, changes: TomlData, place: str) -> None:
    Section(changes, place)  # refuses a key that is given twice
    # All keys are found first, since taking an entry out of a list renumbers the rest.
    keyed = [(_key_in(group, fold(step), place), value) for step, value in changes.items()]
    if isinstance(group, list):
        keyed.sort(key=lambda pair: -int(pair[0]))
    for key, value in keyed:
        old = _value_at(group, key)
        if isinstance(value, dict) and isinstance(old, dict | list):
            inner = f"{place}.{key}".lstrip(".") if isinstance(key, str) else f"{place}[{key + 1}]"
            _merge(old, value, inner)
        else:
            _put(group, key, deepcopy(value), place)


def _key_in(group: Group, step: str, place: str) -> str | int:
    """A table's key as it spells it, or a list's index: by its number from 1, or by the entry's name."""
    if isinstance(group, dict):
        return next((key for key in group if fold(key) == step), step)
    if re.fullmatch("[0-9]{1,6}", step) and 1 <= int(step) <= len(group):
        return int(step) - 1
    names = [fold(str(entry.get("name", ""))) if isinstance(entry, dict) else "" for entry in group]
    if step and step in names:
        return names.index(step)
    near = nearest(step, names)
    guess = f" Did you mean {quoted(near)}?" if near else ""
    raise UsageError(f"{place} is a list with the entries 1 to {len(group)}, and no {quoted(step)}.{guess}")


def _value_at(group: Any, key: str | int) -> Any:
    """None if a table lacks the key."""
    return group.get(key) if isinstance(group, dict) else group[key]


def _put(group: Any, key: str | int, value: object, place: str) -> None:
    if not (isinstance(value, str) and fold(value) == REMOVED):
        group[key] = value
    elif isinstance(group, dict) and key not in group:
        raise UsageError(f"{place or 'The edition'} has no {quoted(key)} to take out.")
    else:
        del group[key]


def _read_value(text: str, old: object) -> object:
    """TOML, or else a bare word. In place of a list, a+b or a,b will do."""
    if len(text) > MAX_TEXT:
        raise UsageError(f"A value may have {MAX_TEXT:,} characters at most.")
    if isinstance(old, list) and not text.lstrip().startswith("[") and fold(text) != REMOVED:
        return [_read_value(item.strip(), None) for item in re.split("[+,]", text)]
    if isinstance(old, bool) and fold(text) in _SWITCHES:
        return _SWITCHES[fold(text)]
    if isinstance(old, int) and re.fullmatch("[+-]?[0-9]{1,20}", text):  # TOML refuses 03
        return int(text)
    try:
        (value,) = tomli.loads(f"value = {text}").values()
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith(("[", "{")):
            example = '{ suit = "map", gain = { steps = 2 } }'
            raise UsageError(f"Write a list or table as TOML does, such as {example}.") from error
        return text
    return value if isinstance(value, int | str | list | dict | float) else text
