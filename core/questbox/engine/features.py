"""Turning the parts of a view into a row of numbers from 0 to 1."""

from collections.abc import Collection, Iterable, Mapping


class Features:
    """Builds one observation: each method appends to `row`. `names` are the players, clockwise from the viewer."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.row: list[float] = []

    def flags(self, *truths: object) -> None:
        """Add a 1 for each value that is true, and a 0 for each other."""
        self.row += [1.0 if truth else 0.0 for truth in truths]

    def numbers(self, most: float, *values: float | None) -> None:
        """Add each value divided by `most`, clipped to the range 0 to 1. None, as for a secret, is 0."""
        self.row += [min(1.0, max(0.0, (value or 0) / most)) for value in values]

    def one_of(self, value: object, choices: Iterable[object]) -> None:
        """Add a 1 for the choice that equals the value, and a 0 for each other."""
        self.row += [1.0 if choice == value else 0.0 for choice in choices]

    def counts(self, items: Collection[object], choices: Iterable[object], most: int = 1) -> None:
        """Add how often each choice is among the items, divided by `most`."""
        listed = list(items)
        self.numbers(most, *(listed.count(choice) for choice in choices))

    def amounts(self, amounts: Mapping[str, int] | None, keys: Iterable[str], most: int) -> None:
        """Add the amount under each key, divided by `most`. One that is missing is 0."""
        self.numbers(most, *((amounts or {}).get(key) for key in keys))

    def player(self, name: str | None) -> None:
        """Add a 1 for this player, and a 0 for each other."""
        self.one_of(name, self.names)

    def players(self, names: Collection[str]) -> None:
        """Add a 1 for each of these players, and a 0 for each other."""
        self.counts(names, self.names)
