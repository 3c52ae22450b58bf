"""Dragon's Gold as the engine sees it."""

from questbox.engine.logic import GameLogic
from questbox.games.gold import fair_start
from questbox.games.gold.actions import VERBS
from questbox.games.gold.actions.cards import FIRST_EDITION
from questbox.games.gold.actions.magic import card_rules
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.sample import sample
from questbox.games.gold.scoring import GoldScoring
from questbox.games.gold.setup import start
from questbox.games.gold.view import view

LOGIC = GameLogic(
    config=GoldConfig,
    start=start,
    verbs=VERBS,
    view=view,
    sample=sample,
    scoring=GoldScoring(),
    component_rules=lambda config: [fair_start.rule(config.edition.fair_start), *card_rules(config)],
    pieces={"1": FIRST_EDITION},
)
