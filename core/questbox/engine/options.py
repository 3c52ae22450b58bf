"""The settings that the players agree on before a game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from questbox.engine.limits import MAX_NUMBER
from questbox.engine.section import Section
from questbox.engine.words import choose, fold

OptionValue = int | str | list[str]
Options = dict[str, Any]  # by name; each value has the type that its Option's default stands for


class Option(NamedTuple):
    """One setting. The type of its default says what it takes.

    A number lies between `low` and `high`; a word is one of `choices`; a tuple means a list of words,
    which the game checks against its edition, and for which `choices` are only suggestions.

    An option that is `added` to a released game changes nothing for those who do not use it: `Options` leave
    it out while it has its default, so files and their hashes stay as they were, and piped answers skip it.
    """

    name: str
    default: int | str | tuple[str, ...]
    help: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = MAX_NUMBER
    asked: bool = False  # whether `play` and the browser's lobby explain it before a game
    added: bool = False
    rules: tuple[str, ...] = ()  # the ids of the rules that came with an `added` option
    beginner: int | str | None = None  # what bare `play` proposes for a first game, if not the default
    in_seconds: bool = (
        False  # whether its number is a time, which people may give and are shown in minutes too
    )

    def read(self, given: Section) -> OptionValue:
        """This option's value in a table of options, or else its default. A bad value is a UsageError."""
        if isinstance(self.default, int):
            return given.number(self.name, self.default, self.low, self.high)
        if isinstance(self.default, str):
            return self.choices[given.choice(self.name, self.choices, self.choices.index(self.default))]
        words = fold(" ".join(given.texts(self.name)).replace("+", " ")).split()
        return words or list(self.default)

    @property
    def is_explained(self) -> bool:
        """Whether people are told of it before a game."""
        return self.asked or self.beginner is not None

    def suggestions(self) -> list[str]:
        """Values to offer in help and completions."""
        if isinstance(self.default, int):
            few = self.high - self.low < 10
            return [str(n) for n in (range(self.low, self.high + 1) if few else [self.default])]
        return list(self.choices)


def as_typed(value: object) -> str:
    """An option's value as --set takes it."""
    return "+".join(value) if isinstance(value, list | tuple) else str(value)


def read_options(known: Sequence[Option], given: Mapping[str, Any]) -> Options:
    """Every option's value, with defaults filled in, but for those of `added` options."""
    section = Section(given, "options")
    for key in section.present():
        choose(key, [option.name for option in known], "option")
    values = [(option, option.read(section)) for option in known]
    return {option.name: value for option, value in values if not (option.added and value == option.default)}
