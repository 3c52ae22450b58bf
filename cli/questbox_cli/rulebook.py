"""Finding a rule by what a person would type."""

from questbox.engine.errors import UsageError
from questbox.engine.rule import Rule
from questbox.engine.words import fold, nearest, quoted


def find_rules(rules: list[Rule], wanted: str) -> list[Rule]:
    """The rule of an id, with or without the game's name; else those whose title, or else text, has the words."""
    word = fold(wanted)
    by_short_id = {rule.short_id: rule for rule in rules}
    found = (
        [rule for short, rule in by_short_id.items() if word in (short, rule.id)]
        or [rule for short, rule in by_short_id.items() if word in f"{short} {fold(rule.title)}"]
        or [rule for rule in rules if word in fold(rule.text)]
    )
    if not found:
        near = nearest(word.rpartition(".")[2], by_short_id)
        raise UsageError(
            f"No rule is called or mentions {quoted(wanted)}."
            + (f" Did you mean '{by_short_id[near].id}'?" if near else "")
        )
    return found
