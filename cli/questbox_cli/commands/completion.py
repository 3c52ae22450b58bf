"""`questbox completion`."""

from typing import Annotated

from typer import Argument

from questbox.engine.words import choose
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.completion import SCRIPTS
from questbox_cli.document_types import CompletionDoc


def completion(
    shell: Annotated[str, Argument(metavar="SHELL", help="bash, zsh or fish.")], as_json: flags.AsJson = False
) -> None:
    """Print the script for a shell's Tab key.

    It completes commands, flags, games, options, players, rules and legal moves.

    \b
    Add the line for your shell to its start-up file:
      eval "$(questbox completion bash)"    # ~/.bashrc
      eval "$(questbox completion zsh)"     # ~/.zshrc, after compinit
      questbox completion fish | source     # ~/.config/fish/config.fish
    """
    shell = list(SCRIPTS)[choose(shell, list(SCRIPTS), "shell")]
    with open(SCRIPTS[shell], encoding="utf-8") as file:
        script = file.read()
    if as_json:
        output.emit(CompletionDoc(shell=shell, script=script))
    else:
        print(script, end="")
