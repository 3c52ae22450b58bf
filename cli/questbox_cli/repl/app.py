"""The prompt from start to end: one game, and as many after it as the players want."""

import os
from contextlib import suppress
from typing import NamedTuple

from rich.text import Text

from questbox.engine.words import listing
from questbox.match import head_starts
from questbox.scenario.tutorial import has_tutorial
from questbox.table.client import Client
from questbox_cli import data_folder, output
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.render.device import Device
from questbox_cli.render.screen import Screen
from questbox_cli.repl.dispatch import run_loop
from questbox_cli.repl.game_commands import LeaveError
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.news import NextGameError
from questbox_cli.repl.open_keyboard import fits_full_screen, open_full_screen, open_keyboard
from questbox_cli.repl.review_command import WalkWantedError
from questbox_cli.repl.session import Session


class Preferences(NamedTuple):
    """How a terminal is set up. Without a pace, bots' moves are told at reading speed if somebody is there."""

    ascii_only: bool = False
    pace: float | None = None
    tips: bool = True
    plain: bool = False  # line by line, though the terminal could show the full screen
    words: bool = False
    mouse: bool = True


class App:
    """The prompt on one device."""

    def __init__(self, device: Device, preferences: Preferences) -> None:
        self.screen = Screen(preferences.ascii_only, device, preferences.words)
        self.preferences = preferences
        self._lines: Keyboard | None = None

    @property
    def keyboard(self) -> Keyboard:
        """The line-by-line keyboard, which also asks the questions before a game."""
        self._lines = self._lines or open_keyboard(self.screen, history=True)
        return self._lines

    def best_keyboard(self) -> Keyboard:
        """The full screen's keyboard if it can be used, or else the line-by-line one. Print to its own `screen`."""
        device = self.screen.device
        if self.preferences.plain or device.is_set("QUESTBOX_PLAIN") or not fits_full_screen(self.screen):
            return self.keyboard
        return open_full_screen(
            self.screen, self.preferences.mouse and not device.is_set("QUESTBOX_NO_MOUSE")
        )

    def run(self, client: Client, resumed: bool) -> None:
        """Play until the player leaves. The caller keeps the client's table running."""
        device = self.screen.device
        game, farewell, dropped = LiveGame(client, lambda: device.wake()), "", False
        keyboard = self.best_keyboard()  # only now, since bots play on while its library loads
        try:
            keyboard.run(self._play(keyboard, game, resumed))
        except LeaveError as leaving:
            farewell = leaving.farewell
        except EOFError:
            dropped = device.remote
        except KeyboardInterrupt:
            pass
        finally:
            game.feed.close(dropped)
        _note_recent(game)
        if keyboard.screen.fullscreen:
            self._tell_result(game)
        if farewell:
            self.screen.say(farewell)
        self._say_goodbye(game)

    async def _play(self, keyboard: Keyboard, game: LiveGame, resumed: bool) -> None:
        screen = keyboard.screen
        pace, tips, assisted = self.preferences.pace, self.preferences.tips, False
        if pace is None and not keyboard.attended:
            pace = 0.0
        game.next()  # the first Update, which `begin` tells
        while True:
            _note_recent(game)
            session = Session(keyboard, game, pace, tips)
            session.menus.assisted = assisted
            _greet(screen, game)
            screen.follow(game.board)
            session.narrator.begin(resumed)
            if sizes := game.client.onlooker().head_starts:
                screen.say(head_starts.in_words(game.rulebook.spec, sizes), "bold")
            session.news.tell_notices(game.update)
            with suppress(NextGameError):
                await _prompt(session)
            pace, assisted = session.narrator.pace.per_line, session.menus.assisted
            tips = resumed = False
            if screen.fullscreen:
                screen.wipe()
            screen.say("The table goes on to its next game.", "bold")

    def _tell_result(self, game: LiveGame) -> None:
        """Print the result after the full screen closes. It stays in the terminal, so it is the public view."""
        onlooker = game.client.onlooker()
        if onlooker.over:
            self.screen.score(onlooker)
        standing = output.standing(onlooker)
        self.screen.say(f"{onlooker.spec.title}, round {onlooker.position.round}. {standing}", "bold")

    def _say_goodbye(self, game: LiveGame) -> None:
        if (path := game.update["path"]) is None:
            self.screen.say("The host has saved the game. The same invitation brings you back.")
            return
        word = data_folder.as_typed(path)
        if not os.path.isfile(path):
            self.screen.say_whole(f"{word} is gone, so the game is not saved.")
        elif game.client.onlooker().over:
            self.screen.say_whole(f"Saved. To see it again: questbox replay {word} --step")
        else:
            name = game.client.rights.player and game.update["viewer"]
            self.screen.say_whole(f"Saved. To go on: questbox play {word}{f' --as {name}' if name else ''}")


async def _prompt(session: Session) -> None:
    """A game's prompt, with any walks through its review."""
    while True:
        try:
            await run_loop(session)
        except WalkWantedError as wanted:
            from questbox_cli.repl.walking import walk_through

            await walk_through(session.keyboard, wanted.seat, wanted.walk)
            if wanted.walk.stops and session.screen.fullscreen:
                session.screen.wipe()
                session.display.refill()


def _greet(screen: Screen, game: LiveGame) -> None:
    spec, path, viewer = game.rulebook.spec, game.update["path"], game.update["viewer"]
    players = {name: f"{name} ({bot} bot)" if bot else name for name, bot in game.players}
    screen.say(Text.assemble((spec.title, "bold"), f", with {listing(players.values())}."))
    if path is None:
        screen.say(f"You are {'looking on' if viewer is None else players[viewer]}. {spec.blurb}")
    elif not screen.fullscreen:  # the full screen says it on leaving
        screen.say_whole(f"Every move is saved in {data_folder.shortened(path)}")
    if screen.live and screen.look.width < 80 and not screen.words:
        screen.say("The board needs 80 columns to show everything: widen the window if you can.")
    teacher = (
        f"`questbox tutorial {spec.name}` teaches" if path and has_tutorial(spec) else "`rules` explains"
    )
    screen.say(f"Type `help` at any time. {teacher} the game.")


def _note_recent(game: LiveGame) -> None:
    if (path := game.update["path"]) is not None:
        data_folder.note_recent(path)
