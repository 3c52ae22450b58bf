"""No code outside a game's folder names that game, but for the list of built-in ones."""

import ast
from pathlib import Path

from questbox.registry import BUILT_IN_GAMES

ROOT = Path(__file__).parents[1]


def names_in(source):
    """The games that code imports, or names in a string of their own or in a rule's id. Prose may give examples."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            words = node.value.split(".")
        elif isinstance(node, ast.ImportFrom):
            words = (node.module or "").split(".")
        elif isinstance(node, ast.alias):
            words = node.name.split(".")
        else:
            continue
        yield from (word for word in words if word in BUILT_IN_GAMES)


def test_only_the_registry_names_a_game():
    files = [*ROOT.glob("core/questbox/**/*.py"), *ROOT.glob("cli/**/*.py")]
    outside = [file for file in files if ROOT / "core/questbox/games" not in file.parents]
    naming = {file.name: found for file in outside if (found := list(names_in(file.read_bytes())))}
    assert naming == {"registry.py": list(BUILT_IN_GAMES)}
    assert not [file for file in outside if {file.stem, file.parent.name} & set(BUILT_IN_GAMES)]
