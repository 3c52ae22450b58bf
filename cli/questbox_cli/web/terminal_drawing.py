"""The terminal's drawing as HTML, for a game that has none for a browser."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup
from rich.color import Color, ColorSystem
from rich.console import Console
from rich.style import Style
from rich.text import Text

from questbox.engine.board import AnyBoard, Draft
from questbox.engine.look import Look
from questbox_cli.render.boards import drawn

LOOK = Look(width=60, height=40, fullscreen=True)
WIDTHS = (30, 40, 50, 60, 80)  # table.css fits so many columns to the board
ATTRIBUTES = ("bold", "italic", "dim", "underline", "strike", "reverse")
HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")

_CONSOLE = Console(color_system=None)


def terminal_drawing(board: AnyBoard, draft: Draft | None, part: Callable[[str], Markup]) -> Markup:
    """`part` gives the attributes of a named part."""
    return as_html(drawn(board, LOOK, draft), part)


def as_html(lines: list[Text], part: Callable[[str], Markup] = lambda name: Markup()) -> Markup:
    longest = max((line.cell_len for line in lines), default=0)
    width = next((width for width in WIDTHS if longest <= width), WIDTHS[-1])
    body = Markup("\n").join(Markup().join(_pieces(line, part)) for line in lines)
    return Markup('<pre class="qb-terminal qb-columns-{}">{}</pre>').format(width, body)


def _pieces(line: Text, part: Callable[[str], Markup]) -> Iterable[Markup]:
    base = _CONSOLE.get_style(line.style, default=Style.null())
    runs = [(run.text, base + run.style) for run in line.render(_CONSOLE)]
    for name, same in groupby(runs, lambda run: run[1].meta.get("part")):
        html = Markup().join(_styled(text, style) for text, style in same)
        yield Markup("<span {}>{}</span>").format(part(name), html) if name else html


def _styled(text: str, style: Style) -> Markup:
    classes = [f"qb-{name}" for name in ATTRIBUTES if getattr(style, name)]
    if paper := _hue(style.bgcolor):
        classes += [f"qb-{paper}", "qb-reverse"]
    elif ink := _hue(style.color):
        classes.append(f"qb-{ink}")
    if not classes:
        return Markup.escape(text)
    return Markup('<span class="{}">{}</span>').format(" ".join(classes), text)


def _hue(colour: Color | None) -> str:
    number = None if colour is None else colour.downgrade(ColorSystem.STANDARD).number
    return "" if number is None else HUES[number % len(HUES)]
