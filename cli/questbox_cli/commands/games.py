"""`questbox games`."""

from typing import Annotated

from typer import Argument

from questbox.bots.roster import bots_of
from questbox.engine.spec import GameSpec
from questbox.registry import all_games, editions_of, find_game, problems
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import GameDoc, GamesDoc, OptionDoc


def games(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Only this one.")] = None,
    as_json: flags.AsJson = False,
) -> None:
    """List the games, with their options and editions.

    \b
    Example:
      questbox games
    """
    specs = all_games() if game is None else [find_game(game)]
    for problem in problems(None if game is None else specs[0].name):
        output.tell(f"warning: {problem}")
    if as_json:
        output.emit(GamesDoc(games=[_describe(spec) for spec in specs]))
        return
    from questbox_cli.render.manual import show_games
    from questbox_cli.render.screen import Screen

    show_games(Screen(), specs)


def _describe(spec: GameSpec) -> GameDoc:
    options: list[OptionDoc] = [
        {
            "name": option.name,
            "default": list(option.default) if isinstance(option.default, tuple) else option.default,
            "choices": option.suggestions(),
            "help": option.help,
        }
        for option in spec.options
    ]
    return {
        "name": spec.name,
        "title": spec.title,
        "credit": spec.credit,
        "min_players": spec.min_players,
        "max_players": spec.max_players,
        "editions": editions_of(spec),
        "options": options,
        "bots": list(bots_of(spec)),
    }
