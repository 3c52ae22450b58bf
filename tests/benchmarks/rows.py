"""What is compared with what, and the aim for each ratio."""

import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tests.benchmarks.bench import EMPTY_TYPER, QUESTBOX

# Each game with all of its rules.
GAMES = {
    "ruby": ("Ruby level IV", {"level": 4}),
    "gold": ("Gold advanced", {"rules": "advanced"}),
    "rue": ("The Rue", {}),
}
BUILDS = ("plain", "compiled")


class Row(NamedTuple):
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


def playouts(build, game):
    return probe(build, "playouts", game, json.dumps(GAMES[game][1]))


def decisions(build, game, peer, aim):
    other = probe("peers", "catanatron") if peer == "Catanatron" else probe("peers", "open_spiel", peer)
    against = peer if peer == "Catanatron" else f"OpenSpiel `{peer}`"
    measure = f"{GAMES[game][0]}, random decisions, {build}"
    ours = playouts(build, game)
    return Row(
        f"decisions.{game}.{build}", measure, "/s", ours, against, other, aim, pythons=(build, "peers")
    )


def search():
    ours = probe("compiled", "search", "gold", json.dumps(GAMES["gold"][1]))
    other = probe("peers", "ismcts", "hearts(pass_cards=False)")
    measure, against = "Gold advanced, `search` iterations, compiled", "OpenSpiel's ISMCTS on `hearts`"
    return Row("search.gold.compiled", measure, "/s", ours, against, other, 2, pythons=("compiled", "peers"))


def midgame(bench, game):
    """If players walked out of talks at random, no game of Gold would last 200 moves."""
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
    return Row(name, measure, " ms", ours, "an empty Typer command", empty, None, 1.5, (build,), 11)


def completion(build, game):
    def ours(bench, _):
        path, name, move = midgame(bench, game)
        words = ["__complete", "bash", f"questbox move '{path}' --as {name} ", ""]
        return 1000 * bench.seconds(build, *QUESTBOX, *words, printing=move.split()[0])

    name, measure = f"completion.{game}.{build}", f"{GAMES[game][0]}, completing that move, {build}"
    return Row(name, measure, " ms", ours, "`move --json`", move_time(build, game), None, 1, (build,), 21)


def simulate_words(game, bots, games, jobs=1):
    settings = [f"--set={key}={value}" for key, value in GAMES[game][1].items()]
    flags = ["--players", bots, "--games", games, "--jobs", jobs, "--seed", 1, "--json"]
    return [*QUESTBOX, "simulate", game, *settings, *flags]


def simulated_decisions(build):
    def ours(bench, _):
        report = json.loads(
            bench.run(build, *simulate_words("ruby", "random,random", 100 if bench.quick else 5000))
        )
        return report["decisions"] / report["seconds"]

    measure, other = f"Ruby level IV, as `simulate` reports it, {build}", playouts(build, "ruby")
    return Row(f"simulate.{build}", measure, "/s", ours, "the bare loop", other, pythons=(build,), rounds=3)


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
    return Row(f"jobs.{build}", measure, "/s", two, "`--jobs 1`", one, 1.7, pythons=(build,), rounds=3)


def tenfold(build, name, measure, against, input_of):
    def time_of(times):
        return lambda bench, seed: 1000 / bench.rate(build, name, seed, input_of(bench, times))

    return Row(
        f"{name}.{build}",
        f"{measure}, {build}",
        " ms",
        time_of(10),
        against,
        time_of(1),
        None,
        11,
        (build,),
        3,
    )


def long_log(bench, times):
    """Players who take no gate never end the game."""
    return bench.position("rue", {"max_rounds": 10_000}, 1000 * times, shunned="gate")[0]


def memory(build, command, limit, runs_of):
    def ours(bench, _):
        return max(bench.megabytes(build, *words) for words in runs_of(bench))

    name, measure = f"memory.{command}.{build}", f"Peak memory of `{command}`, per process, {build}"
    return Row(name, measure, " MB", ours, "the limit", lambda bench, _: limit, None, 1, (build,), 1)


def every_move(bench):
    return [move_words(bench, game) for game in GAMES]


def playtests(bench):
    return [simulate_words("ruby", "random,random", 100 if bench.quick else 10_000, jobs) for jobs in (1, 2)]


ROWS = [
    decisions("compiled", "ruby", "maedn", 1),
    decisions("compiled", "gold", "bargaining", 0.5),
    decisions("compiled", "rue", "bargaining", 0.5),
    *(decisions("plain", game, "Catanatron", 3) for game in GAMES),
    simulated_decisions("compiled"),
    search(),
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
