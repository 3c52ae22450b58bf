"""Treasure tokens as symbols beside their colour's name, and the columns that count them."""

from collections.abc import Sequence

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.gold.heaps import Tokens
from questbox.games.gold.pieces import COLOUR_WORDS, ColourWord

# Words are coloured only where that reads on any background. Silver, white and black differ by shape.
_WORD_STYLES = {"red": "red", "green": "green", "blue": "blue", "purple": "magenta"}
_SYMBOL_STYLES = {**_WORD_STYLES, "gold": "yellow", "yellow": "yellow"}
_SYMBOLS = dict(zip(COLOUR_WORDS, "○●●◆◆◆◆◇★", strict=True))
# Moves accept these abbreviations too.
_SHORT = dict(zip(COLOUR_WORDS, ["sil", "gol", "red", "grn", "blu", "pur", "yel", "wht", "blk"], strict=True))
LONGEST_RUN = 3


def symbol(colour: ColourWord, look: Look) -> tuple[str, str]:
    """One token, and its style."""
    return look.glyph(_SYMBOLS[colour], "*"), _SYMBOL_STYLES.get(colour, "")


def pile(colour: ColourWord, count: int, look: Look) -> Text:
    """A few tokens one by one, and more as a number."""
    mark, style = symbol(colour, look)
    if look.ascii:
        return Text(str(count), _WORD_STYLES.get(colour, ""))
    return Text(mark * count, style) if count <= LONGEST_RUN else Text.assemble(str(count), (mark, style))


def word(colour: ColourWord, short: bool = False) -> tuple[str, str]:
    """A colour's name, and its style."""
    return _SHORT[colour] if short else colour, _WORD_STYLES.get(colour, "")


def labelled(tokens: Tokens, look: Look, short: bool = False) -> list[Text]:
    return [Text.assemble(pile(colour, n, look), " ", word(colour, short)) for colour, n in tokens.items()]


class Columns:
    """A column for each colour, shared by the talk and the screens so that they can be compared."""

    NOTE = 3  # after the last column

    def __init__(self, width: int, look: Look) -> None:
        self.look = look
        self.short = width < 76
        self.roomy = width >= 116
        self.spacing = 1 if self.roomy else 0  # more blanks before each column of facts
        self.widths = [4 if self.short else len(name) + (4 if self.roomy else 1) for name in COLOUR_WORDS]
        self.left = max(width - sum(self.widths) - self.NOTE, 5)

    def head(self, colour: ColourWord) -> Text:
        name = word(colour, self.short)
        marked = self.roomy and not self.look.ascii
        return Text.assemble(symbol(colour, self.look), " ", name) if marked else Text(*name)

    def blank(self) -> Text:
        return Text(self.look.glyph("·", "."), "dim")

    def line(self, left: Text, cells: Sequence[Text], note: Text | None = None) -> Text:
        pieces: list[Text | str] = [self.look.fit(left, self.left)]
        for cell, width in zip(cells, self.widths, strict=True):
            pieces += [" " * (width - len(cell)), cell]
        if note:
            pieces += [" " * (self.NOTE - len(note)), note]
        return Text.assemble(*pieces)
