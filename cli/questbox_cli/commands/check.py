"""`questbox check`."""

import os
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
from questbox.registry import describe_crash, find_game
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
    nothing may depend on what a view hides, boards must draw, and saving and undoing must change nothing. It stops
    at the first fault, and exits 1.

    \b
    Example:
      questbox check ruby --games 20
    """
    from questbox.testing.conformance import variants_of

    spec = find_game(game)
    document: CheckDoc = {"game": spec.name, "variants": 0, "games": 0, "fault": None}
    for variant in variants_of(spec):
        played, fault = _play(variant, range(seed, seed + games))
        document["variants"] += 1
        document["games"] += played
        if fault is not None:
            break
    fault = fault or _check_tutorial(spec)
    if fault is not None:
        document["fault"] = fault
        document["error"] = documents.failure(CheckError(f"{spec.title} failed: {fault['problem']}"))["error"]
    if as_json:
        output.emit(document)
    else:
        _report(spec, document)
    if fault is not None:
        raise Exit(CHECK_FAILED)


def _play(variant: "Variant", seeds: range) -> tuple[int, CheckFault | None]:
    """How many games were played, up to the first fault."""
    from questbox.testing.conformance import RandomGame, check_first_moves_end

    for played, seed in enumerate(seeds, 1):
        referee = None
        try:
            referee = variant.deal(seed)
            RandomGame(referee, _draw_boards).check()
            if played == 1:
                referee = variant.deal(seed)
                check_first_moves_end(referee)
        except Exception as error:  # any fault in the game's code is a finding
            log = [] if referee is None else referee.lines
            return played, {"variant": str(variant), "seed": seed, "problem": _described(error), "log": log}
    return len(seeds), None


def _draw_boards(referee: Referee) -> None:
    from questbox.engine.look import Look
    from questbox.testing.checks import require
    from questbox_cli.render.boards import board_of, drawn

    if (draw := referee.spec.board) is not None:
        lines = draw(referee.game.config, referee.game.view(referee.state, PUBLIC), PUBLIC, Look())
        require(not isinstance(lines, str), "the board must be a list of lines, not one string")
    for viewer, ascii_only in ((PUBLIC, True), (REFEREE, False), (referee.game.seats[0], False)):
        drawn(board_of(Seat.of(referee, viewer)), Look(ascii=ascii_only))


def _check_tutorial(spec: GameSpec) -> CheckFault | None:
    from questbox.scenario.tutorial import open_tutorial

    if not os.path.exists(os.path.join(spec.data, "tutorial.toml")):
        return None
    referee = None
    try:
        referee, steps = open_tutorial(spec)
        referee.replay(step.move for step in steps if step.move)
    except Exception as error:
        seed, log = (0, []) if referee is None else (referee.terms.seed, referee.lines)
        return {"variant": "tutorial.toml", "seed": seed, "problem": _described(error), "log": log}
    return None


def _described(error: Exception) -> str:
    from questbox.testing.checks import ConformanceError

    return str(error) if isinstance(error, ConformanceError | QuestboxError) else describe_crash(error)


def _report(spec: GameSpec, document: CheckDoc) -> None:
    fault = document["fault"]
    if fault is None:
        print(
            f"{spec.title} passed: {counted(document['games'], 'game')} in {counted(document['variants'], 'variant')}."
        )
        return
    print(f"FAILED {fault['variant']}, seed {fault['seed']}, after {counted(len(fault['log']), 'move')}")
    last = [f"last moves: {'; '.join(fault['log'][-LAST_LINES:])}"] if fault["log"] else []
    print(*(f"  {harmless(line)}" for line in fault["problem"].splitlines() + last), sep="\n")
