"""TOML data: finding its keys in any letter case, and spelling its values for a place in an existing file."""

import re
from collections.abc import Iterator, Mapping

import tomli_w

from questbox.engine.words import fold

Data = Mapping[str, object]
Keys = tuple[str, ...]  # a path through nested tables
INDENT = "    "


def folded(path: Keys) -> Keys:
    return tuple(map(fold, path))


def look_up(data: object, path: Keys) -> object:
    """The value at this path, or None."""
    for key in folded(path):
        if not isinstance(data, Mapping):
            return None
        data = next((value for name, value in data.items() if fold(name) == key), None)
    return data


def missing(data: Data, assigned: list[Keys], headings: list[Keys]) -> Iterator[tuple[Keys, Data]]:
    """What a file with these assignments and headings lacks: a table's folded path, and the keys to add to it."""
    whole = set(map(folded, assigned))
    begun = {folded(path[:length]) for path in assigned + headings for length in range(1, len(path) + 1)}
    tables: list[tuple[Keys, Data]] = [((), data)]
    for parent, table in tables:
        absent = {}
        for key, value in table.items():
            path = (*parent, fold(key))
            if path not in begun:
                absent[key] = value
            elif path not in whole and isinstance(value, dict):
                tables.append((path, value))
        if absent:
            yield parent, absent


def dotted(path: Keys) -> str:
    return ".".join(key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key) for key in path)


def inline(value: object) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{dotted((key,))} = {inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").rstrip("\n")


def list_in_rows(items: list[str], comment: str) -> str:
    """A list with a line for each item, and the comment after its opening bracket."""
    return f"[{comment}\n" + "".join(f"{INDENT}{inline(item)},\n" for item in items) + "]"


def assignments(prefix: Keys, values: Data) -> str:
    return "".join(f"{dotted((*prefix, key))} = {inline(value)}\n" for key, value in values.items())


def as_comment(text: str) -> str:
    """The text with `# ` before each line that is not blank or a comment already."""
    return re.sub(r"(?m)^(?=[ \t]*[^\s#])", "# ", text)
