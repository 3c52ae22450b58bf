"""Reading `ssh ... COMMAND`: the local command line without the file, and with only a guest's flags."""

import shlex
from typing import NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.words import fold, listing, quoted
from questbox_cli import output
from questbox_cli.client_commands.command_words import split_flags
from questbox_cli.host.ssh import limits

# Each flag with the name of its value. One that is not here never reaches a command.
FLAGS = {
    "show": {"--since": "AT", "--wait": "", "--timeout": "SECONDS", "--ascii": ""},
    "legal": {},
    "hint": {"--iterations": "N"},
    "score": {},
    "replay": {"--to": "N", "--ascii": ""},
    "move": {"--dry-run": "", "--if-revision": "R"},
}
_COMMON = {"--json": "", "--as": "NAME", "--help": "", "-h": ""}
_OWNERS_FLAGS = ("--bot", "--bot-retries", "--guest", "--no-bots", "--referee")  # refused, not taken for chat
HELP = "help"


class GuestCommand(NamedTuple):
    """A guest's command line, checked."""

    name: str
    flags: dict[str, str]  # "" for one that takes no value
    words: list[str]  # of a move
    suspect_flag: str = ""  # one of the words that may have been meant as a flag

    @property
    def reads_stdin(self) -> bool:
        return self.words == ["-"]

    def has(self, flag: str) -> bool:
        return flag in self.flags

    def whole_number(self, flag: str, least: int | None = None) -> int | None:
        if not self.has(flag):
            return None
        try:
            number = int(self.flags[flag])
        except ValueError as error:
            raise UsageError(f"{flag} takes a whole number, not {quoted(self.flags[flag])}.") from error
        if least is not None and number < least:
            raise UsageError(f"{flag} takes {least} at least.")
        return number

    def seconds(self, flag: str) -> float | None:
        try:
            return float(self.flags[flag]) if self.has(flag) else None
        except ValueError as error:
            raise UsageError(f"{flag} takes seconds, not {quoted(self.flags[flag])}.") from error


def read_command(line: str) -> GuestCommand:
    if len(line.encode(errors="replace")) > limits.MAX_LINE_BYTES or "\0" in line:
        raise UsageError(f"A command is text of {limits.MAX_LINE_BYTES:,} bytes at most.")
    first, *rest = _split(line) or [HELP]
    if first in (HELP, "--help", "-h"):
        return GuestCommand(HELP, {}, [])
    if (name := fold(first)) not in FLAGS:
        raise UsageError(f"A guest's commands are {listing(list(FLAGS))}; not {quoted(first)}.")
    allowed = _COMMON | FLAGS[name]
    takes_value = dict.fromkeys(_OWNERS_FLAGS, False) | {flag: bool(value) for flag, value in allowed.items()}
    split = split_flags(rest, takes_value, text_after=1)
    if "--help" in split.flags or "-h" in split.flags:
        return GuestCommand(HELP, {}, [])
    flags = _read_flags(split.flags, allowed)
    if split.words and name != "move":
        raise UsageError(f"A guest's `{name}` takes no file, and no word such as {quoted(split.words[0])}.")
    if name == "move" and not split.words:
        raise UsageError("`move` takes the words of a move, or - to read them from stdin.")
    return GuestCommand(name, flags, split.words, split.suspect_flag)


def _read_flags(words: list[str], allowed: dict[str, str]) -> dict[str, str]:
    flags, given = {}, iter(words)
    for word in given:
        flag, equals, value = word.partition("=")
        if flag not in allowed or (equals and not allowed[flag]):
            raise UsageError(f"A guest may not use {quoted(word)}. See `help`.")
        if allowed[flag] and not equals:
            value = next(given, "")
        if allowed[flag] and not value:
            raise UsageError(f"{flag} takes a value, as in {flag} {allowed[flag]}.")
        flags[flag] = value
    return flags


def wants_json(line: str) -> bool:
    """Whether a line has --json, even if it cannot be parsed."""
    return output.wants_json(_split(line[: limits.MAX_LINE_BYTES]))


def _split(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:  # as in `say it's mine`
        return line.split()


def usage() -> list[str]:
    lines = ["Without a command, you play at the prompt. The commands are:"]
    for name, flags in FLAGS.items():
        spelled = [f"[{flag} {value}]" if value else f"[{flag}]" for flag, value in flags.items()]
        command = "move WORDS..." if name == "move" else name
        lines.append(" ".join([" ", command, *spelled, "[--json]"]))
    return [*lines, "`move -` reads moves from stdin, one a line."]
