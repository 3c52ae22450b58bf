"""`questbox tournament`."""

from typing import Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.registry import find_game
from questbox_cli.commands import flags, playtests

Bots = Annotated[
    str | None,
    Option(
        "--bots",
        metavar="BOTS",
        help="The bots to rank, such as hard,normal,easy. Default: those of --bot, heuristic and random.",
    ),
]
Games = Annotated[
    int, Option("--games", metavar="N", min=1, max=10**9, help="The most games to play, in all.")
]
Seats = Annotated[
    int | None, Option("--seats", metavar="N", help="Players in a game. The fewest by default.")
]


def tournament(
    game: flags.GameName,
    entrants: Bots = None,
    games: Games = 1000,
    seats: Seats = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    setup: playtests.Setup = None,
    jobs: playtests.Jobs = 1,
    scheduler: playtests.Scheduler = None,
    out: playtests.Out = None,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    bot_seconds: playtests.BotSeconds = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Rank bots, and stop as soon as their order is settled.

    Each pair plays the same seeds, from both sides.

    \b
    Examples:
      questbox tournament rue --bots heuristic,rush,collect --games 2000
      questbox tournament ruby --bots mine,search --bot mine=./my-bot --out cup
    """
    # Imported here, since `questbox --help` loads every command.
    from questbox.simulation.planning import make_plan
    from questbox.simulation.tournament import Tournament

    commands, seconds = playtests.read_commands(bots, bot_seconds)
    folder, start = playtests.open_folder(out), playtests.read_setup(game, setup)
    if seats is None:
        seats = len(start.names) if start and start.names else max(2, find_game(game).min_players)
    plan = make_plan(
        game,
        [*commands, "heuristic", "random"] if entrants is None else entrants,
        games,
        folder.seed if seed is None and folder else seed,
        flags.read_settings(find_game(game), settings),
        edition,
        commands=commands,
        bot_seconds=seconds,
        bot_retries=bot_retries,
        tweaks=flags.read_tweaks(tweaks),
        start=start,
        seats=seats,
        warn=playtests.warn,
    )
    run = playtests.play(Tournament, plan, folder, jobs, scheduler)
    document, broken = run.document(), run.broken()

    def show() -> None:
        from questbox_cli.render.playtest import show_tournament
        from questbox_cli.render.screen import Screen

        show_tournament(Screen(ascii_only), plan.spec.title, document)

    playtests.finish(
        document, document["endings"], None if as_json else show, UsageError(broken) if broken else None
    )
