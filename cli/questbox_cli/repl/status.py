"""The words round the prompt: who speaks, the clock, the status line, and the window's title."""

import time

from questbox.engine.words import listing
from questbox_cli import output
from questbox_cli.repl.hotseat import HotSeat

LONG_WAIT = 10.0  # seconds of bots' moves, after which the player may be looking elsewhere


class Status:
    def __init__(self, hotseat: HotSeat) -> None:
        self.hotseat = hotseat
        self.connection = hotseat.connection
        self.onlooker = hotseat.connection.onlooker
        self.story_is_cut = False  # by the top of the screen
        self._points = ""
        self._waited = False
        self._answered = time.monotonic()

    def before_prompt(self) -> None:
        """Count the points, name the window, and ring if a wait has ended in one's turn."""
        onlooker, hotseat = self.onlooker, self.hotseat
        scores = self.connection.seat(hotseat.viewer).score()["scores"]
        self._points = ", ".join(
            f"{name} {s['total']}" for name, s in scores.items() if s["total"] is not None
        )
        ours = onlooker.players.named(seat for seat in onlooker.waiting if seat in hotseat.people)
        waited = self._waited or time.monotonic() - self._answered > LONG_WAIT
        standing = f"Your turn, {ours[0]}" if ours else output.standing(onlooker).rstrip(".")
        hotseat.keyboard.announce(f"{standing} - {onlooker.spec.title}", ring=bool(ours) and waited)
        self._waited = not ours

    def after_prompt(self) -> None:
        self._answered = time.monotonic()

    def prompt(self) -> str:
        speaker = self.connection.only if self.hotseat.speaker is None else self.hotseat.speaker
        name = "" if speaker is None or speaker < 0 or self.onlooker.over else self.onlooker.names[speaker]
        clock = self._clock()
        return f"{name} [{clock}]> " if clock else f"{name}> "

    def _clock(self) -> str:
        seconds = self.onlooker.seconds_left
        return "" if seconds is None else output.minutes(seconds)

    def toolbar(self) -> str:
        onlooker = self.onlooker
        clock = self._clock()
        retell = "story: read it all" if self.story_is_cut else ""
        stopped = ", stopped" if self.connection.timer_is_stopped else ""
        # Bots that are still waited for are themselves waiting for these people.
        people = onlooker.players.named(seat for seat in onlooker.waiting if seat in onlooker.players.people)
        standing = f"Waiting for {listing(people)}" if people else output.standing(onlooker).rstrip(".")
        parts = [clock and f"{clock} left{stopped}", standing, self._points, retell, "Tab, help"]
        look = self.hotseat.screen.look
        return look.fit(" " + " | ".join(filter(None, parts)), look.width - 1).plain
