"""`games` and `rules`: what there is to play."""

from typing import Annotated

from typer import Argument, Option

from questbox.engine.spec import GameSpec
from questbox.registry import all_games, find_game, problems
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import GameDoc, GamesDoc, OptionDoc, RuleDoc, RulesDoc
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
    for problem in problems() if game is None else []:
        output.tell(f"warning: {problem}")
    if as_json:
        output.emit(GamesDoc(games=[_describe(spec) for spec in specs]))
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
    edition: Annotated[
        str | None, Option("--edition", metavar="N", help="Of this built-in edition. Default: the first.")
    ] = None,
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
    edition = spec.edition_named(edition or spec.editions[0])
    if components:
        _print_components(spec, edition, as_json)
        return
    found = spec.rules(edition) if rule is None else find_rules(spec.rules(edition), rule)
    if as_json:
        described: list[RuleDoc] = [
            {"id": r.id, "title": r.title, "text": r.text, "printed": bool(r.printed), "ours": r.ours or None}
            for r in found
        ]
        output.emit(RulesDoc(rules=described))
        return
    from questbox_cli.render.manual import show_cover, show_moves, show_rules
    from questbox_cli.render.screen import Screen

    screen = Screen()
    if rule is None:
        show_cover(screen, spec)
    show_rules(screen, found)
    if rule is None:
        show_moves(screen, spec.example(edition))


def _print_components(spec: GameSpec, edition: str, as_json: bool) -> None:
    if as_json:
        output.emit(RulesDoc(components=spec.components(edition)))
    else:
        with open(spec.edition_path(edition), encoding="utf-8") as file:
            print(file.read(), end="")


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
        "editions": list(spec.editions),
        "options": options,
    }
