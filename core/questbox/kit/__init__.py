"""All that a game in another package imports. "Adding a game" in the manual shows how the pieces fit."""

from questbox.engine.action import ANY_TIME, Action, Secret, passing
from questbox.engine.advisor import Advisor, Ladder
from questbox.engine.board import Board, Choice, Draft
from questbox.engine.chance import Rng
from questbox.engine.common_actions import Timeout
from questbox.engine.config import Config
from questbox.engine.editions import Edition
from questbox.engine.encoding import Encoding, Known
from questbox.engine.errors import MalformedMoveError, MoveError, UsageError
from questbox.engine.events import Event
from questbox.engine.features import Features
from questbox.engine.game import Game
from questbox.engine.logic import GameLogic, Verbs
from questbox.engine.look import Look
from questbox.engine.options import Option, Options
from questbox.engine.phase import IDLE, TURN, Phase
from questbox.engine.reader import Words
from questbox.engine.rule import Rule
from questbox.engine.scoring import Parts, Scoring
from questbox.engine.seats import NOBODY, PUBLIC, REFEREE, SeatId
from questbox.engine.section import Components, Section, TomlData
from questbox.engine.setup import Setup
from questbox.engine.spec import Conformance, GameSpec, HeadStart, Recording, SchemaTypes, Style
from questbox.engine.state import FINISHED, ROUND_LIMIT, State, Talk
from questbox.engine.supply import Supply
from questbox.engine.words import counted, listing
from questbox.kit.window import Decline, ReactionState, Window, WindowTimeout, WindowView

__all__ = [
    "ANY_TIME",
    "FINISHED",
    "IDLE",
    "NOBODY",
    "PUBLIC",
    "REFEREE",
    "ROUND_LIMIT",
    "TURN",
    "Action",
    "Advisor",
    "Board",
    "Choice",
    "Components",
    "Config",
    "Conformance",
    "Decline",
    "Draft",
    "Edition",
    "Encoding",
    "Event",
    "Features",
    "Game",
    "GameLogic",
    "GameSpec",
    "HeadStart",
    "Known",
    "Ladder",
    "Look",
    "MalformedMoveError",
    "MoveError",
    "Option",
    "Options",
    "Parts",
    "Phase",
    "ReactionState",
    "Recording",
    "Rng",
    "Rule",
    "SchemaTypes",
    "Scoring",
    "SeatId",
    "Secret",
    "Section",
    "Setup",
    "State",
    "Style",
    "Supply",
    "Talk",
    "Timeout",
    "TomlData",
    "UsageError",
    "Verbs",
    "Window",
    "WindowTimeout",
    "WindowView",
    "Words",
    "counted",
    "listing",
    "passing",
]
