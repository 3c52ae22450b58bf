"""Frames, rules and columns for boards, and which lines give way on a small screen."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from rich.text import Text

from questbox.engine.look import Look
from questbox.kit.terminal.parts import part


class Rank(IntEnum):
    """How much a line matters, for choosing which to drop on a small screen."""

    SPACE = 0
    EXTRA = 1
    USEFUL = 2
    NEEDED = 3
    VITAL = 4


class Row(NamedTuple):
    """A line with its rank. `shortened` drops the lowest first."""

    text: Text
    rank: Rank


def gap() -> Row:
    """An empty line, which is the first to go."""
    return Row(Text(), Rank.SPACE)


def ranked(lines: Iterable[Text], rank: Rank) -> list[Row]:
    """Lines that all have one rank."""
    return [Row(line, rank) for line in lines]


def shortened(rows: Sequence[Row], lines: int, look: Look) -> list[Text]:
    """At most so many lines, none wider than the screen. The least important go first, and of equals the lowest."""
    order = sorted(range(len(rows)), key=lambda index: (-rows[index].rank, index))
    kept = [rows[index].text for index in sorted(order[: max(lines, 0)])]
    for line in kept:
        line.rstrip()
    return [cut(line, look.width, look) for line in kept]


def cut(text: Text, cells: int, look: Look) -> Text:
    """The text itself, unless it is longer than `cells`."""
    return text if text.cell_len <= cells else look.fit(text, max(cells, 0))


def first_that_fits(texts: Iterable[Text], cells: int, look: Look) -> Text:
    """The first text that fits in `cells` columns, or else the last one, cut. Give the longest first."""
    text = Text()
    for text in texts:
        if text.cell_len <= cells:
            break
    return cut(text, cells, look)


def spread(left: Text, right: Text, cells: int, look: Look) -> Text:
    """One text at each end of a line. The right one is left out if both do not fit."""
    spare = cells - left.cell_len - right.cell_len
    return Text.assemble(left, " " * spare, right) if spare >= 2 and right else cut(left, cells, look)


def rule(left: Text, right: Text, cells: int, look: Look, style: str = "dim") -> Text:
    """A line of exactly `cells` columns, with a label near each end. The right one gives way."""
    dash = look.glyph("─", "-")
    head = Text.assemble(" ", cut(left, cells - 2, look), " ") if left else Text()
    tail = Text.assemble(" ", right, " ") if right and head.cell_len + right.cell_len + 3 <= cells else Text()
    return Text.assemble(head, (dash * (cells - head.cell_len - tail.cell_len), style), tail)


class Frame(NamedTuple):
    """A box of `width` columns. With a `name`, its border is that part of the board."""

    width: int
    look: Look
    style: str = "dim"
    name: str = ""

    @property
    def room(self) -> int:
        """The columns inside, after a blank one."""
        return self.width - 3

    def top(self, left: Text, right: Text | None = None) -> Text:
        """The upper border, with a label near each end."""
        return self._edge(self.look.glyph("╭╮", "++"), left, right)

    def bottom(self, left: Text, right: Text | None = None) -> Text:
        """The lower border, with a label near each end."""
        return self._edge(self.look.glyph("╰╯", "++"), left, right)

    def sides(self, lines: Iterable[Text]) -> list[Text]:
        """Lines between the left and right borders, each cut or padded to fit."""
        side = self._named(Text(self.look.glyph("│", "|"), self.style))
        inside = [cut(line, self.room, self.look) for line in lines]
        blanks = [self._named(Text(" " * (self.room - line.cell_len)), "/inside") for line in inside]
        return [
            Text.assemble(side, " ", line, blank, side) for line, blank in zip(inside, blanks, strict=True)
        ]

    def _edge(self, corners: str, left: Text, right: Text | None) -> Text:
        middle = rule(left, right or Text(), self.width - 2, self.look, self.style)
        return self._named(Text.assemble((corners[0], self.style), middle, (corners[1], self.style)))

    def _named(self, text: Text, detail: str = "") -> Text:
        return part(self.name + detail, text) if self.name else text


def beside(blocks: Sequence[Sequence[Text]]) -> list[Text]:
    """Blocks of one height, each with lines of one width, side by side."""
    return [Text.assemble(*lines) for lines in zip(*blocks, strict=True)]


def padded(lines: list[Text], height: int) -> list[Text]:
    """Exactly `height` lines: cut short, or filled up with empty ones."""
    return lines[:height] + [Text() for _ in range(height - len(lines))]


def flow(items: list[Text], width: int, gap: str = "  ") -> list[Text]:
    """Items side by side, as many to a line as fit. None is broken."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    return lines
