"""The loop of `play`: tell the news, let bots move, show the table, read a line."""

from collections.abc import Callable
from contextlib import nullcontext

from rich.text import Text

from questbox.engine.errors import QuestboxError
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.words import listing
from questbox.match.seat import Line, Seat
from questbox.storage.connection import Connection
from questbox_cli import output
from questbox_cli.render.screen import Screen
from questbox_cli.repl.company import Company
from questbox_cli.repl.hotseat import HotSeat
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator
from questbox_cli.repl.status import Status

PROMPT_LINES = 2  # with the toolbar


class Session:
    """One game at one terminal. `commands.py` holds what can be typed besides moves."""

    def __init__(
        self, screen: Screen, keyboard: Keyboard, connection: Connection, pace: float | None, tips: bool
    ) -> None:
        self.screen = screen
        screen.at_prompt = keyboard.attended
        self.keyboard = keyboard
        self.connection = connection
        self.onlooker = connection.onlooker
        self.hotseat = HotSeat(screen, keyboard, connection, self._after_wipe)
        self.status = Status(self.hotseat)
        self.narrator = Narrator(screen, keyboard, self.onlooker, pace, tips)
        self.company = Company(connection)
        self.menu: Menu | None = None
        self.refused_by: dict[SeatId, str] = {}  # for `why`: the rule that each viewer was last refused by
        self.assisted = False  # whether Enter also plays what a person could enjoy finding
        self.farewell = ""  # to be said once the full screen is gone
        self.menu_when_begun: Menu | None = None  # of the line that is being typed
        self._shown: object = None
        self._timed_out = False
        self._trouble = ""  # with the file; it is reported once

    @property
    def seat(self) -> Seat:
        """The Seat whose view the screen shows."""
        return self.connection.seat(self.hotseat.viewer)

    # Before the prompt

    def catch_up(self) -> None:
        """Tell what has happened, and let bots play until it is up to a person."""
        connection = self.connection
        try:
            connection.join()
            connection.tick()
            self.hotseat.make_room()
            self._tell_news()
            if connection.bot_is_due:
                with connection.holding():
                    while connection.bot_is_due:
                        self.keyboard.show_progress()
                        connection.play_bot()
                        self._tell_news()
            self._trouble = ""
        except QuestboxError as error:
            if error.message != self._trouble:
                self.complain(error)
                if not connection.guest:
                    self.screen.say("`save NAME.toml` would go on in another file.")
            self._trouble = error.message
        for notice in connection.notices():
            self.screen.say(notice)

    def _tell_news(self) -> None:
        for sentence in self.company.news():
            if not (self.screen.steady and sentence == self.company.open_question()):
                self.screen.say(sentence, "bold")
        hotseat, narrator, connection = self.hotseat, self.narrator, self.connection
        if not narrator.has_news():
            return
        self.refused_by.clear()
        lines = self.onlooker.lines()
        if lines and lines[-1].seat == CLOCK and not self.keyboard.has_half_typed():
            self._timed_out = True
        people = self.onlooker.players.people
        bots_moved = any(line.seat >= 0 and line.seat not in people for line in lines[len(narrator.told) :])
        with connection.holding() if narrator.pace.waits and bots_moved else nullcontext():
            saw_secret = narrator.catch_up(self.seat, [connection.seat(seat) for seat in hotseat.people])
        if hotseat.private is not None and not hotseat.needs_privacy(hotseat.private):
            if saw_secret and not lines[-1].secret:  # one's own secret move is no news
                self.keyboard.wait("Press Enter to hide this.")
            hotseat.hand_back()
            if not self.screen.steady:
                self.screen.tell(self.onlooker.names, self.onlooker.news(max(1, self.onlooker.at)))

    def _after_wipe(self) -> None:
        if self.screen.steady:
            self._shown = None
            self.screen.board(self.seat)
            self.narrator.retell(self.seat)

    def present(self) -> str:
        """Show the table, if it is not the one that was shown last. Returns a line typed in place of a hand-over."""
        hotseat = self.hotseat
        if (seat := hotseat.speaker) is not None and hotseat.private is None and hotseat.needs_privacy(seat):
            self.menu = self.menu_when_begun = self.menu_for(seat)
            self.status.before_prompt()
            typed = hotseat.hand_over(seat)
            self.status.after_prompt()
            if typed:
                return typed
        if self._shown != self._scene():
            self.show_board()
        return ""

    def _scene(self, lines: list[Line] | None = None) -> object:
        """What the board depends on. Chat does not change it. By default, after the lines that are told."""
        moves = [line for line in (self.narrator.told if lines is None else lines) if not line.chat]
        return moves, self.onlooker.players, self.hotseat.viewer

    def show_board(self) -> None:
        screen, seat, hotseat = self.screen, self.seat, self.hotseat
        self._shown = self._scene()
        screen.tell(seat.names, self.narrator.untold.pop(hotseat.viewer, []))
        self.menu = None if hotseat.speaker is None else self.menu_for(hotseat.speaker)
        if not screen.steady:
            self._print_table()
            return
        screen.board(seat)
        if seat.over:
            with screen.answering():
                screen.score(seat)

    def _what_next(self) -> str:
        review = "" if self.connection.guest else "`review` to look back, "
        return f"Type `again` for the next game, {review}or `quit`."

    def _print_table(self) -> None:
        screen, seat = self.screen, self.seat
        if self.hotseat.private is not None:
            screen.unread = 0  # the others are waiting, and the board shows the same
        board = screen.board_lines(seat)
        notes = [] if seat.over else [*filter(None, [self.company.attendance()]), *self._notes()]
        room = screen.look.height - len(board) - len(notes) - PROMPT_LINES
        choices = [] if self.menu is None else self.menu.lines(screen, max(2, room - 3))
        self.status.story_is_cut = bool(seat.at) and screen.said + len(choices) > room
        scrolling_off = 0 if screen.words else screen.unread + len(choices) - room
        if scrolling_off > 0 and self.narrator.pace.waits:
            with self.connection.holding():
                self.narrator.let_read(scrolling_off)
        screen.draw(board + choices)
        for note in notes:
            screen.say(note, "italic")
        if seat.over:
            screen.score(seat)
            screen.say(output.standing(seat), "bold")
            screen.say(self._what_next())

    def _notes(self) -> list[str]:
        onlooker, hotseat = self.onlooker, self.hotseat
        others = [seat for seat in onlooker.waiting if seat in hotseat.people and seat != hotseat.speaker]
        if self.peeking:
            return ["Move, or press Enter to hide this." if self.enter_hides else "`peek` hides this."]
        if hotseat.private is not None:
            in_talk = others and onlooker.in_talk
            return [f"`peek {onlooker.names[others[0]]}` hands the screen on."] if in_talk else []
        notes, only = [], self.connection.only
        if only is not None and only >= 0 and only not in hotseat.people:
            notes.append(f"A bot plays for you. `seat {onlooker.names[only]} person` takes your seat back.")
        if hotseat.speaker not in onlooker.waiting:
            notes += [output.standing(onlooker)] * (not self.screen.steady) + [*output.absent_bots(onlooker)]
        elif others:
            notes.append(f"Anyone may speak: begin with a name, as in `{onlooker.names[others[0]]}: ...`.")
        if told := onlooker.players.named(seat for seat in hotseat.people if self.narrator.untold[seat]):
            notes.append(f"There is private news for {listing(told)}: `peek {told[0]}` shows it.")
        return notes

    def menu_for(self, seat: SeatId) -> Menu:
        menu = Menu(self.connection.seat(seat), self.seat)
        if self.keyboard.attended:
            menu.suit_a_person(self.assisted)
        return menu

    def shown_menu(self, seat: SeatId) -> Menu:
        """The menu whose numbers are on the screen, if it is this seat's."""
        return self.menu if self.menu is not None and self.menu.seat == seat else self.menu_for(seat)

    # The prompt

    def read(self, offers: Callable[[str], Offers]) -> str | None:
        """The next line; None if the game moved on first."""
        if self._timed_out:
            self.keyboard.forget_typing()  # keys meant for the talk must not pick from the next menu
        self.screen.unread = self.screen.said = 0
        self._timed_out = False
        enter = "" if self.menu is None or self.enter_hides else self.menu.obvious
        status, timed = self.status, self.onlooker.seconds_left is not None
        status.before_prompt()
        placeholder = f"Enter = {enter}" if enter else ""
        prompt = Prompt(status.prompt, status.toolbar, offers, self._has_news, placeholder, timed)
        line = self.keyboard.read(self._for_the_stage(prompt) if self.screen.steady else prompt)
        status.after_prompt()
        if not self.keyboard.begun_earlier:
            self.menu_when_begun = self.menu
        return line

    def _for_the_stage(self, prompt: Prompt) -> Prompt:
        if self.onlooker.over:
            notes = [Text.assemble((output.standing(self.onlooker), "bold"), f" {self._what_next()}")]
        else:
            notes = [Text(note, "italic") for note in self._notes()]
        if question := self.company.open_question():
            notes.append(Text(question, "bold"))
        return prompt._replace(
            menu=self.menu,
            notes=notes,
            attendance=self.company.attendance(),
            keeps_enter=self.peeking or self._is_advised,
        )

    @property
    def _is_advised(self) -> bool:
        return self.menu is not None and self.menu.advised

    @property
    def enter_hides(self) -> bool:
        """Whether a bare Enter ends a look behind the screen. After a hint it plays the advice."""
        return self.peeking and not self._is_advised

    @property
    def peeking(self) -> bool:
        return self.hotseat.private is not None and not self.hotseat.needs_privacy(self.hotseat.private)

    def _has_news(self) -> bool:
        try:
            self.connection.tick()
        except QuestboxError as error:
            return error.message != self._trouble
        others = self.narrator.has_news() or self.company.has_news() or self.connection.rematch_has_begun
        return others or self._shown != self._scene()

    # After the prompt

    def overtake_screen(self) -> None:
        """Have `menu` follow a move that was made elsewhere just now, and is not on the screen yet."""
        if self.hotseat.shared or not self._has_news():
            return
        if self._shown != self._scene(self.onlooker.lines()):
            speaker = self.hotseat.speaker
            self.menu = None if speaker is None else self.menu_for(speaker)

    def complain(self, error: QuestboxError) -> None:
        self.refused_by[self.hotseat.viewer] = error.rule or ""
        self.screen.say(output.cited(error), "bold red")
