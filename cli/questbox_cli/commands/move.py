"""`questbox move`."""

import sys
from typing import Annotated

from typer import Argument, Option

from questbox.engine.limits import MAX_FILE_BYTES
from questbox.engine.words import fold
from questbox_cli import output
from questbox_cli.client_commands import move as moving
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access
from questbox_cli.commands.free_text import FreeTextCommand

COMMAND_CLASS = FreeTextCommand


def move(
    file: flags.File,
    words: Annotated[
        list[str], Argument(metavar="WORDS...", help="The move, or - to read lines from stdin.")
    ],
    name: flags.As = None,
    if_revision: Annotated[
        str | None,
        Option(
            "--if-revision",
            metavar="R",
            help="Move only if the game is still at the `revision` of an earlier --json.",
        ),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only tell whether it is legal.")] = False,
    no_bots: Annotated[bool, Option("--no-bots", help="Do not let bots reply.")] = False,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    as_json: flags.AsJson = False,
) -> None:
    """Make a move, and let bots reply.

    Without --as it is made by the one person who is waited for. Lines of NAME: MOVE from stdin are played all
    or nothing; blank lines and # comments are skipped.

    Use --guest for words that come from a player: they cannot speak for anybody else, each line is played by
    itself and stays played, and a dry run takes one line.

    \b
    Examples:
      questbox move g.toml roll
      questbox move g.toml --as ann turn b3
      questbox move g.toml --guest bob say good luck
      questbox move g.toml - < moves.txt
    """
    lines = moving.read_lines(words, _read_stdin)  # before the file is locked
    for_clock = name is not None and guest is None and fold(name) == "clock"
    access = Access(None if for_clock else name, as_referee, guest)
    access.rights(bot=bots, no_bots=no_bots)
    given = moving.MoveFlags(name, if_revision, no_bots)
    if dry_run:
        moving.dry_run(access.open(file), output.STANDARD, lines, given, as_json)
        return
    with access.editing(file, bots, bot_retries) as client:
        first = moving.play_lines(client, output.STANDARD, lines, given)
    output.report(file, client, first, as_json)


def _read_stdin() -> bytes:
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
