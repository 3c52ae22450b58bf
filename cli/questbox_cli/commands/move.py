"""`questbox move`."""

import re
import sys
from contextlib import nullcontext
from typing import Annotated

from typer import Argument, Option

from questbox.engine.errors import ConflictError, MalformedMoveError, MoveError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.words import fold, quoted, tidy
from questbox.match import autoplay, documents
from questbox.match.referee import Referee
from questbox.storage.reading import decode
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags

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
    as_json: flags.AsJson = False,
) -> None:
    """Make a move, and let bots reply.

    Without --as it is made by the one person who is waited for. Lines of NAME: MOVE from stdin are played all
    or nothing; blank lines and # comments are skipped.

    \b
    Examples:
      questbox move g.toml roll
      questbox move g.toml --as ann turn b3
      questbox move g.toml - < moves.txt
    """
    lines = _read_stdin() if words == ["-"] else [(0, " ".join(words))]
    with nullcontext(Save(file).open()) if dry_run else flags.editing(file, bots) as referee:
        mover = None if name is None else referee.players.mover_of(name)
        viewer = flags.viewer_of(referee, None if mover == CLOCK else name, as_referee)
        if if_revision is not None and fold(if_revision) != (now := documents.revision(referee)):
            raise ConflictError(f"The game has moved on: its revision is {now}, not {quoted(if_revision)}.")
        at = len(referee.log)
        for number, line in lines:
            _play(referee, mover, number, line)
            if not no_bots and not (dry_run and number == lines[-1][0]):
                autoplay.advance(referee)
    if not dry_run:
        output.report(file, referee, viewer, at + 1, as_json)
    elif as_json:
        referee.rewind(at)
        document = documents.show(referee, viewer)
        document["legal"] = True
        output.emit(document)
    else:
        print("Legal. Nothing was played.")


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


def _play(referee: Referee, mover: SeatId | None, number: int, line: str) -> None:
    """Play the command line's move (number 0), or a line of stdin."""
    try:
        seat, text = referee.players.split_line(line)
        if seat is None:
            seat = referee.the_person_waited_for() if mover is None else mover
        try:
            referee.play(seat, text)
        except MoveError:
            # Free text may hold a #, so the rest of a line is a comment only if the whole is refused.
            if not (number and _REMARK.search(text)):
                raise
            referee.play(seat, _REMARK.split(text)[0])
    except (MoveError, UsageError) as error:
        if not number:
            raise
        message = f"stdin, line {number}, {quoted(line)}: {error.message} Nothing was played."
        raise type(error)(message, error.rule) from error
