"""Asking one question until its answer can be used."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from rich.text import Text

from questbox.engine.errors import QuestboxError
from questbox.engine.words import choose, fold
from questbox_cli.repl.keyboard import Keyboard, Offers
from questbox_cli.repl.shorthand import starting_with

T = TypeVar("T")
_KEY = re.compile(r"^(?:options|setup)\.\S+: (.)")  # as an error names it in a file, and the letter after it


class BackError(Exception):
    """The player has typed `back`."""


def ask(keyboard: Keyboard, question: str, default: str, read: Callable[[str], T], offers: Offers = ()) -> T:
    """Enter takes the default, and `read` may refuse an answer. Raises EOFError for `quit`, or BackError."""
    while True:
        answer = keyboard.run(keyboard.ask(f"{question} [{default}]", offers))
        if fold(answer) in ("quit", "exit"):
            raise EOFError
        if fold(answer) == "back" and keyboard.attended:
            raise BackError
        try:
            return read(answer or default)
        except QuestboxError as error:
            keyboard.screen.say(_KEY.sub(lambda found: found[1].upper(), error.message), "bold red")


def show_numbered(keyboard: Keyboard, items: Iterable[Text]) -> None:
    for number, item in enumerate(items, 1):
        keyboard.screen.say(item, lead=Text(f"  [{number}] ", "bold cyan"))


def pick(answer: str, words: list[str]) -> int:
    """The index that a number from 1, or the beginning of a word, picks. An empty word has only its number."""
    numbers = [str(n) for n in range(1, len(words) + 1)]
    if answer in numbers:
        return int(answer) - 1
    found = starting_with(answer, words)
    if len(found) == 1:
        return words.index(found[0])
    return choose(answer, words if all(words) else numbers, "choice")
