"""What is compared with what, and the aim for each ratio."""

import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tools.benchmarks.bench import EMPTY_TYPER, QUESTBOX

# Each game with all of its rules.
GAMES = {
    "ruby": ("Ruby level IV", {"level": 4}),
    "gold": ("Gold advanced", {"rules": "advanced"}),
    "rue": ("The Rue", {}),
}
# The number of players, and the game of OpenSpiel that stands beside ours.
TABLES = {"ruby": (4, "maedn(players=4)"), "gold": (4, "bargaining"), "rue": (2, "bargaining")}
BUILDS = ("plain", "compiled")
# What is measured, and by which probe on each side.
LIKE_FOR_LIKE = {
    "python": ("driven from Python", "positions", "spiel_states"),
    "inner": ("inner loop", "playouts", "spiel_playouts"),
    "clone": ("`clone`", "clones", "spiel_clones"),
}
AIMS = {"python": 1.5, "inner": 2}


class BenchmarkRow(NamedTuple):
    """`ours` and `other` each take the Bench and a round's number, and make one measurement."""

    name: str
    measure: str
    unit: str
    ours: Callable
    against: str
    other: Callable
    at_least: float | None = None
    at_most: float | None = None
    pythons: tuple[str, ...] = ()
    rounds: int = 5


def probe(python, name, *words):
    return lambda bench, seed: bench.rate(python, name, seed, *words)


def ours_at(build, name, game):
    """A probe of ours at the game's usual table."""
    return probe(build, name, game, json.dumps(GAMES[game][1]), TABLES[game][0])


def beside_open_spiel(kind, build, game):
    what, own, theirs = LIKE_FOR_LIKE[kind]
    peer = TABLES[game][1]
    return BenchmarkRow(
        f"{kind}.{game}.{build}",
        f"{GAMES[game][0]}, {what}, {build}",
        "/s",
        ours_at(build, own, game),
        f"OpenSpiel `{peer.partition('(')[0]}`",
        probe("peers", theirs, peer),
        AIMS.get(kind) if build == "compiled" else None,
        pythons=(build, "peers"),
    )


def beside_catanatron(game):
    measure, ours = f"{GAMES[game][0]}, inner loop, plain", ours_at("plain", "playouts", game)
    other = probe("peers", "catanatron")
    return BenchmarkRow(
        f"catanatron.{game}",
        measure,
        "/s",
        ours,
        "Catanatron",
        other,
        at_least=3,
        pythons=("plain", "peers"),
        rounds=3,
    )


def text_play(build, game):
    """The first release is the yardstick, in the same build."""
    first = f"first-{build}"
    name, measure = f"text.{game}.{build}", f"{GAMES[game][0]}, `Match.legal` and `play`, {build}"
    ours, other = ours_at(build, "text", game), ours_at(first, "text", game)
    return BenchmarkRow(name, measure, "/s", ours, "version 1.0", other, 2, pythons=(build, first))


def midgame(bench, game):
    """A save after 300 random moves. They never `walk` out of a talk, or no game of Gold would last so long."""
    return bench.position(game, GAMES[game][1], 300, shunned="walk")


def move_words(bench, game):
    path, name, move = midgame(bench, game)
    return [*QUESTBOX, "move", path, "--as", name, "--json", move]


def move_time(build, game):
    return lambda bench, _: 1000 * bench.seconds(build, *move_words(bench, game), printing='"at": 301')


def start_up(build, game):
    def empty(bench, _):
        return 1000 * bench.seconds(build, *EMPTY_TYPER)

    name, measure = f"move.{game}.{build}", f"{GAMES[game][0]}, `move --json` after 300 moves, {build}"
    ours = move_time(build, game)
    return BenchmarkRow(
        name, measure, " ms", ours, "an empty Typer command", empty, at_most=1.5, pythons=(build,), rounds=11
    )


def completion(build, game):
    def ours(bench, _):
        path, name, move = midgame(bench, game)
        words = ["__complete", "bash", f"questbox move '{path}' --as {name} ", ""]
        return 1000 * bench.seconds(build, *QUESTBOX, *words, printing=move.split()[0])

    name, measure = f"completion.{game}.{build}", f"{GAMES[game][0]}, completing that move, {build}"
    return BenchmarkRow(
        name,
        measure,
        " ms",
        ours,
        "`move --json`",
        move_time(build, game),
        at_most=1,
        pythons=(build,),
        rounds=21,
    )


def simulate_words(game, bots, games, jobs=1):
    settings = [f"--set={key}={value}" for key, value in GAMES[game][1].items()]
    flags = ["--players", bots, "--games", games, "--jobs", jobs, "--seed", 1, "--json"]
    return [*QUESTBOX, "simulate", game, *settings, *flags]


def simulated_decisions(build):
    def ours(bench, _):
        report = json.loads(
            bench.run(build, *simulate_words("ruby", ",".join(["random"] * 4), 100 if bench.quick else 5000))
        )
        return report["decisions"] / report["seconds"]

    measure = f"Ruby level IV, as `simulate` reports it, {build}"
    other = ours_at(build, "playouts", "ruby")
    return BenchmarkRow(
        f"simulate.{build}", measure, "/s", ours, "the inner loop", other, pythons=(build,), rounds=3
    )


def two_jobs(build):
    bots = "heuristic,heuristic,heuristic"

    @cache
    def enough_games(bench):
        """So many that one job takes some seconds, as a playtest that is worth sharing out does."""
        seconds = json.loads(bench.run(build, *simulate_words("gold", bots, 50)))["seconds"]
        return max(2, round(50 * (1 if bench.quick else 7) / seconds))

    def games_a_second(jobs):
        def measure(bench, _):
            games = enough_games(bench)
            return games / bench.seconds(build, *simulate_words("gold", bots, games, jobs), pinned=False)

        return measure

    measure = f"Gold advanced, games of `simulate --jobs 2`, {build}"
    two, one = games_a_second(2), games_a_second(1)
    return BenchmarkRow(
        f"jobs.{build}", measure, "/s", two, "`--jobs 1`", one, at_least=1.7, pythons=(build,), rounds=3
    )


def tenfold(build, name, measure, against, input_of):
    def time_of(times):
        return lambda bench, seed: 1000 / bench.rate(build, name, seed, input_of(bench, times))

    return BenchmarkRow(
        f"{name}.{build}",
        f"{measure}, {build}",
        " ms",
        time_of(10),
        against,
        time_of(1),
        at_most=11,
        pythons=(build,),
        rounds=3,
    )


def long_log(bench, times):
    """A save of `times` thousand lines. Its players take no gate, so the game does not end."""
    return bench.position("rue", {"max_rounds": 10_000}, 1000 * times, shunned="gate")[0]


def memory(build, command, limit, runs_of):
    def ours(bench, _):
        return max(bench.megabytes(build, *words) for words in runs_of(bench))

    name, measure = f"memory.{command}.{build}", f"Peak memory of `{command}`, per process, {build}"
    return BenchmarkRow(
        name, measure, " MB", ours, "the limit", lambda bench, _: limit, at_most=1, pythons=(build,), rounds=1
    )


def every_move(bench):
    return [move_words(bench, game) for game in GAMES]


def playtests(bench):
    return [simulate_words("ruby", "random,random", 100 if bench.quick else 10_000, jobs) for jobs in (1, 2)]


ROWS = [
    *(
        beside_open_spiel(kind, build, game)
        for build in BUILDS[::-1]
        for kind in LIKE_FOR_LIKE
        for game in GAMES
    ),
    *(beside_catanatron(game) for game in GAMES),
    *(text_play(build, game) for build in BUILDS for game in GAMES),
    simulated_decisions("compiled"),
    *(start_up(build, game) for build in BUILDS for game in GAMES),
    *(completion(build, "ruby") for build in BUILDS),
    two_jobs("compiled"),
    tenfold("plain", "load", "The Rue, loading a log of 10,000 lines", "1,000 lines", long_log),
    tenfold(
        "compiled",
        "batch",
        "`batch` on 10 copies of `scenarios/`",
        "1 copy",
        lambda bench, n: bench.scenarios(n),
    ),
    *(memory(build, "move", 50, every_move) for build in BUILDS),
    memory("compiled", "simulate", 100, playtests),
]
