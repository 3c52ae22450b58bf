"""Tables of 4 browsers' sockets at one host, on loopback: how soon a move reaches the others, and the memory.

The tables take the games in turn, each at a stage of its own, and have a move every two seconds on average. The clock
runs from the mover's message until another socket has the frame that shows the move.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import chdir
from itertools import cycle

import aiohttp

import questbox
from questbox.registry import all_games
from tools.benchmarks.hosted_screens import TIMEOUT_SECONDS, note_memory
from tools.benchmarks.hosting import NAMES, hosting
from tools.release.checkouts import TREE
from tools.samples import log_of


class Browser:
    """One guest's WebSocket, which notes when each move arrives."""

    def __init__(self, socket):
        self.socket = socket
        self.frame = {}
        self.regions = {}
        self.moved_at = 0.0  # when the position last changed
        self.received = 0  # bytes
        self._sent = 0
        self._arrived = asyncio.Condition()

    async def read(self):
        async for message in self.socket:
            now, frame = time.perf_counter(), json.loads(message.data)
            if frame.get("position") != self.frame.get("position"):
                self.moved_at = now
            self.frame = frame
            self.regions |= frame["regions"]
            self.received += len(message.data.encode())
            async with self._arrived:
                self._arrived.notify_all()

    async def wait_for(self, condition):
        async with asyncio.timeout(TIMEOUT_SECONDS), self._arrived:
            await self._arrived.wait_for(condition)

    async def send(self, do, value=""):
        """Returns when it was sent, once it is answered."""
        self._sent += 1
        number, sent = self._sent, time.perf_counter()
        await self.socket.send_json({"do": do, "value": value, "position": self.frame["position"]})
        await self.wait_for(lambda: self.frame["answered"] >= number)
        return sent


def game_under_way(spec, number, moves):
    """Save a part of a game of bots, with people in their seats. Returns its file, and the moves that come next."""
    options = {"timer": 0} if any(option.name == "timer" for option in spec.options) else {}
    bots = [f"{name}:heuristic" for name in NAMES]
    questbox.new(spec.name, bots, seed=number, options=options).save("whole.toml", force=True)
    lines = [line.split(": ", 1) for line in log_of("whole.toml") if ": say " not in line]
    skip = random.Random(number).randrange(max(1, len(lines) - moves))
    match = questbox.new(spec.name, NAMES, seed=number, options=options)
    for name, move in lines[:skip]:
        match.play(name, move)
    match.save(path := f"table{number}.toml")
    return path, lines[skip : skip + moves]


async def play(file, browsers, lines):
    """Each move's delay at each other browser, in milliseconds."""
    chance, delays = random.Random(file), []
    for name, move in lines:
        await asyncio.sleep(chance.uniform(1, 3))
        sent = await browsers[name].send("play", move)
        if 'data-do="confirm"' in browsers[name].regions["sheet"]:
            sent = await browsers[name].send("confirm")
        for other in browsers.values():
            await other.wait_for(lambda other=other, sent=sent: other.moved_at > sent)
            if other is not browsers[name]:
                delays.append(1000 * (other.moved_at - sent))
    return delays


async def measure(hosted, host, scripts):
    tables, peaks = {file: {} for file in scripts}, []
    tasks = [asyncio.create_task(note_memory(host, peaks))]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        for each in hosted["invitations"]:
            if each["player"]:
                async with session.get(each["url"]) as page:
                    await page.read()
                browser = Browser(await session.ws_connect(f"{each['url']}/socket"))
                tasks.append(asyncio.create_task(browser.read()))
                await browser.wait_for(lambda browser=browser: browser.frame)
                tables[each["file"]][each["player"]] = browser
        everybody = [browser for browsers in tables.values() for browser in browsers.values()]

        def spent():
            return time.perf_counter(), sum(host.cpu_times()[:2]), sum(each.received for each in everybody)

        connected = spent()
        await asyncio.sleep(5)
        began = spent()
        played = await asyncio.gather(*(play(file, tables[file], scripts[file]) for file in scripts))
        seconds, busy, received = (after - before for before, after in zip(began, spent(), strict=True))
        for task in tasks:
            task.cancel()
    idle = (began[1] - connected[1]) / (began[0] - connected[0])
    delays, moves = [delay for each in played for delay in each], sum(map(len, scripts.values()))
    return {
        "moves": moves,
        "median, ms": statistics.median(delays),
        "95th percentile, ms": statistics.quantiles(delays, n=20)[-1],
        "peak memory with workers, MB": max(peaks) / 1e6,
        "host's processor while nobody moves, %": 100 * idle,
        "host's processor for a move, ms": 1000 * (busy - idle * seconds) / moves,
        "sent to a browser for a move, KB": received / moves / len(NAMES) / 1000,
    }


def main():
    games = {spec.name: spec for spec in all_games() if spec.min_players <= len(NAMES) <= spec.max_players}
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks.web",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--game", choices=games, action="append", help="by default all")
    parser.add_argument("--tables", type=int, default=25, metavar="N")
    parser.add_argument("--moves", type=int, default=20, metavar="N", help="at each table")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        numbered = zip(range(wanted.tables), cycle(wanted.game or games))
        scripts = dict(game_under_way(games[name], number, wanted.moves) for number, name in numbered)
        with hosting(TREE, [*scripts, "--web", "--web-port=0"]) as (hosted, host):
            figures = asyncio.run(measure(hosted, host, scripts))
    for figure, value in figures.items():
        print(f"{figure}: {round(value, 1)}")


if __name__ == "__main__":
    main()
