"""All that users' programs may rely on, a line each. `python -m tests.contract.surface` records what is new."""

import inspect
from pathlib import Path

import typer

import questbox
from questbox.registry import all_games
from questbox_cli.main import build_app
from tests.contract.schemas import SCHEMAS

RECORD = Path(__file__).with_name("released.txt")


def python_lines():
    for name in questbox.__all__:
        yield from _described(name, getattr(questbox, name))
    for name, member in vars(questbox.Match).items():
        if not name.startswith("_"):
            yield from _described(f"Match.{name}", member)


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
        yield from (f"command {name} {place} {param.metavar}" for place, param in enumerate(arguments, 1))
        yield from (f"command {name} {flag}" for p in command.params if p not in arguments for flag in p.opts)


def game_lines():
    for spec in all_games():
        yield from (f"game {spec.name} edition {edition}" for edition in spec.editions)
        yield from (f"game {spec.name} verb {verb.word}" for verb in spec.verbs)
        yield from (f"game {spec.name} rule {rule.id}" for rule in spec.rules())
        for option in spec.options:
            yield f"game {spec.name} option {option.name} default {option.default}"
            yield from (f"game {spec.name} option {option.name} {value}" for value in option.suggestions())


def key_lines(path, schema):
    """Real output is validated against the schemas, so a key that they require cannot go unnoticed."""
    if isinstance(schema, list):
        for part in schema:
            yield from key_lines(path, part)
    elif isinstance(schema, dict):
        for keyword, value in schema.items():
            if keyword in ("properties", "$defs"):
                for key, inner in value.items():
                    if keyword == "properties":
                        yield f"{path}.{key}" + " always" * (key in schema.get("required", ()))
                    yield from key_lines(f"{path}.{key}", inner)
            else:
                yield from key_lines(path, value)


def current():
    keys = (line for name, schema in SCHEMAS.items() for line in key_lines(f"json {name}", schema))
    return {*python_lines(), *command_lines(), *game_lines(), *keys}


def released():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(released() | current())), encoding="utf-8")
