"""Writes the pages of the manual that come from the program: `python -m tests.docs.pages`."""

import contextlib
import io
import os
from pathlib import Path
from unittest import mock

from questbox.registry import BUILT_IN_GAMES, find_game
from questbox_cli.main import COMMANDS, run
from questbox_cli.render.manual import RESIGN_HELP, option_help, option_values

DOCS = Path(__file__).parents[2] / "docs"
NOTICE = "<!-- Written by `python -m tests.docs.pages`: edit the source, not this page. -->"


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def rules_page(spec):
    options = [
        (f"`{option.name}`", f"`{option_values(option)}`", option_help(option)) for option in spec.options
    ]
    edition = spec.editions[0]
    actions = spec.example(edition).actions.blanks
    moves = [(f"`{action.usage}`", action.help) for action in actions] + [("`resign`", RESIGN_HELP)]
    parts = [
        NOTICE,
        f"# {spec.title}: rules",
        f"{spec.blurb} For {spec.min_players} to {spec.max_players} players. {spec.credit}",
        f"![The board in a terminal](../pictures/{spec.name}.svg)",
        f"`questbox rules {spec.name}` prints the same text. **Printed** is what the rulebook says, in our words; "
        f"**Ours** is our ruling or our own component. Keys for scripts and scenarios are in "
        f"[the reference](../games/{spec.name}.md).",
        "## Options",
        table(["Option", "Values", "Meaning"], options),
        "## Moves",
        table(["Move", "Meaning"], moves),
        "## Rules",
    ]
    for rule in spec.rules(edition):
        parts.append(f"### {rule.title} (`{rule.id}`)")
        parts += [
            f"**{label}.** {text}" for label, text in (("Printed", rule.printed), ("Ours", rule.ours)) if text
        ]
    return "\n\n".join(parts) + "\n"


def commands_page():
    parts = [NOTICE, "# Commands", "Exit codes and JSON documents are in [Scripting](scripting.md)."]
    for command in COMMANDS:
        with contextlib.redirect_stdout(io.StringIO()) as out, mock.patch.dict(os.environ, COLUMNS="100"):
            run([command, "--help"])
        parts += [f"## {command}", f"```text\n{out.getvalue()}```"]
    return "\n\n".join(parts) + "\n"


def pages():
    rules = {DOCS / "rules" / f"{game}.md": rules_page(find_game(game)) for game in BUILT_IN_GAMES}
    return rules | {DOCS / "commands.md": commands_page()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
