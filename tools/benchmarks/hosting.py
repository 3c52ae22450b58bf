"""Hosting, in the release and in the working tree, one after the other in one run. It stays on loopback.

screens   tables of 4 SSH guests play Dragon's Gold; how soon a move reaches the other screens, and the memory
search    the same, but at each table a fifth player is a `search` bot that thinks all the while, and the guests chat
commands  `show --json` and `move --json` over an open SSH connection
move      the processor time of a local `move`
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median

import psutil

import questbox
from tools.benchmarks import hosted_screens
from tools.release.checkouts import RELEASE, TREE, find_release, source_path
from tools.samples import log_of
from tools.ssh_client import connect

NAMES = ["ann", "bob", "cy", "di"]
QUESTBOX = [sys.executable, "-P", "-m", "questbox_cli"]
MOVE_REPEATS = 5


def write_game(number, lines, players=NAMES, more=""):
    """As text, which both sides can read."""
    path = f"table{number}.toml"
    head = f'game = "gold"\nseed = {number}\nplayers = {json.dumps(players)}\noptions.timer = 0\n'
    Path(path).write_text(f"{head}moves = {json.dumps(lines)}\n{more}")
    return path


def game_under_way(number, skip, moves):
    """Save a game that is `skip` lines old. Returns its file, and the moves that come next."""
    bots = [f"{name}:heuristic" for name in NAMES]
    questbox.new("gold", bots, seed=number, options={"timer": 0}).save("whole.toml", force=True)
    lines = [line for line in log_of("whole.toml") if ": say " not in line]
    return write_game(number, lines[:skip]), [line.split(": ", 1) for line in lines[skip : skip + moves]]


def environment(checkout):
    return os.environ | {"QUESTBOX_DATA": os.getcwd(), "PYTHONPATH": source_path(checkout)}


@contextmanager
def hosting(checkout, files):
    command = [*QUESTBOX, "host", "--json", "--port", "0", *files]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment(checkout)
    ) as host:
        try:
            yield json.loads(host.stdout.readline()), psutil.Process(host.pid)
        finally:
            host.terminate()


def screens(checkout, wanted):
    scripts = dict(game_under_way(number, 5 * (number % 10), wanted.moves) for number in range(wanted.games))
    with hosting(checkout, scripts) as (hosted, host):
        return asyncio.run(hosted_screens.measure(hosted, host, scripts))


def search(checkout, wanted):
    chat = [(NAMES[turn % 4], f"say remark {turn}") for turn in range(wanted.moves)]
    players = [*NAMES, "bot:search:1000000"]
    scripts = {write_game(number, [], players, 'setup.first = "bot"'): chat for number in range(wanted.games)}
    with hosting(checkout, scripts) as (hosted, host):
        return asyncio.run(hosted_screens.measure(hosted, host, scripts))


def commands(checkout, wanted):
    file, moves = game_under_way(1, 40, wanted.moves)

    async def measure(hosted):
        connections = {each["player"]: await connect(hosted, each["user"]) for each in hosted["invitations"]}
        times = {"show": [], "move": []}
        for name, move in moves:
            for command, line in {"show": "show --json", "move": f"move {move} --json"}.items():
                began = time.perf_counter()
                await connections[name].run(line, check=True)
                times[command].append(1000 * (time.perf_counter() - began))
        return {f"{command}, median ms": median(each) for command, each in times.items()}

    with hosting(checkout, [file]) as (hosted, _):
        return asyncio.run(measure(hosted))


def move(checkouts, wanted):
    """The sides take turns at each move, since a machine's speed drifts by more than they differ."""
    import resource

    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    file, moves = game_under_way(1, 40, wanted.moves)
    times = {checkout: [] for checkout in checkouts}
    for name, words in moves:
        saved = Path(file).read_bytes()
        for checkout in checkouts * MOVE_REPEATS:
            Path(file).write_bytes(saved)
            command, before = [*QUESTBOX, "move", file, "--as", name, words, "--json"], spent()
            subprocess.run(command, stdout=subprocess.DEVNULL, env=environment(checkout), check=True)
            times[checkout].append(1000 * (spent() - before))
    return [{"processor time, median ms": median(times[checkout])} for checkout in checkouts]


def in_a_new_folder(part, *arguments):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        return part(*arguments)


PARTS = {part.__name__: part for part in (screens, search, commands, move)}


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks.hosting",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--release", default=RELEASE, metavar="COMMIT_OR_FOLDER")
    parser.add_argument("--games", type=int, default=10, choices=range(1, 21), metavar="N")
    parser.add_argument(
        "--moves", type=int, default=20, choices=range(2, 51), metavar="N", help="at each table"
    )
    wanted = parser.parse_args()
    checkouts = [find_release(wanted.release), TREE]
    print("| Part | Figure | Release | Tree | Tree/release |\n|---|---|--:|--:|--:|")
    for name in wanted.only or PARTS:
        if name == "move":
            figures = in_a_new_folder(move, checkouts, wanted)
        else:
            figures = [in_a_new_folder(PARTS[name], checkout, wanted) for checkout in checkouts]
        for figure, old in figures[0].items():
            new = figures[1][figure]
            ratio = f"{new / old:.2f}" if old else ""
            print(f"| {name} | {figure} | {old:.1f} | {new:.1f} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
