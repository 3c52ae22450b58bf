"""The columns that all rows of the board share, and which rows give way on a small screen."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from questbox.games.gold.heaps import Tokens
from questbox.games.gold.pieces import COLOUR_WORDS
from questbox_cli.render.look import SEAT_STYLES, Look

# Silver, white and black keep the terminal's own colour, so that they show on any background.
STYLES = {
    "gold": "yellow",
    "red": "red",
    "green": "green",
    "blue": "blue",
    "purple": "magenta",
    "yellow": "yellow",
}
HEADS: dict[int, Sequence[str]] = {  # by the width of a column
    7: COLOUR_WORDS,
    4: ["sil", "gol", "red", "grn", "blu", "pur", "yel", "wht", "blk"],
    3: ["si", "go", "re", "gr", "bu", "pu", "ye", "wh", "bk"],
}
NOTE = 5  # columns to the right of the tokens

# How much a row matters. When lines run short the least go first, the lowest on the board before the others.
SPACE, EXTRA, USEFUL, NEEDED, VITAL = range(5)


class Row(NamedTuple):
    text: Text
    rank: int


def gap() -> Row:
    return Row(Text(), SPACE)


def shortened(rows: list[Row], lines: int) -> list[Text]:
    order = sorted(range(len(rows)), key=lambda index: (-rows[index].rank, index))
    return [rows[index].text for index in sorted(order[:lines])]


class Grid:
    def __init__(self, look: Look, names: list[str]) -> None:
        self.look = look
        self.names = names
        self.width = min(look.width, 130)
        self.cell = 7 if self.width >= 112 else 4 if self.width >= 72 else 3
        self.left = max(12, self.width - self.cell * len(COLOUR_WORDS) - NOTE)
        self.name_width = min(
            max(Text(name).cell_len for name in [*names, "Players"]), max(7, self.left - 29)
        )

    def name(self, name: str, cells: int = 0) -> Text:
        """A player's name in their colour, cut if it is longer than `cells`."""
        text = Text(name, SEAT_STYLES[self.names.index(name)])
        return self.look.fit(text, min(text.cell_len, cells or self.name_width))

    def row(self, left: Text, right: Text, rank: int, note: str = "") -> Row:
        line = Text.assemble(self.look.fit(left, self.left), right, (f" {note}", "dim"))
        return self.line(line, rank)

    def line(self, text: Text, rank: int) -> Row:
        fitted = self.look.fit(text, min(text.cell_len, self.width))
        fitted.rstrip()
        return Row(fitted, rank)

    def colours(self) -> Text:
        """The column heads. A move may use them for the colours."""
        words = HEADS[self.cell]
        styles = [f"bold {STYLES.get(colour, '')}" for colour in COLOUR_WORDS]
        return Text.assemble(
            *((word.rjust(self.cell), style) for word, style in zip(words, styles, strict=True))
        )

    def tokens(self, counts: Tokens, certain: bool = True) -> Text:
        cells = Text()
        for colour in COLOUR_WORDS:
            if colour in counts:
                style = f"{'bold' if certain else 'italic'} {STYLES.get(colour, '')}"
                cells.append(str(counts[colour]).rjust(self.cell), style)
            else:
                cells.append(self.look.glyph("·", ".").rjust(self.cell), "dim")
        return cells

    def heading(self, title: Text, rank: int) -> Row:
        rule = self.look.glyph("─", "-")
        line = Text.assemble((f"{rule * 2} ", "dim"), title, " ")
        line.append(rule * (self.width - line.cell_len), "dim")
        return self.line(line, rank)
