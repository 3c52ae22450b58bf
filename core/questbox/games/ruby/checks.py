"""Why a move is refused."""

from typing import Final

from questbox.engine.errors import MoveError
from questbox.engine.move import Move
from questbox.engine.words import listing
from questbox.games.ruby import alarm, manners, rubies, story, verse
from questbox.games.ruby.saga import names_of
from questbox.games.ruby.state import (
    AGAIN,
    ALARM,
    AWARD,
    BUY,
    CRUSADE,
    ROLL,
    SING,
    TURN,
    VOTE,
    Knight,
    RubyState,
)
from questbox.games.ruby.table import DANGER_LEVEL, NOWHERE, TOP_LEVEL

# For each verb: its rule, the level that brings it, its phases, and when that is.
_VERBS: Final[dict[str, tuple[str, int, list[int], str]]] = {
    "roll": ("ruby.move", 1, [ROLL, AGAIN], "at the start of your turn, or after a pair"),
    "turn": ("ruby.turn-over", 1, [TURN], "a second card after your roll"),
    "stop": ("ruby.again", 1, [AGAIN], "after you find a pair"),
    "exchange": ("ruby.exchange", 1, [ROLL, AGAIN], "on your own turn, before a roll"),
    "buy": ("ruby.buy", DANGER_LEVEL, [BUY], "a danger card that you have just turned"),
    "pass": ("ruby.buy", DANGER_LEVEL, [BUY, ALARM, CRUSADE], "when you are asked to buy, call or crusade"),
    "call": ("ruby.alarm", DANGER_LEVEL, [ALARM], "once, when you are asked in an alarm"),
    "award": ("ruby.same-time", DANGER_LEVEL, [AWARD], "the princess when you must choose between callers"),
    "free": ("ruby.captive", DANGER_LEVEL, [ROLL, AGAIN], "the princess on your own turn, before a roll"),
    "crusade": ("ruby.crusade", TOP_LEVEL, [CRUSADE], "when you roll a 6 after a pair"),
    "remount": ("ruby.horse", TOP_LEVEL, [ROLL, AGAIN], "on your own turn, before a roll"),
    "sing": ("ruby.minstrel", TOP_LEVEL, [SING], "when you find the saving card and have no rubies"),
    "decline": ("ruby.minstrel", TOP_LEVEL, [SING], "when you are asked to sing"),
    "vote": ("ruby.minstrel", TOP_LEVEL, [VOTE], "once, on another knight's song"),
    "say": ("ruby.manners", TOP_LEVEL, [], ""),
    "swear": ("ruby.manners", TOP_LEVEL, [], ""),
}
# What each phase waits for.
TASKS: Final = [
    "roll",
    "roll again or stop",
    "turn a second card",
    "buy the card or pass",
    "crusade or pass",
    "call the danger or pass",
    "award the princess",
    "sing or decline",
    "vote yes or no",
]


def check(state: RubyState, knight: Knight, move: Move) -> None:
    verb = move.verb
    rule, level, phases, when = _VERBS[verb]
    if state.table.level < level:
        raise MoveError(
            f"'{verb}' comes in at level {level}, and this game is at level {state.table.level}.", rule
        )
    if not phases:
        return
    if state.phase == ALARM and verb in ("call", "pass"):
        rule = "ruby.alarm"
        if knight.on_foot:
            raise MoveError("On foot you cannot save the princess, so you are not asked.", "ruby.on-foot")
    if state.phase not in phases or knight.seat not in state.waiting:
        who = "you" if knight.seat in state.waiting else listing(names_of(state, state.waiting))
        raise MoveError(f"You can only {verb} {when}. Now {who} must {TASKS[state.phase]}.", rule)
    if verb == "free" and knight.on_foot:
        raise MoveError("On foot you cannot save the princess. Buy your horse back: remount.", "ruby.on-foot")
    problem = _problem(state, knight, move)
    if problem:
        raise MoveError(problem, rule)


def _problem(state: RubyState, knight: Knight, move: Move) -> str:
    """What is wrong with a move that comes at the right time; empty if nothing is."""
    verb = move.verb
    if verb == "turn" and move.args[0] == state.turned:
        return f"{state.table.place_names[state.turned]} is your first card. Turn another one."
    if verb == "award" and move.args[0] not in state.tied:
        return f"Choose one of the fastest callers: {listing(names_of(state, state.tied), 'or')}."
    if verb == "buy" and not rubies.can_buy(state.table, knight):
        return f"The card costs {story.rubies(state.table.edition.card_price, 0)}. You can only pass."
    if verb == "exchange":
        return _exchange_problem(state, knight)
    if verb == "call":
        return _call_problem(state, knight, move.args[0])
    if verb == "free":
        return _free_problem(state, knight)
    if verb == "remount":
        return _remount_problem(state, knight)
    if verb == "sing":
        return _song_problem(state, move.text)
    return ""


def _exchange_problem(state: RubyState, knight: Knight) -> str:
    price = state.table.edition.large_price
    if knight.large >= state.table.large_spaces:
        return "Your castle has all the large rubies that it needs. Keep your small ones."
    if knight.small < price:
        return (
            f"A large ruby costs {story.rubies(price, 0)}, and you have {knight.small}. Roll to find pairs."
        )
    return ""


def _call_problem(state: RubyState, knight: Knight, called: int) -> str:
    danger = state.card_name(state.danger)
    if called != state.danger:
        return f"The danger is the {danger}, not the {state.card_name(called)}."
    if not alarm.can_call(state, knight):
        return f"You need the {danger} card to call, on your side or bought. You can only pass."
    return ""


def _free_problem(state: RubyState, knight: Knight) -> str:
    if state.danger == NOWHERE:
        return "Nobody has caught the princess, so there is no need to free her."
    if state.danger not in knight.bought:
        return f"You have not bought the {state.card_name(state.danger)} card. Find it, or roll a 6."
    return ""


def _remount_problem(state: RubyState, knight: Knight) -> str:
    if not knight.on_foot:
        return "You are already on your horse."
    if not manners.can_remount(state.table, knight):
        price = story.rubies(state.table.edition.horse_price, 0)
        return f"Your horse costs {price}, and you have {story.rubies(knight.small, knight.large)}. Roll on."
    return ""


def _song_problem(state: RubyState, song: str) -> str:
    if len(verse.lines_of(song)) < 2:
        return "A song needs at least two lines. Put a / between them: sing LINE / LINE."
    if verse.gist(song) in [verse.gist(old) for old in state.songs]:
        return "That song has been sung already. Make up a new one!"
    return ""
