"""`questbox balance`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.registry import find_game
from questbox.storage.writing import replace_file
from questbox_cli import output
from questbox_cli.commands import flags, playtests
from questbox_cli.exits import CheckError

if TYPE_CHECKING:
    from questbox.balance.confirmation import Outcome
    from questbox.balance.lab import Lab, SearchFolder
    from questbox.simulation.plan import Plan

Ranges = Annotated[
    list[str] | None,
    Option(
        "--range", metavar="PATH=LOW..HIGH", help="A component that the search may change. May be repeated."
    ),
]
Goals = Annotated[
    list[str] | None,
    Option(
        "--goal",
        metavar="goal",
        help="even (the default), even-seats, even-turn-order, even-decks, even=POINTS or FIGURE=LOW..HIGH. "
        "May be repeated.",
    ),
]
Out = Annotated[
    str | None,
    Option(
        "--out", metavar="FILE", help="The edition to write. Its games and report go in a folder beside it."
    ),
]
Games = Annotated[
    int, Option("--games", metavar="N", min=1, max=10**9, help="The most games for confirming a result.")
]
Candidates = Annotated[
    int, Option("--candidates", metavar="N", min=1, max=1000, help="The most sets of values to try.")
]
Figures = Annotated[bool, Option("--figures", help="Only list the figures that a goal can name.")]


def balance(
    game: flags.GameName,
    ranges: Ranges = None,
    goals: Goals = None,
    out: Out = None,
    figures: Figures = False,
    players: playtests.Players = None,
    games: Games = 10_000,
    candidates: Candidates = 60,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    setup: playtests.Setup = None,
    jobs: playtests.Jobs = 1,
    scheduler: playtests.Scheduler = None,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    bot_seconds: playtests.BotSeconds = None,
    force: flags.Force = False,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Search for component values that meet every goal.

    It prefers a small change, and confirms it on fresh seeds. Otherwise it shows the nearest miss and exits 1.
    With --out, the same command resumes a search. It needs the extra `balance`.

    \b
    Examples:
      questbox balance ruby --range castle.small=1..9 --goal rounds=10..14 --out short.toml
      questbox balance rue --edition 2 --range decks.pilgrim.cards.oil=0..5 --goal even-decks --jobs 2
      questbox balance gold --figures
    """
    # Imported here, since `questbox --help` loads every command.
    from questbox import extras
    from questbox.balance.confirmation import figures_at_first, find_balance
    from questbox.balance.edition_file import check_free
    from questbox.balance.goal_names import with_known_goals
    from questbox.balance.goals import read_goal
    from questbox.balance.lab import search_folder
    from questbox.balance.ranges import read_ranges
    from questbox.balance.search import Task
    from questbox.simulation.planning import make_plan

    spec = find_game(game)
    commands, seconds = playtests.read_commands(bots, bot_seconds)
    options, fixed = flags.read_settings(spec, settings), flags.read_tweaks(tweaks)
    start = playtests.read_setup(game, setup)

    def plan_for(values: Mapping[str, int], seed: int | None) -> "Plan":
        # The values go last, so that they win over a tweak of their table.
        changed = {**{path: value for path, value in fixed.items() if path not in values}, **values}
        return make_plan(
            game,
            players,
            games,
            seed,
            options,
            edition,
            commands=commands,
            bot_seconds=seconds,
            tweaks=changed,
            start=start,
            bot_retries=bot_retries,
        )

    if not (ranges or figures):
        raise UsageError("Say what may change: --range PATH=LOW..HIGH. See `questbox balance --help`.")
    playtests.check_workers(jobs, scheduler)
    with search_folder(None if figures else out) as folder:
        stored = folder.stored_seed()
        plan = plan_for({}, stored if seed is None else seed)
        free = read_ranges(spec, plan.variants[0].components, ranges or [])
        task = Task(plan_for, plan.seed, free, [*map(read_goal, goals or ["even"])], games, candidates)
        if figures:
            with _lab(folder, plan, jobs, scheduler) as lab:
                values = figures_at_first(task, lab)
            _list_figures(values, as_json)
            return
        task = with_known_goals(task)
        extras.require("balance", "optuna", "balance")
        if out:
            check_free(out, folder, force)
        if stored == plan.seed:
            output.tell(f"Resuming: games that {folder.path} holds are not played again.")
        with _lab(folder, plan, jobs, scheduler) as lab:
            outcome = find_balance(task, lab)
            if out:
                _write_files(out, folder, outcome, force)
    _report(spec.title, outcome, ascii_only, as_json)


def _report(title: str, outcome: "Outcome", ascii_only: bool, as_json: bool) -> None:
    """Print the result of a search, and fail if it missed a goal."""
    from questbox.balance.wording import shortfall
    from questbox.simulation.results import CRASH

    document = outcome.document

    def show() -> None:
        from questbox_cli.render.playtest import show_balance
        from questbox_cli.render.screen import Screen

        show_balance(Screen(ascii_only), title, document)

    unmet = None if document["found"] else CheckError(shortfall(document, outcome.given_up))
    playtests.finish(document, {CRASH: outcome.crashes}, None if as_json else show, unmet)


@contextmanager
def _lab(folder: "SearchFolder", plan: "Plan", jobs: int, scheduler: str | None) -> Iterator["Lab"]:
    from questbox.balance.lab import Lab

    with (
        folder.locked_for(plan.seed),
        playtests.open_pool(plan, jobs, scheduler) as pool,
        playtests.progress_of_games() as progress,
    ):
        lab = Lab(folder, pool, progress, output.tell)
        try:
            yield lab
        except KeyboardInterrupt as interruption:
            kept = (
                "The same command resumes the search." if folder.kept else "With --out, a search can resume."
            )
            interruption.add_note(f"{lab.games:,} games were played. {kept}")
            raise


def _list_figures(figures: dict[str, float | None], as_json: bool) -> None:
    from questbox.simulation.wording.numbers import number

    if as_json:
        output.emit({"figures": figures})
        return
    width = max(map(len, figures), default=0)
    for name, value in figures.items():
        print(f"{name:{width}}  {'-' if value is None else number(value)}")


def _write_files(out: str, folder: "SearchFolder", outcome: "Outcome", force: bool) -> None:
    """Write the report, and the edition if it meets the goals. The outcome's document gets their paths."""
    from questbox.balance.edition_file import write_edition

    if outcome.document["found"]:
        write_edition(out, folder, outcome.plan, outcome.document, force)
        outcome.document["file"] = out
    _write_report(folder, outcome)


def _write_report(folder: "SearchFolder", outcome: "Outcome") -> None:
    from questbox.balance import wording

    if not playtests.can_write_report(folder.path):
        return
    from questbox.simulation.report import playtest_page

    document = outcome.document
    page = playtest_page(
        outcome.comparison,
        "balance.html",
        headline=wording.headline(document),
        goals=wording.goal_verdicts(document),
        value_columns=wording.VALUE_COLUMNS,
        value_rows=wording.value_rows(document),
        effort=wording.effort(document),
    )
    replace_file(folder.report, page.encode())
    document["report"] = folder.report
