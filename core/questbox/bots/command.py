"""A command of the user's own, such as an outside bot, as they typed it."""

import os
import re
import shlex
import shutil
import sys

from questbox.engine.errors import UsageError
from questbox.engine.words import quoted

# A whole word in single quotes, or one with any parts in double quotes, or else a quote that is not closed.
_WINDOWS_WORD = r"""'(.*?)'(?!\S)|(?!')((?:"[^"]*"|[^\s"])+)|(\S)"""


def read_command(what: str, command: str) -> list[str]:
    """The words of a command, split as a shell would. No shell runs it. `what` names it in errors."""
    try:
        words = windows_words(command) if sys.platform == "win32" else shlex.split(command)
    except ValueError as error:
        raise UsageError(f"Cannot read the command of {what}: {str(error).lower()}.") from error
    given, arguments = os.path.expanduser(words[0]) if words else "", words[1:]
    if sys.platform == "win32" and given.lower().endswith(".py") and os.path.isfile(given):
        return [sys.executable, given, *arguments]  # Windows reads no #! line
    program = shutil.which(given)
    if program is None:
        if not os.path.isfile(given):
            raise UsageError(f"Cannot run {what}: there is no command {quoted(given)}.")
        advice = "Name its interpreter first, or make it executable and give its path, as in ./bot."
        raise UsageError(f"Cannot run {what}: {quoted(given)} is a file, but no command. {advice}")
    return [program, *arguments]


def windows_words(command: str) -> list[str]:
    """Backslashes, and apostrophes inside a word, are part of a path there."""
    if os.path.isfile(command):
        return [command]
    words = []
    for single, other, unclosed in re.findall(_WINDOWS_WORD, command):
        if unclosed:
            raise ValueError("No closing quotation")
        words.append(single or other.replace('"', ""))
    return words
