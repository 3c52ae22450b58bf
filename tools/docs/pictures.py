"""Photographs the full screen of `questbox play`, for each game: `python -m tools.docs.pictures`."""

import argparse
import io
import re
import tempfile
from contextlib import closing, contextmanager
from itertools import count, groupby

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import DIMMED_MONOKAI
from rich.text import Text

from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.storage.save import Save
from tools.docs.pages import DOCS
from tools.pseudo_terminal import RIGHT, UP, Pty

# A game's players and options, and the first round and the open verbs that make its board worth a picture.
SCENES = {
    "ruby": ("ann,bob,cy", {"level": 4}, 4, {"turn"}),
    "gold": ("ann,bob,cy,di", {"rules": "advanced"}, 3, {"accept", "walk"}),
    "rue": ("ann,bob,cy", {}, 13, {"go"}),
}
KEYS = {"ruby": RIGHT * 3, "gold": UP, "rue": RIGHT}
SIZE = 40, 120
# Rich's own template loads a font from the web.
SVG = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px/{line_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def staged(game):
    """A game at its scene: bots play every seat up to it, and ann then takes hers. Seeds are tried until one fits."""
    names, options, first_round, wanted = SCENES[game]
    for seed in count(7):
        referee = Referee(make_terms(game, [f"{name}:heuristic" for name in names.split(",")], seed, options))
        while not referee.over:
            verbs = {move.verb for move in referee.game.actions.legal(referee.state, 0)}
            if 0 in referee.waiting and referee.state.round >= first_round and wanted <= verbs:
                referee.reseat(0, "person")
                return referee
            referee.enter(referee.waiting[0], autoplay.think(referee, referee.waiting[0]))


def colour_of(name):
    """pyte's name for a colour, as Rich's."""
    if re.fullmatch("[0-9a-f]{6}", name):
        return f"#{name}"
    return None if name == "default" else name.replace("brown", "yellow").replace("bright", "bright_")


def style_of(cell):
    return Style(
        color=colour_of(cell.fg),
        bgcolor=colour_of(cell.bg),
        bold=cell.bold,
        dim=cell.blink,
        italic=cell.italics,
        underline=cell.underscore,
        reverse=cell.reverse,
    )


def as_svg(window, title, theme=DIMMED_MONOKAI):
    """What a window shows, as SVG."""
    screen = window.screen
    console = Console(record=True, width=screen.columns, file=io.StringIO())
    for row in range(screen.lines):
        cells = [screen.buffer[row][column] for column in range(screen.columns)]
        runs = [("".join(cell.data for cell in run), style) for style, run in groupby(cells, style_of)]
        console.print(Text.assemble(*runs), no_wrap=True)
    return console.export_svg(title=title, theme=theme, code_format=SVG, unique_id="screen")


@contextmanager
def posed(game, size):
    """A window on the scene, in which the arrows have selected something."""
    with tempfile.TemporaryDirectory() as folder:
        Save(f"{folder}/g.toml").create(staged(game))
        settings = {"QUESTBOX_DATA": folder, "TERM": "xterm-256color"}
        with closing(Pty("play", "g.toml", cwd=folder, size=size, **settings)) as window:
            before = window.until("Tab, help").text
            yield window.type(KEYS[game]).until(lambda: window.text != before)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name in SCENES:
        with posed(name, SIZE) as window:
            picture = as_svg(window, f"questbox play {name}")
        (DOCS / "pictures" / f"{name}.svg").write_text(picture, encoding="utf-8")
