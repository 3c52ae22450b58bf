"""The shelf: every game, by name."""

from importlib import import_module

from questbox.engine.box import Box
from questbox.engine.words import choose

# A game's name, and the module that holds its BOX.
SHELF = {name: f"questbox.games.{name}" for name in ("ruby", "gold", "rue")}


def find_box(name: str) -> Box:
    modules = list(SHELF.values())
    box: Box = import_module(modules[choose(name, list(SHELF), "game")]).BOX
    return box


def all_boxes() -> list[Box]:
    return [find_box(name) for name in SHELF]
