"""Plain output, which needs no heavy import: results to stdout, messages to stderr."""

import json
import math
import sys
from collections.abc import Iterable, Mapping
from typing import IO, TYPE_CHECKING

from questbox.engine.errors import QuestboxError
from questbox.engine.words import harmless, listing
from questbox.match import documents
from questbox.match.document_types import ScoreDoc
from questbox.match.seat import Seat
from questbox.table.client import Client

if TYPE_CHECKING:
    from questbox.table.updates import Update


class Output:
    """Where a command writes: this process's streams. A host has a subclass for the commands of its guests."""

    @property
    def stdout(self) -> IO[str]:
        return sys.stdout

    @property
    def stderr(self) -> IO[str]:
        return sys.stderr

    def write(self, lines: Iterable[str]) -> None:
        for line in lines:
            print(line, file=self.stdout)
        self.stdout.flush()

    def emit(self, document: Mapping[str, object]) -> None:
        """One JSON document on one line. It is ASCII, so that it survives any locale."""
        print(json.dumps(document), file=self.stdout)

    def tell(self, message: str) -> None:
        print(harmless(message), file=self.stderr)

    def fail(self, error: QuestboxError, as_json: bool) -> None:
        self.tell(f"error: {cited(error)}")
        if as_json:
            self.emit(documents.failure(error))

    def report(
        self, file: str, client: Client, events_from: int, as_json: bool, first: Iterable[str] = ()
    ) -> None:
        """Print the events of a change that is already saved, after the lines `first`.

        If printing fails, it says that the change is saved, so that the user does not make it again.
        """
        seat, owner = client.seat(), client.rights.owner
        try:
            if as_json:
                self.emit(seat.show(events_from))
            else:
                self.write([*first, *(event.text for _, event in seat.news(events_from)), standing(seat)])
            self.stdout.flush()
        except BrokenPipeError:
            raise
        except (OSError, KeyboardInterrupt):
            self.tell(
                f"The change is saved: {file} holds the new position." if owner else "The change is saved."
            )
            raise
        for note in absent_bots(seat) if owner else []:
            self.tell(note)


STANDARD = Output()
emit, tell, fail, report = STANDARD.emit, STANDARD.tell, STANDARD.fail, STANDARD.report


def wants_json(words: list[str]) -> bool:
    """Whether a command line has --json. It needs no parsing, so that a usage error can be JSON too."""
    flags = words[: words.index("--")] if "--" in words else words
    return "--json" in flags


def cited(error: QuestboxError) -> str:
    """An error's message, with the id of its rule if it has one."""
    return error.message + (f" [{error.rule}]" if error.rule else "")


def minutes(seconds: float) -> str:
    """Such as "1:05"."""
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def standing(seat: Seat) -> str:
    """Who is waited for, or who has won."""
    return _result(seat.score()) if seat.over else _waiting_for(seat.players.named(seat.waiting))


def standing_of(update: "Update") -> str:
    """The same as `standing`, from an Update."""
    return _result(update["score"]) if update["over"] else _waiting_for(update["waiting_for"])


def _waiting_for(names: list[str]) -> str:
    return f"Waiting for {listing(names)}."


def _result(score: ScoreDoc) -> str:
    return f"Game over{ending_suffix(score['ending'])}: {who_won(score['winners'])}"


def who_won(winners: list[str]) -> str:
    return f"{listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}!"


def ending_suffix(ending: str | None) -> str:
    """Such as " by forfeit"; empty for a game that reached its normal end."""
    return {"round-limit": " at the round limit", "forfeit": " by forfeit"}.get(ending or "", "")


def absent_bots(seat: Seat) -> list[str]:
    """For the game's owner, a note on each outside bot that is waited for but was not supplied."""
    return [absent_bot(*seat.players[bot]) for bot in seat.stalled_bots]


def absent_bot(name: str, bot: str) -> str:
    return f"{name} is an outside bot: it moves when you pass --bot {bot.partition(':')[2]}=COMMAND."
