"""The schemas of the JSON documents, and of each game's view."""

import json
from pathlib import Path

from questbox.engine.spec import GameSpec
from questbox.engine.words import harmless
from questbox_cli import output
from questbox_cli.schemas import Schema

FOLDER = Path(__file__).with_name("data")
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
FILES = ("scenario", "save")
WITH_VIEWS = ("show", "replay")


def kinds() -> list[str]:
    """The name of every schema."""
    documents = [path.stem for path in FOLDER.glob("*.json") if not path.stem.startswith("view-")]
    return [*FILES, "view", *sorted(documents)]


def stored(name: str) -> Schema:
    schema: Schema = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    return schema


def document_schema(name: str, specs: list[GameSpec]) -> Schema:
    """With the views of these games, if the document holds one."""
    if name not in WITH_VIEWS:
        return stored(name)
    return with_views(stored(name), {spec.name: view_schema(spec) for spec in specs})


def view_schema(spec: GameSpec) -> Schema:
    if (FOLDER / f"view-{spec.name}.json").is_file():
        return stored(f"view-{spec.name}")
    return DIALECT | table_of(spec.schema_types().view, spec) | {"title": f"A view of {spec.title}"}


def table_of(typed: type | None, spec: GameSpec) -> Schema:
    """The schema of one of a game's TypedDicts. Without one, any table will do."""
    from questbox_cli.schemas.generator import schema_of

    try:
        return {"type": "object"} if typed is None else schema_of(typed)
    except (TypeError, NameError, KeyError) as error:
        output.tell(harmless(f"warning: {spec.name}'s {typed} has no schema, so any table fits: {error!r}"))
        return {"type": "object"}


def with_views(schema: Schema, views: dict[str, Schema]) -> Schema:
    """Make `view` fit the schema of its game, given by name. Any other game's view may be any object."""
    cases, definitions = [], dict(schema["$defs"])
    for game, view in views.items():
        place = f"#/$defs/view-{game}"
        inner = {key: value for key, value in view.items() if key not in ("$schema", "$comment")}
        definitions[f"view-{game}"] = json.loads(json.dumps(inner).replace('"#/$defs/', f'"{place}/$defs/'))
        is_game = {"properties": {"game": {"const": game}}, "required": ["game"]}
        cases.append({"if": is_game, "then": {"properties": {"view": {"$ref": place}}}})
    return {key: schema[key] for key in schema if key != "$defs"} | {"allOf": cases, "$defs": definitions}
