"""`questbox move`."""

import re
import sys
from contextlib import nullcontext
from typing import Annotated

from typer import Argument, Option

from questbox.engine.errors import ConflictError, MalformedMoveError, MoveError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.words import quoted, tidy
from questbox.match import autoplay, revision
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage.reading import decode
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access
from questbox_cli.commands.free_text import FreeTextCommand

COMMAND_CLASS = FreeTextCommand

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
    access = Access(name, as_referee, guest)
    if guest is not None and dry_run and len(lines) > 1:
        raise MoveError("A guest's dry run takes one line.")
    # What a guest has seen must stand, or a refused last line would take back a look at a secret.
    batches = [lines] if guest is None else [[line] for line in lines]
    at = None
    with access.to(file, bot=bots, no_bots=no_bots):
        for batch in batches:
            with nullcontext(Save(file).open()) if dry_run else flags.editing(file, bots) as referee:
                clock = name is not None and guest is None and referee.players.mover_of(name) == CLOCK
                viewer = (access._replace(name=None) if clock else access).viewer(referee)
                if at is None:
                    at = viewer.at
                    _check_revision(referee, if_revision, viewer.guest)
                for line in batch:
                    last = line == lines[-1]
                    _play(referee, access, line, keep=not (dry_run and last), first=line == lines[0])
                    if not no_bots and not (dry_run and last):
                        autoplay.advance(referee)
    if not dry_run:
        output.report(file, viewer, (at or 0) + 1, as_json)
    elif as_json:
        document = viewer.after(at or 0).show()
        document["legal"] = True
        output.emit(document)
    else:
        print("Legal. Nothing was played.")


def _check_revision(referee: Referee, wanted: str | None, guest: bool) -> None:
    if wanted is not None and not revision.matches(referee, wanted, guest):
        now = revision.current(referee)
        raise ConflictError(f"The game has moved on: its revision is {now}, not {quoted(wanted)}.")


def _read_stdin() -> list[tuple[int, str]]:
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


def _play(referee: Referee, access: Access, line: tuple[int, str], keep: bool, first: bool) -> None:
    """Play, or only check, the command line's move (number 0) or a line of stdin."""
    number, words = line
    try:
        named, text = referee.players.split_line(words)
        seat = _speaker(referee, access, named)
        act = seat.play if keep else seat.check
        try:
            act(text)
        except MoveError:
            # Free text may hold a #, so the rest of a line is a comment only if the whole is refused.
            if not (number and _REMARK.search(text)):
                raise
            act(_REMARK.split(text)[0])
    except (MoveError, UsageError) as error:
        if not number:
            raise
        outcome = (
            "Nothing was played." if first or access.guest is None else "The lines before it stay played."
        )
        raise type(error)(
            f"stdin, line {number}, {quoted(words)}: {error.message} {outcome}", error.rule
        ) from error


def _speaker(referee: Referee, access: Access, named: SeatId | None) -> Seat:
    """Who makes a move whose line names this seat, or none."""
    if access.guest is not None:
        own = access.player(referee)
        if named not in (None, own.id):
            raise MoveError("A guest moves only for their own seat.")
        return own
    mover = None if access.name is None else referee.players.mover_of(access.name)
    if None not in (named, mover) and named != mover:
        output.tell("warning: this line speaks for somebody other than --as names. --guest would refuse it.")
    seat = mover if named is None else named
    return access.player(referee) if seat is None else Seat.of(referee, seat)
