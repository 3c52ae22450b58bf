"""Opening a file's table for one command, with the rights that its flags give."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.words import fold
from questbox.match.referee import Referee
from questbox.storage.save import Save, Unsaved
from questbox.table.client import Client
from questbox.table.rights import ONLOOKER, Rights
from questbox.table.table import Table
from questbox_cli import output
from questbox_cli.commands import flags


class Access(NamedTuple):
    """The flags --as, --referee and --guest."""

    name: str | None = None
    as_referee: bool = False
    guest: str | None = None

    def rights(self, **owners_flags: object) -> Rights:
        """The rights that these flags give. A UsageError if a guest has set any of `owners_flags`."""
        if self.guest is None:
            return Rights.script(self.name, self.as_referee)
        other = self.name is not None and fold(self.name) != fold(self.guest)
        for flag, given in {"as": other, "referee": self.as_referee, **owners_flags}.items():
            if given:
                raise UsageError(f"A guest may not use --{flag.replace('_', '-')}.")
        return Rights.guest(self.guest)

    def client(self, table: Table) -> Client:
        """A client of the table. A UsageError if the flags name somebody who does not play there."""
        rights = self.rights()
        if rights.player is not None and self.guest != ONLOOKER:
            table.now.referee.players.seat_of(rights.player)
        return Client(table, rights)

    def at(self, referee: Referee) -> Client:
        """A client of a game that is not to be saved."""
        return self.client(Table(Unsaved(), referee))

    def table(self, path: str) -> Table:
        with self.rights().hiding_paths(path):
            return Table.open(path)

    def open(self, path: str) -> Client:
        return self.client(self.table(path))

    @contextmanager
    def editing(self, path: str, bots: list[str] | None = None, bot_retries: int = 0) -> Iterator[Client]:
        """A client for changing the file. After Ctrl-C, the message says whether the file was changed."""
        with flags.outsiders_from(bots, bot_retries) as outsiders:
            save = Save(path, outsiders)
            with self.rights().hiding_paths(path):
                save.refuse_unless_regular()
                table = Table(save, save.open())
                before = save.on_disk()
            client = self.client(table)
            if table.referee.over and client.rights.owner:
                from questbox.table.next_game import where_it_goes_on

                if later := where_it_goes_on(save, table.referee):
                    output.tell(later)
            try:
                yield client
            except KeyboardInterrupt as interruption:
                same = before == save.on_disk()
                interruption.add_note(
                    f"{path} {'is as it was before' if same else 'holds the new position'}."
                )
                raise
        for report in client.reports():
            output.tell(report)
