"""The Host: its running tables, and their guests."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import ExitStack, asynccontextmanager

from questbox.engine.errors import ConflictError, QuestboxError, UsageError
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox_cli import output
from questbox_cli.host import thinkers
from questbox_cli.host.guest import Guest
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.notify import Notifier

CHECK_SECONDS = 1.0  # how soon a withdrawn invitation loses its connections, and a new person gets one
BOTS_AT_ONCE = 2 if (os.cpu_count() or 1) > 2 else 1  # a processor stays free for the guests
NO_LONGER_INVITED = "The host has withdrawn this invitation."
STOPPED = "The host has stopped. The game is saved, and your invitation stays good."


class Host:
    """Runs tables for guests, over any transport. A transport asks `guest_for`, and then calls `Guest.sign_in`."""

    def __init__(self, notifier: Notifier | None = None) -> None:
        self._notifier = notifier
        self.tables: list[HostedTable] = []
        self.address = ("", 0)  # where guests find it, as its invitations say
        self.site = ""  # where browsers do, if it serves them
        self.on_invited: Callable[[HostedTable, str], None] = lambda hosted, holder: (
            None
        )  # for later invitations
        self._guests: dict[str, Guest] = {}
        self._running = ExitStack()
        self._stops: dict[HostedTable, ExitStack] = {}
        # Separate pools, so that no hint waits for a bot, and neither waits for a review.
        self._hints = thinkers.ThinkerPool(1, thinkers.LOW)
        self._bots = thinkers.ThinkerPool(BOTS_AT_ONCE, thinkers.LOW)
        self._reviews = thinkers.ThinkerPool(1, thinkers.LOWEST)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Tables can be added while the block lasts. At its end the guests are told, and all tables stop."""
        with self._running:
            for pool in (self._hints, self._bots, self._reviews):
                self._running.callback(pool.close)
            checking = asyncio.create_task(self._check_invitations())
            try:
                yield
            finally:
                checking.cancel()
                self.tables = []  # so that nobody else signs in
                await _dismiss(self._guests.values(), STOPPED)

    def add(self, hosted: HostedTable) -> None:
        """Invite a table's people, and run it until the host stops. A ConflictError if it has a host already."""
        table = hosted.table
        with ExitStack() as stack:
            stack.enter_context(hosted.claimed())
            hosted.invitations.note_address(*self.address, self.site)
            hosted.note_game()
            hosted.invite()
            table.hint_thinker = self._hints
            table.bot_thinker = self._bots
            table.review_thinker = self._reviews
            table.on_report = lambda message: output.tell(f"{hosted.file}: {message}")
            table.on_next_game = lambda now: self._begin_next_game(hosted)
            stack.enter_context(table.running())
            if self._notifier is not None:
                watching = self._notifier.watching(
                    lambda name: Client(table, Rights.guest(name)), lambda: hosted.present_file
                )
                stack.enter_context(watching)
            self._stops[hosted] = self._running.enter_context(stack.pop_all())
        self.tables = [*self.tables, hosted]
        for note in output.absent_bots(Client(table, Rights.script()).seat()):
            table.on_report(note)

    async def remove(self, hosted: HostedTable) -> None:
        """Stop a table whose invitations have been moved to another."""
        self.tables = [each for each in self.tables if each is not hosted]
        tokens = [token for token, guest in self._guests.items() if guest.hosted is hosted]
        guests = [self._guests.pop(token) for token in tokens]
        await _dismiss(guests, "The host has begun another game. The same invitation leads to it.")
        await asyncio.to_thread(self._stops.pop(hosted).close)

    def guest_for(self, token: str) -> Guest | None:
        """Whoever holds this invitation, at any table."""
        holders = [(hosted, hosted.invitations.holder_of(token)) for hosted in self.tables]
        for hosted, holder in holders:
            if holder is not None:
                return self._guests.setdefault(token, Guest(hosted, holder, token))
        return None

    def _begin_next_game(self, hosted: HostedTable) -> None:
        hosted.table.on_report(f"The next game is in {hosted.present_file}.")
        try:
            hosted.note_game()
        except QuestboxError as error:
            hosted.table.report(error.message)
        self._invite_newcomers(hosted)

    def _invite_newcomers(self, hosted: HostedTable) -> None:
        try:
            for holder in hosted.invite():
                self.on_invited(hosted, holder)
        except QuestboxError as error:
            hosted.table.report(error.message)

    async def _check_invitations(self) -> None:
        """Notice, again and again, when another process withdraws an invitation or gives a seat to a person."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            for guest in list(self._guests.values()):
                if guest.connections and not guest.is_invited:
                    for connection in list(guest.connections):
                        connection.dismiss(UsageError(NO_LONGER_INVITED))
                await asyncio.sleep(0)  # let guests be served meanwhile
            for hosted in self.tables:
                self._invite_newcomers(hosted)


async def _dismiss(guests: Iterable[Guest], why: str) -> None:
    connections = [each for guest in guests for each in guest.connections]
    await asyncio.gather(*[each.dismiss(ConflictError(why)) for each in connections])
