"""TOML as people write scenarios, with inline tables and dotted keys. tomli-w would give each table a heading."""

from collections.abc import Iterator, Mapping
from itertools import starmap

from questbox.scenario.expect import NULL
from questbox.storage import toml_values

WIDTH = 100
FLAT_WIDTH = 130  # a row of plain values reads better long than as a line for each


def assignments(table: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    """Lines that give a table's values. What is too long for one line is spread over several."""
    for key, value in table.items():
        name, value = _dotted(key, value)
        line = f"{prefix}{name} = {_inline(value)}"
        if isinstance(value, dict) and value and len(line) > (FLAT_WIDTH if _is_flat(value) else WIDTH):
            yield from assignments(value, f"{prefix}{name}.")
        elif isinstance(value, list) and len(line) > WIDTH:
            yield from (f"{prefix}{name} = [", *_rows(value), "]")
        else:
            yield line


def _dotted(key: str, value: object) -> tuple[str, object]:
    """Fold tables of one key into the name. A key of `exactly` is a path already, and stays apart."""
    name = toml_values.dotted((key,))
    while isinstance(value, dict) and len(value) == 1 and "." not in "".join([key, *value]):
        [(key, value)] = value.items()
        name += f".{toml_values.dotted((key,))}"
    return name, value


def _is_flat(table: dict[str, object]) -> bool:
    return not any(isinstance(value, dict | list) for value in table.values())


def _rows(items: list[object]) -> list[str]:
    rows: list[str] = []
    for item in map(_inline, items):
        if rows and len(rows[-1]) + len(item) + 2 <= WIDTH:
            rows[-1] += f" {item},"
        else:
            rows.append(f"    {item},")
    return rows


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{name} = {_inline(item)}" for name, item in starmap(_dotted, value.items()))
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return toml_values.inline(NULL if value is None else value)
