"""What each of the agent's tools does. They know nothing of the protocol."""

import threading
import time
from collections.abc import Mapping
from typing import NamedTuple

from questbox.engine.errors import QuestboxError
from questbox.engine.words import fold
from questbox.match import documents
from questbox.table.client import Client
from questbox.table.errors import StaleError
from questbox.table.updates import Update
from questbox_cli import briefing, output
from questbox_cli.frontend.hint_wording import advice
from questbox_cli.rulebook import rules_about

BOT_REPLY_SECONDS = 30.0  # how long `move` waits for the bots' replies
# The keys of an Update that an agent gets. The others are for screens.
_AGENT_KEYS = (
    "game",
    "options",
    "players",
    "player",
    "at",
    "over",
    "waiting_for",
    "events",
    "view",
    "score",
    "forms",
    "timer",
)


class Reply(NamedTuple):
    """A tool's answer, as sentences and as data."""

    lines: list[str]
    data: Mapping[str, object]
    failed: bool = False


def refusal(error: QuestboxError) -> Reply:
    return Reply([output.cited(error)], documents.failure(error), failed=True)


class AgentSeat:
    """One seat's tools, which any thread may call. Each event is reported once, by the next tool to answer."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._feed = client.follow()
        self._reading = threading.Lock()  # a Feed has one reader at a time
        self._last_update: Update | None = None

    def close(self) -> None:
        self._feed.close()

    def look(self) -> Reply:
        self._client.refresh()
        return self._brief(with_position=True)

    def move(self, words: str) -> Reply:
        """Play a move in the position that the agent last saw, so that `accept` never takes an unseen offer."""
        try:
            self._client.move(words, position=self._last_update["position"] if self._last_update else "")
        except StaleError as error:
            now, refused = self._brief(with_position=True), refusal(error)
            return Reply([*refused.lines, *now.lines], {**now.data, **refused.data}, failed=True)
        self._client.let_bots_reply(BOT_REPLY_SECONDS)
        return self._brief()

    def wait(self, seconds: float) -> Reply:
        """Wait until the seat has a decision or the game is over. While several seats have one, wait for news too."""
        give_up = time.monotonic() + seconds
        told = self._last_update["at"] if self._last_update else -1
        self._client.refresh()
        came = self._client.wait_until(
            lambda seat: (
                seat.over or (seat.id in seat.waiting and (len(seat.waiting) == 1 or seat.at != told))
            ),
            seconds,
        )
        if came:
            self._client.let_bots_reply(max(0.0, give_up - time.monotonic()))
        reply = self._brief()
        lines = reply.lines if came else [f"Nothing came for you in {seconds:g} s.", *reply.lines]
        return Reply(lines, {**reply.data, "timed_out": not came})

    def rules(self, topic: str) -> Reply:
        seat = self._client.seat()
        rules = seat.rules()
        if topic.strip():
            shown, others = (rules, []) if fold(topic) == "all" else rules_about(rules, topic)
            lines = [f"{rule.title} [{rule.id}]: {rule.text}" for rule in shown]
            if others:
                lines.append(f"See also: {', '.join(rule.short_id for rule in others)}.")
            return Reply(
                lines, {"rules": [{"id": rule.id, "title": rule.title, "text": rule.text} for rule in shown]}
            )
        options = ", ".join(f"{name}={value}" for name, value in seat.options.items())
        lines = [
            f"{seat.spec.title}. {seat.spec.blurb}",
            f"A rule for another option than these is not in force: {options}.",
            *(f"{rule.short_id} ({rule.title}): {rule.brief}" for rule in rules),
        ]
        lines += ["Moves:", *(f"  {action.usage} - {action.help}" for action in seat.game.verbs_in_play())]
        return Reply(
            lines, {"rules": [{"id": rule.id, "title": rule.title, "text": rule.brief} for rule in rules]}
        )

    def hint(self) -> Reply:
        self._client.refresh()
        hint = self._client.hint()
        return Reply(advice(hint), hint)

    def _brief(self, with_position: bool = False) -> Reply:
        """The news, and how things stand. The position is told too where the agent has a decision to make."""
        with self._reading:
            update = self._last_update = self._feed.latest()
        is_whole = with_position or update["new_game"]
        lines = [f"{briefing.game(update)} You are {update['viewer']}."] if is_whole else []
        lines += briefing.news(update)
        if with_position or update["player"] in update["waiting_for"]:
            lines += briefing.position(update)
        data = {key: value for key, value in update.items() if key in _AGENT_KEYS}
        data["moves"] = [each["move"] for each in update["moves"]]
        data["meanings"] = {each["move"]: each["meaning"] for each in update["moves"]}
        return Reply([*lines, *briefing.standing(update)], data)
