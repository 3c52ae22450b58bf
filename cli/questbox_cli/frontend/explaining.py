"""Which rules to explain beside a story: a tip when a rule first comes up, and the answer to `why`."""

from collections.abc import Iterable, Mapping

from questbox.engine.events import EventDoc
from questbox.engine.rule import Rule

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


def reasons(rules: Mapping[str, Rule], events: Iterable[EventDoc]) -> list[tuple[str, Rule]]:
    """The last few rules behind these events, each after the sentence that last cited it."""
    cited = {event["rule"]: event["text"] for event in events}
    return [(text, rules[rule]) for rule, text in cited.items() if rule and rule in rules][-MOST_REASONS:]
