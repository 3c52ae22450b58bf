"""The schemas of saves and scenarios, with each game's own options, set-up and view."""

from functools import partial

from questbox.engine.options import Option
from questbox.engine.spec import GameSpec
from questbox.storage.file_types import SaveFile, ScenarioFile
from questbox_cli.schemas import Schema
from questbox_cli.schemas.documents import DIALECT, stored, table_of, view_schema
from questbox_cli.schemas.generator import schema_of
from questbox_cli.schemas.spellings import checks, forgiving, inlined, spelling_of

_COMMON_SETUP = {
    "first": {"type": "string", "description": "Who starts."},
    "over": {"type": "boolean", "description": "Whether to score the position as ended."},
    "players": {"type": "object", "description": "Each player's own table, by name."},
}


def file_schema(kind: str, specs: list[GameSpec]) -> Schema:
    """The schema of a "save" or a "scenario". With several games, the key `game` picks which one's keys apply."""
    if len(specs) == 1:
        return DIALECT | forgiving(_file(kind, specs[0]) | {"title": f"A {kind} of {specs[0].title}"})
    games = {spec.name: forgiving(_file(kind, spec), f"#/$defs/{spec.name}") for spec in specs}
    schema = forgiving(_file(kind, None) | {"title": f"A {kind} of any game"})
    for name in games:
        is_game = {"properties": {"game": spelling_of([name])}, "required": ["game"]}
        schema["allOf"].append({"if": is_game, "then": {"$ref": f"#/$defs/{name}"}})
    return DIALECT | schema | {"$defs": games}


def _file(kind: str, spec: GameSpec | None) -> Schema:
    schema = inlined(schema_of(SaveFile))
    if kind == "scenario":  # it may hold all that a save does
        scenario = inlined(schema_of(ScenarioFile))
        schema = scenario | {"properties": schema["properties"] | scenario["properties"]}
        _describe_steps(schema["properties"], spec)
    keys = schema["properties"]
    keys["moves"]["x-ready"] = {"type": "array", "items": {"type": "string"}}
    keys["format"] = {"type": "integer", "minimum": 1, "maximum": max(keys["format"]["enum"])}
    if spec is not None:
        keys["game"]["enum"] = [spec.name]
        keys["edition"]["examples"] = spec.all_editions()
        keys["options"]["properties"] = {option.name: _option(option) for option in spec.options}
        keys["setup"] = _setup(spec)
    return schema


def _option(option: Option) -> Schema:
    if isinstance(option.default, int):
        value = {"type": "integer", "minimum": option.low, "maximum": option.high, "default": option.default}
    elif isinstance(option.default, str):
        value = {"enum": list(option.choices), "default": option.default}
    else:
        value = {"type": "array", "items": {"type": "string", "examples": list(option.choices)}}
    return value | {"description": option.help}


def _setup(spec: GameSpec) -> Schema:
    own = inlined(table_of(spec.schema_types().setup, spec))
    is_open = "properties" not in own
    return own | {"properties": _COMMON_SETUP | own.get("properties", {}), "additionalProperties": is_open}


def _describe_steps(keys: dict[str, Schema], spec: GameSpec | None) -> None:
    keys["step"]["minItems"] = 1
    step = keys["step"]["items"]["properties"]
    step["note"] = {"description": "A remark."}
    seen: dict[str, Schema] = {
        "log": {"type": "array", "description": "The log, as this viewer may read it."}
    }
    for name in ("show", "score", "legal"):
        seen |= inlined(stored(name))["properties"]
    if spec is not None:
        seen["view"] = inlined(view_schema(spec))
        seen["options"] = keys["options"] | {"properties": {option.name: {} for option in spec.options}}
        ids = list(dict.fromkeys(rule.id for edition in spec.all_editions() for rule in spec.rules(edition)))
        keys["covers"]["items"]["enum"] = ids
        step["refused"]["enum"] = [*ids, "malformed"]
    step["expect"]["x-ready"] = partial(_checked, {"properties": seen})
    for key in ("exactly", "contains"):
        step[key]["x-ready"] = lambda place: {"$ref": f"{place.rpartition('/')[0]}/expect"}


def _checked(document: Schema, place: str) -> Schema:
    return {"type": "object"} | checks(document, place)
