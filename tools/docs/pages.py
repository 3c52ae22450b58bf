"""Writes the pages of the manual that come from the program: `python -m tools.docs.pages`."""

import argparse
from pathlib import Path

from questbox.registry import BUILT_IN_GAMES, find_game
from questbox_cli.render.manual import move_rows, option_help, option_values, other_editions

DOCS = Path(__file__).parents[2] / "docs"
NOTICE = "<!-- Written by `python -m tools.docs.pages`: edit the source, not this page. -->"


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def rules_page(spec):
    options = [
        (f"`{option.name}`", f"`{option_values(option)}`", option_help(option)) for option in spec.options
    ]
    edition = spec.editions[0]
    moves = [(f"`{usage}`", meaning) for usage, meaning in move_rows(spec.example(edition))]
    parts = [
        NOTICE,
        f"# {spec.title}: rules",
        f"{spec.blurb} For {spec.min_players} to {spec.max_players} players. {spec.credit}",
        f"![The board in a terminal](../pictures/{spec.name}.svg)",
        f"`questbox rules {spec.name}` prints the same text. **Printed** is what the rulebook says, in our words; "
        f"**Ours** is our ruling or our own component. Keys for scripts and scenarios are in "
        f"[the reference](../games/{spec.name}.md).",
        *filter(None, [other_editions(spec, edition)]),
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


def pages():
    return {DOCS / "rules" / f"{game}.md": rules_page(find_game(game)) for game in BUILT_IN_GAMES}


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
