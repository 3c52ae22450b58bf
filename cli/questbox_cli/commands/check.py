"""`questbox check`."""

import os
import traceback
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from questbox.engine.errors import QuestboxError
from questbox.engine.limits import MAX_NUMBER
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.engine.spec import GameSpec
from questbox.engine.words import counted, harmless
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.registry import find_game
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import CheckDoc, CheckFault
from questbox_cli.exits import CHECK_FAILED, CheckError

if TYPE_CHECKING:
    from questbox.testing.conformance import Variant

LAST_LINES = 6


def check(
    game: flags.GameName,
    games: Annotated[
        int, Option("--games", metavar="N", min=1, max=MAX_NUMBER, help="Games of each variant.")
    ] = 5,
    seed: Annotated[int, Option("--seed", metavar="N", min=0, max=2**62, help="The first game's seed.")] = 0,
    as_json: flags.AsJson = False,
) -> None:
    """Test a game's code by random play.

    It plays every edition, variant and player count. Games must end, listed moves must be legal and read back,
    secrets must keep, boards must draw, and saving and undoing must change nothing. It exits 1 on a fault.

    \b
    Example:
      questbox check ruby --games 20
    """
    from questbox.testing.conformance import variants_of

    spec = find_game(game)
    document: CheckDoc = {"game": spec.name, "variants": 0, "games": 0, "faults": []}
    for variant in variants_of(spec):
        played, fault = _play(variant, range(seed, seed + games))
        document["variants"] += 1
        document["games"] += played
        document["faults"] += [fault] if fault else []
    if document["faults"]:
        failed = f"{len(document['faults'])} of {counted(document['variants'], 'variant')} failed."
        document["error"] = documents.failure(CheckError(failed))["error"]
    if as_json:
        output.emit(document)
    else:
        _report(spec, document)
    if document["faults"]:
        raise Exit(CHECK_FAILED)


def _play(variant: "Variant", seeds: range) -> tuple[int, CheckFault | None]:
    """How many games were played, up to the first fault."""
    from questbox.testing.conformance import RandomGame, check_first_moves_end

    for played, seed in enumerate(seeds, 1):
        referee = None
        try:
            referee = variant.deal(seed)
            if played == 1:
                check_first_moves_end(referee)
            RandomGame(referee, _draw_boards).check()
        except Exception as error:  # any fault in the game's code is a finding
            log = [] if referee is None else referee.lines
            return played, {"variant": str(variant), "seed": seed, "problem": _described(error), "log": log}
    return len(seeds), None


def _draw_boards(referee: Referee) -> None:
    from questbox_cli.render.boards import draw_board
    from questbox_cli.render.look import Look

    for viewer, ascii_only in ((PUBLIC, True), (REFEREE, False), (referee.game.seats[0], False)):
        draw_board(Seat.of(referee, viewer), Look(ascii=ascii_only))


def _described(error: Exception) -> str:
    from questbox.testing.checks import ConformanceError

    if isinstance(error, ConformanceError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [
        frame for frame in frames if "questbox" not in os.path.dirname(frame.filename).split(os.sep)[-2:]
    ]
    frame = (theirs or frames)[-1]
    message = error.message if isinstance(error, QuestboxError) else str(error) or frame.line
    return f"{type(error).__name__}: {message}\n  at {frame.filename}:{frame.lineno}, in {frame.name}"


def _report(spec: GameSpec, document: CheckDoc) -> None:
    """Each kind of fault once, since most show in every variant."""
    kinds = {fault["problem"].splitlines()[0][:25]: fault for fault in reversed(document["faults"])}
    for fault in reversed(kinds.values()):
        print(f"FAILED {fault['variant']}, seed {fault['seed']}, after {counted(len(fault['log']), 'move')}")
        last = [f"last moves: {'; '.join(fault['log'][-LAST_LINES:])}"] if fault["log"] else []
        print(*(f"  {harmless(line)}" for line in fault["problem"].splitlines() + last), sep="\n")
    played = f"{counted(document['games'], 'game')} in {counted(document['variants'], 'variant')}"
    print(document["error"]["message"] if "error" in document else f"{spec.title} passed: {played}.")
