"""Guests at full screens of 80 by 24, for `tools.benchmarks.hosting`: how soon each sees the others' moves.

Each table has a move every two seconds on average. A move has reached a screen when that screen, as a terminal draws
it, has stopped changing. The clock starts as the mover's Enter is sent.
"""

import asyncio
import random
import statistics
import time
from contextlib import AsyncExitStack, suppress

import psutil
import pyte

from tools.samples import log_of
from tools.ssh_client import asyncssh, connect

TIMEOUT_SECONDS = 60
TYPING_SECONDS = 0.3


class TimedGuest(asyncssh.SSHClientSession):
    """It only notes what arrives. Drawing it is left for later, so as not to compete with the host."""

    def __init__(self):
        self.chunks = []

    def connection_made(self, chan):
        self.channel = chan

    def data_received(self, data, datatype):
        self.chunks.append((time.perf_counter(), data))
        if b"\x1b[6n" in data:  # it asks where the cursor is
            self.channel.write(b"\x1b[23;1R")

    def has_redrawn(self, since):
        """A redrawing ends by showing the cursor. The window's title comes first, and on a busy machine long before."""
        return any(when > since and b"\x1b[?25h" in data for when, data in self.chunks)

    def is_quiet(self, seconds):
        return bool(self.chunks) and time.perf_counter() - self.chunks[-1][0] > seconds

    def changes(self):
        """The times at which the screen changed."""
        screen, times = pyte.Screen(80, 24), []
        stream, shown = pyte.ByteStream(screen), None
        for when, data in self.chunks:
            stream.feed(data)
            now = ["".join(screen.buffer[y][x].data for x in range(80)) for y in range(24)]
            if now != shown:
                times.append(when)
            shown = self.shown = now
        return times


async def wait_for(condition):
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not condition():
            await asyncio.sleep(0.2)


async def play(file, guests, lines):
    """Returns who moved, from when, and until when the screens may show it."""
    chance, moves, at = random.Random(file), [], len(log_of(file))
    await asyncio.sleep(chance.uniform(0, 2))
    for number, (name, move) in enumerate(lines, at + 1):
        guests[name].channel.write(move.encode())
        await asyncio.sleep(TYPING_SECONDS)
        sent = time.perf_counter()
        guests[name].channel.write(b"\r")
        await asyncio.sleep(chance.uniform(1, 3) - TYPING_SECONDS)
        try:
            await wait_for(lambda number=number: len(log_of(file)) == number)
        except TimeoutError:
            guests[name].changes()
            raise RuntimeError("\n".join([f"{file}: {move} was not played", *guests[name].shown])) from None
        saved = time.perf_counter()
        await wait_for(
            lambda sent=sent, saved=saved: (
                time.perf_counter() - saved > 10 or all(guest.has_redrawn(sent) for guest in guests.values())
            )
        )
        await wait_for(lambda: all(guest.is_quiet(0.5) for guest in guests.values()))
        moves.append((name, sent, time.perf_counter()))
    return moves


def delays(guests, moves):
    """Whether it is the mover's own screen, and the time. One that a move does not change gives no figure."""
    for name, guest in guests.items():
        changes = guest.changes()
        for mover, sent, ended in moves:
            if seen := [when for when in changes if sent < when < ended]:
                yield mover == name, 1000 * (seen[-1] - sent)


async def note_memory(host, peaks):
    """Of the host and all its children. Pages that they share count for each."""
    while True:
        with suppress(psutil.NoSuchProcess):
            peaks.append(sum(each.memory_info().rss for each in [host, *host.children(recursive=True)]))
        await asyncio.sleep(1)


async def measure(hosted, host, scripts):
    """`scripts` has each file's next moves, as names and words."""
    tables, peaks = {file: {} for file in scripts}, []
    async with AsyncExitStack() as stack:
        stack.callback(asyncio.create_task(note_memory(host, peaks)).cancel)
        for each in hosted["invitations"]:
            if each["player"] and each["file"] in tables:
                connection = await stack.enter_async_context(connect(hosted, each["user"]))
                _, guest = await connection.create_session(
                    TimedGuest, term_type="xterm", term_size=(80, 24), encoding=None
                )
                tables[each["file"]][each["player"]] = guest
        everybody = [guest for guests in tables.values() for guest in guests.values()]
        await wait_for(lambda: all(guest.is_quiet(2) for guest in everybody))
        began, before = time.perf_counter(), sum(host.cpu_times()[:2])
        await asyncio.sleep(3)
        idle = (sum(host.cpu_times()[:2]) - before) / (time.perf_counter() - began)
        began, before = time.perf_counter(), sum(host.cpu_times()[:2])
        played = await asyncio.gather(*(play(file, tables[file], scripts[file]) for file in scripts))
        busy = (sum(host.cpu_times()[:2]) - before) / (time.perf_counter() - began)
    seen = [each for table in zip(tables.values(), played, strict=True) for each in delays(*table)]
    times, own = ([ms for is_own, ms in seen if is_own == wanted] for wanted in (False, True))
    return {
        "screens changed, of 100": 100 * len(times) / (3 * sum(map(len, played))),
        "median, ms": statistics.median(times),
        "95th percentile, ms": statistics.quantiles(times, n=20)[-1],
        "the mover's own screen, 95th percentile, ms": statistics.quantiles(own, n=20)[-1],
        "peak memory with workers, MB": max(peaks) / 1e6,
        "host's processor while nobody moves, %": 100 * idle,
        "host's processor in play, %": 100 * busy,
    }
