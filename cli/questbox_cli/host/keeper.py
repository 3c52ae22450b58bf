"""What a host does for a game that guests may not: the sand timer, the bots, and noticing changes."""

import threading
from collections.abc import Callable, Mapping
from contextlib import nullcontext

from questbox.bots.protocol import Chooser
from questbox.bots.roster import OUTSIDE
from questbox.engine.action import AnyAction
from questbox.engine.errors import QuestboxError
from questbox.engine.seats import PUBLIC, SeatId
from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.storage.connection import Connection
from questbox_cli import output
from questbox_cli.exits import BugError
from questbox_cli.host.game import HostedGame
from questbox_cli.host.workers import Workers

POLL_SECONDS = 0.1  # for the timer, and for changes from outside the host
RETRY_SECONDS = 1.0


class Watcher(Connection):
    """Holds a chair, so that the timer runs, and is present for the guests who are at a prompt."""

    def __init__(self, game: HostedGame, outsiders: Mapping[str, Chooser]) -> None:
        save, referee = game.open(outsiders)
        super().__init__(save, referee)
        self.place = save.place
        self._game = game

    @property
    def people(self) -> list[SeatId]:
        attended = self._game.attended_seats
        return [seat for seat in self.onlooker.players.people if seat in attended]

    def look(self) -> object:
        """Catch up, and return all that a guest's screen depends on."""
        self.join()
        self.tick()
        if (begun := self._begun_rematch()) is not None:
            self._game.move_on(self.place, *begun)
        present = self._game.present = self.present
        save, referee = self._file.save, self._file.referee
        return self.place, referee.lines, referee.terms, save.timer, save.proposal, present


class BotPlayer(Connection):
    """Plays the bots' moves. The timer stops while a slow one thinks."""

    def __init__(self, game: HostedGame, outsiders: Mapping[str, Chooser], workers: Workers) -> None:
        super().__init__(*game.open(outsiders), PUBLIC)
        self._workers = workers

    def play_all(self, stopping: threading.Event) -> None:
        try:
            self.join()
            while not stopping.is_set() and (seat := autoplay.due_bot(self._file.referee)) is not None:
                slow = self.onlooker.players[seat].bot.startswith(("search", OUTSIDE))
                with self.holding() if slow else nullcontext():
                    self.play_bot()
        finally:
            self.leave()

    def _think(self, referee: Referee, seat: SeatId) -> AnyAction:
        if referee.players[seat].bot.startswith("search"):
            return referee.judge(seat, self._workers.bot_move(referee, seat))
        return super()._think(referee, seat)


class Keeper:
    """Two threads for one game, so that the timer and the guests never wait for a bot."""

    def __init__(self, game: HostedGame, outsiders: Mapping[str, Chooser], workers: Workers) -> None:
        self._game = game
        self._outsiders = outsiders
        self._workers = workers
        self._watcher = Watcher(game, outsiders)
        self._seen: object = None
        self._bot_is_due = threading.Event()
        self._stopping = threading.Event()
        self._watching = threading.Thread(target=self._watch, daemon=True)

    def start(self) -> None:
        for note in output.absent_bots(self._watcher.onlooker):
            self._tell(note)
        self._watching.start()
        threading.Thread(target=self._repeat, args=(self._play_bots,), daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._game.stirred.set()
        self._bot_is_due.set()
        self._watching.join()

    def _watch(self) -> None:
        try:
            self._repeat(self._look)
        finally:
            self._watcher.leave()

    def _repeat(self, step: Callable[[], None]) -> None:
        """No failure ends it: the owner may mend the file. Each is told once."""
        trouble = ""
        while not self._stopping.is_set():
            try:
                step()
                trouble = ""
            except Exception as error:
                message = (error if isinstance(error, QuestboxError) else BugError.of(error)).message
                if message != trouble and not self._stopping.is_set():
                    self._tell(message)
                trouble, self._seen = message, None
                self._game.wake_guests()
                self._stopping.wait(RETRY_SECONDS)

    def _look(self) -> None:
        game = self._game
        game.stirred.clear()
        if self._watcher.place != game.place:
            self._watcher.leave()
            self._watcher = Watcher(game, self._outsiders)
            self._tell(f"The next game is in {game.place.path}.")
        if (seen := self._watcher.look()) != self._seen:
            self._seen = seen
            game.wake_guests()
            if self._watcher.bot_is_due:
                self._bot_is_due.set()
        for notice in self._watcher.notices():
            self._tell(notice)
        game.stirred.wait(POLL_SECONDS)

    def _play_bots(self) -> None:
        self._bot_is_due.wait()
        self._bot_is_due.clear()
        if not self._stopping.is_set():
            try:
                BotPlayer(self._game, self._outsiders, self._workers).play_all(self._stopping)
            except Exception:
                self._bot_is_due.set()
                raise

    def _tell(self, message: str) -> None:
        output.tell(f"{self._game.file}: {message}")
