"""Workflow commands, which GitHub Actions shows as annotations on a file's lines."""

import os
import re
from contextlib import suppress

from questbox.engine.words import harmless
from questbox.scenario.results import Result

_IN_MESSAGES = {ord("%"): "%25", ord("\n"): "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}
_BAD_TOML = re.compile(r": line (\d+)[,:]")


def errors(result: Result) -> list[str]:
    if result.error:
        place = _BAD_TOML.search(result.error)
        return [annotation("error", harmless(result.error), result, int(place[1]) if place else 1)]
    commands = []
    for failure in result.failures:
        lines = [f"{failure.place}: {failure.path}", *failure.details()]
        commands.append(annotation("error", "\n".join(map(harmless, lines)), result, failure.line))
    return commands


def annotation(level: str, message: str, about: Result | None = None, line: int = 1) -> str:
    properties = {"file": _in_repository(about.file), "line": str(line), "title": about.name} if about else {}
    spelled = ",".join(
        f"{key}={harmless(value).translate(_IN_PROPERTIES)}" for key, value in properties.items()
    )
    return f"::{level}{' ' if spelled else ''}{spelled}::{message.translate(_IN_MESSAGES)}"


def _in_repository(path: str) -> str:
    """GitHub wants paths from the top of the checkout, wherever the command runs."""
    if top := os.environ.get("GITHUB_WORKSPACE"):
        with suppress(ValueError):  # on another drive
            inside = os.path.relpath(os.path.realpath(path), os.path.realpath(top))
            path = path if inside.startswith(os.pardir) else inside
    return os.path.normpath(path).replace(os.sep, "/")
