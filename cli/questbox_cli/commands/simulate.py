"""`questbox simulate`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.engine.words import choose
from questbox.registry import find_game
from questbox_cli.commands import flags, playtests
from questbox_cli.exits import CheckError

if TYPE_CHECKING:
    from questbox.simulation.document_types import SimulateDoc

Games = Annotated[int, Option("--games", metavar="N", min=1, max=10**9, help="Games to play.")]
Vary = Annotated[
    list[str] | None,
    Option(
        "--vary",
        metavar="KEY=A,B",
        help="Compare values of an option, a component or `edition`. Write a value that is a list as a+b.",
    ),
]
Require = Annotated[
    str | None,
    Option("--require", metavar="even", help="Exit 1 unless the seats and the turn order are even."),
]
SaveGames = Annotated[
    list[int] | None, Option("--save-game", metavar="N", help="Write game N as a save. May be repeated.")
]


def simulate(
    game: flags.GameName,
    players: playtests.Players = None,
    games: Games = 1000,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    vary: Vary = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    setup: playtests.Setup = None,
    require: Require = None,
    jobs: playtests.Jobs = 1,
    scheduler: playtests.Scheduler = None,
    out: playtests.Out = None,
    save_games: SaveGames = None,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    bot_seconds: playtests.BotSeconds = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Let bots play many games, to test whether a game is fair.

    It also reports whether the game is worth playing, and what wins it.
    Seats rotate from game to game. The same seed gives the same results, however the work is shared out.

    \b
    Examples:
      questbox simulate ruby --players heuristic,random --games 1000 --seed 1
      questbox simulate ruby --vary level=3,4 --jobs 2 --out levels
      questbox simulate rue --tweak points.finish=0 --require even
    """
    # Imported here, since `questbox --help` loads every command.
    from questbox.simulation.planning import make_plan
    from questbox.simulation.playtest import Playtest

    if len(vary or []) > 1:
        raise UsageError("--vary takes one option at a time, so that a difference has one cause.")
    if require is not None:
        choose(require, ["even"], "requirement")
    commands, seconds = playtests.read_commands(bots, bot_seconds)
    folder = playtests.open_folder(out)
    plan = make_plan(
        game,
        players,
        games,
        folder.seed if seed is None and folder else seed,
        flags.read_settings(find_game(game), settings),
        edition,
        vary=next(iter(flags.read_pairs(vary, "--vary", "KEY=A,B").items()), None),
        commands=commands,
        bot_seconds=seconds,
        to_save=save_games or (),
        tweaks=flags.read_tweaks(tweaks),
        start=playtests.read_setup(game, setup),
        warn=playtests.warn,
        bot_retries=bot_retries,
    )
    document = playtests.play(Playtest, plan, folder, jobs, scheduler).document()

    def show() -> None:
        from questbox_cli.render.playtest import show_summary
        from questbox_cli.render.screen import Screen

        show_summary(Screen(ascii_only), plan.spec.title, document)

    playtests.finish(
        document, document["endings"], None if as_json else show, _unmet(document) if require else None
    )


def _unmet(document: "SimulateDoc") -> CheckError | None:
    from questbox.simulation.verdicts import WARNING, next_step, short_of_even
    from questbox.simulation.wording.runs import summaries

    failed = short_of_even(document["verdicts"])
    if not failed:
        return None
    named = []
    for each in failed:
        variant = f" with {each['value']}" if "value" in each else ""
        verdict = each["text"].rstrip(".") if each["verdict"] == WARNING else each["verdict"]
        named.append(f"{each['about']}{variant}: {verdict}")
    _, first = summaries(document)[0]  # --games counts for each value of --vary
    return CheckError(f"Not shown to be even ({'; '.join(named)}). {next_step(failed, first)}".rstrip())
