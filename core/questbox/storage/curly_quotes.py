"""Mending TOML that a word processor has given curly quotes, odd spaces and invisible marks."""

import re
from collections.abc import Iterator

from questbox.storage.toml_strings import STRING_OR_COMMENT, without_escapes

# A string that a word processor has put in curly quotes. An apostrophe inside a word does not close it.
_CURLY_STRING = (
    r'(?P<double>[“”„][^“”"\n]*+[“”"])'
    # The group is atomic, (?>...), because Python 3.11.2 matches a possessive group, (...)*+, wrongly.
    r"|(?P<single>[‘’‚](?>(?:[^‘’'\n]++|’(?=\w))*)[‘’'])"
    r"|[“”„‘’‚][^\n]*+"
)
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_UNSEEN = "\u200b\u200e\u200f\ufeff"
_STRAIGHT = str.maketrans("“”„‘’‚" + _SPACES, '"""' + "'''" + " " * len(_SPACES), _UNSEEN)
_LARGEST_MENDED = 2**18  # characters: nobody types a larger file in a word processor


def straightened(text: str) -> Iterator[str]:
    """The texts to try in turn: with straight quotes around its strings, and then with them everywhere."""
    if len(text) <= _LARGEST_MENDED and (straight := text.translate(_STRAIGHT)) != text:
        yield _straighten_outside_strings(text)
        yield straight


def _straighten_outside_strings(text: str) -> str:
    def straighten(found: re.Match[str]) -> str:
        own = text[found.start() : found.end()]
        if found["double"]:
            return f'"{own[1:-1]}"'
        if found["single"]:
            return f"'{own[1:-1]}'"
        return own.translate(_STRAIGHT) if found["space"] else own

    pattern = f"{STRING_OR_COMMENT}|{_CURLY_STRING}|(?P<space>[{_SPACES}{_UNSEEN}]++)"
    return re.sub(pattern, straighten, without_escapes(text), flags=re.DOTALL)
