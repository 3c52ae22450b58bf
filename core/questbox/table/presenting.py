"""The rules and the board that go with an Update. They are made from its data alone."""

import json
from functools import lru_cache
from typing import NamedTuple

from questbox.engine.board import AnyBoard, Choice
from questbox.engine.game import Game
from questbox.engine.rule import Rule
from questbox.engine.seats import PUBLIC, SEATS
from questbox.engine.spec import GameSpec
from questbox.registry import find_game
from questbox.table.updates import Update


class Rulebook(NamedTuple):
    """All of a game that is public and fixed."""

    spec: GameSpec
    game: Game
    rules: dict[str, Rule]  # by id, with the figures that it is played with


def rulebook_of(update: Update) -> Rulebook:
    terms = [update["players"], update["options"], update["edition"], update["components"]]
    return _rulebook(find_game(update["game"]).name, json.dumps(terms))


@lru_cache(maxsize=64)
def _rulebook(name: str, terms: str) -> Rulebook:
    spec = find_game(name)
    game = spec.open(*json.loads(terms))
    return Rulebook(spec, game, {rule.id: rule for rule in spec.rules_of(game)})


def board_of(update: Update, pointing: bool = False) -> AnyBoard:
    """The viewer's board. For `pointing` it is the player's, who on a shared screen points at the public view."""
    name = (pointing and update["player"]) or update["viewer"]
    spec, game, _ = rulebook_of(update)
    seat = PUBLIC if name is None else SEATS[update["players"].index(name)]
    return spec.board_for(game.config, update["view"], seat)


def choices_of(update: Update) -> list[Choice]:
    """The ways to make the listed moves on the board."""
    return [
        Choice(listed["move"], tuple(pick["parts"]), pick["meaning"], pick["labelled"])
        for listed in update["moves"]
        for pick in listed["picks"]
    ]
