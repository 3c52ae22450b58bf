"""A Table with its invitations, found by the name of any of its games."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from questbox.bots.protocol import Chooser
from questbox.engine.errors import ConflictError, FileError
from questbox.engine.words import find, harmless
from questbox.match.players import Players
from questbox.match.referee import Referee
from questbox.storage.save import Save
from questbox.table import next_game
from questbox.table.rights import ONLOOKER
from questbox.table.table import Table
from questbox_cli.host.invitations import Invitations, SavedGame, latest_game

Opened = tuple[Save, Referee]


class HostedTable:
    """`file` is the path that the owner gave. The table opens that game, or the latest one that followed it."""

    def __init__(self, file: str, outsiders: Mapping[str, Chooser] | None = None) -> None:
        save = Save(file, outsiders)
        referee = save.open()
        save.refuse_scenario()
        later = next_game.games_from(save, referee)
        games = [SavedGame.of(each.path, game.terms) for each, game in later]
        games += [SavedGame.of(*earlier) for earlier in next_game.earlier_games(file, referee.terms)]
        self.file = file
        self.invitations = Invitations.of(games)
        record = self.invitations.read()
        save, referee = later[-1]
        if referee.over and (latest := latest_game(record)) is not None and latest not in games:
            save, referee = _resumed(latest, outsiders) or (save, referee)  # a save in between is gone
        save.path = os.path.abspath(save.path)  # a short name could be taken for a word of a message
        self.table = Table(save, referee, hosted=True)
        self.table.games = max(len(games), record["rematches"] + 1)

    @property
    def players(self) -> Players:
        return self.table.now.referee.players

    @property
    def title(self) -> str:
        return self.table.now.referee.spec.title

    @property
    def present_file(self) -> str:
        """The present game's file, in the same form as `file` if it lies beside that."""
        path = self.table.now.path
        beside = os.path.join(os.path.dirname(self.file), os.path.basename(path))
        return beside if os.path.abspath(beside) == path else path

    @property
    def is_secret(self) -> bool:
        """Whether nobody can foretell the present game's chance."""
        return bool(self.table.now.referee.terms.secret)

    def present(self) -> list[str]:
        """The people who are at some screen, as their invitations spell them."""
        now = self.table.now
        names = now.referee.players.named(now.present)
        return [holder for holder in self.invitations.read()["users"] if find(holder, names) >= 0]

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Be this table's only host while the block lasts. A ConflictError if it has another."""
        with self.invitations.claiming() as alone:
            if not alone:
                raise ConflictError(
                    f"{harmless(self.file)} is being hosted already. --list shows its invitations."
                )
            yield

    def refuse_second_host(self) -> None:
        with self.claimed():
            pass

    def invite(self) -> list[str]:
        """Make an invitation for onlookers, and for each person who never had one. Returns whose are new."""
        return self.invitations.invite([*self.players.named(self.players.people), ONLOOKER])

    def note_game(self) -> None:
        now = self.table.now
        if self.table.games > 1:
            self.invitations.note_latest(SavedGame.of(now.path, now.referee.terms), self.table.games)

    def holder_named(self, name: str) -> str:
        """A player of this game or of an earlier one, as their invitation spells them; or ONLOOKER."""
        holders = list(self.invitations.read()["users"])
        if (index := find(name, holders)) >= 0:
            return holders[index]
        return self.players[self.players.seat_of(name)].name


def _resumed(latest: SavedGame, outsiders: Mapping[str, Chooser] | None) -> Opened | None:
    with suppress(FileError):
        save = Save(latest.path, outsiders)
        referee = save.open()
        if SavedGame.of(save.path, referee.terms) == latest:
            return next_game.games_from(save, referee)[-1]
    return None
