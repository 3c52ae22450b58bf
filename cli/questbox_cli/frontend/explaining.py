"""Which rules to explain beside a story: a tip when a rule first comes up, and the answer to `why`."""

from collections.abc import Iterable, Mapping

from questbox.engine.events import EventDoc
from questbox.engine.rule import Rule
from questbox.table.updates import Update

MOST_REASONS = 6


class Tips:
    """Remembers which rules have been explained, so that each gets one tip."""

    def __init__(self) -> None:
        self._explained: set[str | None] = set()

    def for_events(self, rules: Mapping[str, Rule], events: Iterable[EventDoc]) -> list[Rule]:
        """The rules that come up for the first time in these events."""
        cited = dict.fromkeys(event["rule"] for event in events)
        new = [rules[rule] for rule in cited if rule and rule in rules and rule not in self._explained]
        self._explained.update(cited)
        return new

    def for_decision(self, rules: Mapping[str, Rule], update: Update) -> list[Rule]:
        """A rule of the decision that is now open, before it is made: at most one, and only after a move."""
        if not update["whole"] and all(line["chat"] for line in update["lines"]):
            return []
        new = [rules[rule] for rule in update["deciding"] if rule in rules and rule not in self._explained][
            :1
        ]
        self._explained.update(rule.id for rule in new)
        return new


def reasons(rules: Mapping[str, Rule], events: Iterable[EventDoc]) -> list[tuple[str, Rule]]:
    """The last few rules behind these events, each after the sentence that last cited it."""
    cited = {event["rule"]: event["text"] for event in events}
    return [(text, rules[rule]) for rule, text in cited.items() if rule and rule in rules][-MOST_REASONS:]
