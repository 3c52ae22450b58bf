"""Photographs `questbox play` in a terminal of 80 by 24, for each game: `python -m tests.docs.pictures`."""

import io
import tempfile
from itertools import groupby

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import DIMMED_MONOKAI
from rich.text import Text

from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.storage.save import Save
from tests.docs.pages import DOCS
from tests.repl.pty import Pty

# A game's players and options, and when its board is worth a picture.
SCENES = {
    "ruby": ("ann,bob,cy", {"level": 4}, lambda referee: referee.state.round >= 4),
    "gold": (
        "ann,bob,cy,di",
        {"rules": "advanced"},
        lambda referee: referee.state.round >= 5 and first_move(referee).verb == "accept",
    ),
    "rue": ("ann,bob,cy", {}, lambda referee: referee.state.round >= 13),
}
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


def first_move(referee):
    return referee.game.actions.legal(referee.state, 0)[0]


def staged(game):
    """Bots play every seat up to the scene, and ann then takes hers back."""
    names, options, worth_it = SCENES[game]
    referee = Referee(make_terms(game, [f"{name}:heuristic" for name in names.split(",")], 7, options))
    while not (referee.waiting[0] == 0 and worth_it(referee)):
        referee.enter(referee.waiting[0], autoplay.think(referee, referee.waiting[0]))
    referee.reseat(0, "person")
    return referee


def style_of(cell):
    colour = {"default": None, "brown": "yellow"}.get(cell.fg, cell.fg)
    return Style(color=colour, bold=cell.bold, italic=cell.italics, reverse=cell.reverse)


def photograph(game):
    with tempfile.TemporaryDirectory() as folder:
        Save(f"{folder}/g.toml").create(staged(game))
        terminal = Pty("play", "g.toml", cwd=folder, QUESTBOX_DATA=folder).until("Tab, help")
        terminal.child.close(force=True)
    console = Console(record=True, width=80, file=io.StringIO())
    for row in range(24):
        cells = [terminal.screen.buffer[row][column] for column in range(80)]
        runs = [("".join(cell.data for cell in run), style) for style, run in groupby(cells, style_of)]
        console.print(Text.assemble(*runs), no_wrap=True)
    return console.export_svg(
        title=f"questbox play {game}", theme=DIMMED_MONOKAI, code_format=SVG, unique_id=game
    )


if __name__ == "__main__":
    for name in SCENES:
        (DOCS / "pictures" / f"{name}.svg").write_text(photograph(name), encoding="utf-8")
