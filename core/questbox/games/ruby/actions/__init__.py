"""The rules: a file for each chapter, and a class for each verb."""

from questbox.engine.logic import Verbs
from questbox.games.ruby.actions.alarm import Award, Call
from questbox.games.ruby.actions.base import RubyAction
from questbox.games.ruby.actions.dangers import Buy, Free
from questbox.games.ruby.actions.manners import Remount, Say, Swear
from questbox.games.ruby.actions.minstrel import Decline, Sing, Vote
from questbox.games.ruby.actions.obvious import obvious
from questbox.games.ruby.actions.pairs import Exchange, Stop, Turn
from questbox.games.ruby.actions.passing import Pass
from questbox.games.ruby.actions.race import ProtectorTooLate
from questbox.games.ruby.actions.riding import Crusade, Roll

VERBS = Verbs(
    [
        Roll,
        Turn,
        Stop,
        Exchange,
        Buy,
        Pass,
        Call,
        Award,
        Free,
        Crusade,
        Remount,
        Sing,
        Decline,
        Vote,
        Say,
        Swear,
    ],
    listing_order=[Roll, Free, Stop, Exchange, Remount, Buy, Call, Crusade, Pass],
    obvious=obvious,
    timeout=ProtectorTooLate,
    base=RubyAction,
)
