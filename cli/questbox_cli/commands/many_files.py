"""Running a command on each of several files, as shell tools do."""

from collections.abc import Callable, Mapping
from typing import Annotated

from typer import Argument, Exit

from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import harmless
from questbox.match import documents
from questbox_cli import output
from questbox_cli.commands.access import Access
from questbox_cli.document_types import FileResult, FilesDoc
from questbox_cli.exits import exit_code

Files = Annotated[list[str], Argument(metavar="FILE", help="A saved game, or several.")]


def for_each(
    paths: list[str], run: Callable[[str], Mapping[str, object]], access: Access, as_json: bool
) -> None:
    """Call `run` for each file, going on after errors. The exit code is the highest of any file.

    `run` prints its own prose, and returns the file's document.
    """
    if len(paths) == 1:
        document = run(paths[0])
        if as_json:
            output.emit(document)
        return
    if access.guest is not None:
        raise UsageError("A guest has one game, so --guest takes one file.")
    results: list[FileResult] = []
    errors: list[QuestboxError] = []
    for path in paths:
        try:
            document = run(path)
        except QuestboxError as error:
            errors.append(error)
            place = "" if harmless(path) in error.message else f"{path}: "
            output.tell(f"error: {place}{output.cited(error)}")
            results.append({"file": path, "error": documents.failure(error)["error"]})
        else:
            results.append({"file": path, "result": dict(document) if as_json else {}})
    _conclude({"files": results}, errors, as_json)


def _conclude(whole: FilesDoc, errors: list[QuestboxError], as_json: bool) -> None:
    worst = max(errors, key=exit_code, default=None)
    if worst is not None:
        message = f"{len(errors)} of {len(whole['files'])} files failed."
        whole["error"] = {"kind": worst.kind, "message": message, "rule": None}
        output.tell(f"error: {message}")
    if as_json:
        output.emit(whole)
    if worst is not None:
        raise Exit(exit_code(worst))
