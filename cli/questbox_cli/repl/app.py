"""`play` from start to end: one game, and as many after it as the players want."""

import os
from contextlib import AbstractContextManager
from typing import NamedTuple

from rich.text import Text

from questbox.engine.words import listing
from questbox.match.seat import Seat
from questbox.storage.connection import Connection
from questbox.storage.reading import shell_word
from questbox_cli import output
from questbox_cli.render.device import Device
from questbox_cli.render.screen import Screen
from questbox_cli.repl import data_folder
from questbox_cli.repl.dispatch import run_loop
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.open_keyboard import best_keyboard, open_keyboard
from questbox_cli.repl.session import Session


class Preferences(NamedTuple):
    """How a terminal is set up. Without a pace, bots' moves are told at reading speed if somebody is there."""

    ascii_only: bool = False
    pace: float | None = None
    tips: bool = True
    plain: bool = False  # line by line, though the terminal could show the full screen
    words: bool = False


class App:
    """The prompt on one device."""

    def __init__(self, device: Device, preferences: Preferences) -> None:
        self.screen = Screen(preferences.ascii_only, device, preferences.words)
        self.preferences = preferences
        self._plain = preferences.plain or device.is_set("QUESTBOX_PLAIN")
        self._lines: Keyboard | None = None

    @property
    def keyboard(self) -> Keyboard:
        """For questions before a game, line by line."""
        self._lines = self._lines or open_keyboard(self.screen, history=True)
        return self._lines

    def best_keyboard(self) -> AbstractContextManager[Keyboard]:
        return best_keyboard(self.screen, self._plain, self._lines)

    def run(self, connection: Connection, resumed: bool) -> None:
        """Play until the player leaves."""
        pace, tips, assisted = self.preferences.pace, self.preferences.tips, False
        with self.best_keyboard() as keyboard:
            screen = keyboard.screen
            pace = 0.0 if pace is None and not keyboard.attended else pace
            while True:
                _note_recent(connection)
                session = Session(screen, keyboard, connection, pace, tips)
                session.assisted = assisted
                _greet(screen, connection)
                screen.follow(session.seat)
                session.narrator.begin(session.seat, resumed)
                again = run_loop(session)
                _note_recent(connection)
                if not again:
                    break
                connection, tips, resumed = connection.rematch(), False, False
                pace, assisted = session.narrator.pace.per_line, session.assisted
                if screen.steady:
                    screen.wipe()
        if screen.steady:
            self._tell_result(connection.onlooker)
        if session.farewell:
            self.screen.say(session.farewell)
        self._say_goodbye(connection)

    def _tell_result(self, onlooker: Seat) -> None:
        """What stays in the terminal is only what everybody may know."""
        if onlooker.over:
            self.screen.score(onlooker)
        standing = output.standing(onlooker)
        self.screen.say(f"{onlooker.spec.title}, round {onlooker.position.round}. {standing}", "bold")

    def _say_goodbye(self, connection: Connection) -> None:
        if connection.path is None:
            self.screen.say("The host has saved the game. The same invitation brings you back.")
            return
        path = shell_word(data_folder.shortened(connection.path))
        if not os.path.isfile(connection.path):
            self.screen.say_whole(f"{path} is gone, so the game is not saved.")
        elif connection.onlooker.over:
            self.screen.say_whole(f"Saved. To see it again: questbox replay {path} --step")
        else:
            name = "" if connection.only is None else f" --as {connection.onlooker.names[connection.only]}"
            self.screen.say_whole(f"Saved. To go on: questbox play {path}{name}")


def _greet(screen: Screen, connection: Connection) -> None:
    spec = connection.onlooker.spec
    players = [f"{name} ({bot} bot)" if bot else name for name, bot in connection.onlooker.players]
    screen.say(Text.assemble((spec.title, "bold"), f", with {listing(players)}."))
    if connection.path is None and connection.only is not None:
        who = "You are looking on" if connection.only < 0 else f"You are {players[connection.only]}"
        screen.say(f"{who}. {spec.blurb}")
    elif connection.path is not None and not screen.steady:  # the full screen says it on leaving
        screen.say_whole(f"Every move is saved in {data_folder.shortened(connection.path)}")
    if screen.live and screen.look.width < 80 and not screen.words:
        screen.say("The board needs 80 columns to show everything: widen the window if you can.")
    teacher = "`rules` explains" if connection.guest else f"`questbox tutorial {spec.name}` teaches"
    screen.say(f"Type `help` at any time. {teacher} the game.")


def _note_recent(connection: Connection) -> None:
    if connection.path is not None:
        data_folder.note_recent(connection.path)
