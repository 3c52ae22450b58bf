"""--range: the components that a search may change, and how far."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from questbox.engine.components import is_within
from questbox.engine.errors import UsageError
from questbox.engine.section import TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold, nearest, quoted

Point = tuple[int, ...]  # a value for each range


class Range(NamedTuple):
    """The values that one component may take."""

    path: str
    low: int
    high: int
    original: int  # its value before the search, which may lie outside the range

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def clamped(self, value: int) -> int:
        return max(self.low, min(self.high, value))


def read_ranges(spec: GameSpec, components: TomlData, texts: Sequence[str]) -> list[Range]:
    """Each text is PATH=LOW..HIGH, where the path leads to a whole number among the components."""
    numbers = dict(_whole_numbers(components, ""))
    ranges: dict[str, Range] = {}
    for text in texts:
        found = re.fullmatch(r"([^=]+)=\s*([+-]?[0-9]{1,9})\s*\.\.\s*([+-]?[0-9]{1,9})", fold(text))
        if found is None:
            raise UsageError(f"--range takes PATH=LOW..HIGH in whole numbers, not {quoted(text)}.")
        path, low, high = found[1].strip(), int(found[2]), int(found[3])
        if low > high:
            raise UsageError(f"The range {quoted(text)} is empty. Write the lower end first.")
        place = _canonical_path(spec, components, path, list(numbers))
        if place in ranges:
            raise UsageError(f"{quoted(path)} has two ranges.")
        ranges[place] = Range(path, low, high, numbers[place])
    return list(ranges.values())


def change_of(ranges: Sequence[Range], point: Point) -> float:
    """How far a point is from the original. Each component's step counts as a share of its range."""
    steps = [abs(value - each.original) / each.size for each, value in zip(ranges, point, strict=True)]
    return sum(steps) / len(steps)


def moved(point: Point, place: int, value: int) -> Point:
    """The point with the value at index `place` replaced."""
    return (*point[:place], value, *point[place + 1 :])


def _canonical_path(spec: GameSpec, components: TomlData, path: str, places: list[str]) -> str:
    """The one of `places` that a path leads to, however it is spelled."""
    inside = [place for place in places if is_within(components, place, path)]
    if inside and is_within(components, path, inside[0]):
        return inside[0]
    if find(path, [option.name for option in spec.options]) >= 0:
        raise UsageError(
            f"{quoted(path)} is an option, not a component. `simulate --vary` compares its values."
        )
    if inside:
        raise UsageError(
            f"{quoted(path)} is not a single number. Name one in it, such as {quoted(inside[0])}."
        )
    near = nearest(path, places)
    advice = (
        f"Did you mean {quoted(near)}?" if near else f"`questbox rules {spec.name} --components` lists them."
    )
    raise UsageError(f"No component at {quoted(path)} is a whole number. {advice}")


def _whole_numbers(value: object, path: str) -> Iterator[tuple[str, int]]:
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _whole_numbers(each, f"{path}.{key}" if path else str(key))
    elif isinstance(value, int) and not isinstance(value, bool):
        yield path, value
