"""`questbox replay`."""

import json
from typing import Annotated

from typer import Option

from questbox.engine.errors import IllegalLogError, UsageError
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.words import counted, harmless
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage.record import Record, summarise
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access
from questbox_cli.exits import CheckError


def replay(
    file: flags.File,
    to: Annotated[int | None, Option("--to", metavar="N", help="Stop after N lines of the log.")] = None,
    step: Annotated[bool, Option("--step", help="Go forwards and backwards on the board.")] = False,
    verify: Annotated[bool, Option("--verify", help="Check every line and the summary.")] = False,
    fork: Annotated[
        str | None, Option("--fork", metavar="NEW", help="Save that position as a new game.")
    ] = None,
    force: flags.Force = False,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Tell, check or branch a game.

    \b
    Examples:
      questbox replay g.toml --as ann
      questbox replay g.toml --verify
      questbox replay g.toml --to 12 --fork what-if.toml
    """
    if step and (as_json or verify or fork):
        raise UsageError("--step goes with none of --json, --verify and --fork.")
    access, save = Access(name, as_referee, guest), Save(file)
    with access.to(file, verify=verify, fork=fork is not None, force=force):
        record = save.read()
        referee = _verified(save, record, to) if verify else save.replayed(record, to)
        seat = access.viewer(referee)
        whole = save.replayed(record) if step else referee
    if step:
        from questbox_cli.render.screen import Screen
        from questbox_cli.repl.stepper import step_through

        step_through(Screen(ascii_only), _viewers(whole, seat), to or 0)
        return
    if fork is not None:
        branch = Save(fork)
        branch.create(referee, force)
        flags.pass_on_notices(branch)
    if as_json:
        document = seat.replay()
        if verify:
            document["verified"] = True
        output.emit(document)
        return
    length = counted(len(referee.log), "line")
    if verify:
        print(f"{harmless(file)} is sound: {length}, all legal.")
    if fork is not None:
        print(f"Saved the game after {length} as {harmless(fork)}.")
    if not verify and fork is None:
        _tell_story(seat)
    print(output.standing(seat))


def _viewers(referee: Referee, first: Seat) -> list[Seat]:
    """Whose eyes --step offers. One key must not spoil a game that is still being played."""
    everybody = [PUBLIC, *referee.game.seats, *([REFEREE] if first.id == REFEREE else [])]
    place = everybody.index(first.id)
    allowed = everybody[place:] + everybody[:place] if referee.over and not first.guest else [first.id]
    return [Seat.of(referee, viewer, first.guest) for viewer in allowed]


def _tell_story(seat: Seat) -> None:
    """Sentences, numbered by the line of the log that caused them, as --to counts."""
    last = 0
    for at, event in seat.news(0):
        print(f"{at if at != last else '':>4}  {event.text}")
        last = at


def _verified(save: Save, record: Record, upto: int | None) -> Referee:
    path = harmless(save.path)
    try:
        referee = save.replayed(record, upto)
    except IllegalLogError as error:
        raise CheckError(error.message, error.rule) from error
    at = record.summary.get("at", len(record.moves))
    if at > len(record.moves):
        raise CheckError(f"{path}: the summary is of {at} lines, but the log has only {len(record.moves)}.")
    if record.summary and at <= len(referee.log):
        actual = summarise(referee if at == len(referee.log) else save.replayed(record, at))
        truth = {"waiting_for": [], "winners": [], "ending": None, **actual}
        truth["scores"] = {
            name: actual.get("scores", {}).get(name) for name in record.summary.get("scores", {})
        }
        for key, claim in record.summary.items():
            fact = truth[key]
            if claim != fact:
                claimed, found = (json.dumps(value, ensure_ascii=False) for value in (claim, fact))
                raise CheckError(f"{path}: summary.{key} says {claimed}, but line {at} leads to {found}.")
    return referee
