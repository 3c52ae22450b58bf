"""`questbox simulate`."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from questbox.engine.errors import UsageError
from questbox.engine.words import counted
from questbox.extras import install_command
from questbox.match.documents import failure
from questbox.registry import find_game
from questbox.storage.writing import replace_file
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.exits import BUG, BugError

if TYPE_CHECKING:
    from questbox.simulation.document_types import SimulateDoc
    from questbox.simulation.playtest import Playtest
    from questbox.simulation.pools import Pool

Bots = Annotated[
    str | None,
    Option("--players", metavar="BOTS", help="Such as search,heuristic,random. All heuristic by default."),
]
Games = Annotated[int, Option("--games", metavar="N", min=1, max=10**9, help="Games to play.")]
Vary = Annotated[
    list[str] | None,
    Option(
        "--vary", metavar="KEY=A,B", help="Compare values of an option, or editions. Write a list as a+b."
    ),
]
Jobs = Annotated[int, Option("--jobs", metavar="N", min=1, max=61, help="Processes to play in.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster.")]
Out = Annotated[
    str | None, Option("--out", metavar="DIR", help="Keep a CSV and an HTML report; resume the run in there.")
]
SaveGames = Annotated[
    list[int] | None, Option("--save-game", metavar="N", help="Write game N as a save. May be repeated.")
]
BotSeconds = Annotated[
    float | None,
    Option("--bot-seconds", metavar="S", help="An outside bot's time for a move; 10 by default."),
]


def simulate(
    game: flags.GameName,
    players: Bots = None,
    games: Games = 1000,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    vary: Vary = None,
    edition: flags.Edition = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    out: Out = None,
    save_games: SaveGames = None,
    bots: flags.Outsiders = None,
    bot_seconds: BotSeconds = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Let bots play many games, and report whether the game is fair.

    Seats rotate from game to game. The same seed gives the same results, however the work is shared out.

    \b
    Examples:
      questbox simulate ruby --players heuristic,random --games 1000 --seed 1
      questbox simulate ruby --vary level=3,4 --jobs 2 --out levels
    """
    # Imported here, since `questbox --help` loads every command.
    from questbox.bots.process import read_seconds, running
    from questbox.simulation.folder import RunFolder
    from questbox.simulation.plan import make_plan
    from questbox.simulation.playtest import Playtest

    if len(vary or []) > 1:
        raise UsageError("--vary takes one option at a time, so that a difference has one cause.")
    if scheduler is not None and jobs > 1:
        raise UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
    if out is not None and not out.strip():
        raise UsageError("--out takes the name of a folder.")
    commands = flags.read_pairs(bots, "--bot", "NAME=COMMAND")
    with running(commands, bot_seconds):  # only to check them
        folder = None if out is None else RunFolder(out)
    plan = make_plan(
        game,
        ",".join(["heuristic"] * find_game(game).min_players) if players is None else players,
        games,
        folder.seed if seed is None and folder else seed,
        flags.read_pairs(settings, "--set"),
        edition,
        next(iter(flags.read_pairs(vary, "--vary", "KEY=A,B").items()), None),
        commands,
        read_seconds(bot_seconds) if commands else None,
        save_games or (),
    )
    playtest = Playtest(plan, folder, output.tell)
    with folder.locked_for(plan) if folder else nullcontext():
        _play(playtest, jobs, scheduler)
        document = playtest.document()
        _write_report(playtest, document)
    _print_results(playtest, document, as_json, ascii_only)


def _play(playtest: "Playtest", jobs: int, scheduler: str | None) -> None:
    total = playtest.plan.total
    try:
        playtest.resume()
        if playtest.done:
            output.tell(f"Resuming: {playtest.done:,} of {total:,} games are played already.")
            if playtest.plan.commands:
                output.tell("If an outside bot has changed since, those are its old games: use a new --out.")
        if playtest.done < total:
            with _pool(playtest, jobs, scheduler) as pool:
                _run_with_progress(playtest.play(pool), playtest.done, total)
    except KeyboardInterrupt as interruption:
        kept = "The same command resumes the run." if playtest.folder else "With --out DIR, a run can resume."
        interruption.add_note(f"{playtest.done:,} of {total:,} games were played. {kept}")
        raise


def _pool(playtest: "Playtest", jobs: int, scheduler: str | None) -> AbstractContextManager["Pool"]:
    if scheduler is not None:
        from questbox.simulation.cluster import cluster_pool

        return cluster_pool(playtest.plan, scheduler, output.tell)
    from questbox.simulation.pools import local_pool

    return local_pool(playtest.plan, min(jobs, playtest.plan.total - playtest.done))


def _run_with_progress(steps: Iterator[int], done: int, total: int) -> None:
    if sys.stderr.isatty():
        from questbox_cli.render.playtest import show_progress

        show_progress(steps, done, total)
    else:
        for _ in steps:
            pass


def _write_report(playtest: "Playtest", document: "SimulateDoc") -> None:
    folder = playtest.folder
    if folder is None:
        return
    if find_spec("matplotlib") is None:
        output.tell(
            f"Wrote {folder.csv}. For a report with charts, run this in questbox's folder, and then the same "
            f"command (no game is played again): {install_command('report')}"
        )
        return
    from questbox.simulation.report import page

    replace_file(folder.report, page(playtest, document).encode())
    output.tell(f"Wrote {folder.csv} and {folder.report}.")


def _print_results(playtest: "Playtest", document: "SimulateDoc", as_json: bool, ascii_only: bool) -> None:
    from questbox.simulation.results import CRASH

    crashes = document["endings"].get(CRASH, 0)
    bug = BugError(
        f"{counted(crashes, 'game')} crashed, which is a bug in questbox. The win rates omit them."
    )
    if as_json:
        output.emit({**document, **failure(bug)} if crashes else document)
    else:
        from questbox_cli.render.playtest import show_summary
        from questbox_cli.render.screen import Screen

        show_summary(Screen(ascii_only), playtest.plan.spec.title, document)
    if crashes:
        output.fail(bug, as_json=False)
        raise Exit(BUG)
