"""People's text: reading words, names and numbers in any spelling, and quoting them safely in messages."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from questbox.engine.errors import MalformedMoveError, UsageError
from questbox.engine.limits import MAX_NAME, MAX_NUMBER, MAX_TEXT

RESERVED_NAMES = ("rest", "clock")
# Besides `_`, what stands inside a word: joiners in Persian and Sinhala, and dots and strokes in Catalan, Japanese,
# Hebrew and Tibetan.
_IN_NAMES: Final = "_\u200c\u200d\u00b7\u30fb\u05f3\u05f4\u0f0b"

# Control codes, lone surrogates and the overrides of writing direction: none belongs in a game's text.
_UNSAFE: Final = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
# What pasting brings along unseen: soft hyphens, spaces of no width, direction marks and byte order marks.
_UNSEEN: Final = r"[\xad\u200b\u200e\u200f\u2060\ufeff]"


def _normal(text: str, composed: bool) -> str:
    # A long pile of accents takes quadratic time, and no input of this length is accepted anyway.
    if len(text) > 4 * MAX_TEXT:
        return text
    return unicodedata.normalize("NFC" if composed else "NFD", text)


def tidy(text: str) -> str:
    """Compose accents, squeeze white space and drop what cannot be seen."""
    if text.isascii():
        return " ".join(text.split())
    return _normal(" ".join(re.sub(_UNSEEN, "", text).split()), composed=True)


def fold(text: str) -> str:
    """Text in the form in which words are compared: tidied, and without letter case."""
    if text.isascii():
        return " ".join(text.lower().split())
    return tidy(_normal(text, composed=False).casefold())


def harmless(text: str) -> str:
    """Text with its control codes spelled out, so that it cannot steer a terminal."""
    return text if is_harmless(text) else re.sub(_UNSAFE, _escaped, text)


def _escaped(found: re.Match[str]) -> str:
    return found.group().encode("unicode_escape").decode()


def is_harmless(text: str) -> bool:
    return text.isprintable() or re.search(_UNSAFE, text) is None


def quoted(value: object) -> str:
    """Somebody's input, fit to stand in a message."""
    try:
        text = str(value).lower() if isinstance(value, bool) else str(value)
    except ValueError:  # Python spells no number of thousands of digits
        return "a number of that length"
    return f"'{harmless(text[:60])}{'...' if len(text) > 60 else ''}'"


def listing(items: Iterable[str], last: str = "and") -> str:
    """`listing(["a", "b", "c"])` is "a, b and c"."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(amount: int, one: str, many: str = "") -> str:
    """`counted(2, "ruby", "rubies")` is "2 rubies"."""
    return f"{amount} {one if amount == 1 else many or one + 's'}"


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that a word is most likely a misspelling or the beginning of, if any."""
    from difflib import get_close_matches  # only a mistake pays for this import

    by_fold = {fold(choice): choice for choice in choices}
    wanted = fold(word)[:80]
    close = get_close_matches(wanted, by_fold, n=1, cutoff=likeness)
    close = close or [choice for choice in by_fold if wanted and choice.startswith(wanted)]
    return by_fold[close[0]] if close else None


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """The message for a word that is none of `choices`, or could be several."""
    known = list(choices)
    if len(fitting := alike(str(word), known)) > 1:
        return f"{quoted(word)} could be {listing([known[i] for i in fitting], 'or')}. Spell it exactly."
    near = nearest(str(word), known)
    message = f"Unknown {what} {quoted(word)}."
    if near is not None:
        message += f" Did you mean '{near}'?"
    if 0 < len(known) <= 24 and [near] != known:
        message += f" Choose from: {', '.join(known)}."
    return message


def find(word: str, choices: Sequence[str]) -> int:
    """The index of a word among `choices` in any case, or -1."""
    if word in choices:
        return choices.index(word)
    wanted = fold(word)
    folded = [fold(choice) for choice in choices]
    if wanted in folded:
        return folded.index(wanted)
    if wanted.isascii() and "".join(folded).isascii():
        return -1
    fitting = alike(word, choices)
    return fitting[0] if len(fitting) == 1 else -1


def alike(word: str, choices: Sequence[str]) -> list[int]:
    """The indices of all the choices that a word could be a spelling of."""
    wanted = _loose(fold(word))
    return [index for index, choice in enumerate(choices) if _loose(fold(choice)) == wanted]


def _loose(folded: str) -> str:
    """A word without what its own writers leave out or change between capitals and small letters.

    That is the dot of a Turkish i, Greek accents, the dots of a Russian ё, joiners, and the width of a letter.
    """
    apart = unicodedata.normalize("NFKD", folded[:MAX_TEXT]).replace("ı", "i")
    return re.sub(r"(?<=i)\u0307|(?<=[α-ω])[\u0300-\u0345]+|(?<=е)\u0308|[\u200c\u200d]", "", apart)


def choose(word: str, choices: Sequence[str], what: str) -> int:
    """The index of a setting's value, a game or a player among `choices`; a UsageError otherwise."""
    index = find(word, choices)
    if index < 0:
        raise UsageError(unknown(what, word, choices))
    return index


def read_word(word: str, choices: Sequence[str], what: str) -> int:
    """The index of one word of a move among `choices`; a MalformedMoveError otherwise."""
    index = find(word, choices)
    if index < 0:
        raise MalformedMoveError(unknown(what, word, choices))
    return index


def read_number(word: str, what: str) -> int:
    """A whole number in a move, from 0 to MAX_NUMBER."""
    if not (word.isascii() and word.isdigit() and len(word) < 10 and int(word) <= MAX_NUMBER):
        raise MalformedMoveError(
            f"{what} must be a whole number from 0 to {MAX_NUMBER:,}, not {quoted(word)}."
        )
    return int(word)


def read_move_text(text: str) -> str:
    """A move as typed, tidied, within the limits and free of control codes."""
    text = tidy(text)  # first, so that a move which fits as typed also fits as the log spells it
    if len(text) > MAX_TEXT:
        raise MalformedMoveError(f"A move may be {MAX_TEXT:,} characters long; this one has {len(text):,}.")
    if not text:
        raise MalformedMoveError("The move is empty.")
    if not is_harmless(text):
        raise MalformedMoveError(f"A move may not hold control characters: {quoted(text)}.")
    return text


def read_name(text: str) -> str:
    """A player's name: a letter, then letters, digits or `_`, in any script."""
    name = tidy(text)
    if len(name) > MAX_NAME:
        raise UsageError(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    # Marks count as letters: many scripts cannot spell a name without them.
    fits = all(
        c.isalpha() or c.isdecimal() or c in _IN_NAMES or unicodedata.category(c)[0] == "M" for c in name
    )
    if not (name[:1].isalpha() and fits):
        raise UsageError(f"{quoted(name)} is no name: use a letter, then letters, digits or _.")
    if fold(name) in RESERVED_NAMES:
        raise UsageError(f"The name {quoted(name)} is reserved for moves; choose another.")
    return name
