"""The one place that prints for people. Text is never read as markup, so a name or a song stays what it is."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from questbox.engine.board import AnyBoard
from questbox.engine.look import Look
from questbox.engine.words import harmless, listing
from questbox.kit.terminal import SEAT_STYLES
from questbox.match.document_types import ScoreDoc
from questbox.match.seat import Seat
from questbox.table.updates import StoryEvent
from questbox_cli.render.boards import board_of, drawn, score_rows
from questbox_cli.render.device import Device
from questbox_cli.render.palette import readable

_MANY_COLOURS = ("256", "truecolor")
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "×": "x", "…": "..."}
)


def seat_style(seat: int) -> str:
    return SEAT_STYLES[seat % len(SEAT_STYLES)]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit 1, which means a failed check

    def get_style(self, name: str | Style, *, default: Style | str | None = None) -> Style:
        style = super().get_style(name, default=default)
        return readable(style) if self.color_system in _MANY_COLOURS else style


class Screen:
    """A device's output, printed line by line. The full screen is a subclass."""

    fullscreen = False  # whether it is the full screen, where the board stays put

    def __init__(self, ascii_only: bool = False, device: Device | None = None, words: bool = False) -> None:
        self.device = device or Device()
        self.words = words or self.device.is_set("QUESTBOX_WORDS")
        self.console = _Console(
            file=self.device.output,
            markup=False,
            emoji=False,
            highlight=False,
            # Rich would go by this process's console, even for a guest or a file.
            legacy_windows=None if self._on_own_terminal else False,
            _environ=self.device.environment,
        )
        self.many_colours = self.console.color_system in _MANY_COLOURS
        self.at_prompt = False  # whether a person reads it at the prompt of `play`
        self.progress = ""  # a bar, for a screen that keeps one in sight
        self.unread = 0  # lines of prose since the reader last had time for them
        self.said = 0  # lines of prose since the last prompt
        self.dumb = self.device.environment.get("TERM", "").lower() in ("dumb", "unknown")
        self.ascii = ascii_only or self.dumb or not self.console.encoding.startswith("utf")

    @property
    def _on_own_terminal(self) -> bool:
        return self.device.output is sys.__stdout__ and self.device.output.isatty()

    @property
    def look(self) -> Look:
        if (size := self.device.size()) is not None:
            self.console.size = size
        width, height = self.console.size
        return Look(width, height, self.ascii, words=self.words, at_prompt=self.at_prompt)

    @property
    def live(self) -> bool:
        """Whether it is a terminal that can be cleared."""
        return self.device.output.isatty() and not self.dumb

    @property
    def interactive(self) -> bool:
        """Whether it is such a terminal, and a person types at it."""
        return self.live and self.device.attended

    def say(self, text: str | Text = "", style: str = "", lead: str | Text = "") -> None:
        """A paragraph, wrapped to the screen, and hanging under `lead` if there is one."""
        if isinstance(text, str):
            text = self.plain(text, style)
        self.paragraph(text, Text(lead, style) if isinstance(lead, str) else lead)

    def say_whole(self, line: str) -> None:
        """Print a line without wrapping it, so that a path or a command in it can be copied."""
        self.console.print(harmless(line), soft_wrap=True)

    def paragraph(self, text: Text, lead: Text) -> None:
        for line in self.wrap(text, lead, self.look.width):
            self.unread += 1
            self.said += 1
            self.console.print(line, soft_wrap=True)

    def wrap(self, text: Text, lead: Text, width: int) -> list[Text]:
        room = max(20, width - lead.cell_len)
        fits = text.cell_len <= room and text.plain.isprintable()
        lines = [text.copy()] if fits else list(text.wrap(self.console, room))
        for line in lines:
            line.rstrip()
        return [Text.assemble(" " * lead.cell_len if n else lead, line) for n, line in enumerate(lines)]

    def plain(self, text: str, style: str = "") -> Text:
        """Text that this screen can spell, with no control character in it."""
        return Text(harmless(text.translate(_PLAIN) if self.ascii else text), style)

    def columns(self, rows: Sequence[tuple[str, str]], widest: int = 30) -> None:
        """Terms and what they mean."""
        width = min(widest, max((cell_len(term) for term, _ in rows), default=0))
        for term, meaning in rows:
            if cell_len(term) > width:
                self.say(term, "bold", "  ")
                term = ""
            self.say(meaning, lead=Text.assemble("  ", self.look.fit(term, width, "bold"), "  "))

    def draw(self, lines: Iterable[Text]) -> None:
        """Lines that must not wrap."""
        for line in lines:
            self.console.print(line, no_wrap=True, overflow="crop")

    def board_lines(self, board: AnyBoard) -> list[Text]:
        look = self.look
        if not self.words:
            return drawn(board, look)
        if not (sentences := board.sentences()):
            return drawn(board, look._replace(ascii=True))
        if self.at_prompt:
            sentences += board.advice()
        return [line for said in sentences for line in self.wrap(self.plain(said), Text(), look.width)]

    def board(self, board: AnyBoard) -> None:
        self.draw(self.board_lines(board))

    def follow(self, board: AnyBoard) -> None:
        """Redraw the board on the full screen. Line by line, it does nothing."""

    def answering(self, as_page: bool = False) -> AbstractContextManager[None]:
        """Marks what is printed in the block as one answer. The full screen shows a long one as a page of its own."""
        return nullcontext()

    def story(self, names: list[str], events: Iterable[StoryEvent]) -> list[Text]:
        """Events as a paragraph for each move. A sentence that begins with its actor has the name in their colour."""
        paragraphs = []
        for _, told in groupby(events, itemgetter("at")):
            sentences = []
            for event in told:
                text, name = event["text"], event["actor"]
                sentence = self.plain(text, "italic" if event["kind"] == "say" else "")
                if name and text.startswith(name) and not text[len(name) :][:1].isalnum():
                    sentence.stylize(seat_style(names.index(name)), 0, len(name))
                sentences.append(sentence)
            paragraphs.append(Text(" ").join(sentences))
        return paragraphs

    def tell(self, names: list[str], events: Iterable[StoryEvent]) -> None:
        """Print events as the story."""
        for paragraph in self.story(names, events):
            self.say(paragraph)

    def score(self, viewer: Seat) -> None:
        self.points(board_of(viewer), viewer.score())

    def points(self, board: AnyBoard, score: ScoreDoc) -> None:
        """Points part by part, a column for each player; `?` where they are secret."""
        scores, rows = score["scores"], score_rows(board, score)
        if self.words:
            for column, name in enumerate(scores):
                told = [f"{label} {points[column]}" for label, points in rows if points[column] is not None]
                self.say(f"{name}: {listing(told) if told else 'secret'}.")
        else:
            self._score_table(list(scores), rows)
        for note in board.score_notes():
            self.say(note)

    def _score_table(self, names: list[str], rows: Sequence[tuple[str, Sequence[int | None]]]) -> None:
        look = self.look
        left = max(len("points"), *(len(label) for label, _ in rows)) + 1
        width = max(5, min(max(map(cell_len, names)), (look.width - left) // len(names) - 2))
        head = Text("points".ljust(left), "italic")
        for seat, name in enumerate(names):
            name_width = min(width, cell_len(name))
            head += " " * (2 + width - name_width)
            head += look.fit(name, name_width, seat_style(seat))
        lines = [head]
        for label, points in rows:
            cells = "".join(f"{'?' if value is None else value:>{width + 2}}" for value in points)
            lines.append(Text(f"{label:<{left}}{cells}", "bold" if label == "total" else ""))
        lines.insert(-1, Text(look.glyph("─", "-") * head.cell_len))
        self.draw(lines)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Draw on the terminal's second screen, which leaves nothing in the scrollback."""
        switched = self.live and self.console.set_alt_screen(True)
        try:
            yield
        finally:
            if switched:
                self.console.set_alt_screen(False)

    def wipe(self) -> None:
        """Clear the screen and its scrollback. A dumb terminal can only scroll it away."""
        if sys.platform == "win32" and self._on_own_terminal:  # pragma: no cover
            from questbox_cli.windows import wipe_console

            wipe_console()
        elif self.live:
            self.console.clear()
            self.console.file.write("\x1b[3J")
            self.console.file.flush()
        elif self.device.output.isatty():
            self.console.line(3 * self.look.height)
