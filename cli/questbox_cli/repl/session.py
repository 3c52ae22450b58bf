"""The loop of `play`: tell the news, let bots move, show the table, read a line."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import NamedTuple

from questbox.engine.errors import MoveError, QuestboxError, UsageError
from questbox.engine.seats import CLOCK, PUBLIC, SeatId
from questbox.engine.words import fold, listing
from questbox.match import autoplay, documents
from questbox.match.referee import Referee
from questbox.storage.shared_file import SharedFile
from questbox_cli import output
from questbox_cli.render.screen import Screen
from questbox_cli.repl.hotseat import HotSeat
from questbox_cli.repl.keyboard import Keyboard, Offers, Prompt
from questbox_cli.repl.menu import Menu
from questbox_cli.repl.narrator import Narrator

PROMPT_LINES = 2  # with the toolbar


class Preferences(NamedTuple):
    """How this terminal is set up."""

    name: str | None = None
    pace: float = 0.0
    tips: bool = True


class Session:
    """One game at one terminal. `commands.py` holds what can be typed besides moves."""

    def __init__(
        self, screen: Screen, keyboard: Keyboard, file: SharedFile, preferences: Preferences
    ) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self.file = file
        self.hotseat = HotSeat(screen, keyboard, file, preferences.name)
        self.narrator = Narrator(screen, keyboard, file.referee, preferences.pace, preferences.tips)
        self.menu: Menu | None = None
        self.refused_by: dict[SeatId, str] = {}  # for `why`: the rule that each viewer was last refused by
        self.redo: list[list[str]] = []  # the logs that `undo` cut short
        self._menu_when_begun: Menu | None = None
        self._shown: object = None
        self._timed_out = False
        self._story_is_cut = False  # by the top of the screen
        self._trouble = ""  # with the file; it is reported once

    @property
    def referee(self) -> Referee:
        return self.file.referee

    # Before the prompt

    def catch_up(self) -> None:
        """Tell what has happened, and let bots play until it is up to a person."""
        try:
            self.file.join()
            self.file.tick()
            self.hotseat.make_room()
            self._tell_news()
            if autoplay.due_bot(self.referee) is not None:
                with self.file.holding():
                    while (seat := autoplay.due_bot(self.referee)) is not None:
                        self._play_bot(seat)
                        self._tell_news()
            self._trouble = ""
        except QuestboxError as error:
            if error.message != self._trouble:
                self.complain(error)
                self.screen.say("`save NAME.toml` would go on in another file.")
            self._trouble = error.message
        while self.file.save.notices:
            self.screen.say(self.file.save.notices.pop(0))

    def _play_bot(self, seat: SeatId) -> None:
        # It thinks without the lock, so that other terminals need not wait for it.
        before = self.referee.lines, self.referee.terms
        move = autoplay.think(self.referee, seat)
        with self.file.changing() as referee:
            if (referee.lines, referee.terms) == before:
                autoplay.enter_for_bot(referee, seat, move)

    def _tell_news(self) -> None:
        hotseat, narrator, referee = self.hotseat, self.narrator, self.referee
        if not narrator.has_news(referee):
            return
        self.refused_by.clear()
        if referee.log and referee.log[-1].seat == CLOCK and not self.keyboard.has_half_typed():
            self._timed_out = True
        with self.file.holding() if narrator.pace and self._bots_have_moved() else nullcontext():
            saw_secret = narrator.catch_up(referee, hotseat.viewer, hotseat.people)
        if hotseat.private is not None and not hotseat.needs_privacy(hotseat.private):
            if saw_secret and referee.log[-1].secret is None:  # one's own secret move is no news
                self.keyboard.wait("Press Enter to hide this.")
            hotseat.hand_back()
            self.screen.tell(referee, referee.log.told(PUBLIC, max(1, len(referee.log))))

    def _bots_have_moved(self) -> bool:
        untold = self.referee.log[len(self.narrator.told) :]
        return any(entry.seat >= 0 and entry.seat not in self.referee.players.people for entry in untold)

    def present(self) -> str:
        """Show the table, if it is not the one that was shown last. Returns a line typed in place of a hand-over."""
        hotseat = self.hotseat
        if (seat := hotseat.speaker) is not None and hotseat.private is None and hotseat.needs_privacy(seat):
            self.menu = self.menu_for(seat)
            if typed := hotseat.hand_over(seat):
                return typed
        if self._shown != self._scene():
            self.show_board()
        return ""

    def _scene(self) -> object:
        return self.referee.lines, self.referee.players, self.hotseat.viewer

    def show_board(self) -> None:
        screen, referee, hotseat = self.screen, self.referee, self.hotseat
        self._shown = self._scene()
        screen.tell(referee, self.narrator.untold.pop(hotseat.viewer, []))
        if hotseat.private is not None:
            screen.unread = 0  # the others are waiting, and the board shows the same
        board = screen.board_lines(referee, hotseat.viewer)
        self.menu = None if hotseat.speaker is None else self.menu_for(hotseat.speaker)
        notes = [] if referee.over else self._notes()
        room = screen.look.height - len(board) - len(notes) - PROMPT_LINES
        choices = [] if self.menu is None else self.menu.lines(screen, max(2, room - 3))
        self._story_is_cut = bool(referee.log) and screen.said + len(choices) > room
        if (scrolling_off := screen.unread + len(choices) - room) > 0 and self.narrator.pace:
            with self.file.holding():
                self.narrator.let_read(scrolling_off)
        screen.draw(board + choices)
        for note in notes:
            screen.say(note, "italic")
        if referee.over:
            screen.score(referee, hotseat.viewer)
            screen.say(output.standing(referee), "bold")
            screen.say("Type `again` for the next game, or `quit`.")

    def _notes(self) -> list[str]:
        referee, hotseat = self.referee, self.hotseat
        others = [seat for seat in referee.waiting if seat in hotseat.people and seat != hotseat.speaker]
        if self.peeking:
            return ["Move, or press Enter to hide this."]
        if hotseat.private is not None:
            in_talk = others and referee.state.talk() is not None
            return [f"`peek {referee.names[others[0]]}` hands the screen on."] if in_talk else []
        notes = []
        if hotseat.speaker not in referee.waiting:
            notes += [output.standing(referee), *output.absent_bots(referee)]
        elif others:
            notes.append(f"Anyone may speak: begin with a name, as in `{referee.names[others[0]]}: ...`.")
        if told := referee.players.named(seat for seat in hotseat.people if self.narrator.untold[seat]):
            notes.append(f"There is private news for {listing(told)}: `peek {told[0]}` shows it.")
        return notes

    def menu_for(self, seat: SeatId) -> Menu:
        return Menu(self.referee, seat, onlookers=self.hotseat.viewer != seat)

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
        return self.hotseat.private is not None and not self.hotseat.needs_privacy(self.hotseat.private)

    def _has_news(self) -> bool:
        try:
            self.file.tick()
        except QuestboxError as error:
            return error.message != self._trouble
        return self._shown != self._scene()

    def _prompt(self) -> str:
        speaker = self.hotseat.speaker
        name = "" if speaker is None or self.referee.over else self.referee.names[speaker]
        clock = self._clock()
        return f"{name} [{clock}]> " if clock else f"{name}> "

    def _clock(self) -> str:
        seconds = self.file.seconds_left()
        return "" if seconds is None else output.minutes(seconds)

    def toolbar(self) -> str:
        referee = self.referee
        scores = documents.score(referee, self.hotseat.viewer)["scores"]
        points = ", ".join(f"{name} {s['total']}" for name, s in scores.items() if s["total"] is not None)
        clock = self._clock()
        retell = "story: read it all" if self._story_is_cut else ""
        sand = self.file.save.sand
        stopped = ", stopped" if sand is not None and sand.deadline is None else ""
        # Bots that are still waited for are themselves waiting for these people.
        people = referee.players.named(seat for seat in referee.waiting if seat in referee.players.people)
        standing = f"Waiting for {listing(people)}" if people else output.standing(referee).rstrip(".")
        parts = [clock and f"{clock} left{stopped}", standing, points, retell, "Tab, help"]
        return self.screen.look.fit(" " + " | ".join(filter(None, parts)), self.screen.look.width - 1).plain

    # After the prompt

    def play(self, line: str) -> bool:
        """Play a typed move, and say whether it was a secret."""
        seat, text = self.referee.players.split_line(line)
        seat = self.hotseat.speaker if seat is None else seat
        if seat is None:
            raise UsageError("Bots play every seat here. `seat NAME person` would take one over.")
        if seat != CLOCK:
            self.hotseat.check_may_speak(seat)
            if self.hotseat.private not in (None, seat):
                raise UsageError(f"This screen is private. `peek {self.referee.names[seat]}` hands it on.")
            if self.hotseat.private is None and self.hotseat.needs_privacy(seat):
                self._check_spelled_out(text)
            text = self._read_move(seat, text)
        asks = fold(text) == "resign" and self.keyboard.attended and not self.referee.over
        if asks and not self.keyboard.confirm("Resigning ends the game for everybody. Resign?"):
            return False
        self.file.tick()
        with self.file.changing() as referee:
            entry = referee.play(seat, text)
        self.redo.clear()
        if entry.secret is not None and self.hotseat.shared and self.hotseat.private is None:
            self.hotseat.wipe()
        return entry.secret is not None

    def _check_spelled_out(self, text: str) -> None:
        """Before a look behind the screen, "no" may mean "not yet", and a number picks from another list."""
        verbs = self.referee.game.actions.verbs
        if fold(text).partition(" ")[0] not in (*verbs, "resign"):
            raise UsageError("Your choices are behind the screen. Look first, or type a move in full.")

    def _read_move(self, seat: SeatId, text: str) -> str:
        """Read it against the position that was shown when it was begun: `accept` never takes a newer offer."""
        begun = self._menu_when_begun if self.keyboard.begun_earlier else None
        if begun is not None and begun.seat == seat:
            if begun.state.talk() is not None:
                return begun.read(text)
            with suppress(MoveError):  # one may well begin a move before one's turn has come
                return begun.read(text)
        return (self.menu if self.menu is not None and self.menu.seat == seat else self.menu_for(seat)).read(
            text
        )

    def complain(self, error: QuestboxError) -> None:
        self.refused_by[self.hotseat.viewer] = error.rule or ""
        self.screen.say(output.cited(error), "bold red")
