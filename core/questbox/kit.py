"""All that a game in another package imports. "Adding a game" in the manual shows how the pieces fit."""

from questbox.engine.action import ANY_TIME, Action, Secret, passing
from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.config import Config
from questbox.engine.events import Event
from questbox.engine.game import Game
from questbox.engine.logic import GameLogic, Verbs
from questbox.engine.options import Option, Options
from questbox.engine.phase import Phase
from questbox.engine.reader import Words
from questbox.engine.rule import Rule
from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, PUBLIC, REFEREE, SeatId
from questbox.engine.section import Section
from questbox.engine.setup import Setup
from questbox.engine.spec import Conformance, GameSpec, Look, Style
from questbox.engine.state import FINISHED, State

__all__ = [
    "ANY_TIME",
    "FINISHED",
    "NOBODY",
    "PUBLIC",
    "REFEREE",
    "Action",
    "Advisor",
    "Config",
    "Conformance",
    "Event",
    "Game",
    "GameLogic",
    "GameSpec",
    "Look",
    "Option",
    "Options",
    "Parts",
    "Phase",
    "Rng",
    "Rule",
    "Scoring",
    "SeatId",
    "Secret",
    "Section",
    "Setup",
    "State",
    "Style",
    "Verbs",
    "Words",
    "passing",
]
