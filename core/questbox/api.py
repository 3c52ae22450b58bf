"""The public Python API. What stands here must work in every later release."""

import copy
import os
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from questbox.bots.roster import read_outsiders
from questbox.engine.errors import ConflictError, FileError, UsageError
from questbox.engine.events import EventDoc, documents_for
from questbox.engine.position import Position
from questbox.engine.seats import CLOCK, PUBLIC, REFEREE, SeatId
from questbox.engine.section import Section
from questbox.engine.words import counted, harmless, quoted
from questbox.match import autoplay, documents
from questbox.match.document_types import HintDoc, ScoreDoc, ShowDoc
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.match.terms import make_terms
from questbox.match.undo import undo
from questbox.positions import read_seed, rules_of
from questbox.storage.editions import read_tweaks, with_edition, with_tweaks
from questbox.storage.locks import locked
from questbox.storage.save import Save

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser


class Match:
    """A game in progress. Get one from `questbox.new` or `questbox.load`.

    >>> match = new("ruby", players=["ann", "bob"], seed=7)
    >>> match.legal(match.waiting_for[0])
    ['roll']
    """

    def __init__(self, referee: Referee, save: Save | None = None) -> None:
        self._referee = referee
        self._saves = {} if save is None else {os.path.realpath(save.path): save}
        self._has_bots = any(player.bot for player in referee.players)

    def __repr__(self) -> str:
        return f"<Match {self._referee.spec.name}: {', '.join(self.players)}; {len(self._referee.log)} lines>"

    def __copy__(self) -> "Match":
        """An independent game, with the same bots. It has the same secrets and future dice, unlike a `guess`."""
        return Match(copy.copy(self._referee))

    @property
    def players(self) -> list[str]:
        """The players' names, in seat order."""
        return list(self._referee.names)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._referee.over

    @property
    def waiting_for(self) -> list[str]:
        """The names of the players who must decide next; empty only when the game is over."""
        referee = self._referee
        return [referee.names[seat] for seat in referee.waiting]

    def legal(self, name: str) -> list[str]:
        """A player's listed moves. `play` also takes any valid move that fits one of the `forms`."""
        return self._referee.listed(self._seat(name))

    def forms(self, name: str) -> list[str]:
        """Patterns for the moves that are too many to list, such as "say TEXT"."""
        return self._referee.game.actions.forms(self._referee.state, self._seat(name))

    def play(self, name: str, move: str, *, advance: bool = True) -> list[EventDoc]:
        """Make a move, let bots follow, and return the events as that player sees them.

        A refused move raises MoveError and changes nothing. `play("clock", "timeout")` ends a talk.
        """
        referee = self._referee
        seat = referee.seats.get(str(name))
        if seat is None:
            seat = referee.players.mover_of(name)
        entry = referee.play(seat, str(move))
        viewer, at = PUBLIC if seat == CLOCK else seat, len(referee.log)
        if not (advance and self._has_bots):
            return documents_for(viewer, entry.events, at)
        _advance(referee)
        return documents.events(referee, viewer, at)

    def advance(self) -> list[EventDoc]:
        """Let waiting bots move, and return the public events."""
        at = len(self._referee.log)
        _advance(self._referee)
        return documents.events(self._referee, PUBLIC, at + 1)

    def events(self, name: str | None = None, *, since: int = -1, referee: bool = False) -> list[EventDoc]:
        """The events after line `since` of the log, as a player, an onlooker (by default) or the referee saw them.

        As with `show --since`, -1 includes the set-up, and ConflictError means that the log is now shorter.
        """
        viewer, at = self._viewer(name, referee), len(self._referee.log)
        since = Section({"since": since}).number("since", low=-1)
        if since > at:
            raise ConflictError(f"The log has {counted(at, 'line')}, not {since}: moves were taken back.")
        return copy.deepcopy(documents.events(self._referee, viewer, since + 1))

    def undo(self, lines: int | None = None, *, force: bool = False) -> None:
        """Take back `lines` lines of the log; by default a person's last move and all that followed it.

        Taking back a roll or a revealed secret raises MoveError, unless `force` is set.
        """
        undo(self._referee, lines, force)

    def hint(self, name: str) -> HintDoc:
        """The advised move, its reason and the alternatives, as `questbox hint --json` prints them."""
        return documents.hint(self._referee, self._seat(name))

    def view(self, name: str | None = None, *, referee: bool = False) -> Any:
        """What a player, an onlooker (by default) or the referee sees: the "view" of `show`."""
        return self._referee.game.view(self._referee.state, self._viewer(name, referee))

    def guess(self, name: str, *, seed: int | None = None) -> Position:
        """A position that this player cannot tell from the real one. Each seed guesses the secrets and dice anew."""
        seat = Seat(self._referee, self._seat(name))
        return Position(seat.game, seat.guess(read_seed(seed)))

    def show(self, name: str | None = None, *, referee: bool = False) -> ShowDoc:
        """The position as a player, an onlooker (by default) or the referee sees it: `questbox show --json`."""
        return documents.show(self._referee, self._viewer(name, referee))

    def score(self, name: str | None = None, *, referee: bool = False) -> ScoreDoc:
        """The points that a player, an onlooker (by default) or the referee knows: `questbox score --json`."""
        return documents.score(self._referee, self._viewer(name, referee))

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the game to a file.

        It replaces what this match last read or wrote there, or an earlier stage of the same game. If the file holds
        anything else, it raises ConflictError, unless `force` is set.
        """
        text = os.fspath(path)
        key = os.path.realpath(text)
        save = self._saves.get(key) or Save(text)
        save.path = text
        if force or not os.path.isfile(text) or not os.path.getsize(text):
            save.create(self._referee, force=True)
        else:
            with locked(text):
                if save.changed():
                    save = self._earlier_stage(text)
                save.write(self._referee)
        self._saves[key] = save
        while save.notices:
            warnings.warn(save.notices.pop(0), stacklevel=2)

    def _earlier_stage(self, path: str) -> Save:
        save, referee = Save(path), self._referee
        with suppress(FileError):
            record = save.read()
            if record.terms == referee.terms and record.moves == referee.lines[: len(record.moves)]:
                return save
        raise ConflictError(f"{harmless(path)} holds other moves, or something else. force=True replaces it.")

    def _seat(self, name: str) -> SeatId:
        seat = self._referee.seats.get(str(name))
        return self._referee.players.seat_of(name) if seat is None else seat

    def _viewer(self, name: str | None, referee: bool) -> SeatId:
        if name is not None and referee:
            raise UsageError("Name a player or the referee, not both.")
        if referee:
            return REFEREE
        return PUBLIC if name is None else self._seat(name)


def new(
    game: str,
    players: str | Sequence[str],
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    setup: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
    tweaks: Mapping[str, Any] | None = None,
    bots: Mapping[str, "Chooser"] | None = None,
    bot_retries: int = 0,
) -> Match:
    """Start a game: `new("ruby", ["ann", "bob:search"], seed=7, options={"level": 2})`.

    Bots play until it is up to a person. `bots` adds your own, by name: objects with a `choose(request)` method.
    After a refused move they are asked again, `bot_retries` times at most.
    `edition` is a name or a file. `tweaks` changes components by their paths, as in `{"crusade.most": 3}`.
    """
    outsiders = _outsiders(bots, bot_retries)
    for what, given in (("options", options), ("setup", setup)):
        if not isinstance(given, Mapping | None):
            raise UsageError(f"{what} must be a dict, not {quoted(given)}.")
    path = None if edition is None else str(edition)
    terms = make_terms(game, players, seed, options, setup, outsiders)
    terms = with_tweaks(with_edition(terms, path), read_tweaks(tweaks))
    referee = Referee(terms, outsiders, rules_of(terms))
    _advance(referee)
    return Match(referee)


def load(
    path: str | os.PathLike[str], *, bots: Mapping[str, "Chooser"] | None = None, bot_retries: int = 0
) -> Match:
    """Open a saved game. Nobody moves until `play` or `advance` is called."""
    save = Save(os.fspath(path), _outsiders(bots, bot_retries))
    return Match(save.open(), save)


def _advance(referee: Referee) -> None:
    at = len(referee.log)
    autoplay.advance(referee)
    if len(referee.log) > at and (reason := autoplay.forfeit_reason(referee)):
        warnings.warn(reason, stacklevel=3)  # or a slip in the caller's own bot would pass unseen


def _outsiders(bots: Mapping[str, "Chooser"] | None, retries: int) -> dict[str, "Chooser"]:
    if not (bots or retries):
        return {}
    from questbox.bots.protocol import with_retries

    return with_retries(read_outsiders(bots), retries)
