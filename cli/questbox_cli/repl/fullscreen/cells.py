"""Rich's lines as prompt-toolkit's cells, and where each named part of a board lies among them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from prompt_toolkit.layout.screen import Char
from prompt_toolkit.utils import get_cwidth
from rich.color import Color
from rich.errors import StyleSyntaxError
from rich.style import Style
from rich.text import Span, Text

from questbox.engine.look import Look
from questbox_cli.render.palette import readable

_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray")
_BRIGHT = (*(f"bright{name}" for name in _COLOURS[:-1]), "white")
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")
_FILLING = str.maketrans("", "", " ─━═│|")

_SHARED_ROWS = 2048  # the guests of one table see mostly the same lines

Cell = tuple[str, str]  # a character and its style. The column after a wide character has none of its own


class PartSpan(NamedTuple):
    """The columns of a row that belong to one part."""

    part: str
    start: int
    end: int
    shows: str  # its text, without the blanks and lines that only fill its room


class ScreenRow:
    """One line of the screen. Rows are cached and shared, so none is ever changed."""

    __slots__ = ("_stretches", "cells", "runs")

    def __init__(self, cells: Sequence[Cell], runs: tuple[PartSpan, ...] = ()) -> None:
        self.cells = cells
        self.runs = runs
        self._stretches: tuple[int, dict[int, Char]] = 0, {}

    def characters(self) -> dict[int, Char]:
        """The row's characters by column, for prompt-toolkit's screen."""
        return {column: Char(*cell) for column, cell in enumerate(self.cells)}

    def stretches(self, width: int) -> dict[int, Char]:
        """Like `characters`, but neighbours of one style are one wide Char, which is compared and sent at once."""
        if (known := self._stretches)[0] != width:
            self._stretches = known = width, _stretches(self.cells[:width])
        return known[1]

    def part_at(self, column: int) -> str:
        return next((run.part for run in self.runs if run.start <= column < run.end), "")

    def highlighted(self, changed: frozenset[str], selected: Sequence[str]) -> "ScreenRow":
        """With changed parts underlined, and selected ones in reverse."""
        marks = tuple(
            (run, run.part in selected) for run in self.runs if run.part in changed or run.part in selected
        )
        return _marked(self, marks) if marks else self


BLANK = ScreenRow(())


def _stretches(cells: Sequence[Cell]) -> dict[int, Char]:
    end = len(cells)
    while end and cells[end - 1] == (" ", ""):
        end -= 1
    if not end:
        return {}
    # The renderer erases all that lies beyond the start of the last Char, so that one stands alone.
    last = end - 1 if cells[end - 1][0] else max(0, end - 2)
    stretches, column = {column: Char(*cells[column]) for column in range(last, end)}, 0
    for style, same in groupby(cells[:last], itemgetter(1)):
        characters = [character for character, _ in same]
        stretches[column] = stretch = Char(" ", style)
        # Set afterwards, since Char would remember the width of every text for ever.
        stretch.char, stretch.width = "".join(characters), len(characters)
        column += len(characters)
    return stretches


@lru_cache(maxsize=_SHARED_ROWS // 4)
def _marked(row: ScreenRow, marks: tuple[tuple[PartSpan, bool], ...]) -> ScreenRow:
    cells = list(row.cells)
    for run, is_selected in marks:
        for column in range(run.start, run.end):
            character, style = cells[column]
            if is_selected:
                cells[column] = _cell(character, f"{style} nodim fg:ansidefault bg:ansidefault reverse")
            elif not character:
                cells[column] = _cell("", cells[column - 1][1])
            elif character.strip() and not "─" <= character <= "▟":  # frames are not underlined
                cells[column] = _cell(character, f"{style} nodim underline")
    return ScreenRow(cells, row.runs)


@lru_cache(maxsize=8192)
def _cell(character: str, style: str) -> Cell:
    """Equal cells are one object, which saves a host much memory."""
    return character, style


@lru_cache(maxsize=256)
def rule_row(left: str, right: str, look: Look) -> ScreenRow:
    """A line across the screen, with a few words near each end."""
    dash = look.glyph("─", "-")
    start, end = (Text(f" {words} " if words else "") for words in (left, right))
    end = look.clip(end, max(0, look.width - start.cell_len - 4))
    between = dash * (look.width - start.cell_len - end.cell_len - 4)
    return row_of(Text.assemble((dash * 2, "dim"), start, (between, "dim"), end, (dash * 2, "dim")), False)


def row_of(line: Text, many_colours: bool) -> ScreenRow:
    text = line.plain
    return _row(text, (Span(0, len(text), line.style), *line.spans), many_colours)


@lru_cache(maxsize=_SHARED_ROWS)
def _row(text: str, spans: tuple[Span, ...], many_colours: bool) -> ScreenRow:
    styles, parts = [""] * len(text), [""] * len(text)
    for start, end, style in spans:
        spelled, part = _translate(style, many_colours)
        if spelled:
            styles[start:end] = [f"{before} {spelled}" for before in styles[start:end]]
        if part:
            parts[start:end] = [part] * len(parts[start:end])
    cells = list(map(_cell, text, styles))
    if not all(map(_is_one_column, text)):
        cells, parts = _by_column(cells, parts)
    runs, column = [], 0
    for part, same in groupby(parts):
        start, column = column, column + len(list(same))
        if part:
            shown = "".join([character for character, _ in cells[start:column]])
            runs.append(PartSpan(part, start, column, shown.translate(_FILLING)))
    return ScreenRow(cells, tuple(runs))


@lru_cache(maxsize=1024)
def _is_one_column(character: str) -> bool:
    return get_cwidth(character) == 1 and character not in Char.display_mappings


def _by_column(characters: list[Cell], parts: list[str]) -> tuple[list[Cell], list[str]]:
    """A cell and a part for each column, where some characters are wide, or accents, or must not be sent."""
    cells: list[Cell] = []
    owners: list[str] = []
    for (character, style), part in zip(characters, parts, strict=True):
        shown = Char.display_mappings.get(character, character)
        if width := get_cwidth(shown):
            cells += [_cell(shown, style)] + [_cell("", style)] * (width - 1)
            owners += [part] * width
        elif cells:  # an accent joins the letter before it
            base = max(column for column, cell in enumerate(cells) if cell[0])
            cells[base] = cells[base][0] + character, cells[base][1]
    return cells, owners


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


def texts_of_parts(rows: Sequence[ScreenRow]) -> dict[str, str]:
    """What each part shows."""
    texts: dict[str, str] = {}
    for row in rows:
        for run in row.runs:
            texts[run.part] = texts.get(run.part, "") + run.shows
    return texts


def places_of_parts(rows: Sequence[ScreenRow]) -> Mapping[str, tuple[int, int]]:
    """The line and the middle column of each part's first piece, in reading order."""
    places: dict[str, tuple[int, int]] = {}
    for line, row in enumerate(rows):
        for run in row.runs:
            places.setdefault(run.part, (line, (run.start + run.end) // 2))
    return places
