"""`host --notify`: giving a player's turn to the owner's command, when that player is away."""

import json
import os
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from questbox.bots.command import read_command
from questbox.match.document_types import ShowDoc
from questbox.table.client import Client
from questbox.table.rights import ONLOOKER
from questbox.table.updates import Update
from questbox_cli import briefing
from questbox_cli.frontend.live_game import last_move_by

COMMAND_SECONDS = 60.0


class TurnDoc(ShowDoc):
    """A player's turn, as that player may see it. `events` begin after their last move; `text` says it all in words."""

    player: str
    moves: list[str]
    meanings: dict[str, str]
    forms: list[str]
    text: str


class Notifier:
    """Runs the --notify command for all of a host's tables, in threads of its own, so that no table waits."""

    def __init__(self, command: str, report: Callable[[str], None]) -> None:
        self._words = read_command("--notify", command)
        self._report = report
        self._failing = False  # from a failure until the next success, so that it is told once
        self._lock = threading.Lock()

    @contextmanager
    def watching(self, client_for: Callable[[str], Client], file: Callable[[], str]) -> Iterator[None]:
        """Serve one table while the block lasts. `client_for` gives a guest's client by their name."""
        changed, stopping = threading.Event(), threading.Event()
        feed = client_for(ONLOOKER).follow(changed.set, present=False)

        def watch() -> None:
            turns = Turns()
            sending: set[str] = set()  # a player's next notice waits for their last

            def send(player: str) -> None:
                try:
                    self._run(turn_document(client_for(player)), file())
                finally:
                    sending.discard(player)
                    changed.set()

            while changed.wait() and not stopping.is_set():
                changed.clear()
                update = feed.latest()
                turns.note(update)
                for player in turns.untold(update):
                    if player not in sending:
                        turns.told.add(player)
                        sending.add(player)
                        threading.Thread(target=send, args=(player,), daemon=True).start()

        threading.Thread(target=watch, daemon=True).start()
        with closing(feed):
            try:
                yield
            finally:
                stopping.set()
                changed.set()

    def _run(self, turn: TurnDoc, file: str) -> None:
        environment = {**os.environ, "QUESTBOX_FILE": file, "QUESTBOX_PLAYER": turn["player"]}
        try:
            done = subprocess.run(
                self._words,
                input=f"{json.dumps(turn)}\n".encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL if self._failing else None,
                env=environment,
                timeout=COMMAND_SECONDS,
            )
            problem = f"ended with exit code {done.returncode}" if done.returncode else ""
        except subprocess.TimeoutExpired:
            problem = f"was stopped after {COMMAND_SECONDS:g} s"
        except OSError as error:
            problem = f"could not be run: {error.strerror}"
        with self._lock:
            was_failing, self._failing = self._failing, bool(problem)
        if problem and not was_failing:
            self._report(
                f"The --notify command for {turn['player']} {problem}. It will be tried at later turns."
            )


class Turns:
    """Tracks which players know of their present turn, or of the game's end.

    A turn ends once another seat has moved after the player's own move.
    """

    def __init__(self) -> None:
        self.told: set[str] = set()
        self._moved: set[str] = set()
        self._is_over = False

    def note(self, update: Update) -> None:
        if update["new_game"] or update["undone"]:
            self.told, self._moved = set(), set()
        for line in update["lines"]:
            if not line["chat"]:
                self.told -= self._moved - {line["player"]}
                self._moved = {line["player"] or ""}
        if update["over"] and not self._is_over:  # an end that was there from the start is no news
            self.told = set(update["players"]) if update["new_game"] else set()
        self._is_over = update["over"]
        self.told &= set(_to_be_told(update))
        self.told |= set(_to_be_told(update)) & set(update["present"])

    def untold(self, update: Update) -> list[str]:
        return [name for name in _to_be_told(update) if name not in update["bots"] and name not in self.told]


def _to_be_told(update: Update) -> list[str]:
    return update["players"] if update["over"] else update["waiting_for"]


def turn_document(client: Client) -> TurnDoc:
    seat = client.seat()
    with closing(client.follow(present=False)) as feed:
        update = feed.latest()
    player = seat.names[seat.id]
    last_own = last_move_by([player], update["lines"])
    first = last_own + 1 if last_own else 0
    update["events"] = [event for event in update["events"] if event["at"] >= first]
    text = [
        briefing.game(update),
        *briefing.news(update),
        *briefing.position(update),
        *briefing.standing(update),
    ]
    legal = seat.legal()
    return {
        **seat.show(first),
        "player": player,
        "moves": legal["moves"],
        "meanings": legal["meanings"],
        "forms": legal["forms"],
        "text": "\n".join(text),
    }
