"""A chart of one player's chances, for a terminal."""

from collections.abc import Sequence

from rich.text import Text

from questbox.engine.look import Look

ROWS = 6
AXIS = 6  # cells to the left of the bars
WIDEST = 100


def draw_chart(chances: Sequence[float], marked: Sequence[int], look: Look) -> list[Text]:
    """`chances` are by line of the log. The `marked` lines are numbered from 1 under the bars."""
    last = len(chances) - 1
    columns = max(10, min(WIDEST, look.width - AXIS - 1))
    marks: dict[int, str] = {}
    for number, at in enumerate(marked, 1):
        wanted = round(at * (columns - 1) / max(1, last))
        free = min(set(range(columns)) - set(marks), key=lambda column: (abs(column - wanted), column))
        marks[free] = str(number)
    heights = [chances[round(column * last / (columns - 1))] for column in range(columns)]
    blocks = look.glyph(" ▁▂▃▄▅▆▇█", "  ..::###")
    lines = []
    for row in reversed(range(ROWS)):
        label = {ROWS - 1: "100%", ROWS // 2 - 1: "50%", 0: "0%"}.get(row, "")
        line = Text(f"{label:>4} {look.glyph('│', '|')}")
        for column, height in enumerate(heights):
            eighths = max(0, min(8, round(8 * (height * ROWS - row))))
            line.append(blocks[eighths], "red" if column in marks else "blue")
        line.rstrip()
        lines.append(line)
    axis = Text(f"{'':>4} {look.glyph('└', '+')}")
    for column in range(columns):
        axis.append(marks.get(column, look.glyph("─", "-")), "bold red" if column in marks else "")
    return [*lines, axis, Text(f"{'':{AXIS}}start{f'line {last}':>{columns - 5}}")]
