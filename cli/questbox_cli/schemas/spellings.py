"""Loosening a strict schema, so that it takes every spelling that the readers of TOML files take."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from questbox.engine.section import ROMAN, TRUTHS
from questbox_cli.schemas import Schema

_NOTES = ("title", "description", "default")
_FEW = 20  # a shorter range of numbers is listed in the pattern, which then checks the bounds of text too


def inlined(schema: Schema, root: Schema | None = None, within: tuple[str, ...] = ()) -> Schema:
    """A schema without references and without null, which TOML lacks. A type inside itself may be anything."""
    root = root or schema
    others = {key: value for key, value in schema.items() if not key.startswith("$") and key != "anyOf"}
    if name := schema.get("$ref", "").rpartition("/")[2]:
        target = {} if name in within else root.get("$defs", {}).get(name, {})
        return inlined(target, root, (*within, name)) | others
    if "anyOf" in schema:
        choices = [choice for choice in schema["anyOf"] if choice != {"type": "null"}]
        return inlined(choices[0], root, within) | others if len(choices) == 1 else others
    if isinstance(others.get("type"), list):
        others["type"] = others["type"][0]
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(others.get(key), dict):
            others[key] = inlined(others[key], root, within)
    if "properties" in others:
        others["properties"] = {key: inlined(it, root, within) for key, it in others["properties"].items()}
    if names := others.pop("propertyNames", {}).get("enum"):
        others["properties"] = dict.fromkeys(names, others.pop("additionalProperties", {}))
    return others


def forgiving(schema: Schema, place: str = "#") -> Schema:
    """Loosen an inlined schema to all that `Section` reads. `place` is the result's JSON pointer in its file.

    A part with the key `x-ready` is replaced by that key's value, or, if that is a function, by its result for
    `place`.
    """
    notes = {key: schema[key] for key in _NOTES if key in schema}
    if "x-ready" in schema:
        ready: Schema = schema["x-ready"](place) if callable(schema["x-ready"]) else schema["x-ready"]
        return notes | ready
    if "enum" in schema:
        return notes | {"anyOf": [{"enum": schema["enum"]}, spelling_of(schema["enum"])]}
    match schema.get("type"):
        case "object":
            return notes | _table(schema, place)
        case "array":
            return notes | _list(schema, place)
        case "integer":
            return notes | _number(schema)
        case "number":
            return notes | {"type": ["number", "string"]}
        case "boolean":
            return notes | spelling_of(TRUTHS) | {"type": ["boolean", "string"]}
        case "string":
            text = {"type": ["string", "integer"]}
            return notes | (
                {"anyOf": [{"enum": schema["examples"]}, text]} if schema.get("examples") else text
            )
    return notes


def checks(schema: Schema, place: str) -> Schema:
    """What a step may check in a document: any of its keys, nested or as a dotted path, and items by number."""
    notes = {"description": schema["description"]} if "description" in schema else {}
    if "properties" in schema:
        keys = {
            key: checks(it, _inside(place, "properties", key)) for key, it in schema["properties"].items()
        }
        table = _keys_in_any_case(keys, place)
        table["patternProperties"][rf"^\s*({'|'.join(map(_any_case, keys))})\s*\."] = {}
        return notes | table
    if isinstance(schema.get("additionalProperties"), dict):
        inner = checks(schema["additionalProperties"], _inside(place, "additionalProperties"))
        return notes | {"patternProperties": {r"\.": {}}, "additionalProperties": inner}
    if isinstance(schema.get("items"), dict):
        item = checks(schema["items"], _inside(place, "items"))
        by_number = {"^[0-9]+$": {"$ref": _inside(place, "items")}, r"^[0-9]+\.": {}}
        return notes | {"items": item, "patternProperties": by_number, "additionalProperties": False}
    return notes | ({"anyOf": [{"enum": schema["enum"]}, {}]} if "enum" in schema else {})


def spelling_of(words: Iterable[object]) -> Schema:
    """Text that is one of these words, in any case and with spaces around it."""
    return {"type": "string", "pattern": rf"^\s*({'|'.join(_any_case(str(word)) for word in words)})\s*$"}


def has_key(key: str) -> Schema:
    """`required`, in any letter case."""
    return {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": spelling_of([key])}}}]}


def _table(schema: Schema, place: str) -> Schema:
    if "properties" not in schema:
        inner = schema.get("additionalProperties", {})
        return {
            "type": "object",
            "additionalProperties": forgiving(inner, _inside(place, "additionalProperties")),
        }
    keys = {key: forgiving(it, _inside(place, "properties", key)) for key, it in schema["properties"].items()}
    table = {"type": "object"} | _keys_in_any_case(keys, place)
    if schema.get("additionalProperties") is True:
        del table["additionalProperties"]
    if schema.get("required"):
        table["allOf"] = [has_key(key) for key in schema["required"]]
    return table


def _keys_in_any_case(keys: dict[str, Schema], place: str) -> Schema:
    """A table with these keys, in any letter case.

    The patterns leave out the usual spelling, or an editor would report each of its faults twice.
    """
    patterns = {
        rf"^(?!{_escaped(key)}$)\s*{_any_case(key)}\s*$": {"$ref": _inside(place, "properties", key)}
        for key in keys
    }
    return {"properties": keys, "patternProperties": patterns, "additionalProperties": False}


def _list(schema: Schema, place: str) -> Schema:
    """The schema of a list. Plain values may also stand alone, or in one string with commas."""
    item = schema.get("items", {})
    kinds = ["array"] if item.get("type") == "object" else ["array", "string", "integer"]
    bounds = {"minItems": schema["minItems"]} if "minItems" in schema else {}
    return {"type": kinds, "items": forgiving(item, _inside(place, "items")), **bounds}


def _number(schema: Schema) -> Schema:
    bounds: Schema = {key: schema[key] for key in ("minimum", "maximum") if key in schema}
    digits, numerals = "[+-]?[0-9]+", list(ROMAN)
    if len(bounds) == 2 and bounds["maximum"] - bounds["minimum"] < _FEW:
        allowed = range(bounds["minimum"], bounds["maximum"] + 1)
        digits = rf"\+?0*({'|'.join(map(str, allowed))})"
        numerals = [numeral for number, numeral in enumerate(ROMAN, 1) if number in allowed]
    pattern = rf"^\s*({'|'.join([digits, *map(_any_case, numerals)])})\s*$"
    return {"type": ["integer", "string"], "pattern": pattern, **bounds}


def _any_case(word: str) -> str:
    """A pattern for a word in any letter case, since JSON Schema's patterns take no flags."""
    return "".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else _escaped(c) for c in word)


def _escaped(word: str) -> str:
    """Like `re.escape`, which also escapes what JavaScript's patterns must not have escaped, such as a hyphen."""
    return re.sub(r"[\\^$.*+?()\[\]{}|]", r"\\\g<0>", word)


def _inside(place: str, *keys: str) -> str:
    return "/".join([place, *(quote(key.replace("~", "~0").replace("/", "~1")) for key in keys)])
