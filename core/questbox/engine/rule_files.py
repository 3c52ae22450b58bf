"""A game's rules in words: read from its files, and filled with the figures that it is played with."""

import os

from questbox.engine.editions import read_data_file
from questbox.engine.errors import UsageError
from questbox.engine.figures import fill
from questbox.engine.game import Game
from questbox.engine.rule import Rule
from questbox.engine.section import TomlData

NOT_AS_PRINTED = "This edition changes a figure that the rulebook prints."
LEFT_OUT = "This game is played without it."


def written_rules(
    folder: str | os.PathLike[str], game: Game, components: TomlData, as_printed: TomlData
) -> list[Rule]:
    """The rules in a game's files. One whose `needs` names a component that is false or 0 says it is left out."""
    written: dict[str, tuple[Rule, str]] = {}
    for path in [os.path.join(folder, "rules.toml"), *game.lineage.files("rules-{}.toml").values()]:
        written |= _read(path)
    strict = not game.own_components
    rules = []
    for rule, needs in written.values():
        filled = Rule(rule.id, *(fill(text, components, strict) for text in rule[1:]))
        if needs and not fill(f"{{when({needs}, 'on')}}", components, strict):
            filled = Rule(rule.id, filled.title, LEFT_OUT, ours=LEFT_OUT)
        elif components != as_printed and filled.printed != fill(rule.printed, as_printed, strict=False):
            filled = filled._replace(
                printed="", ours=f"{filled.printed} {NOT_AS_PRINTED} {filled.ours}".rstrip()
            )
        rules.append(filled)
    return rules


def _read(path: str) -> dict[str, tuple[Rule, str]]:
    rules = {}
    try:
        for entry in read_data_file(path)["rule"]:
            needs = entry.pop("needs", "")
            rules[entry["id"]] = Rule(**entry), needs
    except (AttributeError, KeyError, TypeError) as error:
        shape = "each rule is a [[rule]] with id, title, brief, and printed or ours"
        raise UsageError(f"{path}: {shape} ({str(error).rpartition('() ')[2]}).") from error
    return rules
