"""What a terminal can show, for the boards to draw with."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rich.text import Text


class Look(NamedTuple):
    """The screen that a board is drawn for."""

    width: int = 80
    height: int = 24
    ascii: bool = False
    fullscreen: bool = False  # whether the board stays put, and can be pointed at
    words: bool = False  # sentences in place of pictures, for a screen reader
    at_prompt: bool = False  # whether a person can type `board TOPIC` and a game's short forms

    @property
    def rows(self) -> int:
        """The lines that a board may take. The story, the moves and the prompt need the rest."""
        return self.height - 8 - max(0, self.height - 24) // 4

    @property
    def steady(self) -> bool:
        """The name of `fullscreen` in version 1.1, which a plug-in may still use."""
        return self.fullscreen

    def glyph(self, fancy: str, plain: str) -> str:
        """The spelling of a symbol that this screen can show: `look.glyph("●", "o")`."""
        return plain if self.ascii else fancy

    def fit(self, text: "str | Text", cells: int, style: str = "") -> "Text":
        """Text cut or padded to exactly `cells` columns, wide characters counted as two."""
        from rich.text import Text  # a move loads this module, and must not load Rich

        fitted = Text(text, style) if isinstance(text, str) else text.copy()
        if (spare := cells - fitted.cell_len) >= 0:
            fitted.pad_right(spare)
            return fitted
        if cells > 0:
            fitted.truncate(cells - 1, overflow="crop")
            fitted.append(self.glyph("…", "~"))
        fitted.truncate(cells, overflow="crop", pad=True)
        return fitted

    def clip(self, text: "str | Text", most: int, style: str = "") -> "Text":
        """Like `fit`, but shorter text is not padded."""
        from rich.cells import cell_len

        return self.fit(text, min(cell_len(str(text)), most), style)
