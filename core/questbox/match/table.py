"""A game at the table: its terms, its log, and the position that they lead to."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from questbox.bots.bot import Bot
from questbox.bots.roster import Roster, read_bot
from questbox.engine import referee
from questbox.engine.errors import IllegalLogError, MalformedMoveError, MoveError, UsageError
from questbox.engine.events import REFEREE, Event
from questbox.engine.game import Secret
from questbox.engine.limits import MAX_LOG_LINES
from questbox.engine.move import Move
from questbox.engine.referee import CLOCK, RESIGN, TIMEOUT
from questbox.engine.words import choose, counted, fold, listing, quoted, read_word
from questbox.match.terms import Terms

if TYPE_CHECKING:
    from questbox.bots.outside import Chooser

_SPEAKER = re.compile(r"\s*([^\s:]+)\s*:")


class Entry(NamedTuple):
    """One line of the log, and what came of it."""

    seat: int
    line: str
    secret: Secret | None
    revealed: bool  # whether a die was rolled or a secret came out
    events: list[Event]

    def seen_by(self, viewer: int) -> str:
        if self.secret is None or viewer == REFEREE or viewer in self.secret.audience:
            return self.line
        return f"{self.line.partition(':')[0]}: {self.secret.veiled}"


class Table:
    """Every change goes through `enter`, so the log always leads to the position."""

    def __init__(self, terms: Terms, outsiders: Mapping[str, "Chooser"] | None = None) -> None:
        self.terms = terms
        self.box = terms.box
        self.names = terms.names
        self.game = terms.open()
        self.roster = Roster(self.box, self.game, terms.options, outsiders or {})
        self._bots: dict[tuple[int, str], Bot] = {}
        self._begin()

    def _begin(self) -> None:
        self.opening: list[Event] = []
        self.state = referee.begin(self.game, self.terms.seed, self.terms.setup, self.opening)
        self.log: list[Entry] = []

    # Who is who

    @property
    def lines(self) -> list[str]:
        return [entry.line for entry in self.log]

    @property
    def over(self) -> bool:
        return bool(self.state.ending)

    @property
    def waiting(self) -> list[int]:
        return [] if self.over else list(self.game.waiting_for(self.state))

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.terms.players) if not player.bot]

    def seat_of(self, name: str) -> int:
        return choose(str(name), self.names, "player")

    def mover_of(self, name: str) -> int:
        """A player's seat, or CLOCK."""
        return CLOCK if fold(str(name)) == "clock" else self.seat_of(name)

    def named(self, seats: Iterable[int]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def the_person_waited_for(self) -> int:
        referee.refuse_if_over(self.box, self.state)
        people = [seat for seat in self.waiting if seat in self.people]
        if len(people) == 1:
            return people[0]
        names = listing(self.named(people or self.waiting))
        if people:
            raise UsageError(f"{names} are waited for: say which with --as NAME.")
        raise UsageError(f"Only bots are waited for ({names}): use `advance`, or name a player with --as.")

    def hand_over(self, seat: int, bot: str) -> None:
        """Give a seat to a bot, or back to a person."""
        players = list(self.terms.players)
        players[seat] = players[seat]._replace(bot=read_bot(bot, self.roster.outsiders))
        self.terms = self.terms._replace(players=tuple(players))

    # Moves

    def split_line(self, line: str) -> tuple[int | None, str]:
        """The seat that "NAME: MOVE" names, if it names one, and the move's words."""
        found = _SPEAKER.match(line)
        if found is None:
            return None, line
        name = found.group(1)
        seat = CLOCK if fold(name) == "clock" else read_word(name, self.names, "player")
        return seat, line[found.end() :]

    def judge(self, seat: int, text: str) -> Move:
        if len(self.log) >= MAX_LOG_LINES:
            raise MoveError(f"The log is full: a game may have {MAX_LOG_LINES:,} lines.")
        return referee.judge(self.box, self.game, self.state, seat, text)

    def play(self, seat: int, text: str) -> Entry:
        """Play a move, or raise MoveError and change nothing."""
        return self.enter(seat, self.judge(seat, text))

    def play_line(self, line: str) -> Entry:
        seat, text = self.split_line(line)
        if seat is None:
            raise MalformedMoveError("A line is written NAME: MOVE.")
        return self.play(seat, text)

    def enter(self, seat: int, move: Move) -> Entry:
        """Play and log a move that was judged or listed."""
        game, state = self.game, self.state
        line = referee.log_line(game, state, seat, move)
        secret = None if move is RESIGN or move is TIMEOUT else game.secret(state, seat, move)
        reveals = state.reveals
        events: list[Event] = []
        state.events = events
        referee.carry_out(game, state, seat, move)
        self.log.append(Entry(seat, line, secret, state.reveals != reveals, events))
        return self.log[-1]

    def replay(self, lines: Iterable[str]) -> None:
        """Play lines of a log. An illegal one is never skipped."""
        for line in lines:
            try:
                self.play_line(line)
            except MoveError as error:
                place = f"line {len(self.log) + 1} of the log, {quoted(line)},"
                raise IllegalLogError(f"{place} is illegal: {error.message}", error.rule) from error

    # Bots

    def due_bot(self) -> int | None:
        """The first bot that is waited for and need not wait for a person's reply."""
        waiting = self.waiting
        people = [seat for seat in waiting if not self.roster.has(self.terms.players[seat].bot)]
        for seat in waiting:
            if seat not in people:
                replies = self.game.awaited_replies(self.state, seat) if people else []
                if not any(person in replies for person in people):
                    return seat
        return None

    def bot(self, seat: int) -> Bot:
        key = seat, self.terms.players[seat].bot
        if key not in self._bots:
            self._bots[key] = self.roster.make(key[1], seat, self.terms.seed)
        return self._bots[key]

    def think(self, seat: int) -> Move:
        return self.bot(seat).decide(self.state, len(self.log))

    def enter_for_bot(self, seat: int, move: Move) -> None:
        entry = self.enter(seat, move)
        if why := self.bot(seat).forfeit if move is RESIGN else "":
            # The reason may quote a secret move, but the game is over by now.
            name = self.names[seat]
            entry.events.append(Event("forfeit", "", f"The bot for {name} {why}", {"player": name}))

    def forfeit_reason(self) -> str:
        """Why a bot has just had to resign, if one has."""
        last = self.log[-1].events[-1:] if self.log else []
        return last[0].text if last and last[0].kind == "forfeit" else ""

    def advance(self) -> None:
        """Let bots play until it is up to a person or the game is over."""
        while (seat := self.due_bot()) is not None:
            self.enter_for_bot(seat, self.think(seat))

    # Going back

    def rewind(self, at: int) -> None:
        """Return to the position after `at` lines."""
        lines = self.lines[:at]
        self._begin()
        self.replay(lines)

    def undo_point(self, count: int | None = None) -> int:
        """The log's length after taking back `count` lines, or by default a person's last move."""
        if count is None:
            people = self.people
            for at in range(len(self.log) - 1, -1, -1):
                if self.log[at].seat in people:
                    return at
            raise MoveError("No person has moved yet, so there is nothing to take back.")
        if count < 1:
            raise UsageError(f"Take back 1 line or more, not {count}.")
        if count > len(self.log):
            raise UsageError(f"Cannot take back {count}: the log has {counted(len(self.log), 'line')}.")
        return len(self.log) - count

    def revealed_since(self, at: int) -> bool:
        return any(entry.revealed for entry in self.log[at:])

    def undo(self, count: int | None = None, force: bool = False) -> list[Entry]:
        """Take lines back, and return them."""
        at = self.undo_point(count)
        if self.revealed_since(at) and not force:
            raise MoveError(
                "That would take back a roll or a revealed secret, and chance will repeat itself. "
                "If the table agrees, use --force (in Python, force=True)."
            )
        undone = self.log[at:]
        self.rewind(at)
        return undone
