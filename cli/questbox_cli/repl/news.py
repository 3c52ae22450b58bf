"""Reacting to Updates: telling each one, and waiting while bots play."""

from contextlib import ExitStack, suppress

from questbox.engine.errors import QuestboxError
from questbox.table.updates import Update
from questbox_cli import output
from questbox_cli.frontend import notes
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.repl.hotseat import HotSeat
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.narrator import Narrator, Pause

SAVE_ELSEWHERE = "`save NAME.toml` would go on in another file."


class NextGameError(Exception):
    """The table has gone on to another game, which ends this one's Session."""


class UpdateTeller:
    """Tells each Update's notices and moves, and keeps a shared screen's secrets in step with them."""

    def __init__(self, keyboard: Keyboard, game: LiveGame, narrator: Narrator, hotseat: HotSeat) -> None:
        self.timed_out = False  # whether the clock has just ended a talk, with nothing typed
        self._keyboard = keyboard
        self._screen = keyboard.screen
        self._game = game
        self._narrator = narrator
        self._hotseat = hotseat
        self._question = notes.question(game.update)
        self._timer_note = ""
        self._has_begun = False
        self._trouble = ""  # the last error in saving, so that it is told once

    async def catch_up(self) -> None:
        """Tell what has happened, and what bots do until it is up to a person."""
        with ExitStack() as hold:

            async def pause(seconds: float) -> None:
                hold.enter_context(self._game.client.holding())
                await self._keyboard.pause(seconds)

            if not self._has_begun:  # bots may have made the first moves already
                self._has_begun = True
                await self._tell_moves(self._game.update, pause)
            await self.tell(pause)
            while await self._let_bots_play():
                await self.tell(pause)

    async def tell_at_once(self) -> None:
        """Take in a move that was made elsewhere just now, before a typed line is read."""
        with suppress(QuestboxError):  # a command that needs the file will say so
            self._game.client.refresh()
        await self.tell(None)

    async def tell(self, pause: Pause | None) -> None:
        while (update := self._game.next()) is not None:
            if update["new_game"]:
                raise NextGameError
            self._hotseat.follow_seats()
            self.tell_notices(update)
            if update["lines"] or update["undone"]:
                await self._tell_moves(update, pause)

    def tell_notices(self, update: Update) -> None:
        screen = self._screen
        for notice in update["notices"]:
            if notice != self._trouble:
                screen.say(notice, "bold")
                if update["trouble"] and "save" in update["may"]:
                    screen.say(SAVE_ELSEWHERE)
        question, timer_note = notes.question(update), notes.why_timer_waits(update)
        if not screen.fullscreen:  # which keeps both in sight
            if question and (question != self._question or update["new_game"]):
                screen.say(question, "bold")
            if timer_note != self._timer_note and update["timer"] is not None:
                screen.say(f"The timer is {timer_note or 'running again'}.", "bold")
        self._question, self._timer_note = question, timer_note

    async def _tell_moves(self, update: Update, pause: Pause | None) -> None:
        game, hotseat = self._game, self._hotseat
        last = game.lines[-1] if game.lines else None
        if last and last["player"] is None and not (update["whole"] or self._keyboard.has_half_typed()):
            self.timed_out = True
        self._screen.follow(game.board)
        saw_secret = await self._narrator.tell(update, pause)
        if hotseat.peeking:
            if saw_secret and last and not last["secret"]:  # one's own secret move is no news
                await self._keyboard.wait("Press Enter to hide this.")
            hotseat.hand_back()
            if not self._screen.fullscreen:
                self._narrator.repeat(game.story(max(1, update["at"])))

    async def _let_bots_play(self) -> bool:
        """Wait for bots that are to move, and return whether there is more to tell. A guest chats on instead."""
        game, update = self._game, self._game.update
        if not update["bots_due"] or self._screen.device.remote:
            return False
        if not self._keyboard.attended:
            return self._play_bots_here()
        if update["trouble"] or game.people_waited_for:
            return False
        await self._keyboard.wait_until(game.has_news)
        return True

    def _play_bots_here(self) -> bool:
        """Play all bots' replies before a script's next line is read, so that the same lines play the same game."""
        try:
            self._game.client.let_bots_reply()
        except QuestboxError as error:
            if error.message != self._trouble:
                self._screen.say(output.cited(error), "bold red")
                self._screen.say(SAVE_ELSEWHERE)
            self._trouble = error.message
        else:
            self._trouble = ""
        return self._game.has_news()
