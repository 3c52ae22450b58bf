"""`questbox replay`."""

import json
import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from typer import Option

from questbox.engine.errors import IllegalLogError, UsageError
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.words import counted, harmless
from questbox.match.document_types import ReplayDoc
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.storage.record import Record, summarise
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags, many_files
from questbox_cli.commands.access import Access
from questbox_cli.exits import CheckError


def replay(
    file: many_files.Files,
    first: Annotated[
        int | None,
        Option("--from", metavar="N", min=0, help="With --scenario: begin with line N of the log."),
    ] = None,
    to: Annotated[int | None, Option("--to", metavar="N", help="Stop after N lines of the log.")] = None,
    step: Annotated[bool, Option("--step", help="Go forwards and backwards on the board.")] = False,
    verify: Annotated[
        bool, Option("--verify", help="Check every line and the summary, of one file or many.")
    ] = False,
    fork: Annotated[
        str | None, Option("--fork", metavar="NEW", help="Save that position as a new game.")
    ] = None,
    scenario: Annotated[
        str | None, Option("--scenario", metavar="NEW", help="Write those lines as a scenario.")
    ] = None,
    force: flags.Force = False,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Tell, check or branch a game, or make a test of it.

    \b
    Examples:
      questbox replay g.toml --as ann
      questbox replay games/*.toml --verify
      questbox replay g.toml --to 12 --fork what-if.toml
      questbox replay g.toml --from 9 --to 12 --scenario duel.toml
    """
    # The files to write, by their flags. Each writer returns a sentence on what it did.
    exports: dict[str, Callable[[Referee], str]] = {}
    if fork is not None:
        exports["fork"] = partial(_fork, fork, force)
    if scenario is not None:
        exports["scenario"] = partial(_record, scenario, force, first or 1)
    if step and (as_json or verify or exports):
        raise UsageError("--step goes with none of --json, --verify, --fork and --scenario.")
    if first is not None and scenario is None:
        raise UsageError("--from goes only with --scenario.")
    if len(file) > 1 and (not verify or exports):
        raise UsageError("Only --verify takes many files, and then no file is written.")
    if scenario is not None and os.path.realpath(scenario) in map(os.path.realpath, [*file, fork or file[0]]):
        raise UsageError(
            f"--scenario would write over the game in {harmless(scenario)}. Choose another name."
        )
    access = Access(name, as_referee, guest)

    def replay_one(path: str) -> ReplayDoc:
        save = Save(path)
        with access.to(path, verify=verify, **exports, force=force):
            record = save.read()
            referee = _verified(save, record, to) if verify else save.replayed(record, to)
            seat = access.viewer(referee)
            whole = save.replayed(record) if step else referee
        done = [f"{harmless(path)} is sound: {counted(len(referee.log), 'line')}, all legal."] * verify
        done += [export(referee) for export in exports.values()]
        if step:
            _step_through(_viewers(whole, seat), to or 0, ascii_only)
        elif not as_json:
            ending = [output.standing(seat)] if len(file) == 1 and scenario is None else []
            print(*(done or _story(seat)), *ending, sep="\n", flush=True)
        document = seat.replay()
        if verify:
            document["verified"] = True
        return document

    many_files.for_each(file, replay_one, access, as_json)


def _fork(path: str, force: bool, referee: Referee) -> str:
    branch = Save(path)
    branch.create(referee, force)
    flags.pass_on_notices(branch)
    return f"Saved the game after {counted(len(referee.log), 'line')} as {harmless(path)}."


def _record(path: str, force: bool, first: int, referee: Referee) -> str:
    from questbox.scenario.recorder import write_scenario

    return write_scenario(path, referee, first, force)


def _step_through(viewers: list[Seat], at: int, ascii_only: bool) -> None:
    from questbox_cli.render.screen import Screen
    from questbox_cli.repl.stepper import step_through

    step_through(Screen(ascii_only), viewers, at)


def _viewers(referee: Referee, first: Seat) -> list[Seat]:
    """Whose eyes --step offers. One key must not spoil a game that is still being played."""
    everybody = [PUBLIC, *referee.game.seats, *([REFEREE] if first.id == REFEREE else [])]
    place = everybody.index(first.id)
    allowed = everybody[place:] + everybody[:place] if referee.over and not first.guest else [first.id]
    return [Seat.of(referee, viewer, first.guest) for viewer in allowed]


def _story(seat: Seat) -> Iterator[str]:
    """Sentences, numbered by the line of the log that caused them, as --to counts."""
    last = 0
    for at, event in seat.news(0):
        yield f"{at if at != last else '':>4}  {event.text}"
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
