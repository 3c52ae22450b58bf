"""All that a game in another package imports. "Adding a game" in the manual shows how the pieces fit."""

from questbox.engine.action import ANY_TIME, Action, Secret, passing
from questbox.engine.advisor import Advisor
from questbox.engine.board import Board, Choice, Draft
from questbox.engine.chance import Rng
from questbox.engine.common_actions import Timeout
from questbox.engine.config import Config
from questbox.engine.editions import Edition
from questbox.engine.encoding import Encoding, Known
from questbox.engine.events import Event
from questbox.engine.features import Features
from questbox.engine.game import Game
from questbox.engine.logic import GameLogic, Verbs
from questbox.engine.look import Look
from questbox.engine.options import Option, Options
from questbox.engine.phase import Phase
from questbox.engine.reader import Words
from questbox.engine.rule import Rule
from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, PUBLIC, REFEREE, SeatId
from questbox.engine.section import Components, Section
from questbox.engine.setup import Setup
from questbox.engine.spec import Conformance, GameSpec, Recording, Style
from questbox.engine.state import FINISHED, State, Talk

__all__ = [
    "ANY_TIME",
    "FINISHED",
    "NOBODY",
    "PUBLIC",
    "REFEREE",
    "Action",
    "Advisor",
    "Board",
    "Choice",
    "Components",
    "Config",
    "Conformance",
    "Draft",
    "Edition",
    "Encoding",
    "Event",
    "Features",
    "Game",
    "GameLogic",
    "GameSpec",
    "Known",
    "Look",
    "Option",
    "Options",
    "Parts",
    "Phase",
    "Recording",
    "Rng",
    "Rule",
    "Scoring",
    "SeatId",
    "Secret",
    "Section",
    "Setup",
    "State",
    "Style",
    "Talk",
    "Timeout",
    "Verbs",
    "Words",
    "passing",
]
