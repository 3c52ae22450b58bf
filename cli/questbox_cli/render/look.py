"""What a screen can show, for the boards to draw with."""

from typing import NamedTuple

from rich.text import Text

# Named terminal colours, which themes keep readable on light and dark backgrounds. Never the only cue.
SEAT_STYLES = ("bold blue", "bold magenta", "bold green", "bold red", "bold cyan", "bold")


class Look(NamedTuple):
    width: int = 80
    height: int = 24
    ascii: bool = False
    steady: bool = False  # whether it is the full screen, where the board stays put
    words: bool = False  # sentences in place of pictures, for a screen reader
    at_prompt: bool = False  # whether a person can type `board TOPIC` and a game's short forms

    @property
    def rows(self) -> int:
        """The lines that a board may take. The story, the moves and the prompt need the rest."""
        return self.height - 8 - max(0, self.height - 24) // 4

    def glyph(self, fancy: str, plain: str) -> str:
        """One of two spellings of a symbol, which should be equally wide."""
        return plain if self.ascii else fancy

    def fit(self, text: str | Text, cells: int, style: str = "") -> Text:
        """Text cut or padded to exactly `cells` columns, wide characters counted as two."""
        fitted = Text(text, style) if isinstance(text, str) else text.copy()
        if (spare := cells - fitted.cell_len) >= 0:
            fitted.pad_right(spare)
            return fitted
        if cells > 0:
            fitted.truncate(cells - 1, overflow="crop")
            fitted.append(self.glyph("…", "~"))
        fitted.truncate(cells, overflow="crop", pad=True)
        return fitted

    def clip(self, text: str | Text, most: int, style: str = "") -> Text:
        """Like `fit`, but shorter text is not padded."""
        whole = Text(text) if isinstance(text, str) else text
        return self.fit(text, min(whole.cell_len, most), style)


def flow(items: list[Text], width: int, gap: str = "  ") -> list[Text]:
    """Items side by side, as many to a line as fit. None is broken."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    return lines
