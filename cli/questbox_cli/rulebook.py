"""Looking up rules by id or by word."""

from questbox.engine.errors import UsageError
from questbox.engine.rule import Rule
from questbox.engine.rule_search import rules_matching, words_in
from questbox.engine.spec import GameSpec
from questbox.engine.words import fold, nearest, quoted
from questbox.registry import editions_of


def find_rules(rules: list[Rule], wanted: str) -> list[Rule]:
    """The rule of an id, with or without the game's name; else those whose title, or else text, has the words."""
    word = _searched(wanted)
    by_short_id = {rule.short_id: rule for rule in rules}
    found = rules_matching(rules, word)
    if not found:
        near = nearest(word.rpartition(".")[2], by_short_id)
        raise UsageError(
            f"No rule is called or mentions {quoted(wanted)}."
            + (f" Did you mean '{by_short_id[near].id}'?" if near else "")
        )
    return found


def rules_about(rules: list[Rule], wanted: str) -> tuple[list[Rule], list[Rule]]:
    """For a reader: the rules to show, with the likeliest first, and the others that use the word."""
    word, found = _searched(wanted), find_rules(rules, wanted)
    if any(word in (rule.short_id, rule.id) for rule in found):
        return found, []
    shown = sorted(found, key=lambda rule: word not in fold(rule.title).split())
    if not any(word in rule.short_id.split("-") for rule in found):
        # A title may mean something else by the word, as "Setting up" does by the space `up`.
        shown = [rule for rule in rules if f"`{word}`" in rule.text and rule not in found] + shown
    return shown, [rule for rule in rules if rule not in shown and word in words_in(rule)]


def edition_with(spec: GameSpec, rules: list[Rule], wanted: str) -> str | None:
    """The first edition that has what these rules lack. None if they have it, or if no edition does."""
    word = _searched(wanted)
    if rules_matching(rules, word):
        return None
    return next((name for name in editions_of(spec) if rules_matching(spec.rules(name), word)), None)


def _searched(wanted: str) -> str:
    """The search word, without the mark that a board may put after a name."""
    return fold(wanted).rstrip("$✓") or fold(wanted)
