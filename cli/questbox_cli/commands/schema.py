"""`questbox schema`."""

import json
from typing import Annotated

from typer import Argument

from questbox.engine.errors import UsageError
from questbox.engine.words import choose
from questbox.registry import all_games, find_game
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.schemas.documents import FILES, document_schema, kinds, view_schema


def schema(
    kind: Annotated[
        str,
        Argument(metavar="KIND", help="scenario, save, view, error, or a command's name, for its --json."),
    ],
    game: Annotated[str | None, Argument(metavar="GAME", help="Every installed game by default.")] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Print a JSON Schema, for an editor or a validator.

    Begin a scenario with the line `#:schema ./gold.json`, and an editor with taplo completes keys and marks typos.

    \b
    Examples:
      questbox schema scenario gold > gold.json
      questbox schema view ruby
      questbox schema show
    """
    kind = kinds()[choose(kind, kinds(), "schema")]
    specs = all_games() if game is None else [find_game(game)]
    if kind in FILES:
        from questbox_cli.schemas.files import file_schema

        document = file_schema(kind, specs)
    elif kind != "view":
        document = document_schema(kind, specs)
    elif game is None:
        raise UsageError("Each game has its own view: name one, as in `questbox schema view ruby`.")
    else:
        document = view_schema(specs[0])
    if as_json:
        output.emit(document)
    else:
        print(json.dumps(document, indent=2))
