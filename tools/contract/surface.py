"""All that users' programs may rely on, a line each. `python -m tools.contract.surface` records what is new."""

import argparse
import inspect
from functools import reduce
from importlib import import_module
from operator import getitem
from pathlib import Path

import typer

import questbox
from questbox import kit
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox_cli.main import build_app
from tools.contract.schemas import strict

RECORD = Path(__file__).parents[2] / "tests" / "contract" / "released.txt"


def python_lines():
    for name in questbox.__all__:
        yield from _described(name, getattr(questbox, name))
    yield from (f"python kit.{name}" for name in kit.__all__)
    for game in BUILT_IN_GAMES:
        yield from (
            f"python {game}.kit.{name}" for name in import_module(f"questbox.games.{game}.kit").__all__
        )
    for owner in (questbox.Match, questbox.Position, kit.Action, kit.State, kit.Words, kit.Rng):
        for name, member in vars(owner).items():
            if not name.startswith("_"):
                yield from _described(f"{owner.__name__}.{name}", member)


def _described(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            position = "keyword" if argument.kind is argument.KEYWORD_ONLY else place
            default = "" if argument.default is argument.empty else f"={argument.default!r}"
            yield f"python {name} {position} {argument.name}{default}"


def command_lines():
    for name, command in typer.main.get_command(build_app()).commands.items():
        yield f"command {name}"
        arguments = [param for param in command.params if param.param_type_name == "argument"]
        for place, param in enumerate(arguments, 1):  # an argument may come to take more, as GAME|FILE does
            yield from (
                f"command {name} {place} {kind}"
                for kind in {param.metavar, *param.metavar.split("|")}
                if kind.count("[") == kind.count("]")
            )
        yield from (f"command {name} {flag}" for p in command.params if p not in arguments for flag in p.opts)


def game_lines():
    for spec in map(find_game, BUILT_IN_GAMES):
        for edition in spec.editions:
            yield f"game {spec.name} edition {edition}"
            yield from (
                f"game {spec.name} verb {blank.verb}" for blank in spec.example(edition).actions.blanks
            )
            yield from (f"game {spec.name} rule {rule.id}" for rule in spec.rules(edition))
        for option in spec.options:
            yield f"game {spec.name} option {option.name} default {option.default}"
            yield from (f"game {spec.name} option {option.name} {value}" for value in option.suggestions())


def key_lines(path, schema, root):
    """Each key by its path in the document. Real output is validated too, so a required key cannot go unnoticed."""
    if "$ref" in schema:
        yield from key_lines(path, reduce(getitem, schema["$ref"].split("/")[1:], root), root)
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key} always" if key in schema.get("required", ()) else f"{path}.{key}"
        yield from key_lines(f"{path}.{key}", inner, root)
    # Not `allOf`, which picks the view: each view is recorded under its own name.
    for inner in [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())]:
        if isinstance(inner, dict):
            yield from key_lines(path, inner, root)


def current():
    keys = (line for name, root in strict().items() for line in key_lines(f"json {name}", root, root))
    return {*python_lines(), *command_lines(), *game_lines(), *keys}


def released():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    RECORD.write_text("".join(f"{line}\n" for line in sorted(released() | current())), encoding="utf-8")
