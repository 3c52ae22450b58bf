"""What differs between two JSON documents."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from questbox.scenario.expect import Keys


class Difference(NamedTuple):
    """A value that changed, and the keys that lead to it."""

    keys: Keys
    value: object  # the new one


class Comparer:
    """Compares documents but for some paths. In a pattern, * stands for any one key."""

    def __init__(self, ignored: Sequence[str] = ()) -> None:
        patterns = [re.escape(pattern).replace(r"\*", "[^.]+") for pattern in ignored]
        self._ignored = re.compile("|".join(patterns) or "(?!)")

    def changes(self, old: object, new: object, keys: Keys = ()) -> Iterator[Difference]:
        """The smallest values that changed. A table that lost a key, or a list that changed length, comes whole."""
        if old == new or self._ignores(keys):
            return
        if isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and _are_rows(old + new):
            old, new = ({str(number): row for number, row in enumerate(rows)} for rows in (old, new))
        if isinstance(new, dict) and _has_plain_keys(new) and not _counts_other_things(old, new):
            if old is None:  # of a table that is new, tell only what it holds
                old = {key: None if value else value for key, value in new.items()}
            if isinstance(old, dict) and new and all(self._ignores((*keys, key)) for key in old.keys() - new):
                for key, value in new.items():
                    yield from self.changes(old.get(key), value, (*keys, key))
                return
        yield Difference(keys, new)

    def _ignores(self, keys: Keys) -> bool:
        return self._ignored.fullmatch(".".join(keys)) is not None


def _counts_other_things(old: object, new: dict[object, object]) -> bool:
    """Whether it is a tally, such as a heap of tokens, whose keys have changed. Then what is not in it matters too."""
    return all(type(value) is int for value in new.values()) and not (
        isinstance(old, dict) and old.keys() == new.keys()
    )


def _are_rows(items: list[object]) -> bool:
    return all(item is None or isinstance(item, dict) for item in items)


def _has_plain_keys(table: dict[object, object]) -> bool:
    """Whether a dotted path can name each of them."""
    return all(isinstance(key, str) and key and "." not in key for key in table)
