"""The loop of `play`: tell the news, let bots move, show the table, read a line."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import NamedTuple

from questbox.engine.errors import MoveError, QuestboxError, UsageError
from questbox.engine.events import PUBLIC
from questbox.engine.referee import CLOCK
from questbox.engine.words import fold, listing
from questbox.match import documents
from questbox.match.sitting import Sitting
from questbox.match.table import Table
from questbox_cli import output
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator
from questbox_cli.repl.seating import Seating

PROMPT_LINES = 2  # with the toolbar


class Manner(NamedTuple):
    """How this terminal is set up."""

    name: str | None = None
    pace: float = 0.0
    tips: bool = True


class Session:
    """One game at one terminal. `orders.py` holds what can be typed besides moves."""

    def __init__(self, screen: Screen, keyboard: Keyboard, sitting: Sitting, manner: Manner) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self.sitting = sitting
        self.seating = Seating(screen, keyboard, sitting, manner.name)
        self.narrator = Narrator(screen, keyboard, sitting.table, manner.pace, manner.tips)
        self.menu: Menu | None = None
        self.refused_by: dict[int, str] = {}  # for `why`: the rule that each viewer was last refused by
        self.redo: list[list[str]] = []  # the logs that `undo` cut short
        self._menu_when_begun: Menu | None = None
        self._shown: object = None
        self._timed_out = False
        self._story_is_cut = False  # by the top of the screen
        self._trouble = ""  # with the file; it is reported once

    @property
    def table(self) -> Table:
        return self.sitting.table

    # Before the prompt

    def catch_up(self) -> None:
        """Tell what has happened, and let bots play until it is up to a person."""
        try:
            self.sitting.sit_down()
            self.sitting.tick()
            self.seating.make_room()
            self._tell_news()
            if self.table.due_bot() is not None:
                with self.sitting.holding():
                    while (seat := self.table.due_bot()) is not None:
                        self._play_bot(seat)
                        self._tell_news()
            self._trouble = ""
        except QuestboxError as error:
            if error.message != self._trouble:
                self.complain(error)
                self.screen.say("`save NAME.toml` would go on in another file.")
            self._trouble = error.message
        while self.sitting.save.notices:
            self.screen.say(self.sitting.save.notices.pop(0))

    def _play_bot(self, seat: int) -> None:
        # It thinks without the lock, so that other terminals need not wait for it.
        before = self.table.lines, self.table.terms
        move = self.table.think(seat)
        with self.sitting.changing() as table:
            if (table.lines, table.terms) == before:
                table.enter_for_bot(seat, move)

    def _tell_news(self) -> None:
        seating, narrator, table = self.seating, self.narrator, self.table
        if not narrator.has_news(table):
            return
        self.refused_by.clear()
        if table.log and table.log[-1].seat == CLOCK and not self.keyboard.has_half_typed():
            self._timed_out = True
        with self.sitting.holding() if narrator.pace and self._bots_have_moved() else nullcontext():
            saw_secret = narrator.catch_up(table, seating.viewer, seating.people)
        if seating.private is not None and not seating.needs_privacy(seating.private):
            if saw_secret and table.log[-1].secret is None:  # one's own secret move is no news
                self.keyboard.wait("Press Enter to hide this.")
            seating.hand_back()
            self.screen.tell(table, documents.events(table, PUBLIC, max(1, len(table.log))))

    def _bots_have_moved(self) -> bool:
        untold = self.table.log[len(self.narrator.told) :]
        return any(entry.seat >= 0 and entry.seat not in self.table.people for entry in untold)

    def present(self) -> str:
        """Show the table, if it is not the one that was shown last. Returns a line typed in place of a hand-over."""
        seating = self.seating
        if (seat := seating.speaker) is not None and seating.private is None and seating.needs_privacy(seat):
            self.menu = self.menu_for(seat)
            if typed := seating.hand_over(seat):
                return typed
        if self._shown != self._scene():
            self.show_table()
        return ""

    def _scene(self) -> object:
        return self.table.lines, self.table.terms.players, self.seating.viewer

    def show_table(self) -> None:
        screen, table, seating = self.screen, self.table, self.seating
        self._shown = self._scene()
        screen.tell(table, self.narrator.untold.pop(seating.viewer, []))
        if seating.private is not None:
            screen.unread = 0  # the others are waiting, and the board shows the same
        board = screen.board_lines(table, seating.viewer)
        self.menu = None if seating.speaker is None else self.menu_for(seating.speaker)
        notes = [] if table.over else self._notes()
        room = screen.look.height - len(board) - len(notes) - PROMPT_LINES
        choices = [] if self.menu is None else self.menu.lines(screen, max(2, room - 3))
        self._story_is_cut = bool(table.log) and screen.said + len(choices) > room
        if (scrolling_off := screen.unread + len(choices) - room) > 0 and self.narrator.pace:
            with self.sitting.holding():
                self.narrator.let_read(scrolling_off)
        screen.draw(board + choices)
        for note in notes:
            screen.say(note, "italic")
        if table.over:
            screen.score(table, seating.viewer)
            screen.say(output.standing(table), "bold")
            screen.say("Type `again` for the next game, or `quit`.")

    def _notes(self) -> list[str]:
        table, seating = self.table, self.seating
        others = [seat for seat in table.waiting if seat in seating.people and seat != seating.speaker]
        if self.peeking:
            return ["Move, or press Enter to hide this."]
        if seating.private is not None:
            in_talk = others and table.game.talk(table.state) is not None
            return [f"`peek {table.names[others[0]]}` hands the screen on."] if in_talk else []
        notes = []
        if seating.speaker not in table.waiting:
            notes += [output.standing(table), *output.absent_bots(table)]
        elif others:
            notes.append(f"Anyone may speak: begin with a name, as in `{table.names[others[0]]}: ...`.")
        if told := table.named(seat for seat in seating.people if self.narrator.untold[seat]):
            notes.append(f"There is private news for {listing(told)}: `peek {told[0]}` shows it.")
        return notes

    def menu_for(self, seat: int) -> Menu:
        return Menu(self.table, seat, onlookers=self.seating.viewer != seat)

    # The prompt

    def read(self, offers: Callable[[str], Offers]) -> str | None:
        """The next line; None if the game moved on first."""
        if self._timed_out:
            self.keyboard.forget_typing()  # keys meant for the talk must not pick from the next menu
        self.screen.unread = self.screen.said = 0
        self._timed_out = False
        enter = "" if self.menu is None or self.peeking else self.menu.obvious
        placeholder = f"Enter = {enter}" if enter else ""
        line = self.keyboard.read(Prompt(self._prompt, self.toolbar, offers, self._has_news, placeholder))
        if not self.keyboard.begun_earlier:
            self._menu_when_begun = self.menu
        return line

    @property
    def peeking(self) -> bool:
        return self.seating.private is not None and not self.seating.needs_privacy(self.seating.private)

    def _has_news(self) -> bool:
        try:
            self.sitting.tick()
        except QuestboxError as error:
            return error.message != self._trouble
        return self._shown != self._scene()

    def _prompt(self) -> str:
        speaker = self.seating.speaker
        name = "" if speaker is None or self.table.over else self.table.names[speaker]
        clock = self._clock()
        return f"{name} [{clock}]> " if clock else f"{name}> "

    def _clock(self) -> str:
        seconds = self.sitting.seconds_left()
        return "" if seconds is None else output.minutes(seconds)

    def toolbar(self) -> str:
        table = self.table
        scores = documents.score(table, self.seating.viewer)["scores"]
        points = ", ".join(f"{name} {s['total']}" for name, s in scores.items() if s["total"] is not None)
        clock = self._clock()
        retell = "story: read it all" if self._story_is_cut else ""
        sand = self.sitting.save.sand
        stopped = ", stopped" if sand is not None and sand.deadline is None else ""
        # Bots that are still waited for are themselves waiting for these people.
        people = table.named(seat for seat in table.waiting if seat in table.people)
        standing = f"Waiting for {listing(people)}" if people else output.standing(table).rstrip(".")
        parts = [clock and f"{clock} left{stopped}", standing, points, retell, "Tab, help"]
        return self.screen.look.fit(" " + " | ".join(filter(None, parts)), self.screen.look.width - 1).plain

    # After the prompt

    def play(self, line: str) -> bool:
        """Play a typed move, and say whether it was a secret."""
        seat, text = self.table.split_line(line)
        seat = self.seating.speaker if seat is None else seat
        if seat is None:
            raise UsageError("Bots play every seat here. `seat NAME person` would take one over.")
        if seat != CLOCK:
            self.seating.check_may_speak(seat)
            if self.seating.private not in (None, seat):
                raise UsageError(f"This screen is private. `peek {self.table.names[seat]}` hands it on.")
            if self.seating.private is None and self.seating.needs_privacy(seat):
                self._check_spelled_out(text)
            text = self._read_move(seat, text)
        asks = fold(text) == "resign" and self.keyboard.attended and not self.table.over
        if asks and not self.keyboard.confirm("Resigning ends the game for everybody. Resign?"):
            return False
        self.sitting.tick()
        with self.sitting.changing() as table:
            entry = table.play(seat, text)
        self.redo.clear()
        if entry.secret is not None and self.seating.shared and self.seating.private is None:
            self.seating.wipe()
        return entry.secret is not None

    def _check_spelled_out(self, text: str) -> None:
        """Before a look behind the screen, "no" may mean "not yet", and a number picks from another list."""
        verbs = [verb.word for verb in self.table.box.verbs]
        if fold(text).partition(" ")[0] not in (*verbs, "resign"):
            raise UsageError("Your choices are behind the screen. Look first, or type a move in full.")

    def _read_move(self, seat: int, text: str) -> str:
        """Read it against the position that was shown when it was begun: `accept` never takes a newer offer."""
        begun = self._menu_when_begun if self.keyboard.begun_earlier else None
        if begun is not None and begun.seat == seat:
            if begun.game.talk(begun.state) is not None:
                return begun.read(text)
            with suppress(MoveError):  # one may well begin a move before one's turn has come
                return begun.read(text)
        return (self.menu if self.menu is not None and self.menu.seat == seat else self.menu_for(seat)).read(
            text
        )

    def complain(self, error: QuestboxError) -> None:
        self.refused_by[self.seating.viewer] = error.rule or ""
        self.screen.say(output.cited(error), "bold red")
