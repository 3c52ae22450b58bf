"""`play` from start to end: one game, and as many after it as the players want."""

import os
import signal
import sys
import threading
from contextlib import suppress

from rich.text import Text

from questbox.engine.errors import ConflictError, FileError
from questbox.engine.words import harmless, listing
from questbox.match.referee import Referee
from questbox.match.rematch import rematch_terms
from questbox.match.terms import random_seed
from questbox.storage.save import Save, shell_word
from questbox.storage.shared_file import SharedFile
from questbox_cli.render.screen import Screen
from questbox_cli.repl import data_folder
from questbox_cli.repl.commands import read_pace
from questbox_cli.repl.dispatch import run_loop
from questbox_cli.repl.open_keyboard import open_keyboard
from questbox_cli.repl.session import Preferences, Session

PACE = 1.0


class App:
    def __init__(self, ascii_only: bool, name: str | None, pace: str | None, tips: bool) -> None:
        self.screen = Screen(ascii_only)
        self.keyboard = open_keyboard(self.screen, data_folder.location())
        seconds = read_pace(pace) if pace is not None else PACE if self.keyboard.attended else 0.0
        self.preferences = Preferences(name, seconds, tips)

    def start(self, referee: Referee, path: str | None, force: bool) -> None:
        self._check_name(referee)
        if path is None and data_folder.recent_paths():
            self.screen.say("A new game. To go on with an earlier one, type just `questbox play`.")
        save = Save(path or data_folder.fresh_path(referee.spec.name), referee.roster.outsiders)
        save.create(referee, force)
        self._play(save, referee, resumed=False)

    def resume(self, save: Save) -> None:
        referee = save.open()
        save.refuse_scenario()
        self._check_name(referee)
        self._play(save, referee, resumed=True)

    def _check_name(self, referee: Referee) -> None:
        if self.preferences.name is not None:
            self.preferences = self.preferences._replace(
                name=referee.names[referee.players.seat_of(self.preferences.name)]
            )

    def _play(self, save: Save, referee: Referee, resumed: bool) -> None:
        _leave_on_hangup()
        while True:
            data_folder.note_recent(save.path)
            session = Session(self.screen, self.keyboard, SharedFile(save, referee), self.preferences)
            self._greet(session)
            session.narrator.begin(referee, session.hotseat.viewer, resumed)
            again = run_loop(session)
            save, referee = session.file.save, session.referee
            data_folder.note_recent(save.path)
            if not again:
                self._say_goodbye(save, referee)
                return
            self.preferences = self.preferences._replace(pace=session.narrator.pace, tips=False)
            save, referee = _next_game(save, referee)
            resumed = False

    def _greet(self, session: Session) -> None:
        referee = session.referee
        players = [f"{name} ({bot} bot)" if bot else name for name, bot in referee.players]
        self.screen.say(Text.assemble((referee.spec.title, "bold"), f", with {listing(players)}."))
        self._print_whole(f"Every move is saved in {data_folder.shortened(session.file.save.path)}")
        if self.screen.live and self.screen.look.width < 80:
            self.screen.say("The board needs 80 columns to show everything: widen the window if you can.")
        self.screen.say(f"Type `help` at any time. `questbox tutorial {referee.spec.name}` teaches the game.")

    def _say_goodbye(self, save: Save, referee: Referee) -> None:
        path = shell_word(data_folder.shortened(save.path))
        if not os.path.isfile(save.path):
            self._print_whole(f"{path} is gone, so the game is not saved.")
        elif referee.over:
            self._print_whole(f"Saved. To see it again: questbox replay {path} --step")
        else:
            name = f" --as {self.preferences.name}" if self.preferences.name else ""
            self._print_whole(f"Saved. To go on: questbox play {path}{name}")

    def _print_whole(self, line: str) -> None:
        """A line with a path in it is never broken, so that it can be copied."""
        self.screen.console.print(harmless(line), soft_wrap=True)


def _next_game(save: Save, old: Referee) -> tuple[Save, Referee]:
    """The game after this one. If another terminal has just begun it, this one joins."""
    referee = Referee(rematch_terms(old, old.terms._replace(seed=random_seed(), setup={})), save.outsiders)
    for path in data_folder.later_paths(save.path):
        later = Save(path, save.outsiders)
        try:
            later.create(referee)
        except ConflictError:
            with suppress(FileError):
                begun = later.open()
                newer = os.path.getmtime(path) >= os.path.getmtime(save.path)
                if (
                    newer
                    and not begun.over
                    and begun.terms._replace(seed=0) == referee.terms._replace(seed=0)
                ):
                    return later, begun
        else:
            break
    return later, referee


def _leave_on_hangup() -> None:
    """A closed window leaves the table as `quit` does, so that the sand timer stops."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for sign in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(sign, lambda number, frame: sys.exit(128 + number))
