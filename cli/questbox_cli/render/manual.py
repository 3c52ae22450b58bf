"""Games, rules and moves, laid out to be read."""

from rich.text import Text

from questbox.engine.common_actions import CHAT
from questbox.engine.components import ComponentChange, describe
from questbox.engine.game import Game
from questbox.engine.options import Option
from questbox.engine.rule import Rule
from questbox.engine.spec import GameSpec
from questbox.registry import editions_of
from questbox_cli.render.screen import Screen
from questbox_cli.rulebook import rules_about

RESIGN_HELP = "Give up. The game ends, and the best of the others wins. This rule is ours."


def option_values(option: Option) -> str:
    """What an option takes, such as "1|2|3|4"."""
    if isinstance(option.default, tuple):
        return "A,B,..."
    values = option.suggestions()
    return "|".join(values) if len(values) > 1 else "N"


def option_help(option: Option) -> str:
    default = ",".join(option.default) if isinstance(option.default, tuple) else str(option.default)
    return option.help + (f" Default: {default}." if default else "")


def show_games(screen: Screen, specs: list[GameSpec]) -> None:
    for spec in specs:
        players = f"  {spec.min_players} to {spec.max_players} players"
        screen.say(Text.assemble((f"{spec.name}: {spec.title}", "bold"), players))
        screen.say(spec.blurb, lead="  ")
        screen.columns(
            [(f"{option.name}={option_values(option)}", option_help(option)) for option in spec.options]
            + [(f"NAME:{style.name}", f"A bot that {style.help}.") for style in spec.styles]
            + _edition_rows(spec)
        )
        screen.say()
    screen.say(
        "Play one with `questbox play GAME --set KEY=VALUE`, or learn it with `questbox tutorial GAME`."
    )


def _edition_rows(spec: GameSpec) -> list[tuple[str, str]]:
    rows = []
    if len(spec.editions) > 1:
        rows.append((f"--edition {'|'.join(spec.editions)}", "The game's own editions."))
    for name in editions_of(spec)[len(spec.editions) :]:
        base = spec.lineage(name).editions[name].base
        rows.append((f"--edition {name}", f"Another package's edition, based on edition {base}."))
    return rows


def other_editions(spec: GameSpec, edition: str) -> str:
    """A note on which edition these rules are, since the reader may be playing another. It may be empty."""
    newest = spec.editions[-1]
    if edition not in spec.editions:
        return f"These are the rules of edition {edition}, which another package adds."
    if edition == newest:
        return f"These are the rules of edition {edition}." if len(spec.editions) > 1 else ""
    return (
        f"These are the rules of edition {edition}. `play` at a terminal starts edition {newest}: "
        f"see `questbox rules {spec.name} --edition {newest}`."
    )


def move_rows(game: Game) -> list[tuple[str, str]]:
    actions = game.verbs_in_play()
    rows = [(action.usage, action.help) for action in actions]
    if CHAT.verb not in [action.verb for action in actions]:
        rows.append((CHAT.usage, CHAT.help))
    return [*rows, ("resign", RESIGN_HELP)]


def show_cover(screen: Screen, spec: GameSpec, edition: str) -> None:
    screen.say(spec.title, "bold")
    screen.say(f"{spec.blurb} {spec.credit}")
    screen.say(
        "'Printed' is what the rulebook says, in our words. 'Ours' is our ruling or our own component."
    )
    if note := other_editions(spec, edition):
        screen.say(note)
    screen.say()


def show_news(screen: Screen, spec: GameSpec, edition: str) -> None:
    """Name the rules in which an edition differs from the one that it is based on."""
    *older, _ = spec.lineage(edition).editions
    if not older:
        return
    before = {rule.short_id: rule.text for rule in spec.rules(older[-1])}
    after = {rule.short_id: rule.text for rule in spec.rules(edition)}
    news = {
        "New": [name for name in after if name not in before],
        "Changed": [name for name in after if name in before and after[name] != before[name]],
        "Gone": [name for name in before if name not in after],
    }
    if any(news.values()):
        screen.say(f"Rules since edition {older[-1]}", "bold")
        screen.columns([(kind, ", ".join(names)) for kind, names in news.items() if names])
        screen.say()


def show_changes(screen: Screen, edition: str, changes: list[ComponentChange]) -> None:
    if changes:
        screen.say(f"What differs from edition {edition}", "bold")
        for change in changes:
            screen.say(describe(change), lead="  ")
        screen.say()


def show_rules(screen: Screen, rules: list[Rule]) -> None:
    for rule in rules:
        screen.say(Text.assemble((rule.title, "bold"), f"  [{rule.id}]"))
        if rule.printed:
            screen.say(rule.printed, lead=Text("  Printed  ", "green"))
        if rule.ours:
            screen.say(rule.ours, lead=Text("  Ours     ", "magenta"))
        if len(rules) > 1:
            screen.say()


def show_rules_about(screen: Screen, rules: list[Rule], wanted: str) -> None:
    shown, others = rules_about(rules, wanted)
    show_rules(screen, shown)
    if others:
        screen.say(", ".join(rule.short_id for rule in others), lead="See also: ")


def show_moves(screen: Screen, game: Game) -> None:
    screen.say("Moves", "bold")
    screen.columns(move_rows(game))
