"""Turning the parts of a view into a row of numbers from 0 to 1."""

from collections.abc import Collection, Iterable, Mapping


class Features:
    """A row in the making. `names` are the players, from the viewer round the table."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.row: list[float] = []

    def flags(self, *truths: object) -> None:
        self.row += [1.0 if truth else 0.0 for truth in truths]

    def numbers(self, most: float, *values: float | None) -> None:
        """As shares of `most`, beyond which all look alike. A secret is 0."""
        self.row += [min(1.0, max(0.0, (value or 0) / most)) for value in values]

    def one_of(self, value: object, choices: Iterable[object]) -> None:
        """A 1 for the choice that the value is, and a 0 for each other."""
        self.row += [1.0 if choice == value else 0.0 for choice in choices]

    def counts(self, items: Collection[object], choices: Iterable[object], most: int = 1) -> None:
        listed = list(items)
        self.numbers(most, *(listed.count(choice) for choice in choices))

    def amounts(self, amounts: Mapping[str, int] | None, keys: Iterable[str], most: int) -> None:
        self.numbers(most, *((amounts or {}).get(key) for key in keys))

    def player(self, name: str | None) -> None:
        self.one_of(name, self.names)

    def players(self, names: Collection[str]) -> None:
        self.counts(names, self.names)
