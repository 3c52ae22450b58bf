"""A page's game as far as it has been shown: the story with its tips, told at a pace that can be followed."""

import time
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from questbox.engine.rule import Rule
from questbox.table.client import Client
from questbox.table.updates import StoryEvent, Update
from questbox_cli.frontend.explaining import Tips, reasons
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.frontend.pace import Pace
from questbox_cli.web.drawing import Remark

REMARKS_SHOWN = 20
MOST_NOTICES = 50


class Paragraph(NamedTuple):
    """What the viewer is told of one line of the log, or a notice that came after it."""

    at: int
    kind: str  # "move", "chat" or "notice"
    player: str | None
    text: str
    tips: list[Rule]


class Story:
    def __init__(self, client: Client, on_change: Callable[[], None]) -> None:
        self.game = LiveGame(client, on_change)
        self.paragraphs: list[Paragraph] = []
        self.last_move: list[StoryEvent] = []  # its events, unless it was made before the page was opened
        self._tips = Tips()
        self._pace = Pace(None, len(self.game.update["bots"]))
        self._resumes_at = 0.0
        self.advance()

    def advance(self) -> float:
        """Take in the news, as far as the next bot's move. Returns the seconds that it is to stay in sight."""
        while True:
            if (pause := self._resumes_at - time.monotonic()) > 0 and not self._is_urgent():
                return pause
            if (update := self.game.next()) is None:
                return 0.0
            self._tell(update)
            self._set_pause(update)

    def _is_urgent(self) -> bool:
        """Whether a person and another seat are both waited for, as in a race or a talk. Then there is no pause."""
        now = self.game.client.onlooker()
        return len(now.waiting) > 1 and any(seat in now.players.people for seat in now.waiting)

    def _set_pause(self, update: Update) -> None:
        moves = [line for line in update["lines"] if not line["chat"]]
        if update["whole"] or not moves:
            return
        if moves[-1]["player"] not in update["bots"] or len(update["bots"]) == len(update["players"]):
            self._pace.new_round()
        if update["bots_due"] and not self.game.people_waited_for:
            self._resumes_at = time.monotonic() + self._pace.after_move(1)

    def _tell(self, update: Update) -> None:
        if update["whole"]:
            self.paragraphs, self._tips, self.last_move = [], Tips(), []
        elif update["undone"]:
            self.paragraphs = [each for each in self.paragraphs if each.at <= update["kept"]]
            self.last_move = []
        elif not all(line["chat"] for line in update["lines"]):
            self.last_move = update["events"]
        for at, same in groupby(update["events"], lambda event: event["at"]):
            events, line = list(same), self.game.lines[at - 1] if at else None
            text = " ".join(event["text"] for event in events)
            tips = self._tips.for_events(self.game.rulebook.rules, events)
            kind = "chat" if line and line["chat"] else "move"
            self.paragraphs.append(Paragraph(at, kind, line["player"] if line else None, text, tips))
        for notice in filter(None, [update["undone"], *update["notices"]]):
            self.add_notice(notice)
        if self.paragraphs:
            self.paragraphs[-1].tips.extend(self._tips.for_decision(self.game.rulebook.rules, update))

    def add_notice(self, text: str) -> None:
        self.paragraphs.append(Paragraph(self.game.update["at"], "notice", None, text, []))
        notices = [each for each in self.paragraphs if each.kind == "notice"]
        if len(notices) > MOST_NOTICES:
            self.paragraphs.remove(notices[0])

    def chat(self) -> list[Remark]:
        remarks = [line for line in self.game.lines if line["chat"]][-REMARKS_SHOWN:]
        return [Remark.of(line["player"], line["text"]) for line in remarks]

    def why(self) -> list[tuple[str, Rule]]:
        """The rules behind all that has happened since a person last moved."""
        game = self.game
        by_people = [
            at
            for at, line in enumerate(game.lines, 1)
            if not (line["chat"] or line["player"] in game.update["bots"])
        ]
        return reasons(game.rulebook.rules, game.story(max(by_people, default=0)))
