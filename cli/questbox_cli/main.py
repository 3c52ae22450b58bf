"""The `questbox` command: it loads the one subcommand asked for, and turns every failure into an exit code."""

import gc
import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from questbox import __version__
from questbox.engine.errors import QuestboxError, UsageError
from questbox.engine.words import find, harmless, unknown
from questbox_cli import output
from questbox_cli.exits import BAD_FILE, CLOSED_PIPE, INTERRUPTED, BugError, exit_code

# Each command, and the module of `commands` that holds the function of its name.
COMMANDS = {
    "play": "play",
    "tutorial": "play",
    "host": "host",
    "mcp": "mcp",
    "new": "new",
    "move": "move",
    "advance": "change",
    "seat": "change",
    "undo": "change",
    "show": "look",
    "legal": "look",
    "hint": "look",
    "score": "score",
    "replay": "replay",
    "review": "review",
    "history": "history",
    "batch": "batch",
    "simulate": "simulate",
    "tournament": "tournament",
    "balance": "balance",
    "check": "check",
    "games": "games",
    "rules": "rules",
    "schema": "schema",
    "completion": "completion",
}


def _print_version(asked: bool) -> None:
    if asked:
        from questbox.engine import chance

        build = "plain Python" if chance.__file__.endswith(".py") else "compiled"
        print(f"questbox {__version__} ({build})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Play, referee, replay and playtest The Ruby of the Dragon, Dragon's Gold and The Rue.

    \b
    New here? Try one of these:
      questbox play
      questbox tutorial ruby

    Exit codes: 0 done, 1 a check failed, 2 wrong usage, 3 move refused, 4 bad file, 5 conflict, 70 a bug.
    """


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,  # its tracebacks show locals, and so players' hands
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    for name in names:
        module = import_module(f"questbox_cli.commands.{COMMANDS[name]}")
        app.command(name, cls=getattr(module, "COMMAND_CLASS", None))(getattr(module, name))
    return app


def _dispatch(words: list[str]) -> None:
    if not words or words[0] == "help":
        words = [*words[1:2], "--help"]
    names = list(COMMANDS)
    if words[0] == "__complete":  # for the scripts of `questbox completion` alone
        from questbox_cli.completion.shells import reply

        print(reply(words[1:], names, build_app), end="")
        return
    if words[0] == "--version":
        names = []
    elif not words[0].startswith("-"):
        if find(words[0], names) < 0:
            raise UsageError(unknown("command", words[0], names))
        names = [names[find(words[0], names)]]
        words = names + words[1:]
    command = typer.main.get_command(build_app(names))
    try:
        with command.make_context("questbox", words) as context:
            command.invoke(context)
    except typer.TyperException as error:
        where = f"questbox {names[0]}" if len(names) == 1 else "questbox"
        raise UsageError(f"{harmless(error.format_message()).rstrip('.')}. See `{where} --help`.") from error


def run(words: list[str]) -> int:
    """Carry out a command line, and return its exit code."""
    try:
        try:
            _dispatch(list(words))
        finally:
            sys.stdout.flush()
    except typer.Exit as leaving:
        return leaving.exit_code
    except BrokenPipeError:
        raise
    except KeyboardInterrupt as interruption:
        output.tell(" ".join(["Interrupted.", *getattr(interruption, "__notes__", [])]))
        return INTERRUPTED
    except Exception as error:
        known = error if isinstance(error, QuestboxError) else BugError.of(error)
        output.fail(known, output.wants_json(words))
        return exit_code(known)
    return 0


def main() -> None:
    words = sys.argv[1:]
    if sys.platform == "win32":  # pragma: no cover
        from questbox_cli import windows

        windows.adapt_streams()
        words = windows.expanded(words)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, as by `>&-`
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the locale cannot spell must not stop a game
    try:
        code = run(words)
        sys.stdout.flush()
    except OSError:  # the reader has gone, as after `| head`; Python would complain again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = CLOSED_PIPE if isinstance(sys.exception(), BrokenPipeError) else BAD_FILE
    gc.freeze()  # collecting what is about to go anyway would take a fifth of a move's time
    sys.exit(code)
