"""Figures in rule text: `{points.finish}` is filled from the components that the game is played with.

Braces hold a path into the edition file, whose lists count from 1, or a small expression of paths, `+`, `-`, `*`
and the functions below: `{word(2 * level[1].hours)}`. A key after a group takes that key of each member, as in
`{max(dragons.strength)}`. `{{` and `}}` are braces themselves.
"""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any, Final

from questbox.engine.errors import UsageError
from questbox.engine.section import TomlData, as_meant
from questbox.engine.words import counted, fold, harmless, listing

_PLACEHOLDER: Final = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
_WORDS: Final = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS: Final = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def fill(text: str, components: TomlData, strict: bool) -> str:
    """The text with its figures. A key that the components leave out is 0, or if `strict` a UsageError."""

    def figure(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0][0]
        try:
            return harmless(str(_value(ast.parse(found[1].strip(), mode="eval").body, components, strict)))
        except (SyntaxError, LookupError, TypeError, ValueError) as error:
            if strict:
                raise UsageError(f"{found[0]} in a rule is no figure of the edition ({error}).") from error
            return "?"

    return _PLACEHOLDER.sub(figure, text)


def _value(node: ast.expr, components: TomlData, strict: bool) -> Any:
    def of(part: ast.expr) -> Any:
        return _value(part, components, strict)

    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        return _member(components, node.id, strict)
    if isinstance(node, ast.Attribute):
        return _member(of(node.value), node.attr, strict)
    if isinstance(node, ast.Subscript):
        return _items(of(node.value))[of(node.slice) - 1]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -of(node.operand)
    if isinstance(node, ast.BinOp):
        return _OPERATORS[type(node.op).__name__](of(node.left), of(node.right))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return _FUNCTIONS[node.func.id](*[of(argument) for argument in node.args])
    raise ValueError("only paths, + - * and functions are allowed")


def _member(group: Any, key: str, strict: bool) -> Any:
    if isinstance(group, dict):
        for name, value in group.items():
            if fold(name) == key:
                return as_meant(value)
    members = _members(group) if isinstance(group, dict | list) else []
    if members and all(isinstance(each, dict) and key in map(fold, each) for each in members):
        return [_member(each, key, strict) for each in members]
    if strict:
        raise KeyError(key)
    return 0


def _members(group: TomlData | list[Any]) -> list[Any]:
    return list(group.values()) if isinstance(group, dict) else group


def _items(group: Any) -> list[Any]:
    if isinstance(group, str):
        group = [item.strip() for item in group.split(",") if item.strip()]
    members = _members(group) if isinstance(group, dict | list) else [group]
    return [as_meant(item) for item in members]


def _word(number: Any) -> str:
    return _WORDS.split()[number] if number in range(13) else str(number)


def _ordinal(number: int) -> str:
    if number in range(13):
        return _ORDINALS.split()[number]
    if number // 10 % 10 == 1:
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def _span(group: Any) -> Any:
    low, high = min(_items(group)), max(_items(group))
    return low if low == high else f"{low} to {high}"


def _article(number: int, one: str, many: str = "") -> str:
    return f"a {one}" if number == 1 else counted(number, one, many)


def _when(switch: Any, text: Any, otherwise: Any = "") -> Any:
    """`{when(crusade.enabled, "A knight may go on a crusade.")}` says so only while that component is on."""
    return text if switch and fold(str(switch)) not in ("false", "no") else otherwise


_OPERATORS: Final[dict[str, Callable[[Any, Any], Any]]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
}
_FUNCTIONS: Final[dict[str, Callable[..., Any]]] = {
    "count": lambda group: len(_items(group)),
    "sum": lambda group: sum(_items(group)),
    "sums": lambda groups: [sum(_items(group)) for group in _items(groups)],
    "min": lambda group: min(_items(group)),
    "max": lambda group: max(_items(group)),
    "span": _span,  # "5 to 11"
    "listed": lambda group: listing([str(item) for item in _items(group)]),
    "either": lambda *numbers: listing([str(each) for each in dict.fromkeys(numbers)], "or"),
    "when": _when,
    "word": _word,
    "Word": lambda number: _word(number).capitalize(),
    "ordinal": _ordinal,
    "times": lambda number: {1: "once", 2: "twice"}.get(number, f"{_word(number)} times"),
    "n": counted,  # n(1, "ruby", "rubies") is "1 ruby"
    "a": _article,  # and this is "a ruby"
    "A": lambda *words: _article(*words).capitalize(),
    "loses": lambda points: f"scores {points}" if points > 0 else f"loses {-points}",
}
