"""The public Python API. What stands here must work in every later release."""

import os
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from questbox.bots.roster import read_outsider_name
from questbox.engine.errors import ConflictError, FileError, UsageError
from questbox.engine.events import PUBLIC, REFEREE, Json
from questbox.engine.referee import CLOCK
from questbox.engine.words import harmless, quoted
from questbox.match import documents
from questbox.match.locks import locked
from questbox.match.save import Save
from questbox.match.table import Table
from questbox.match.terms import agree

if TYPE_CHECKING:
    from questbox.bots.outside import Chooser


class Match:
    """A game in progress. Get one from `questbox.new` or `questbox.load`.

    >>> match = new("ruby", players=["ann", "bob"], seed=7)
    >>> match.legal(match.waiting_for[0])
    ['roll']
    """

    def __init__(self, table: Table, save: Save | None = None) -> None:
        self._table = table
        self._saves = {} if save is None else {os.path.realpath(save.path): save}

    def __repr__(self) -> str:
        return f"<Match {self._table.box.name}: {', '.join(self.players)}; {len(self._table.log)} lines>"

    @property
    def players(self) -> list[str]:
        return list(self._table.names)

    @property
    def over(self) -> bool:
        return self._table.over

    @property
    def waiting_for(self) -> list[str]:
        """Those who owe a decision; empty only when the game is over."""
        return self._table.named(self._table.waiting)

    def legal(self, name: str) -> list[str]:
        """The listed moves. `play` also takes any valid move that fits one of the `forms`."""
        return list(documents.legal(self._table, self._table.seat_of(name))["moves"])

    def forms(self, name: str) -> list[str]:
        """Patterns for the moves that are too many to list, such as "say TEXT"."""
        return list(documents.legal(self._table, self._table.seat_of(name))["forms"])

    def play(self, name: str, move: str, *, advance: bool = True) -> list[Json]:
        """Make a move, let bots follow, and return the events as that player sees them.

        A refused move raises MoveError and changes nothing. `play("clock", "timeout")` ends a talk.
        """
        table = self._table
        seat = table.mover_of(name)
        table.play(seat, str(move))
        at = len(table.log)
        if advance:
            _advance(table)
        return documents.events(table, PUBLIC if seat == CLOCK else seat, at)

    def advance(self) -> list[Json]:
        """Let waiting bots move, and return the public events."""
        at = len(self._table.log)
        _advance(self._table)
        return documents.events(self._table, PUBLIC, at + 1)

    def undo(self, lines: int | None = None, *, force: bool = False) -> None:
        """Take back lines, by default through a person's last move; past a roll or a secret only by force."""
        self._table.undo(lines, force)

    def hint(self, name: str) -> Json:
        """The document of `questbox hint`."""
        return documents.hint(self._table, self._table.seat_of(name))

    def view(self, name: str | None = None, *, referee: bool = False) -> Json:
        """What a player, an onlooker (by default) or the referee sees: the "view" of `show`."""
        return self._table.game.view(self._table.state, self._viewer(name, referee))

    def show(self, name: str | None = None, *, referee: bool = False) -> Json:
        """The document of `questbox show`."""
        return documents.show(self._table, self._viewer(name, referee))

    def score(self, name: str | None = None, *, referee: bool = False) -> Json:
        """The document of `questbox score`."""
        return documents.score(self._table, self._viewer(name, referee))

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the game. Unless `force` is set, ConflictError is raised rather than lose what a file holds.

        So it replaces what this match last read or wrote there, or an earlier stage of the same game.
        """
        text = os.fspath(path)
        key = os.path.realpath(text)
        save = self._saves.get(key) or Save(text)
        save.path = text
        if force or not os.path.isfile(text) or not os.path.getsize(text):
            save.create(self._table, force=True)
        else:
            with locked(text):
                if save.changed():
                    save = self._earlier_stage(text)
                save.write(self._table)
        self._saves[key] = save
        while save.notices:
            warnings.warn(save.notices.pop(0), stacklevel=2)

    def _earlier_stage(self, path: str) -> Save:
        save, table = Save(path), self._table
        with suppress(FileError):
            record = save.read()
            if record.terms == table.terms and record.moves == table.lines[: len(record.moves)]:
                return save
        raise ConflictError(f"{harmless(path)} holds other moves, or something else. force=True replaces it.")

    def _viewer(self, name: str | None, referee: bool) -> int:
        if name is not None and referee:
            raise UsageError("Name a player or the referee, not both.")
        return REFEREE if referee else PUBLIC if name is None else self._table.seat_of(name)


def new(
    game: str,
    players: str | Sequence[str],
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    setup: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
    bots: Mapping[str, "Chooser"] | None = None,
) -> Match:
    """Start a game: `new("ruby", ["ann", "bob:search"], seed=7, options={"level": 2})`.

    Bots play until it is up to a person. `bots` adds your own, by name: objects with a `choose(request)` method.
    """
    outsiders = _outsiders(bots)
    for what, table in (("options", options), ("setup", setup)):
        if not isinstance(table, Mapping | None):
            raise UsageError(f"{what} must be a dict, not {quoted(table)}.")
    path = None if edition is None else str(edition)
    laid = Table(agree(game, players, seed, options, _copied(setup or {}), path, outsiders), outsiders)
    _advance(laid)
    return Match(laid)


def load(path: str | os.PathLike[str], *, bots: Mapping[str, "Chooser"] | None = None) -> Match:
    """Open a saved game. Nobody moves until `play` or `advance` is called."""
    save = Save(os.fspath(path), _outsiders(bots))
    return Match(save.open(), save)


def _advance(table: Table) -> None:
    at = len(table.log)
    table.advance()
    if len(table.log) > at and (reason := table.forfeit_reason()):
        warnings.warn(reason, stacklevel=3)  # or a slip in the caller's own bot would pass unseen


def _outsiders(bots: Mapping[str, "Chooser"] | None) -> dict[str, "Chooser"]:
    for name, bot in (bots or {}).items():
        if not callable(getattr(bot, "choose", None)):
            raise UsageError(f"The bot '{harmless(name)}' has no method choose(request).")
    return {read_outsider_name(name): bot for name, bot in (bots or {}).items()}


def _copied(setup: Mapping[str, Any]) -> Json:
    """The caller may go on to change their set-up, which must not change the game's."""
    from copy import deepcopy

    return deepcopy(dict(setup))
