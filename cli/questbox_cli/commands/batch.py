"""`questbox batch`."""

import os
import sys
from collections import Counter
from contextlib import closing
from typing import Annotated, cast

from typer import Argument, Exit, Option

from questbox.engine.errors import UsageError
from questbox.engine.words import counted, harmless, listing
from questbox.scenario import github
from questbox.scenario.results import BROKEN, FAILED, PASSED, Result, uncovered
from questbox.scenario.runner import run_all
from questbox.scenario.search import find_scenarios
from questbox.storage.reading import holds_a_game
from questbox.storage.writing import write_report
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import BatchDoc, FailedExpectation, ScenarioResult
from questbox_cli.exits import CHECK_FAILED, CheckError


def batch(
    paths: Annotated[list[str], Argument(metavar="PATH...", help="Scenario files, or folders of them.")],
    junit: Annotated[str | None, Option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
    jobs: Annotated[int, Option("--jobs", metavar="N", min=1, max=61, help="Processes to use.")] = 1,
    coverage: Annotated[bool, Option("--coverage", help="Fail if no scenario covers some rule.")] = False,
    strict: Annotated[
        bool, Option("--strict", help="Fail a scenario that covers a rule which it never exercises.")
    ] = False,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Name the scenarios that pass, too.")] = False,
    as_json: flags.AsJson = False,
) -> None:
    """Run scenario files, as a test runner does.

    It exits 1 if any scenario fails or is broken, or if there is none.

    \b
    A scenario is a game file with steps:
      game = "ruby"
      players = ["ann", "bob"]
      covers = ["ruby.move"]
      setup = { first = "ann", dice = [2] }
      [[step]]
      move = "ann: roll"        # with refused = "RULE ID", it must be refused
      expect.view.players.ann.square = "a2"     # a path into show or score --json

    \b
    Example:
      questbox batch scenarios --coverage --strict --junit results.xml
    """
    found = find_scenarios(paths)
    if junit is not None:
        _refuse_to_overwrite(junit, found.files)
    for remark in found.remarks:
        _warn(remark)
    results = []
    with closing(run_all(found.files, jobs, strict)) as running:
        for result in running:
            results.append(result)
            if not as_json and (verbose or result.status != PASSED):
                title = f": {result.name}" if result.game else ""
                print(harmless(f"{result.status.upper()} {result.file}{title}"))
                print("".join(f"  {line}\n" for line in result.report()), end="", flush=True)
            _annotate(github.errors(result), as_json)
            if coverage and not strict and result.unexercised:
                remark = f"It covers {listing(list(result.unexercised))}, which no step exercises."
                _warn(f"{result.file}:{result.covers_line}: {remark}")
                _annotate([github.annotation("warning", remark, result, result.covers_line)], as_json)
    missing = uncovered(results) if coverage else None
    problem = "" if results else f"Found no scenario in {harmless(listing(paths))}."
    if missing:
        problem = f"No passing scenario covers {', '.join(missing)}."
        _annotate([github.annotation("error", problem)], as_json)
    if junit is not None:
        from questbox.scenario.junit import junit_xml

        write_report(junit, junit_xml(results, problem))
    if not results:
        raise CheckError(problem)
    document = _document(results, missing)
    if as_json:
        output.emit(document)
    else:
        _sum_up(document)
    if "error" in document:
        raise Exit(CHECK_FAILED)


def _refuse_to_overwrite(junit: str, files: list[str]) -> None:
    target = os.path.realpath(junit)
    is_toml = any(name.lower().endswith(".toml") for name in (junit, target))
    if is_toml or target in map(os.path.realpath, files) or holds_a_game(junit):
        raise UsageError(
            f"--junit would write XML over {harmless(junit)}. Give it a name such as results.xml."
        )


def _warn(remark: str) -> None:
    output.tell(f"warning: {remark}")


def _annotate(commands: list[str], as_json: bool) -> None:
    """GitHub reads both streams, and --json keeps stdout to itself."""
    if os.environ.get("GITHUB_ACTIONS") == "true":
        for command in commands:
            print(command, file=sys.stderr if as_json else sys.stdout, flush=True)


def _document(results: list[Result], missing: list[str] | None) -> BatchDoc:
    count = Counter(result.status for result in results)
    scenarios: list[ScenarioResult] = [
        {
            "file": result.file,
            "name": result.name,
            "status": result.status,
            "failures": [cast(FailedExpectation, failure._asdict()) for failure in result.failures],
            "message": result.error or None,
            "exercised": list(result.exercised),
            "unexercised": list(result.unexercised),
        }
        for result in results
    ]
    document: BatchDoc = {
        "passed": count[PASSED],
        "failed": count[FAILED],
        "broken": count[BROKEN],
        "uncovered": missing,
        "scenarios": scenarios,
    }
    problems = [f"{counted(len(results) - count[PASSED], 'scenario')} did not pass."] * (
        count[PASSED] < len(results)
    )
    problems += [f"No passing scenario covers {counted(len(missing), 'rule')}."] if missing else []
    if problems:
        document["error"] = {"kind": CheckError.kind, "message": " ".join(problems), "rule": None}
    return document


def _sum_up(document: BatchDoc) -> None:
    if document["uncovered"]:
        print("No passing scenario covers:", *document["uncovered"], sep="\n  ")
    elif document["uncovered"] is not None and document[PASSED]:
        print("Every rule is covered.")
    broken = f", {document[BROKEN]} broken" if document[BROKEN] else ""
    print(f"{document[PASSED]} passed, {document[FAILED]} failed{broken}")
