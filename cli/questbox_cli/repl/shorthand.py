"""Abbreviations and completions, over plain lists of words."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from string import digits

from questbox.engine.words import fold


def starting_with(word: str, choices: Iterable[str]) -> list[str]:
    """The choice that is this word, or else all that begin with it."""
    known = list(dict.fromkeys(choices))
    wanted = fold(word)
    return [c for c in known if fold(c) == wanted] or [c for c in known if fold(c).startswith(wanted)]


def abbreviated(text: str, moves: Sequence[str]) -> list[str]:
    """The moves that `text` is short for, word by word: "at 2 th" for "attack 2 thief", or "b3" for "turn b3"."""
    spellings = dict.fromkeys([fold(text), tidied_typing(text)])
    for typed, skipped, exact in product(spellings, (0, 1), (True, False)):
        found = [move for move in moves if _fits(typed.split(), fold(move).split()[skipped:], exact)]
        if found:
            return found
    return []


def tidied_typing(text: str) -> str:
    """Text without a child's stray spaces and marks: "b 3" becomes "b3", and "witch!" becomes "witch"."""
    return re.sub(r"(?<=[a-z]) (?=[0-9][!.]*$)|(?<=\w)[!.]+$", "", fold(text))


def _fits(typed: list[str], words: list[str], exact: bool) -> bool:
    if exact:
        return typed == words
    return len(typed) <= len(words) and all(map(_is_short_for, typed, words))


def _is_short_for(typed: str, word: str) -> bool:
    """A number is never cut short, since 1 is not 10. Letters may be, before a number too: "k4" is "knight4"."""
    if word.isdigit():
        return typed == word
    letters, stem = typed.rstrip(digits), word.rstrip(digits)
    same_number = typed[len(letters) :] == word[len(stem) :]
    return word.startswith(typed) or (bool(letters) and same_number and stem.startswith(letters))


def next_words(typed: str, offers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """What the word under the cursor can become, with its meaning. A space follows a word that leads on."""
    *done, begun = fold(typed + "|").removesuffix("|").split(" ")
    meanings: dict[str, str] = {}
    leading_on = set()
    for line, meaning in offers:
        words = line.split()
        if len(words) > len(done) and list(map(fold, words[: len(done)])) == done:
            word = words[len(done)]
            if not fold(word).startswith(begun):
                continue
            if len(words) > len(done) + 1 or line.endswith(" "):
                leading_on.add(word)
            if len(words) == len(done) + 1 and not meanings.get(word):
                meanings[word] = meaning
            meanings.setdefault(word, "")
    return [(f"{word} " if word in leading_on else word, meaning) for word, meaning in meanings.items()]
