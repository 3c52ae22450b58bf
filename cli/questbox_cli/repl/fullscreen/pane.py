"""Text that scrolls, and is wrapped afresh when the window's width changes."""

from collections.abc import Callable, Iterable

from rich.text import Text

Paragraph = Callable[[int], list[Text]]  # its lines at a width

LONGEST = 2000  # paragraphs; `story N` tells what is older


class Pane:
    def __init__(self, paragraphs: Iterable[Paragraph] = ()) -> None:
        self.paragraphs = list(paragraphs)
        self.top: int | None = None  # the first line shown; None follows the end
        self.room = 1  # the lines that it was last shown in
        self._width = 0
        self._starts: list[int] = []  # the first line of each paragraph that is in `_lines`
        self._lines: list[Text] = []

    def lines(self, width: int) -> list[Text]:
        if width != self._width:
            self._width, self._starts, self._lines = width, [], []
        for paragraph in self.paragraphs[len(self._starts) :]:
            self._starts.append(len(self._lines))
            self._lines += paragraph(width)
        return self._lines

    def lines_from(self, paragraph: int, width: int) -> int:
        """How many lines a paragraph and all later ones take."""
        lines = self.lines(width)
        return len(lines) - self._starts[paragraph] if paragraph < len(self._starts) else 0

    def split_off(self, first: int) -> "Pane":
        """Take the paragraphs from `first` on into a pane of their own."""
        tail = Pane(self.paragraphs[first:])
        del self.paragraphs[first:]
        if first < len(self._starts):
            del self._lines[self._starts[first] :], self._starts[first:]
        return tail

    def forget_oldest(self) -> None:
        if len(self.paragraphs) > LONGEST:
            del self.paragraphs[: LONGEST // 2]
            self._width = 0

    @property
    def above(self) -> int:
        """How many lines are out of sight above."""
        last = max(0, len(self._lines) - self.room)
        return last if self.top is None else min(self.top, last)

    @property
    def below(self) -> int:
        return max(0, len(self._lines) - self.above - self.room)

    def window(self, width: int, room: int) -> list[Text]:
        self.room = room
        return self.lines(width)[self.above : self.above + room]

    def scroll(self, lines: int) -> None:
        self.top = max(0, self.above + lines)
        if not self.below:
            self.top = None
