"""What the full screen shows above the prompt: the board, the story, and the moves."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rich.text import Text

from questbox.engine.board import AnyBoard
from questbox.engine.look import Look
from questbox.match.document_types import ScoreDoc
from questbox_cli.render.boards import drawn
from questbox_cli.render.screen import Screen
from questbox_cli.repl.fullscreen.cells import (
    BLANK,
    ScreenRow,
    places_of_parts,
    row_of,
    rule_row,
    texts_of_parts,
)
from questbox_cli.repl.fullscreen.pane import Pane
from questbox_cli.repl.fullscreen.pointer import Places, Pointer
from questbox_cli.repl.keyboard import PROMPT_LINES, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.move_list import button

SHORTEST_STORY = 2  # lines
SHORTEST_TO_SCROLL = 6


class Picture(NamedTuple):
    """A board as it was drawn."""

    look: Look
    rows: list[ScreenRow]
    texts: dict[str, str]  # of each part
    cropped: bool


class FullScreen(Screen):
    """A Screen that prints nothing. It keeps what it is told, and lays it out when asked for a `frame`."""

    fullscreen = True

    def __init__(self, plain: Screen) -> None:
        super().__init__(plain.ascii, plain.device)
        self.size = plain.look[:2]
        self.pane = Pane()
        self.page: Pane | None = None  # an answer too long for the story's pane, laid over the board
        self.prompt: Prompt | None = None
        self.pointer: Pointer | None = None
        self.rows: list[ScreenRow] = []  # the last frame
        self.rows_pointer: Pointer | None = None  # whose moves it showed
        self._last_menu: Menu | None = None  # it outlasts a wipe, so that a `peek` loses no draft
        self._board: AnyBoard | None = None
        self._over = False
        self._picture: Picture | None = None
        self._seen: Picture | None = None  # at the last prompt
        self._before: Picture | None = None  # what changes are marked against
        self._list: tuple[object, list[ScreenRow]] = (None, [])
        self._answer_from: int | None = None
        self._answer = range(0)  # the paragraphs of the story with which the last command answered
        self._advice: Pane | None = None  # the page that came with an advised move
        self._read_up_to = 0  # paragraphs of the story that were there at the last prompt

    # As a Screen

    @property
    def look(self) -> Look:
        return Look(*self.size, ascii=self.ascii, fullscreen=True, at_prompt=self.at_prompt)

    def paragraph(self, text: Text, lead: Text) -> None:
        self.unread += 1 + text.cell_len // self.look.width
        self.pane.paragraphs.append(lambda width: self.wrap(text, lead, width))

    def draw(self, lines: Iterable[Text]) -> None:
        kept = list(lines)
        self.pane.paragraphs.append(lambda width: kept)

    def board(self, board: AnyBoard) -> None:
        if self._board is None or board.view != self._board.view:
            self._board, self._before, self._picture, self._over = board, self._seen, None, False

    def follow(self, board: AnyBoard) -> None:
        self.board(board)

    def points(self, board: AnyBoard, score: ScoreDoc) -> None:
        self._over = score["ending"] is not None
        super().points(board, score)

    @contextmanager
    def answering(self, as_page: bool = False) -> Iterator[None]:
        self._answer_from = len(self.pane.paragraphs)  # a wipe meanwhile forgets it
        yield
        first, self._answer_from = self._answer_from, None
        if first is not None:
            self._answer = range(first, len(self.pane.paragraphs))
            self._page_answer_unless_it_fits(0 if as_page else max(self.pane.room, SHORTEST_STORY))

    @property
    def _ends_with_answer(self) -> bool:
        return bool(self._answer) and self._answer.stop == len(self.pane.paragraphs)

    def _page_answer_unless_it_fits(self, room: int) -> None:
        if self.pane.lines_from(self._answer.start, self.look.width) > room:
            self.page, self._answer = self.pane.split_off(self._answer.start), range(0)
            self.page.top = 0

    def wipe(self) -> None:
        self.pane, self.page, self.pointer = Pane(), None, None
        self._board = self._picture = self._seen = self._before = self._answer_from = None
        self._advice, self._read_up_to, self._answer = None, 0, range(0)

    # For the keyboard

    def ask(self, prompt: Prompt) -> None:
        """Open a prompt. The selection and the draft are kept as long as the menu stays the same."""
        self.prompt = prompt
        menu, old = prompt.menu, self.pointer
        is_new = menu is not None and (old is None or old.menu is not menu)
        if menu is not None and is_new:
            last, self._last_menu = self._last_menu, menu
            menu.editor = menu.board.draft(last.editor if last and last.player == menu.player else None)
            self.pointer = Pointer(menu, prompt.keeps_enter)
            self._picture = None
        if self._ends_with_answer and self.page is None:  # the moves take some of the room that it had
            self.frame(self.look.height - PROMPT_LINES)
            self._page_answer_unless_it_fits(max(self.pane.room, SHORTEST_STORY))
        if is_new:
            self._advice = self.page
        self._drawn()  # which settles the moves' numbers, also for keys that were typed ahead

    def answered(self, line: bool) -> None:
        """The prompt is over: with a line, or because news came."""
        self._seen = self._picture
        self.prompt = None
        if line:
            self.page = self.pane.top = None
            self._answer = range(0)
            self.pane.forget_oldest()
            self._read_up_to = len(self.pane.paragraphs)

    @property
    def pointing(self) -> Pointer | None:
        """The pointer, while the prompt is for a move."""
        return self.pointer if self.prompt is not None and self.prompt.menu is not None else None

    @property
    def enter_closes_page(self) -> bool:
        """Whether Enter closes the open page. It does not close a hint, whose advice it plays."""
        if self.prompt is not None and not self.prompt.enter_closes_page:
            return False
        pointer = self.pointing
        return self.page is not None and not (self.page is self._advice and pointer and pointer.menu.advised)

    def turn_page(self, direction: int) -> None:
        """Scroll by a page. If the story has too little room to scroll in, it opens over the board."""
        if self.page is None and direction < 0 and self.pane.above and self.pane.room < SHORTEST_TO_SCROLL:
            self.page = Pane(self.pane.paragraphs)
            self.page.window(self.look.width, self.look.rows)
        else:
            pane = self.page or self.pane
            pane.scroll(direction * max(1, pane.room - 1))

    def redraw_board(self) -> None:
        self._picture = None

    def places(self) -> Places:
        """Where the board's parts and the listed moves are, also those that are scrolled out of sight."""
        return places_of_parts(self._drawn().rows + self._list_rows())

    # Laying out

    def frame(self, height: int) -> list[ScreenRow]:
        picture, pointer, width = self._drawn(), self.pointing, self.look.width
        selected = [] if pointer is None else [*pointer.picked, pointer.selected]
        below = self._notes() + ([] if self.page else self._moves(selected))
        below = below[-max(1, height // 2) :]
        free = max(0, height - len(below) - 1)
        upper = max(0, free - SHORTEST_STORY)
        changed = self._changed(picture)
        rows = [row.highlighted(changed, selected) for row in picture.rows[:upper]]
        cropped = picture.cropped or len(rows) < len(picture.rows)
        if self.page is not None:
            page = self._rows(self.page.window(width, max(1, free - 1)))
            room = max(0, free - 1 - len(page))
            if self._over and room < len(rows):  # half a final table would seem to leave players out
                room = 0
            rows = [*rows[:room], rule_row(self._page_keys(self.page), "", self.look), *page]
        story = self._rows(self._with_remarks(self.pane.window(width, max(0, free - len(rows)))))
        attendance = "" if self.prompt is None else self.prompt.attendance
        rows += [rule_row(self._story_keys(cropped), attendance, self.look), *story]
        self.rows = rows + [BLANK] * (height - len(rows) - len(below)) + below
        self.rows_pointer = pointer
        return self.rows

    def _with_remarks(self, story: list[Text]) -> list[Text]:
        """The story, with remarks that have scrolled away in place of its oldest lines. Its last line stays."""
        if self.prompt is None or not self.prompt.remarks or self.pane.below or len(story) < SHORTEST_STORY:
            return story
        if self._ends_with_answer:  # what was just asked for comes first
            return story
        for given_up in range(len(story)):
            shown = " ".join(line.plain for line in story[given_up:])
            missing = Text(" ").join(remark for remark in self.prompt.remarks if remark.plain not in shown)
            lines = self.wrap(missing, Text("Earlier: ", "dim"), self.look.width) if missing else []
            if len(lines) <= given_up:
                return lines + story[given_up:]
        lines[given_up - 1] = self.look.clip(Text(" ").join(lines[given_up - 1 :]), self.look.width)
        return lines[:given_up] + story[given_up:]

    def _rows(self, lines: Iterable[Text]) -> list[ScreenRow]:
        return [row_of(line, self.many_colours) for line in lines]

    def _drawn(self) -> Picture:
        look = self.look
        if self._picture is None or self._picture.look != look:
            pointer, board = self.pointer, self._board
            if board is None:
                lines = []
            elif (
                pointer is not None
                and pointer.menu.editor is not None
                and pointer.menu.board.view == board.view
            ):
                lines = drawn(pointer.menu.board, look, pointer.menu.editor)
            else:
                lines = drawn(board, look)
            rows = self._rows(lines[: look.rows])
            self._picture = Picture(look, rows, texts_of_parts(rows), len(lines) > len(rows))
            if self.pointer is not None:
                self.pointer.fit_to(places_of_parts(rows))
        return self._picture

    def _changed(self, picture: Picture) -> frozenset[str]:
        before = self._before
        if before is None or before.look != picture.look:
            return frozenset()
        return frozenset(name for name, text in picture.texts.items() if before.texts.get(name, text) != text)

    def _notes(self) -> list[ScreenRow]:
        notes = () if self.prompt is None else self.prompt.notes
        return self._rows(line for note in notes for line in self.wrap(note, Text(), self.look.width))

    def _list_room(self) -> int:
        spare = self.look.height - len(self._drawn().rows)
        return max(2, (spare - 4) // 2)

    def _list_rows(self) -> list[ScreenRow]:
        if (pointer := self.pointing) is None:
            return []
        width, room = self.look.width, self._list_room()
        key = pointer, pointer.picked, bool(pointer.selected), tuple(pointer.menu.numbered), width, room
        if self._list[0] != key:
            lines = pointer.list_lines(width, room)
            # A move that the screen's edge cut off would pass for another move.
            self._list = key, self._rows(self.look.clip(line, width) for line in lines)
        return self._list[1]

    def _moves(self, selected: list[str]) -> list[ScreenRow]:
        """The list of moves, scrolled to the selection, and the line that explains the selection."""
        if (pointer := self.pointing) is None or self.prompt is None:
            return []
        if not (self.prompt.lists_moves or pointer.selected or pointer.menu.editor):
            return []
        rows, room = self._list_rows(), self._list_room()
        if len(rows) > room:
            line = places_of_parts(rows).get(pointer.selected, (0, 0))[0]
            first = max(0, line - room + 1)
            rows = rows[first : first + room]
        shown = places_of_parts(rows)
        hidden = 0 if pointer.picked else sum(button(move) not in shown for move in pointer.menu.numbered)
        guide = pointer.guide()
        if hidden and not pointer.selected:
            more = Text(f"{hidden} more: the arrows reach them, and `moves` lists all.", "italic")
            guide = guide if pointer.menu.editor or pointer.asked_about else more
        lines = self.wrap(guide, Text(), self.look.width)[:2] if guide else []
        return [row.highlighted(frozenset(), selected) for row in rows] + self._rows(lines)

    def _page_keys(self, page: Pane) -> str:
        hidden = (self.look.glyph("↑", "^"), page.above), (self.look.glyph("↓", "v"), page.below)
        more = " ".join(f"{arrow} {lines}" for arrow, lines in hidden if lines)
        closing = f"{'Enter' if self.enter_closes_page else 'Esc'} closes this"
        return f"{more} more lines: arrows scroll, {closing}" if more else closing

    def _story_keys(self, cropped: bool) -> str:
        story, look = self.pane, self.look
        if self.page is not None:
            return ""
        if story.below:
            return f"{look.glyph('↓', 'v')} {story.below} later lines: PgDn"
        fresh = story.lines_from(self._read_up_to, look.width) - story.room
        hints = [f"{look.glyph('↑', '^')} {fresh} more: PgUp"] if fresh > 0 else []
        if cropped:
            hints.append("`board all` shows the rest")
        return ", ".join(hints)
