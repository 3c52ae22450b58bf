"""The referee of one game, who holds the position, the seed and every secret."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from questbox.bots.roster import Roster, read_bot
from questbox.engine.action import AnyAction, spell_listed
from questbox.engine.dispatch import log_line
from questbox.engine.errors import IllegalLogError, MalformedMoveError, MoveError
from questbox.engine.events import Event
from questbox.engine.game import Game
from questbox.engine.limits import MAX_LOG_LINES
from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import Talk
from questbox.engine.words import quoted
from questbox.match.log import Entry, Log
from questbox.match.players import Players
from questbox.match.terms import Terms
from questbox.registry import find_game

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser

_NOTHING_LISTED: tuple[SeatId, list[str], list[AnyAction]] = NOBODY, [], []


class Referee:
    """Judges and logs moves. Every change goes through `enter`, so the log always leads to the position."""

    def __init__(
        self, terms: Terms, outsiders: Mapping[str, "Chooser"] | None = None, game: Game | None = None
    ) -> None:
        """`game` saves opening the terms' rules, where the caller has them."""
        self.terms = terms
        self.spec = terms.spec
        self.names = terms.names
        self.game = game or terms.open()
        self.seats = dict(zip(self.names, self.game.seats, strict=True))  # by the name, spelled exactly
        self.roster = Roster(self.spec, self.game, outsiders or {})
        self._begin()

    def _begin(self) -> None:
        self.log = Log()
        self.state = self.game.start(self.terms.seed, self.terms.setup, self.log.opening, self.terms.secret)
        self._listing = _NOTHING_LISTED

    @property
    def players(self) -> Players:
        return self.terms.players

    @property
    def lines(self) -> list[str]:
        return [entry.line for entry in self.log]

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def waiting(self) -> list[SeatId]:
        return list(self.state.waiting_for()) if self.state.ending is None else []

    @property
    def talk(self) -> Talk | None:
        """The talk under way, if any."""
        return None if self.over else self.state.talk()

    def in_private(self, seat: SeatId) -> bool:
        """Whether a seat owes a decision that onlookers must not see."""
        return seat in self.waiting and self.state.in_private(seat)

    def the_person_waited_for(self) -> SeatId:
        """Who a command means if it names nobody; a UsageError if that is not one person."""
        self.game.actions.refuse_if_over(self.state)
        return self.players.the_person_among(self.waiting)

    def reseat(self, seat: SeatId, bot: str) -> None:
        """Give a seat to a bot, or back to a person."""
        players = self.players.with_bot(seat, read_bot(bot, self.roster.outsiders, self.spec.style_names))
        self.terms = self.terms._replace(players=players)

    def listed(self, seat: SeatId) -> list[str]:
        """The words of a seat's listed moves. Until the next move, `play` need not read and check these."""
        state = self.state
        moves = self.game.actions.legal(state, seat) if state.ending is None else []
        words = spell_listed(state, seat, moves)
        self._listing = seat, words, moves
        return words.copy()

    def judge(self, seat: SeatId, text: str) -> AnyAction:
        """The legal move that `text` stands for; a MoveError otherwise."""
        self.check_log_not_full()
        return self.game.actions.judge(self.state, seat, text)

    def check_log_not_full(self) -> None:
        if len(self.log) >= MAX_LOG_LINES:
            raise MoveError(f"The log is full: a game may have {MAX_LOG_LINES:,} lines.")

    def play(self, seat: SeatId, text: str) -> Entry:
        """Play a move, or raise MoveError and change nothing."""
        listed_for, words, moves = self._listing
        if seat == listed_for and text in words:
            self.check_log_not_full()
            return self.enter(seat, moves[words.index(text)])
        return self.enter(seat, self.judge(seat, text))

    def play_line(self, line: str) -> Entry:
        name, _, text = line.partition(": ")
        seat = self.seats.get(name)
        if seat is None or not text:  # not as the log spells it
            seat, text = self.players.split_line(line)
        if seat is None:
            raise MalformedMoveError("A line is written NAME: MOVE.")
        return self.play(seat, text)

    def enter(self, seat: SeatId, move: AnyAction) -> Entry:
        """Play and log a move that was judged or listed."""
        state = self.state
        line, secret, reveals = log_line(state, seat, move), move.secret(state, seat), state.reveals
        events: list[Event] = []
        state.events = events
        self._listing = _NOTHING_LISTED
        move.play(state, seat)
        return self.log.add(Entry(seat, move, line, secret, state.reveals != reveals, events))

    def replay(self, lines: Iterable[str]) -> None:
        """Play lines of a log. An illegal one is never skipped."""
        for line in lines:
            try:
                self.play_line(line)
            except MoveError as error:
                place = f"line {len(self.log) + 1} of the log, {quoted(line)},"
                raise IllegalLogError(f"{place} is illegal: {error.message}", error.rule) from error

    def restart(self, seed: int) -> None:
        """Begin another game on the same terms."""
        self.terms = self.terms._replace(seed=seed, secret="")
        self.roster = Roster(self.spec, self.game, self.roster.outsiders)
        self._begin()

    def rewind(self, at: int) -> None:
        """Return to the position after `at` lines."""
        lines = self.lines[:at]
        self._begin()
        self.replay(lines)

    def copy(self) -> "Referee":
        """An independent game, without replaying it. The two share their rules and their bots."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), state=self.state.clone(), log=self.log.copy(), _listing=_NOTHING_LISTED)
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        # A game is its terms and its log. Copying the position would copy its phases, which compare by identity.
        return _replayed, (self.spec.name, self.terms[1:], self.roster.outsiders, self.lines)


def _replayed(
    game: str, terms: tuple[Any, ...], outsiders: Mapping[str, "Chooser"], lines: list[str]
) -> Referee:
    referee = Referee(Terms(find_game(game), *terms), outsiders)
    referee.replay(lines)
    return referee
