"""The moves of The Rue: a file for each chapter of the rules, and a class for each verb."""

from questbox.engine.logic import Verbs
from questbox.games.rue import places
from questbox.games.rue.actions import menu
from questbox.games.rue.actions.base import RueAction
from questbox.games.rue.actions.cards import Discard, Draw, Use
from questbox.games.rue.actions.gates import GainGate
from questbox.games.rue.actions.giving import Give
from questbox.games.rue.actions.hospitality import SleepOrLodge
from questbox.games.rue.actions.hours import Put, Take
from questbox.games.rue.actions.services import Alms, Light, Pray, Refill, Sleep
from questbox.games.rue.actions.trade import Buy, Change
from questbox.games.rue.actions.travel import Cross, Go
from questbox.games.rue.actions.turns import End, Rest
from questbox.games.rue.state import RueState

_SERVICES = (Pray, Light, Sleep, Alms, Refill)

VERBS: Verbs[RueState] = Verbs(
    [Draw, Go, Put, Take, Use, Discard, GainGate, Cross, Buy, Change, *_SERVICES, Give, Rest, End],
    listing_order=[Draw, GainGate, Cross, Buy, *_SERVICES, Change, Use, Discard, Go, Take, Put, End, Rest],
    form_order=[Give, Put, Take, Go, Buy, Change, GainGate],
    rearrange={places.START.phase: menu.way_in_first},
    obvious=menu.obvious,
    editions={"2": [SleepOrLodge]},
    base=RueAction,
)
