"""`questbox check`."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.limits import MAX_NUMBER
from questbox.engine.spec import GameSpec
from questbox.engine.words import counted, harmless
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.registry import describe_crash, editions_of, find_game, problems
from questbox.storage.editions import with_edition, with_tweaks
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import CheckDoc, CheckFault
from questbox_cli.exits import CHECK_FAILED, CheckError

if TYPE_CHECKING:
    from questbox.testing.conformance import Configuration
    from questbox.testing.verbs import VerbWatch

LAST_LINES = 6


def check(
    game: flags.GameName,
    games: Annotated[
        int, Option("--games", metavar="N", min=1, max=MAX_NUMBER, help="Games of each variant.")
    ] = 5,
    seed: Annotated[int, Option("--seed", metavar="N", min=0, max=2**62, help="The first game's seed.")] = 0,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    as_json: flags.AsJson = False,
) -> None:
    """Test a game's code by random play.

    It plays every edition, variant and player count. Games must end, listed moves must be legal and read back,
    nothing may depend on what a view hides, the board and the encoding must work, and saving and undoing must change
    nothing. It stops at the first fault, and exits 1. It warns of verbs that it never played, that show a secret in
    the log, or that hide a command of the prompt.

    \b
    Example:
      questbox check ruby --games 20
    """
    from questbox.testing.verbs import VerbWatch

    spec, verbs = find_game(game), VerbWatch()
    variants = _variants(spec, edition, flags.read_tweaks(tweaks))
    document: CheckDoc = {"game": spec.name, "variants": 0, "games": 0, "fault": None, "warnings": []}
    for variant in variants:
        played, fault = _play(variant, range(seed, seed + games), verbs)
        document["variants"] += 1
        document["games"] += played
        if fault is not None:
            break
    fault = fault or _check_tutorial(spec)
    if fault is None:
        editions = dict.fromkeys(each.edition for each in variants)
        document["warnings"] = verbs.warnings() + _hidden_commands(spec, editions)
    else:
        document["fault"] = fault
        document["error"] = documents.failure(CheckError(f"{spec.title} failed: {fault['problem']}"))["error"]
    if as_json:
        output.emit(document)
    else:
        _report(spec, document)
    if fault is not None:
        raise Exit(CHECK_FAILED)


def _variants(spec: GameSpec, edition: str | None, tweaks: dict[str, str]) -> list["Configuration"]:
    """The variants of one edition, or else of every installed edition."""
    from questbox.testing.conformance import NAMES, variants_of

    standard = make_terms(spec.name, NAMES[: spec.min_players], 0)
    if edition is not None:
        chosen = [with_edition(standard, edition)]
    elif broken := problems(spec.name):
        raise UsageError(f"{broken[0]} To check another edition, name it with --edition.")
    else:
        chosen = [standard._replace(edition=name) for name in editions_of(spec)]
    tweaked = [with_tweaks(terms, tweaks) for terms in chosen]
    return [
        variant._replace(components=terms.components)
        for terms in tweaked
        for variant in variants_of(spec, [terms.edition])
    ]


def _play(variant: "Configuration", seeds: range, verbs: "VerbWatch") -> tuple[int, CheckFault | None]:
    """Play a game for each seed, up to the first fault. Returns how many were played, and that fault."""
    from questbox.testing.conformance import check_first_moves_end

    for played, seed in enumerate(seeds, 1):
        referee = None
        try:
            referee = variant.deal(seed)
            _play_one(referee, verbs)
            if played == 1:
                referee = variant.deal(seed)
                check_first_moves_end(referee)
        except Exception as error:  # any fault in the game's code is a finding
            log = [] if referee is None else referee.lines
            return played, {"variant": str(variant), "seed": seed, "problem": _described(error), "log": log}
    return len(seeds), None


def _play_one(referee: Referee, verbs: "VerbWatch") -> None:
    from random import Random

    from questbox.testing.conformance import RandomGame
    from questbox.testing.plugged import EncodingCheck, check_boards

    chance, encoding = Random(referee.terms.seed), EncodingCheck(referee)

    def look_also(referee: Referee) -> None:
        check_boards(referee, chance)
        encoding.check(chance)
        verbs.try_verbs(game.checks, chance)

    game = RandomGame(referee, look_also)
    game.check()
    verbs.read_log(referee)


def _hidden_commands(spec: GameSpec, editions: Iterable[str]) -> list[str]:
    from questbox_cli.repl.commands import COMMANDS

    verbs = dict.fromkeys(verb for edition in editions for verb in spec.example(edition).actions.verbs)
    return [
        f"The verb '{verb}' hides the prompt's command `{verb}`. Give it another name."
        for verb in verbs
        if verb in COMMANDS
    ]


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
    fault, warnings = document["fault"], document["warnings"]
    if fault is None:
        played = f"{counted(document['games'], 'game')} in {counted(document['variants'], 'variant')}"
        doubts = f", with {counted(len(warnings), 'warning')}" if warnings else ""
        print(f"{spec.title} passed: {played}{doubts}.")
        for warning in warnings:
            print(f"warning: {harmless(warning)}")
        return
    print(f"FAILED {fault['variant']}, seed {fault['seed']}, after {counted(len(fault['log']), 'move')}")
    last = [f"last moves: {'; '.join(fault['log'][-LAST_LINES:])}"] if fault["log"] else []
    print(*(f"  {harmless(line)}" for line in fault["problem"].splitlines() + last), sep="\n")
