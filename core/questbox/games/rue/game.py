"""The parts of The Rue that the engine calls."""

from typing import Final

from questbox.engine.logic import GameLogic
from questbox.games.rue import actions, config, narration, sample, scoring, setup, view

LOGIC: Final = GameLogic(
    config=config.RueConfig,
    start=setup.start,
    verbs=actions.VERBS,
    view=view.view,
    sample=sample.sample,
    scoring=scoring.RueScoring(),
    component_rules=narration.component_rules,
)
