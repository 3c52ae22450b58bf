"""One viewer's documents and history of a game, for code that must not hold its referee."""

from collections.abc import Iterator
from typing import NamedTuple

from questbox.engine.advisor import AnyAdvisor
from questbox.engine.chance import Rng
from questbox.engine.game import Game
from questbox.engine.logic import View
from questbox.engine.options import Options
from questbox.engine.rule import Rule
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.engine.spec import GameSpec
from questbox.engine.state import AnyState
from questbox.match import autoplay, documents, revision
from questbox.match.document_types import HintDoc, LegalDoc, ReplayDoc, ScoreDoc, ShowDoc
from questbox.match.head_starts import head_starts_in
from questbox.match.log import Told
from questbox.match.players import Players
from questbox.match.referee import Referee


class SeenLine(NamedTuple):
    """A line of the log, as one viewer may read it."""

    seat: SeatId
    text: str
    secret: bool  # whether somebody may not read the move's words
    chat: bool


class Seat:
    """What one viewer may know of a game: a player, PUBLIC or REFEREE. It gives no seed and no secret of another."""

    def __init__(self, referee: Referee, seat: SeatId) -> None:
        self.id = seat
        self._referee = referee

    # What everybody knows

    @property
    def spec(self) -> GameSpec:
        return self._referee.spec

    @property
    def game(self) -> Game:
        return self._referee.game

    @property
    def advisor(self) -> AnyAdvisor:
        """The game's judgement, for positions that were guessed from a view."""
        return self._referee.roster.advisor

    @property
    def players(self) -> Players:
        return self._referee.players

    @property
    def names(self) -> list[str]:
        return self._referee.names

    @property
    def options(self) -> Options:
        return dict(self._referee.terms.options)

    @property
    def head_starts(self) -> dict[str, str]:
        """The size of each head start, by the name of its player."""
        return head_starts_in(self._referee.terms)

    @property
    def at(self) -> int:
        """The length of the log."""
        return len(self._referee.log)

    @property
    def revision(self) -> str:
        return revision.current(self._referee)

    @property
    def over(self) -> bool:
        return self._referee.over

    @property
    def waiting(self) -> list[SeatId]:
        return self._referee.waiting

    @property
    def in_talk(self) -> bool:
        return self._referee.talk is not None

    @property
    def stalled_bots(self) -> list[SeatId]:
        """The outside bots that are waited for, but were not supplied."""
        return autoplay.missing_bots(self._referee)

    @property
    def bot_is_due(self) -> bool:
        return autoplay.due_bot(self._referee) is not None

    def rules(self) -> list[Rule]:
        """The rules, with the figures and the cards that this game is played with."""
        return self.spec.rules_of(self.game)

    # What this viewer knows

    @property
    def position(self) -> SeatView:
        """The viewer's moves and forms as they are now. Ask again after any change."""
        return SeatView(self.game, self._referee.state, self.id)

    @property
    def in_private(self) -> bool:
        """Whether it owes a decision that onlookers must not see."""
        return self._referee.in_private(self.id)

    def view(self) -> View:
        return self.position.view()

    def guess(self, seed: int = 0) -> AnyState:
        """A position that this viewer cannot tell from the real one."""
        return self.position.guess(Rng.seeded(seed))

    def lines(self) -> list[SeenLine]:
        log = self._referee.log
        return [
            SeenLine(entry.seat, entry.seen_by(self.id), entry.secret is not None, entry.chat)
            for entry in log
        ]

    def news(self, first: int, last: int | None = None) -> list[Told]:
        """What it is told of the log's lines `first` to `last`. Line 0 is the set-up."""
        return self._referee.log.told(self.id, first, last)

    def after(self, lines: int) -> "Seat":
        """The same viewer in a copy of the game that stops after so many lines."""
        past = Referee(self._referee.terms)
        past.replay(self._referee.lines[:lines])
        return Seat(past, self.id)

    def retrace(self) -> Iterator["Seat"]:
        """The same viewer at the opening and after each line. It yields one Seat that advances, so keep no list."""
        past = Referee(self._referee.terms)
        seat = Seat(past, self.id)
        yield seat
        for line in self._referee.lines:
            past.play_line(line)
            yield seat

    def show(self, events_from: int | None = None) -> ShowDoc:
        return documents.show(self._referee, self.id, events_from)

    def replay(self) -> ReplayDoc:
        return documents.replay(self._referee, self.id)

    def legal(self) -> LegalDoc:
        return documents.legal(self._referee, self.id if self.id >= 0 else None)

    def score(self) -> ScoreDoc:
        return documents.score(self._referee, self.id)

    def hint(self, iterations: int = 0) -> HintDoc:
        return documents.hint(self._referee, self.id, iterations)
