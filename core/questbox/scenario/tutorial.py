"""A game's lesson: a scenario whose steps carry notes."""

import os

from questbox.engine.errors import UsageError
from questbox.engine.spec import GameSpec
from questbox.match.referee import Referee
from questbox.scenario.script import Step, read_scenario

_FILE = "tutorial.toml"


def has_tutorial(spec: GameSpec) -> bool:
    return os.path.exists(os.path.join(spec.data, _FILE))


def tutorial_path(spec: GameSpec) -> str:
    if not has_tutorial(spec):
        raise UsageError(
            f"{spec.title} has no tutorial. `questbox rules {spec.name}` tells how it is played."
        )
    return os.path.join(spec.data, _FILE)


def open_tutorial(spec: GameSpec) -> tuple[Referee, list[Step]]:
    """The game at the lesson's start, and the steps to play."""
    scenario = read_scenario(tutorial_path(spec))
    referee = Referee(scenario.record.terms)
    referee.replay(scenario.record.moves)
    return referee, [step for step in scenario.steps if not step.refused]
