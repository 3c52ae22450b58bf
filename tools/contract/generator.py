"""Turning a TypedDict into a JSON Schema that needs no other file.

msgspec supplies the structure, and a class's docstring its description. This module adds each field's
description from the comment at the end of its line, and the keywords in `keywords.py`.
"""

import ast
import inspect
import json
import sys
from typing import get_args, get_type_hints, is_typeddict

import msgspec

from tools.contract.keywords import KEYWORDS


def schema_of(document):
    """The schema of a TypedDict, with the types inside it under `$defs`."""
    _, definitions = msgspec.json.schema_components([document], schema_hook=_any_value)
    for typed in _typed_dicts(document):
        definitions[typed.__name__] = _completed(typed, _simplified(definitions[typed.__name__]))
    root = definitions.pop(document.__name__)
    return root | ({"$defs": definitions} if definitions else {})


def with_views(schema, views):
    """Make `view` fit the schema of its game, given by name. Any other game's view may be any object."""
    cases, definitions = [], dict(schema["$defs"])
    for game, view in views.items():
        place = f"#/$defs/view-{game}"
        definitions[f"view-{game}"] = json.loads(json.dumps(view).replace('"#/$defs/', f'"{place}/$defs/'))
        is_game = {"properties": {"game": {"const": game}}, "required": ["game"]}
        cases.append({"if": is_game, "then": {"properties": {"view": {"$ref": place}}}})
    return {key: schema[key] for key in schema if key != "$defs"} | {"allOf": cases, "$defs": definitions}


def closed(schema):
    """The same schema, but refusing keys that its types do not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    is_typed_dict = schema.get("type") == "object" and "properties" in schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | ({"additionalProperties": False} if is_typed_dict else {})


def _any_value(unknown):
    if unknown is not object:
        raise NotImplementedError
    return {"description": "Any value."}


def _typed_dicts(hint):
    if is_typeddict(hint):
        return {hint}.union(*map(_typed_dicts, get_type_hints(hint).values()))
    return set().union(*map(_typed_dicts, get_args(hint)))


def _simplified(schema):
    """Whole numbers are counts unless KEYWORDS says otherwise, and `X | None` becomes one schema of two types."""
    if isinstance(schema, list):
        return [_simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "anyOf" in schema and {"type": "null"} not in schema["anyOf"]:
        return schema  # such as an option's value, which may be negative
    schema = {key: _simplified(value) for key, value in schema.items()}
    match schema:
        case {"type": "integer"}:
            return schema | {"minimum": 0}
        case {"anyOf": [{"type": str(kind)} as only, {"type": "null"}]} if "enum" not in only:
            return only | {"type": [kind, "null"]}
    return schema


def _completed(typed, schema):
    """Add descriptions and keywords, and put the fields back in the order of the class."""
    fields = {name: schema["properties"][name] for name in typed.__annotations__}
    for owner in _lineage(typed):
        for name, comment in _comments(owner).items():
            fields[name] |= {"description": f"{comment[0].upper()}{comment[1:].rstrip('.')}."}
        for name, keywords in KEYWORDS.get(owner, {}).items():
            fields[name] = _merged(fields[name], keywords)
    return schema | {
        "properties": fields,
        "required": [name for name in fields if name in schema["required"]],
    }


def _merged(schema, keywords):
    """A keyword whose value is None is removed."""
    merged = dict(schema)
    for key, value in keywords.items():
        if value is None:
            del merged[key]
        else:
            merged[key] = _merged(merged.get(key, {}), value) if isinstance(value, dict) else value
    return merged


def _source(typed):
    try:
        return inspect.getsource(typed)
    except OSError:  # made by a call to TypedDict
        return f"class {typed.__name__}: ..."


def _lineage(typed):
    """Its bases, then itself. Before Python 3.12 only the source tells a TypedDict's bases."""
    names = vars(sys.modules[typed.__module__])
    bases = [names.get(ast.unparse(base)) for base in ast.parse(_source(typed)).body[0].bases]
    return [*(older for base in bases if is_typeddict(base) for older in _lineage(base)), typed]


def _comments(typed):
    source = _source(typed)
    lines = source.encode().splitlines()  # ast counts columns in bytes
    fields = [node for node in ast.parse(source).body[0].body if isinstance(node, ast.AnnAssign)]
    after = {node.target.id: lines[node.end_lineno - 1][node.end_col_offset :].decode() for node in fields}
    return {name: text.strip(" #") for name, text in after.items() if text}
