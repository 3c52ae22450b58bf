"""`questbox batch`."""

import os
import sys
from collections import Counter
from contextlib import closing
from typing import Annotated, NamedTuple, cast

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
    verbose: Annotated[bool, Option("--verbose", "-v", help="List the scenarios that pass, too.")] = False,
    watch: Annotated[
        bool, Option("--watch", help="Keep going, and run each scenario again when it is saved.")
    ] = False,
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
    runner = Runner(paths, junit, jobs, coverage, strict, verbose, as_json)
    if watch:
        _watch(runner)
    elif not runner.sum_up(runner.run(found.files)):
        raise Exit(CHECK_FAILED)


class Runner(NamedTuple):
    """Runs scenarios and reports on them, as the command's flags ask."""

    paths: list[str]
    junit: str | None
    jobs: int
    coverage: bool
    strict: bool
    verbose: bool
    as_json: bool

    def run(self, files: list[str]) -> list[Result]:
        results = []
        with closing(run_all(files, self.jobs, self.strict)) as running:
            for result in running:
                results.append(result)
                self._report(result)
        return results

    def _report(self, result: Result) -> None:
        if not self.as_json and (self.verbose or result.status != PASSED):
            title = f": {result.name}" if result.game else ""
            print(harmless(f"{result.status.upper()} {result.file}{title}"))
            print("".join(f"  {line}\n" for line in result.report()), end="", flush=True)
        _annotate(github.errors(result), self.as_json)
        if self.coverage and not self.strict and result.unexercised:
            remark = f"It covers {listing(list(result.unexercised))}, which no step exercises."
            _warn(f"{result.file}:{result.covers_line}: {remark}")
            _annotate([github.annotation("warning", remark, result, result.covers_line)], self.as_json)

    def sum_up(self, results: list[Result]) -> bool:
        """Print the totals, and return whether all passed. A CheckError if there are no results."""
        missing = uncovered(results) if self.coverage else None
        problem = "" if results else f"Found no scenario in {harmless(listing(self.paths))}."
        if missing:
            problem = f"No passing scenario covers {', '.join(missing)}."
            _annotate([github.annotation("error", problem)], self.as_json)
        if self.junit is not None:
            from questbox.scenario.junit import junit_xml

            write_report(self.junit, junit_xml(results, problem))
        if not results:
            raise CheckError(problem)
        document = _document(results, missing)
        if self.as_json:
            output.emit(document)
        else:
            _print_totals(document)
        return "error" not in document


def _watch(runner: Runner) -> None:
    """Run scenarios as they are saved, until Ctrl-C. Totals, coverage and XML count each one's latest run."""
    from questbox.scenario.watch import saves

    latest: dict[str, Result] = {}
    for change in saves(runner.paths):
        latest |= zip(change.saved, runner.run(change.saved), strict=True)
        try:
            runner.sum_up([latest[file] for file in change.files])
        except CheckError as error:
            _warn(error.message)
        sys.stdout.flush()
        output.tell("Watching for saved scenarios. Ctrl-C stops.")
        runner = runner._replace(verbose=True)  # whoever saves a file wants to see it pass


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
    """Print GitHub Actions' annotations. With --json they go to stderr, which GitHub reads too."""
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
    problems = []
    if count[PASSED] < len(results):
        problems.append(f"{counted(len(results) - count[PASSED], 'scenario')} did not pass.")
    if missing:
        problems.append(f"No passing scenario covers {counted(len(missing), 'rule')}.")
    if problems:
        document["error"] = {"kind": CheckError.kind, "message": " ".join(problems), "rule": None}
    return document


def _print_totals(document: BatchDoc) -> None:
    if document["uncovered"]:
        print("No passing scenario covers:", *document["uncovered"], sep="\n  ")
    elif document["uncovered"] is not None and document[PASSED]:
        print("Every rule is covered.")
    broken = f", {document[BROKEN]} broken" if document[BROKEN] else ""
    print(f"{document[PASSED]} passed, {document[FAILED]} failed{broken}")
