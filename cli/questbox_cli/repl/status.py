"""The words round the prompt: who speaks, the clock, the status line, and the window's title."""

import time

from rich.cells import cell_len

from questbox.engine.words import listing
from questbox_cli import output
from questbox_cli.frontend import notes
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.keyboard import Keyboard

LONG_WAIT = 10.0  # seconds of bots' moves, after which the player may be looking elsewhere


class Status:
    """The prompt's text, the status line and the window's title, for one game."""

    def __init__(self, keyboard: Keyboard, game: LiveGame) -> None:
        self._keyboard = keyboard
        self._game = game
        self._waited = False
        self._answered = time.monotonic()

    def before_prompt(self) -> None:
        """Name the window, and ring if a wait has ended in one's turn."""
        game = self._game
        ours = [name for name in game.update["waiting_for"] if name in game.here]
        waited = self._waited or time.monotonic() - self._answered > LONG_WAIT
        title = f"{notes.headline(game.update)} - {game.rulebook.spec.title}"
        self._keyboard.announce(title, ring=bool(ours) and waited)
        self._waited = not ours

    def after_prompt(self) -> None:
        self._answered = time.monotonic()

    def prompt(self) -> str:
        update, seconds = self._game.update, self._game.seconds_left
        name = "" if update["over"] else update["player"] or ""
        return f"{name}> " if seconds is None else f"{name} [{output.minutes(seconds)}]> "

    def until_clock_changes(self) -> float | None:
        """The seconds until the timer shows another figure; None while it is not running."""
        timer, seconds = self._game.update["timer"], self._game.seconds_left
        return seconds % 1 + 0.01 if timer and timer["running"] and seconds else None

    def toolbar(self, story_is_cut: bool) -> str:
        update = self._game.update
        # Bots that are still waited for are themselves waiting for these people.
        people = self._game.people_waited_for
        standing = f"Waiting for {listing(people)}" if people else output.standing_of(update).rstrip(".")
        totals = {name: score["total"] for name, score in update["score"]["scores"].items()}
        points = ", ".join(f"{name} {total}" for name, total in totals.items() if total is not None)
        practice = "Practice: `quit` ends it" if update["practice"] else ""
        parts = [
            practice,
            self._clock(),
            standing,
            points,
            "story: read it all" if story_is_cut else "",
            "Tab, help",
        ]
        look = self._keyboard.screen.look
        line = " " + " | ".join(filter(None, parts))
        return line if cell_len(line) < look.width else look.fit(line, look.width - 1).plain

    def _clock(self) -> str:
        update, seconds = self._game.update, self._game.seconds_left
        if update["timer"] is None or seconds is None:
            return ""
        left = f"{output.minutes(seconds)} left"
        return left if update["timer"]["running"] else f"{left}, {notes.why_timer_waits(update) or 'stopped'}"
