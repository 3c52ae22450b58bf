"""Finding a rule by what a person would type."""

import re

from questbox.engine.rule import Rule
from questbox.engine.words import fold


def rules_matching(rules: list[Rule], word: str) -> list[Rule]:
    """The rule of an id, with or without the game's name; else those whose title, or else text, has the words."""
    return (
        [rule for rule in rules if word in (rule.short_id, rule.id)]
        or [rule for rule in rules if word in f"{rule.short_id} {fold(rule.title)}"]
        or [rule for rule in rules if word in fold(rule.text)]
        or [rule for rule in rules if _begins_words(word.split(), rule)]
    )


def _begins_words(beginnings: list[str], rule: Rule) -> bool:
    words = words_in(rule)
    return all(any(word.startswith(beginning) for word in words) for beginning in beginnings)


def words_in(rule: Rule) -> list[str]:
    return re.findall(r"\w+", fold(f"{rule.title} {rule.text}"))
