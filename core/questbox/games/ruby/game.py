"""The Ruby of the Dragon, as the engine sees it."""

from questbox.engine.logic import GameLogic
from questbox.games.ruby.actions import VERBS
from questbox.games.ruby.config import RubyConfig
from questbox.games.ruby.sample import sample
from questbox.games.ruby.scoring import RubyScoring
from questbox.games.ruby.setup import start
from questbox.games.ruby.state import FIRST_EDITION_PHASES
from questbox.games.ruby.view import view

LOGIC = GameLogic(
    config=RubyConfig,
    start=start,
    verbs=VERBS,
    view=view,
    sample=sample,
    scoring=RubyScoring(),
    pieces={"1": FIRST_EDITION_PHASES},
)
