"""`questbox move`."""

import re
import sys
from collections.abc import Callable
from typing import Annotated

from typer import Argument, Option

from questbox.engine.errors import MalformedMoveError, MoveError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES
from questbox.engine.words import fold, quoted, tidy
from questbox.storage.reading import decode
from questbox.table.client import Client, Played
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access
from questbox_cli.commands.free_text import FreeTextCommand

COMMAND_CLASS = FreeTextCommand
Line = tuple[int, str]  # a line of stdin with its number, or with 0 the command line's move

_REMARK = re.compile(r"\s#")
# As `echo "ann: roll"` writes it on Windows, or as it is copied from a save's log.
_IN_QUOTES = re.compile(r"""["'“”„‘’](.*?)["'“”‘’] ?,?(?: #.*)?""")


def move(
    file: flags.File,
    words: Annotated[
        list[str], Argument(metavar="WORDS...", help="The move, or - to read lines from stdin.")
    ],
    name: flags.As = None,
    if_revision: Annotated[
        str | None, Option("--if-revision", metavar="R", help="Move only if the game is still at R.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only tell whether it is legal.")] = False,
    no_bots: Annotated[bool, Option("--no-bots", help="Do not let bots reply.")] = False,
    bots: flags.Outsiders = None,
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
    lines = _read_stdin() if words == ["-"] else [(0, " ".join(words))]
    for_clock = name is not None and guest is None and fold(name) == "clock"
    access = Access(None if for_clock else name, as_referee, guest)
    if guest is not None and dry_run and len(lines) > 1:
        raise MoveError("A guest's dry run takes one line.")
    access.rights(bot=bots, no_bots=no_bots)
    if dry_run:
        client = access.open(file)
        rehearse(client, lines, name, if_revision, no_bots)
        if as_json:
            output.emit({**client.seat().show(), "legal": True})
        else:
            print("Legal. Nothing was played.")
        return
    with access.editing(file, bots) as client:
        first = play_lines(client, lines, name, if_revision, no_bots)
    output.report(file, client, first, as_json)


def play_lines(
    client: Client, lines: list[Line], name: str | None, if_revision: str | None, no_bots: bool
) -> int:
    """Play the lines, and let bots reply to each. Returns the number of the first in the log."""
    played: list[Played] = []

    def play(text: str) -> None:
        played.append(client.move(text, name, if_revision=None if played else if_revision))

    # What a guest has seen must stand, or a refused last line would take back a look at a secret.
    for batch in [lines] if client.rights.owner else [[line] for line in lines]:
        with client.together():
            for line in batch:
                _attempt(play, line, kept=bool(played) and not client.rights.owner)
                _warn_of_another_speaker(client, line, name)
                if not no_bots:
                    client.let_bots_reply()
    return played[0].at


def rehearse(
    client: Client, lines: list[Line], name: str | None, if_revision: str | None, no_bots: bool
) -> None:
    """Raise what `play_lines` would, and change nothing."""
    client.check_revision(if_revision)
    copy = client.rehearsal()
    if earlier := lines[:-1]:
        play_lines(copy, earlier, name, None, no_bots)
    _attempt(lambda text: copy.read(text, name), lines[-1], kept=False)
    _warn_of_another_speaker(client, lines[-1], name)


def _read_stdin() -> list[Line]:
    """The lines that hold a move, with their numbers. They are read before the file is locked."""
    try:
        text = decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b"")
    except UsageError as error:
        raise MalformedMoveError(f"stdin: {error.message}") from error
    numbered = enumerate(map(tidy, text.split("\n")), 1)
    lines = [(number, _unquoted(line)) for number, line in numbered if line and not line.startswith("#")]
    if not lines:
        raise MalformedMoveError("stdin holds no move. Write one a line, as NAME: MOVE.")
    return lines


def _unquoted(line: str) -> str:
    found = _IN_QUOTES.fullmatch(line)
    return line if found is None else found.group(1)


def _attempt(act: Callable[[str], object], line: Line, kept: bool) -> None:
    """`kept` says whether earlier lines stay played if this one is refused."""
    number, words = line
    try:
        try:
            act(words)
        except MoveError:
            # Free text may hold a #, so the rest of a line is a comment only if the whole is refused.
            if not (number and _REMARK.search(words)):
                raise
            act(_REMARK.split(words)[0])
    except (MoveError, UsageError) as error:
        if not number:
            raise
        outcome = "The lines before it stay played." if kept else "Nothing was played."
        raise type(error)(
            f"stdin, line {number}, {quoted(words)}: {error.message} {outcome}", error.rule
        ) from error


def _warn_of_another_speaker(client: Client, line: Line, name: str | None) -> None:
    players = client.seat().players
    if name is not None and players.split_line(line[1])[0] not in (None, players.mover_of(name)):
        output.tell("warning: this line speaks for somebody other than --as names. --guest would refuse it.")
