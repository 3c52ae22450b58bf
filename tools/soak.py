"""The long runs, outside CI: random games, random kills, and many writers at once.

python -m tools.soak                      all three, in full
python -m tools.soak games --games 1000   one of them, shorter
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path

from questbox.bots.bot import RandomBot
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import CLOCK
from questbox.match.terms import make_terms
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.storage.save import Save
from questbox.testing.conformance import MAX_LINES, NAMES
from tools.samples import CLEAN, LOG, QUESTBOX, files_in

WRITERS = 20
CHUNK = 100


# Random games


def hooks_of(game):
    return find_game(game).conformance()


@cache
def settings_of(game):
    """Every combination of the options that have few values, and each variant, at every player count."""
    spec = find_game(game)
    few = {o.name: o.suggestions() for o in spec.options if not isinstance(o.default, tuple)}
    combinations = [dict(zip(few, values, strict=True)) for values in product(*few.values())]
    lists = [o for o in spec.options if isinstance(o.default, tuple)]
    settings = []
    for count in range(spec.min_players, spec.max_players + 1):
        alike = [{option.name: [word] * count} for option in lists for word in option.choices]
        settings += [(options, count) for options in (*combinations, *alike, *hooks_of(game).variants)]
    return settings


@cache
def rules_of(game, setting):
    options, count = settings_of(game)[setting]
    return make_terms(game, NAMES[:count], 0, options).open()


def play_to_the_end(game, state, bots, audit):
    """Returns the number of moves. Audits come ever more rarely, and at the end."""
    at, next_audit = 0, bots[0].key % 16
    while not state.ending:
        assert at < MAX_LINES, "the game does not end"
        if at == next_audit:
            audit(state)
            next_audit = 4 * at + 5
        waiting = state.waiting_for()
        seat = waiting[at % len(waiting)]
        if at % 41 == 40 and state.talk() is not None:
            game.actions.timeout.play(state, CLOCK)
        else:
            bots[seat].decide(SeatView(bots[seat].game, state, seat), at).play(state, seat)
        at += 1
    audit(state)
    assert not state.waiting_for() and game.scoring.winners(state)
    return at


def play_games(seeds):
    """The seed alone picks the game and its setting, so `--seed S --games 1` plays a failure again."""
    tally, failures = Counter(), []
    for seed in seeds:
        turn, index = divmod(seed, len(BUILT_IN_GAMES))
        name = BUILT_IN_GAMES[index]
        setting = turn % len(settings_of(name))
        try:
            game = rules_of(name, setting)
            state = game.start(seed, {})
            bots = [RandomBot(game, seat, seed) for seat in game.seats]
            tally["moves"] += play_to_the_end(game, state, bots, hooks_of(name).audit)
            tally[f"{name} {state.ending}"] += 1
        except Exception:
            failures.append(f"seed {seed}: {name} {settings_of(name)[setting]}\n{traceback.format_exc()}")
    return tally, failures


def soak_games(given, folder):
    seeds = range(given.seed, given.seed + given.games)
    chunks = [seeds[at : at + CHUNK] for at in range(0, len(seeds), CHUNK)]
    tally, failures = Counter(), []
    with ProcessPoolExecutor(given.jobs) as pool:
        for done, (counted, failed) in enumerate(pool.map(play_games, chunks), 1):
            tally += counted
            failures += failed
            if done % 50 == 0:  # a rule that loops for ever shows as these lines stopping
                print(f"{done * CHUNK:,} games, {len(failures)} failed", file=sys.stderr)
    return tally, failures


# Real processes


def start_move(path, line):
    return subprocess.Popen(
        [*QUESTBOX, "move", path, line], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def lines_in(path):
    return Save(str(path)).open().lines


def soak_kills(given, folder):
    """Start-up takes nearly all of a move's time, so each kill is aimed at the moments after the lock appears."""
    path, lock = folder / "g.toml", folder / ".g.toml.lock"
    path.write_bytes(CLEAN.encode())
    chance, tally, failures = random.Random(given.seed), Counter(), []
    reach = 0.05
    for number in range(given.kills):
        before, line = lines_in(path), f"ann: say number {number}"
        stale = lock.exists()
        process = start_move(path, line)
        while not stale and not lock.exists() and process.poll() is None:
            time.sleep(0.0005)
        if not stale:
            time.sleep(chance.uniform(0, 2 * reach))
            process.kill()
        code, after = process.wait(), lines_in(path)
        if after not in ([*before, line], before) or (after == before and (code == 0 or stale)):
            failures.append(f"kill {number}: exit {code}, and the log ends {after[-2:]}")
        if stale:  # this move was left alone, to show that the dead one's lock is no obstacle
            tally["moves past a stale lock"] += 1
        else:
            tally["left the old game" if after == before else "left the new game"] += 1
            reach *= 1.3 if after == before else 0.8  # homes in on the moment of the write
    return tally, failures


def soak_writers(given, folder):
    path = folder / "g.toml"
    path.write_bytes(CLEAN.encode())
    tally, failures, acknowledged = Counter(), [], list(LOG)
    for turn in range(given.rounds):
        lines = [f"ann: say round {turn} writer {n}" if n % 5 else "Dörte: roll" for n in range(WRITERS)]
        with ThreadPoolExecutor(WRITERS) as pool:
            codes = list(pool.map(lambda line: start_move(path, line).wait(), lines))
        tally.update(f"exit {code}" for code in codes)
        acknowledged += [line for line, code in zip(lines, codes, strict=True) if code == 0]
        whole = sorted(lines_in(path)) == sorted(acknowledged) and files_in(folder) == [path.name]
        if not (whole and 0 in codes and set(codes) <= {0, 3, 5}):
            failures.append(f"round {turn}: exits {codes}, files {files_in(folder)}, log {lines_in(path)}")
            break
    return tally, failures


RUNS = {"games": soak_games, "kills": soak_kills, "writers": soak_writers}


def main(words=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("run", nargs="?", choices=RUNS)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=500, help="moves to start, most of which are killed")
    parser.add_argument("--rounds", type=int, default=25, help=f"of {WRITERS} writers at once")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args(words)
    failed = False
    for name in [given.run] if given.run else RUNS:
        started = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            tally, failures = RUNS[name](given, Path(folder))
        figures = ", ".join(f"{count:,} {what}" for what, count in sorted(tally.items()))
        print(
            *failures[:10],
            f"{name}: {len(failures)} failed in {time.monotonic() - started:.0f} s; {figures}",
            sep="\n",
        )
        failed = failed or bool(failures)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
