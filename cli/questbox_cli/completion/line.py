"""Parsing a half-typed command line with the Typer app's own parameters, so that a new flag needs no work here."""

import re
from collections.abc import Iterable

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from questbox_cli.completion.answer import Offers

Parameter = TyperArgument | TyperOption


def kinds_of(parameter: Parameter) -> list[str]:
    """What a value is, by the words of its metavar: "[GAME|FILE]" gives GAME and FILE."""
    return re.findall("[A-Z]+", parameter.metavar or "")


def group_of(app: typer.Typer) -> TyperGroup:
    group = typer.main.get_command(app)
    assert isinstance(group, TyperGroup)
    return group


def first_words(group: TyperGroup, typed: str) -> Offers:
    if typed.startswith("-"):
        return _flags(parameter for parameter in group.params if isinstance(parameter, TyperOption))
    return {name: command.get_short_help_str(80) for name, command in group.commands.items()}


def _flags(options: Iterable[TyperOption]) -> Offers:
    offers = {
        flag: option.help or ""
        for option in options
        for flag in (*option.opts, *option.secondary_opts)
        if flag.startswith("--") and not option.hidden
    }
    return offers | {"--help": "Show how to use it."}


class TypedCommand:
    """The finished words after a command's name, sorted by parameter."""

    def __init__(self, group: TyperGroup, command: str, words: list[str]) -> None:
        parameters = group.commands[command].params
        self.options = [parameter for parameter in parameters if isinstance(parameter, TyperOption)]
        self.arguments = [parameter for parameter in parameters if isinstance(parameter, TyperArgument)]
        self.given: list[tuple[Parameter, str]] = []
        self.pending: TyperOption | None = None  # a flag whose value comes next
        self.flags_ended = False
        for word in words:
            self._read(word)

    def _read(self, word: str) -> None:
        if self.pending is not None:
            self.given.append((self.pending, word))
            self.pending = None
        elif word == "-" or not self.is_flag(word):
            if self.arguments:
                self.given.append((self.arguments[0], word))
                if self.arguments[0].nargs == 1:  # otherwise it takes the later words too
                    del self.arguments[0]
        elif word == "--":
            self.flags_ended = True
        else:
            flag, equals, value = word.partition("=")
            option = self.option(flag)
            if option is not None and (equals or option.is_flag):
                self.given.append((option, value))
            else:
                self.pending = option

    def is_flag(self, word: str) -> bool:
        return word.startswith("-") and not self.flags_ended and self.pending is None

    def option(self, flag: str) -> TyperOption | None:
        return next((option for option in self.options if flag in option.opts), None)

    def open_flags(self) -> Offers:
        used = [parameter for parameter, _ in self.given]
        return _flags(option for option in self.options if option.multiple or option not in used)

    def arguments_of(self, kind: str) -> list[str]:
        """The words given for the arguments that have this kind in their metavar."""
        return [
            value
            for parameter, value in self.given
            if isinstance(parameter, TyperArgument) and kind in kinds_of(parameter)
        ]

    def values_of(self, flag: str) -> list[str]:
        return [value for parameter, value in self.given if flag in parameter.opts]
