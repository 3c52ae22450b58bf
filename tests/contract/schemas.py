"""The JSON Schemas of the manual."""

import json
from functools import cache

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from tests.docs.pages import DOCS

SCHEMAS = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in (DOCS / "schemas").glob("*.json")
}


@cache
def validator(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    resources = [(f"{other}.json", Resource.from_contents(schema)) for other, schema in SCHEMAS.items()]
    return Draft202012Validator(SCHEMAS[name], registry=Registry().with_resources(resources))


def faults(name, document):
    return [f"{error.json_path}: {error.message[:200]}" for error in validator(name).iter_errors(document)]
