"""Rich's lines as prompt-toolkit's cells, and where each named part of a board lies among them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from prompt_toolkit.layout.screen import Char
from prompt_toolkit.utils import get_cwidth
from rich.color import Color
from rich.errors import StyleSyntaxError
from rich.style import Style
from rich.text import Span, Text

from questbox_cli.render.palette import readable

_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray")
_BRIGHT = (*(f"bright{name}" for name in _COLOURS[:-1]), "white")
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")
_FILLING = str.maketrans("", "", " ─━═│|")

_cell = lru_cache(maxsize=8192)(Char)


class Run(NamedTuple):
    """The columns of a row that belong to one part."""

    part: str
    start: int
    end: int
    shows: str  # its text, without the blanks and lines that only fill its room


class Row(NamedTuple):
    """One line of the screen. Rows are cached and shared, so none is ever changed."""

    cells: dict[int, Char]
    runs: tuple[Run, ...] = ()

    def part_at(self, column: int) -> str:
        return next((run.part for run in self.runs if run.start <= column < run.end), "")

    def highlighted(self, changed: frozenset[str], selected: Sequence[str]) -> "Row":
        """With changed parts underlined, and selected ones in reverse."""
        runs = [run for run in self.runs if run.part in changed or run.part in selected]
        if not runs:
            return self
        cells = dict(self.cells)
        for run in runs:
            for column in range(run.start, run.end):
                cell = cells[column]
                if run.part in selected:
                    cells[column] = _cell(
                        cell.char, f"{cell.style} nodim fg:ansidefault bg:ansidefault reverse"
                    )
                elif cell.char.strip() and not "─" <= cell.char <= "▟":  # a frame is no news
                    cells[column] = _cell(cell.char, f"{cell.style} nodim underline")
        return Row(cells, self.runs)


BLANK = Row({})


def row_of(line: Text, many_colours: bool) -> Row:
    return _row(line.plain, (Span(0, len(line), line.style), *line.spans), many_colours)


@lru_cache(maxsize=1024)
def _row(text: str, spans: tuple[Span, ...], many_colours: bool) -> Row:
    styles, parts = [""] * len(text), [""] * len(text)
    for start, end, style in spans:
        spelled, part = _translate(style, many_colours)
        if spelled:
            styles[start:end] = [f"{before} {spelled}" for before in styles[start:end]]
        if part:
            parts[start:end] = [part] * len(parts[start:end])
    cells: list[Char] = []
    owners: list[str] = []
    for character, spelled, part in zip(text, styles, parts, strict=True):
        cell = _cell(character, spelled)
        if cell.width:
            cells += [cell] + [_cell("", spelled)] * (cell.width - 1)
            owners += [part] * cell.width
        elif cells:  # an accent joins the letter before it
            base = len(cells) - 1 - (get_cwidth(cells[-1].char) == 0)
            cells[base] = _cell(cells[base].char + character, cells[base].style)
    runs, column = [], 0
    for part, same in groupby(owners):
        start, column = column, column + len(list(same))
        if part:
            shown = "".join([cell.char for cell in cells[start:column]])
            runs.append(Run(part, start, column, shown.translate(_FILLING)))
    return Row(dict(enumerate(cells)), tuple(runs))


@lru_cache(maxsize=2048)
def _translate(given: Style | str, many_colours: bool) -> tuple[str, str]:
    """A style as prompt-toolkit spells it, and the part that it names."""
    try:
        style = Style.parse(given) if isinstance(given, str) else given
    except StyleSyntaxError:  # Rich, too, passes over a style that it does not know
        return "", ""
    style = readable(style) if many_colours else style
    words = [name if on else f"no{name}" for name in _ATTRIBUTES if (on := getattr(style, name)) is not None]
    words += [
        f"{side}:{_colour(colour)}" for side, colour in (("fg", style.color), ("bg", style.bgcolor)) if colour
    ]
    return " ".join(words), style.meta.get("part", "")


def _colour(colour: Color) -> str:
    if colour.is_default:
        return "ansidefault"
    if colour.number is not None and colour.number < 16:
        return f"ansi{(_COLOURS + _BRIGHT)[colour.number]}"
    return colour.get_truecolor().hex


def texts_of_parts(rows: Sequence[Row]) -> dict[str, str]:
    """What each part shows."""
    texts: dict[str, str] = {}
    for row in rows:
        for run in row.runs:
            texts[run.part] = texts.get(run.part, "") + run.shows
    return texts


def places_of_parts(rows: Sequence[Row]) -> Mapping[str, tuple[int, int]]:
    """The line and the middle column of each part's first piece, in reading order."""
    places: dict[str, tuple[int, int]] = {}
    for line, row in enumerate(rows):
        for run in row.runs:
            places.setdefault(run.part, (line, (run.start + run.end) // 2))
    return places
