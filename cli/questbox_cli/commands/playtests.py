"""What `simulate`, `tournament` and `balance` share: flags, and playing a run with its folder, pool and report."""

import sys
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Exit, Option

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import counted
from questbox.match.documents import failure
from questbox.registry import find_game, suspects
from questbox.storage.writing import replace_file
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.exits import BugError, exit_code

if TYPE_CHECKING:
    from questbox.simulation.folder import RunFolder
    from questbox.simulation.plan import Plan
    from questbox.simulation.pools import Pool
    from questbox.simulation.run import Run
    from questbox.simulation.start import Start

R = TypeVar("R", bound="Run")

Players = Annotated[
    str | None,
    Option(
        "--players",
        metavar="BOTS",
        help="A bot for each seat, such as hard,normal. All heuristic by default.",
    ),
]
Setup = Annotated[
    str | None,
    Option("--setup", metavar="FILE", help="Start every game from a set-up, or a save's position."),
]
Jobs = Annotated[int, Option("--jobs", metavar="N", min=1, max=61, help="Processes to play in.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster.")]
Out = Annotated[
    str | None,
    Option(
        "--out",
        metavar="DIR",
        help="Write a CSV and an HTML report here. The same command resumes an unfinished run.",
    ),
]
BotSeconds = Annotated[
    float | None,
    Option("--bot-seconds", metavar="S", help="An outside bot's time for a move; 10 by default."),
]


def read_commands(bots: list[str] | None, seconds: float | None) -> tuple[dict[str, str], float | None]:
    """The commands of outside bots by name, and their seconds for a move."""
    from questbox.bots.process import read_seconds, running

    commands = flags.read_pairs(bots, "--bot", "NAME=COMMAND")
    with running(commands, seconds):  # only to check them
        return commands, read_seconds(seconds) if commands else None


def read_setup(game: str, path: str | None) -> "Start | None":
    from questbox.simulation.start import read_start

    return None if path is None else read_start(find_game(game), path)


def warn(message: str) -> None:
    output.tell(f"warning: {message}")


def open_folder(out: str | None) -> "RunFolder | None":
    from questbox.simulation.folder import RunFolder

    if out is not None and not out.strip():
        raise UsageError("--out takes the name of a folder.")
    return None if out is None else RunFolder(out)


def play(
    kind: Callable[["Plan", "RunFolder | None", Callable[[str], None]], R],
    plan: "Plan",
    folder: "RunFolder | None",
    jobs: int,
    scheduler: str | None,
) -> R:
    """Play a run to its end, from where its folder left off."""
    check_workers(jobs, scheduler)
    with folder.locked_for(plan) if folder else nullcontext():
        run = kind(folder.limited_to_columns(plan) if folder else plan, folder, output.tell)
        try:
            run.resume()
            if run.done:
                _tell_of_resuming(run, plan)
            if not run.finished:
                processes = min(jobs, plan.total - run.done)
                with open_pool(run.plan, processes, scheduler) as pool, progress_of_games() as progress:
                    progress("", run.done, plan.total)
                    for done in run.play(pool):
                        progress("", done, plan.total)
        except KeyboardInterrupt as interruption:
            kept = "The same command resumes the run." if folder else "With --out DIR, a run can resume."
            interruption.add_note(f"{run.done:,} of {plan.total:,} games were played. {kept}")
            raise
        _write_report(run)
    return run


def finish(
    document: Mapping[str, object],
    endings: Mapping[str, int],
    show: Callable[[], None] | None,
    unmet: QuestboxError | None = None,
) -> None:
    """Call `show`, or without it print the document. Then fail if a game crashed, or with `unmet`."""
    from questbox.simulation.results import CRASH

    error = unmet
    if crashes := endings.get(CRASH, 0):
        error = BugError(
            f"{counted(crashes, 'game')} crashed, which is a bug in {suspects()}. The win rates omit them."
        )
    if show is None:
        output.emit({**document, **failure(error)} if error else document)
    else:
        show()
    if error:
        output.fail(error, as_json=False)
        raise Exit(exit_code(error))


def _tell_of_resuming(run: "Run", asked: "Plan") -> None:
    output.tell(f"Resuming: {run.done:,} of {asked.total:,} games are played already.")
    if asked.commands:
        output.tell("If an outside bot has changed since, those are its old games: use a new --out.")
    if run.plan != asked or (run.folder and run.folder.version != asked.version):
        lack = ", and which kept too little for parts of the report" if run.plan != asked else ""
        output.tell(f"They are by another questbox, whose bots may have played otherwise{lack}.")


def check_workers(jobs: int, scheduler: str | None) -> None:
    if scheduler is not None and jobs > 1:
        raise UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")


def open_pool(plan: "Plan", jobs: int, scheduler: str | None) -> AbstractContextManager["Pool"]:
    if scheduler is not None:
        from questbox.simulation.cluster import cluster_pool

        return cluster_pool(plan, scheduler, output.tell)
    from questbox.simulation.pools import local_pool

    return local_pool(plan, jobs)


def progress_of_games() -> AbstractContextManager[Callable[[str, int, int], None]]:
    """Gives a function that takes a label, the games done and the games wanted. On a terminal it draws a bar."""
    if not sys.stderr.isatty():
        return nullcontext(lambda label, done, total: None)
    from questbox_cli.render.playtest import games_bar

    return games_bar()


def can_write_report(written: str) -> bool:
    """Whether the extra `report` is installed. If not, it says how to get it, and where the games are kept."""
    from questbox import extras

    try:
        extras.require("report", "matplotlib", "A report with charts")
    except UsageError as error:
        output.tell(f"Wrote {written}. {error.message}")
        output.tell("Then give the same command: no game is played again.")
        return False
    return True


def _write_report(run: "Run") -> None:
    folder = run.folder
    if folder is None or not can_write_report(folder.csv):
        return
    from questbox.simulation.report import page

    replace_file(folder.report, page(run).encode())
    output.tell(f"Wrote {folder.csv} and {folder.report}.")
