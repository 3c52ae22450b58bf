"""Turning a TypedDict into a JSON Schema that needs no other file.

msgspec supplies the structure, and a class's docstring its description. This module adds each field's
description, from the comment at the end of its line.
"""

import ast
import inspect
import sys
from collections.abc import Callable
from textwrap import dedent
from typing import Any, get_args, get_type_hints, is_typeddict

import msgspec

from questbox_cli.schemas import Schema

# Adjusts a field's schema. It is also given the field's TypedDict after its bases, and the field's name.
Refine = Callable[[Schema, list[type], str], Schema]


def schema_of(document: type, refine: Refine = lambda field, lineage, name: field) -> Schema:
    """The schema of a TypedDict, with the types inside it under `$defs`."""
    _, definitions = msgspec.json.schema_components([document], schema_hook=_any_value)
    for typed in _typed_dicts(document, set()):
        definitions[typed.__name__] = _completed(typed, _simplified(definitions[typed.__name__]), refine)
    root: Schema = definitions[document.__name__]
    if f"#/$defs/{document.__name__}'" not in repr(definitions):  # unless it holds itself
        del definitions[document.__name__]
    return root | ({"$defs": definitions} if definitions else {})


def _any_value(unknown: type) -> Schema:
    if unknown is not object:
        raise NotImplementedError
    return {"description": "Any value."}


def _typed_dicts(hint: Any, found: set[type]) -> set[type]:
    inner = get_args(hint)
    if is_typeddict(hint) and hint not in found:
        found.add(hint)
        inner = tuple(get_type_hints(hint).values())
    for part in inner:
        _typed_dicts(part, found)
    return found


def _simplified(schema: Any) -> Any:
    """`X | None` becomes one schema of two types."""
    if isinstance(schema, list):
        return [_simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _simplified(value) for key, value in schema.items()}
    match schema:
        case {"anyOf": [{"type": str(kind)} as only, {"type": "null"}]} if "enum" not in only:
            return {**only, "type": [kind, "null"]}
    return schema


def _completed(typed: type, schema: Schema, refine: Refine) -> Schema:
    """Add descriptions, and put the fields back in the order of the class."""
    fields = {name: schema["properties"][name] for name in typed.__annotations__}
    lineage = _lineage(typed)
    for owner in lineage:
        for name, comment in _comments(owner).items():
            fields[name] |= {"description": f"{comment[0].upper()}{comment[1:].rstrip('.')}."}
    return schema | {
        "properties": {name: refine(field, lineage, name) for name, field in fields.items()},
        "required": [name for name in fields if name in schema["required"]],
    }


def _definition(typed: type) -> tuple[str, ast.ClassDef]:
    try:
        source = dedent(inspect.getsource(typed))
    except (OSError, TypeError):
        source = ""
    if not source.startswith("class "):  # made by a call to TypedDict, or its source is not installed
        source = "class Unknown: ..."
    node = ast.parse(source).body[0]
    assert isinstance(node, ast.ClassDef)
    return source, node


def _lineage(typed: type) -> list[type]:
    """A TypedDict's bases, then itself. Before Python 3.12, only its source names the bases."""
    module = sys.modules.get(typed.__module__)
    bases: list[Any] = [getattr(module, ast.unparse(base), None) for base in _definition(typed)[1].bases]
    return [*(older for base in bases if is_typeddict(base) for older in _lineage(base)), typed]


def _comments(typed: type) -> dict[str, str]:
    source, definition = _definition(typed)
    lines = source.encode().splitlines()  # ast counts columns in bytes
    after = {
        ast.unparse(node.target): lines[node.end_lineno - 1][node.end_col_offset :].decode().strip(" #")
        for node in definition.body
        if isinstance(node, ast.AnnAssign) and node.end_lineno
    }
    return {name: text for name, text in after.items() if text}
