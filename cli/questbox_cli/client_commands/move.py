"""Playing the lines of `move`, or trying them."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

from questbox.decoding import decode
from questbox.engine.errors import MalformedMoveError, MoveError, UsageError
from questbox.engine.words import quoted, tidy
from questbox.table.client import Client, Played
from questbox_cli.output import Output

Line = tuple[int, str]  # a line's number in stdin, or 0 for a move on the command line; and its text

# Only lines from stdin need these two, so they are not compiled at every move.
_COMMENT = r"\s#"
# As `echo "ann: roll"` writes it on Windows, or as it is copied from a save's log.
_IN_QUOTES = r"""["'“”„‘’](.*?)["'“”‘’] ?,?(?: #.*)?"""


class MoveFlags(NamedTuple):
    name: str | None = None
    if_revision: str | None = None
    no_bots: bool = False


def read_lines(words: list[str], read_stdin: Callable[[], bytes]) -> list[Line]:
    """The move in the words, or for - the lines of stdin that hold one."""
    if words != ["-"]:
        return [(0, " ".join(words))]
    try:
        text = decode(read_stdin())
    except UsageError as error:
        raise MalformedMoveError(f"stdin: {error.message}") from error
    numbered = enumerate(map(tidy, text.split("\n")), 1)
    lines = [(number, _unquoted(line)) for number, line in numbered if line and not line.startswith("#")]
    if not lines:
        raise MalformedMoveError("stdin holds no move. Write one a line, as NAME: MOVE.")
    return lines


def _unquoted(line: str) -> str:
    found = re.fullmatch(_IN_QUOTES, line)
    return line if found is None else found.group(1)


def play_lines(
    client: Client, out: Output, lines: list[Line], flags: MoveFlags, bot_seconds: float | None = None
) -> int:
    """Play the lines, and let bots reply to each, within `bot_seconds` in all. Returns the first one's `at`."""
    played: list[Played] = []
    give_up = None if bot_seconds is None else time.monotonic() + bot_seconds

    def play(text: str) -> None:
        played.append(client.move(text, flags.name, if_revision=None if played else flags.if_revision))

    # A guest's lines are saved one by one. Otherwise a refused last line would undo moves that showed a secret.
    batches = [lines] if client.rights.owner else [[line] for line in lines]
    for batch in batches:
        with client.together():
            for line in batch:
                _attempt(play, line, kept=bool(played) and not client.rights.owner)
                _warn_of_another_speaker(client, out, line, flags.name)
                if not flags.no_bots:
                    client.let_bots_reply(None if give_up is None else give_up - time.monotonic())
    return played[0].at


def dry_run(client: Client, out: Output, lines: list[Line], flags: MoveFlags, as_json: bool) -> None:
    """Raise what `play_lines` would, and change nothing."""
    if len(lines) > 1 and not client.rights.owner:
        raise MoveError("A guest's dry run takes one line.")
    client.check_revision(flags.if_revision)
    copy = client.rehearsal()
    if earlier := lines[:-1]:
        play_lines(copy, out, earlier, flags._replace(if_revision=None))
    _attempt(lambda text: copy.read(text, flags.name), lines[-1], kept=False)
    _warn_of_another_speaker(client, out, lines[-1], flags.name)
    if as_json:
        out.emit({**client.seat().show(), "legal": True})
    else:
        out.write(["Legal. Nothing was played."])


def _attempt(act: Callable[[str], object], line: Line, kept: bool) -> None:
    """Call `act` with a line, and put the line's number into any error.

    `kept` says whether earlier lines stay played if this one is refused.
    """
    number, words = line
    try:
        try:
            act(words)
        except MoveError:
            # Free text may hold a #, so the rest of a line is a comment only if the whole is refused.
            if not (number and re.search(_COMMENT, words)):
                raise
            act(re.split(_COMMENT, words)[0])
    except (MoveError, UsageError) as error:
        if not number:
            raise
        outcome = "The lines before it stay played." if kept else "Nothing was played."
        raise type(error)(
            f"stdin, line {number}, {quoted(words)}: {error.message} {outcome}", error.rule
        ) from error


def _warn_of_another_speaker(client: Client, out: Output, line: Line, name: str | None) -> None:
    players = client.seat().players
    if name is not None and players.split_line(line[1])[0] not in (None, players.mover_of(name)):
        out.tell("warning: this line speaks for somebody other than --as names. --guest would refuse it.")
