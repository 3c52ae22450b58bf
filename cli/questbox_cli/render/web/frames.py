"""A game's boards, packed small for a page.

A board is lines, a line is runs, and a run is text in one style. Each is stored once, and a frame names only
the lines that differ from the frame before.
"""

from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import TypedDict, TypeVar

from rich.cells import cell_len
from rich.color import Color
from rich.console import Console
from rich.style import Style
from rich.text import Text

K = TypeVar("K", bound=Hashable)

HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")  # page.css has their tones
ATTRIBUTES = {
    "bold": "font-weight:700",
    "italic": "font-style:italic",
    "dim": "opacity:.62",
    "underline": "text-decoration:underline",
    "strike": "text-decoration:line-through",
}

Run = tuple[str, int, int]  # its text, its style's number, and its width in cells


class Packed(TypedDict):
    styles: list[str]
    runs: list[Run]
    lines: list[tuple[int, ...]]
    frames: list[list[int]]  # the board's height, then pairs of a row and the number of its new line
    columns: int
    rows: int


class Frames:
    def __init__(self) -> None:
        self._console = Console(color_system=None)
        self._styles: dict[str, int] = {}
        self._runs: dict[Run, int] = {}
        self._lines: dict[tuple[int, ...], int] = {}
        self._frames: list[list[int]] = []
        self._drawn: list[Text] = []
        self._numbers: list[int] = []
        self._columns = 1

    def add(self, board: list[Text]) -> None:
        frame, numbers = [len(board)], []
        for row, line in enumerate(board):
            known = row < len(self._drawn)
            numbers.append(self._numbers[row] if known and line == self._drawn[row] else self._line(line))
            if not known or numbers[row] != self._numbers[row]:
                frame += [row, numbers[row]]
        self._frames.append(frame)
        self._drawn, self._numbers = board, numbers

    def packed(self) -> Packed:
        return {
            "styles": list(self._styles),
            "runs": list(self._runs),
            "lines": list(self._lines),
            "frames": self._frames,
            "columns": self._columns,
            "rows": max(frame[0] for frame in self._frames),
        }

    def _line(self, line: Text) -> int:
        self._columns = max(self._columns, cell_len(line.plain.rstrip()))
        runs = [(text, _number(self._styles, css), cell_len(text)) for text, css in self._styled(line)]
        return _number(self._lines, tuple(_number(self._runs, run) for run in runs))

    def _styled(self, line: Text) -> Iterator[tuple[str, str]]:
        base = self._console.get_style(line.style, default=Style.null())
        pieces = [(piece.text, _css(base + piece.style)) for piece in line.render(self._console)]
        for css, same in groupby(pieces, lambda piece: piece[1]):
            yield "".join(text for text, _ in same), css


def _number(table: dict[K, int], item: K) -> int:
    return table.setdefault(item, len(table))


def _css(style: Style) -> str:
    ink, paper = _colour(style.color), _colour(style.bgcolor)
    if style.reverse:
        ink, paper = paper or "var(--paper)", ink or "var(--ink)"
    elif paper:  # a card's colours are the same by day and by night
        ink, paper = (colour.replace("var(--", "var(--fixed-") for colour in (ink, paper))
    rules = [rule for name, rule in ATTRIBUTES.items() if getattr(style, name)]
    if ink:
        rules.append(f"color:{ink}")
    if paper:
        rules.append(f"background:{paper}")
    return ";".join(rules)


def _colour(colour: Color | None) -> str:
    if colour is None or colour.is_default:
        return ""
    if colour.number is not None and colour.number < 2 * len(HUES):
        return f"var(--{HUES[colour.number % len(HUES)]})"
    return colour.get_truecolor().hex
