"""The shelf: every game, by name."""

from importlib import import_module

from questbox.engine.spec import GameSpec
from questbox.engine.words import choose

# A game's name, and the module that holds its SPEC.
SHELF = {name: f"questbox.games.{name}" for name in ("ruby", "gold", "rue")}


def find_box(name: str) -> GameSpec:
    modules = list(SHELF.values())
    box: GameSpec = import_module(modules[choose(name, list(SHELF), "game")]).SPEC
    return box


def all_boxes() -> list[GameSpec]:
    return [find_box(name) for name in SHELF]
