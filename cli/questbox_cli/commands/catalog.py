"""`games` and `rules`: what there is to play."""

from typing import Annotated

from typer import Argument, Option

from questbox.engine.spec import GameSpec
from questbox.engine.events import Json
from questbox.registry import all_games, find_game
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.rulebook import find_rules


def games(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Only this one.")] = None,
    as_json: flags.AsJson = False,
) -> None:
    """List the games and their options.

    \b
    Example:
      questbox games
    """
    specs = all_games() if game is None else [find_game(game)]
    if as_json:
        output.emit({"games": [_describe(spec) for spec in specs]})
        return
    from questbox_cli.render.manual import show_games
    from questbox_cli.render.screen import Screen

    show_games(Screen(), specs)


def rules(
    game: flags.GameName,
    rule: Annotated[str | None, Argument(metavar="[ID]", help="A rule's id, or a word to look for.")] = None,
    components: Annotated[
        bool, Option("--components", help="Print the edition file instead, to copy and change.")
    ] = False,
    as_json: flags.AsJson = False,
) -> None:
    """Read a game's rules.

    Each is marked as printed in the rulebook, or as our own ruling or component.

    \b
    Examples:
      questbox rules ruby
      questbox rules ruby ruby.alarm
      questbox rules gold --components > my-gold.toml
    """
    spec = find_game(game)
    if components:
        _print_components(spec, as_json)
        return
    found = spec.rules() if rule is None else find_rules(spec.rules(), rule)
    if as_json:
        described = [
            {"id": r.id, "title": r.title, "text": r.text, "printed": bool(r.printed), "ours": r.ours or None}
            for r in found
        ]
        output.emit({"rules": described})
        return
    from questbox_cli.render.manual import show_cover, show_moves, show_rules
    from questbox_cli.render.screen import Screen

    screen = Screen()
    if rule is None:
        show_cover(screen, spec)
    show_rules(screen, found)
    if rule is None:
        show_moves(screen, spec)


def _print_components(spec: GameSpec, as_json: bool) -> None:
    if as_json:
        output.emit({"components": spec.components(spec.editions[-1])})
    else:
        with open(spec.edition_path(spec.editions[-1]), encoding="utf-8") as file:
            print(file.read(), end="")


def _describe(spec: GameSpec) -> Json:
    options = [
        {"name": option.name, "default": option.default, "choices": option.suggestions(), "help": option.help}
        for option in spec.options
    ]
    return {
        "name": spec.name,
        "title": spec.title,
        "credit": spec.credit,
        "min_players": spec.min_players,
        "max_players": spec.max_players,
        "editions": spec.editions,
        "options": options,
    }
