"""The installed JSON Schemas. `python -m tools.contract.schemas` writes them from the types."""

import argparse
import json
from functools import cache

from jsonschema import Draft202012Validator

from questbox.balance.document_types import BalanceOutput, FiguresDoc
from questbox.coach.document_types import HistoryDoc, ReviewDoc
from questbox.games.gold.view import GoldView
from questbox.games.ruby.view import RubyView
from questbox.games.rue.view import RueView
from questbox.match.document_types import ErrorDoc, HintDoc, LegalDoc, ReplayDoc, ScoreDoc, ShowDoc
from questbox.simulation.document_types import SimulateOutput, TournamentOutput
from questbox.storage.file_types import SaveFile, ScenarioFile
from questbox_cli.document_types import (
    BatchDoc,
    CheckDoc,
    CompletionDoc,
    FilesDoc,
    GamesDoc,
    RulesDoc,
    TutorialDoc,
)
from questbox_cli.host.announcement import HostDoc
from questbox_cli.host.notify import TurnDoc
from questbox_cli.schemas.documents import DIALECT, FILES, FOLDER, WITH_VIEWS, with_views
from questbox_cli.schemas.generator import schema_of
from tools.contract.keywords import with_keywords

HEADER = DIALECT | {
    "$comment": "Written by `python -m tools.contract.schemas`: edit the types, not this file."
}
# By file name: the type, and the schema's title.
DOCUMENTS = {
    "balance": (BalanceOutput, "What balance prints"),
    "balance-figures": (FiguresDoc, "What balance --figures prints"),
    "batch": (BatchDoc, "What batch prints"),
    "check": (CheckDoc, "What check prints"),
    "completion": (CompletionDoc, "What completion prints"),
    "error": (ErrorDoc, "What any command prints when it fails"),
    "files": (FilesDoc, "What score and replay --verify print of many files"),
    "games": (GamesDoc, "What games prints"),
    "hint": (HintDoc, "What hint prints"),
    "history": (HistoryDoc, "What history prints"),
    "turn": (TurnDoc, "What host --notify gives to its command"),
    "host": (HostDoc, "What host prints"),
    "legal": (LegalDoc, "What legal prints"),
    "replay": (ReplayDoc, "What replay prints"),
    "review": (ReviewDoc, "What review prints"),
    "rules": (RulesDoc, "What rules prints"),
    "save": (SaveFile, "A saved game, as questbox writes it"),
    "scenario": (ScenarioFile, "A scenario file"),
    "score": (ScoreDoc, "What score prints"),
    "show": (ShowDoc, "What show, new, move, advance, undo and seat print"),
    "simulate": (SimulateOutput, "What simulate prints"),
    "tournament": (TournamentOutput, "What tournament prints"),
    "tutorial": (TutorialDoc, "What tutorial prints"),
    "view-gold": (GoldView, "A view of Dragon's Gold"),
    "view-ruby": (RubyView, "A view of The Ruby of the Dragon"),
    "view-rue": (RueView, "A view of The Rue"),
}
# These refuse unknown keys. The rest leave room for a later release to add some; only our tests close them.
CLOSED = ("save", "scenario", "view-ruby")


def closed(schema):
    """The same schema, but refusing keys that its types do not name."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    is_typed_dict = schema.get("type") == "object" and "properties" in schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | ({"additionalProperties": False} if is_typed_dict else {})


@cache
def strict():
    """Every schema by its name, with those of files as questbox writes them."""
    schemas = {
        name: schema_of(typed, with_keywords) | {"title": title} for name, (typed, title) in DOCUMENTS.items()
    }
    schemas |= {name: closed(schemas[name]) for name in CLOSED}
    schemas["rules"]["minProperties"] = 1  # each of its keys is optional
    views = {name.removeprefix("view-"): schemas[name] for name in schemas if name.startswith("view-")}
    schemas |= {name: with_views(schemas[name], views) for name in WITH_VIEWS}
    return {name: HEADER | schema for name, schema in schemas.items()}


def generated():
    """The schemas to install. `questbox schema` makes those of files itself, for the games that it finds."""
    return {name: schema for name, schema in strict().items() if name not in FILES}


def published():
    """The schemas as they are installed."""
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in FOLDER.glob("*.json")}


@cache
def _validator(name):
    return Draft202012Validator(closed(strict()[name]))


def faults(name, document):
    """What is wrong with a document, where a key that its type does not name is wrong too."""
    return [f"{error.json_path}: {error.message[:200]}" for error in _validator(name).iter_errors(document)]


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, schema in generated().items():
        (FOLDER / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", "utf-8", newline="\n")
