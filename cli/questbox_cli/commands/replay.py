"""`questbox replay`."""

import json
from collections.abc import Callable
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
from questbox.table.rights import Rights
from questbox_cli import output
from questbox_cli.client_commands.look import write_story
from questbox_cli.commands import flags, many_files, replay_exports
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
        bool, Option("--verify", help="Check the log and the summary of one save or many.")
    ] = False,
    fork: Annotated[
        str | None, Option("--fork", metavar="NEW", help="Save the game, up to --to, in a new file.")
    ] = None,
    scenario: Annotated[
        str | None,
        Option("--scenario", metavar="NEW", help="Write the lines from --from to --to as a scenario."),
    ] = None,
    html: Annotated[
        str | None,
        Option("--html", metavar="NEW", help="Write the game as one web page, to send to friends."),
    ] = None,
    force: flags.Force = False,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
) -> None:
    """Retell, check, fork or export a game.

    \b
    Examples:
      questbox replay g.toml --as ann
      questbox replay games/*.toml --verify
      questbox replay g.toml --to 12 --fork what-if.toml
      questbox replay g.toml --as ann --html game.html
      questbox replay g.toml --from 9 --to 12 --scenario duel.toml
    """
    access = Access(name, as_referee, guest)
    # The files to write, by their flags.
    exports: dict[str, Callable[[Referee], str]] = {}
    if html is not None:
        exports["html"] = partial(replay_exports.write_page, html, force, access)
    if fork is not None:
        exports["fork"] = partial(replay_exports.write_fork, fork, force, file[0])
    if scenario is not None:
        exports["scenario"] = partial(replay_exports.write_scenario, scenario, force, first or 1)
    if step and (as_json or verify or exports):
        raise UsageError("--step goes with none of --json, --verify, --fork, --html and --scenario.")
    if first is not None and scenario is None:
        raise UsageError("--from goes only with --scenario.")
    if len(file) > 1 and (not verify or exports):
        raise UsageError("Only --verify takes many files, and then no file is written.")
    replay_exports.check_names([*file, *filter(None, [fork])], scenario=scenario, html=html)

    def replay_one(path: str) -> ReplayDoc:
        save = Save(path)
        rights = access.rights(
            verify=verify, fork=fork is not None, scenario=scenario is not None, force=force
        )
        with rights.hiding_paths(path):
            record = save.read()
            referee = _verified(save, record, to) if verify else save.replayed(record, to)
            seat = access.at(referee).seat()
            whole = save.replayed(record) if step else referee
        done = []
        if verify:
            done.append(f"{harmless(path)} is sound: {counted(len(referee.log), 'line')}, all legal.")
        if verify and save.is_scenario:
            done.append("It is a scenario: `questbox batch` tries its checks.")
        done += [export(referee) for export in exports.values()]
        if step:
            _step_through(_viewers(whole, seat, rights), to or 0, ascii_only)
        elif done and not as_json:
            ending = [output.standing(seat)] if len(file) == 1 and scenario is None and html is None else []
            output.STANDARD.write([*done, *ending])
        elif not as_json:
            write_story(seat, output.STANDARD)
        document = seat.replay()
        if verify:
            document["verified"] = True
        return document

    many_files.for_each(file, replay_one, access, as_json)


def _step_through(viewers: list[Seat], at: int, ascii_only: bool) -> None:
    from questbox_cli.render.screen import Screen
    from questbox_cli.repl.stepper import step_through

    step_through(Screen(ascii_only), viewers, at)


def _viewers(referee: Referee, first: Seat, rights: Rights) -> list[Seat]:
    """The viewers that --step can switch between.

    Until the game is over there is one, so that no key shows a secret.
    """
    everybody = [PUBLIC, *referee.game.seats, *([REFEREE] if first.id == REFEREE else [])]
    place = everybody.index(first.id)
    allowed = everybody[place:] + everybody[:place] if referee.over and rights.any_seat else [first.id]
    return [Seat(referee, viewer) for viewer in allowed]


def _verified(save: Save, record: Record, upto: int | None) -> Referee:
    """Replay a save, and raise a CheckError if a line is illegal or the summary disagrees with the log."""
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
