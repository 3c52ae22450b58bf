"""`play` from start to end: one game, and as many after it as the players want."""

import os
from typing import NamedTuple

from rich.text import Text

from questbox.engine.words import harmless, listing
from questbox.storage.connection import Connection
from questbox.storage.reading import shell_word
from questbox_cli.render.device import Device
from questbox_cli.render.screen import Screen
from questbox_cli.repl import data_folder
from questbox_cli.repl.dispatch import run_loop
from questbox_cli.repl.open_keyboard import open_keyboard
from questbox_cli.repl.session import Session

PACE = 1.0


class Preferences(NamedTuple):
    """How a terminal is set up. Without a pace, bots' moves are told at reading speed if somebody is there."""

    ascii_only: bool = False
    pace: float | None = None
    tips: bool = True


class App:
    """The prompt on one device."""

    def __init__(self, device: Device, preferences: Preferences) -> None:
        self.screen = Screen(preferences.ascii_only, device)
        self.keyboard = open_keyboard(self.screen, None if device.remote else data_folder.location())
        self.preferences = preferences

    def run(self, connection: Connection, resumed: bool) -> None:
        """Play until the player leaves."""
        pace, tips = self.preferences.pace, self.preferences.tips
        pace = PACE * self.keyboard.attended if pace is None else pace
        while True:
            _note_recent(connection)
            session = Session(self.screen, self.keyboard, connection, pace, tips)
            self._greet(connection)
            session.narrator.begin(session.seat, resumed)
            again = run_loop(session)
            _note_recent(connection)
            if not again:
                self._say_goodbye(connection)
                return
            connection, pace, tips, resumed = connection.rematch(), session.narrator.pace, False, False

    def _greet(self, connection: Connection) -> None:
        spec = connection.onlooker.spec
        players = [f"{name} ({bot} bot)" if bot else name for name, bot in connection.onlooker.players]
        self.screen.say(Text.assemble((spec.title, "bold"), f", with {listing(players)}."))
        if connection.path is not None:
            self._print_whole(f"Every move is saved in {data_folder.shortened(connection.path)}")
        elif connection.only is not None:
            who = "You are looking on" if connection.only < 0 else f"You are {players[connection.only]}"
            self.screen.say(f"{who}. {spec.blurb}")
        if self.screen.live and self.screen.look.width < 80:
            self.screen.say("The board needs 80 columns to show everything: widen the window if you can.")
        teacher = "`rules` explains" if connection.guest else f"`questbox tutorial {spec.name}` teaches"
        self.screen.say(f"Type `help` at any time. {teacher} the game.")

    def _say_goodbye(self, connection: Connection) -> None:
        if connection.path is None:
            self.screen.say("The host has saved the game. The same invitation brings you back.")
            return
        path = shell_word(data_folder.shortened(connection.path))
        if not os.path.isfile(connection.path):
            self._print_whole(f"{path} is gone, so the game is not saved.")
        elif connection.onlooker.over:
            self._print_whole(f"Saved. To see it again: questbox replay {path} --step")
        else:
            name = "" if connection.only is None else f" --as {connection.onlooker.names[connection.only]}"
            self._print_whole(f"Saved. To go on: questbox play {path}{name}")

    def _print_whole(self, line: str) -> None:
        """A line with a path in it is never broken, so that it can be copied."""
        self.screen.console.print(harmless(line), soft_wrap=True)


def _note_recent(connection: Connection) -> None:
    if connection.path is not None:
        data_folder.note_recent(connection.path)
