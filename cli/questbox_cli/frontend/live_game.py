"""What a front end knows of its game: the last Update, and the log and events so far."""

import time
from collections.abc import Callable, Collection

from questbox.engine.board import AnyBoard
from questbox.match.players import Player, Players
from questbox.table.client import Client
from questbox.table.presenting import Rulebook, board_of, rulebook_of
from questbox.table.updates import LogLine, StoryEvent, Update


class LiveGame:
    """Follows a client's Feed. `lines` and `events` are those of the present viewer alone."""

    def __init__(self, client: Client, on_change: Callable[[], None] = lambda: None) -> None:
        self.client = client
        self.feed = client.follow(on_change, keep_all=client.rights.owner)
        self.lines: list[LogLine] = []
        self.events: list[StoryEvent] = []
        self.version = 0  # it rises whenever the board or the moves may have changed
        self.update = self.feed.latest()
        self._untold: Update | None = self.update
        self._take(self.update)

    def has_news(self) -> bool:
        """Whether `next` has an Update. Updates with nothing to tell the player are applied and skipped."""
        while self._untold is None and (update := self.feed.next()) is not None:
            if _needs_telling(update, self.update):
                self._untold = update
            self._take(update)
        return self._untold is not None

    def next(self) -> Update | None:
        """The next Update that has something to tell the player, if there is one."""
        self.has_news()
        update, self._untold = self._untold, None
        return update

    def peek(self, player: str | None) -> None:
        """On a shared screen, switch to one person's view, or with None to the public one."""
        self.client.peek(player)
        self._untold = None  # it was made for the last viewer
        self._take(self.feed.again())

    def _take(self, update: Update) -> None:
        before, self.update, self._taken_at = self.update, update, time.monotonic()
        if update["whole"] or update["undone"]:
            self.events = [] if update["whole"] else self.story(0, update["kept"])
        self.events += update["events"]
        self.lines[update["kept"] :] = update["lines"]
        has_moved = update["undone"] or not all(line["chat"] for line in update["lines"])
        if update["whole"] or has_moved or update["bots"] != before["bots"]:
            self.version += 1
            self.rulebook: Rulebook = rulebook_of(update) if update["whole"] else self.rulebook
            self.board: AnyBoard = board_of(update)

    def story(self, first: int, last: int | None = None) -> list[StoryEvent]:
        """The events of the log's lines `first` to `last`. Line 0 is the set-up."""
        last = len(self.lines) if last is None else last
        return [event for event in self.events if first <= event["at"] <= last]

    @property
    def players(self) -> Players:
        return Players(Player(name, self.update["bots"].get(name, "")) for name in self.update["players"])

    @property
    def here(self) -> list[str]:
        """The people who play at this screen."""
        return self.update["here"]

    @property
    def shared(self) -> bool:
        """Whether several people play at this screen."""
        return len(self.here) > 1

    @property
    def speaker(self) -> str | None:
        """The person for whom a line without "NAME:" moves."""
        return self.update["player"] if self.update["player"] in self.here else None

    @property
    def people_waited_for(self) -> list[str]:
        return [name for name in self.update["waiting_for"] if name not in self.update["bots"]]

    @property
    def seconds_left(self) -> float | None:
        """The time left on the sand timer; None unless a talk is being timed."""
        if (timer := self.update["timer"]) is None:
            return None
        passed = time.monotonic() - self._taken_at if timer["running"] else 0.0
        return max(0.0, timer["seconds"] - passed)

    def split_line(self, line: str) -> tuple[str | None, str]:
        """Whom "NAME: MOVE" names, if anybody, and the move's words."""
        seat, text = self.players.split_line(line)
        if seat is None:
            return None, text
        return self.update["players"][seat] if seat >= 0 else "clock", text


def last_move_by(names: Collection[str | None], lines: list[LogLine]) -> int:
    """The number of the last line of the log in which one of these players moved; 0 if none has. Chat is no move."""
    moves = (at for at, line in enumerate(lines, 1) if line["player"] in names and not line["chat"])
    return max(moves, default=0)


def _needs_telling(update: Update, before: Update) -> bool:
    if update["whole"] or update["lines"] or update["undone"] or update["notices"]:
        return True
    return _status(update) != _status(before)


def _status(update: Update) -> object:
    """The parts of an Update, besides the log, whose change the player is told of."""
    timer = update["timer"]
    stopped_by = (timer["paused_by"], timer["waiting_for"]) if timer else (None, [])
    return update["question"], update["trouble"], stopped_by
