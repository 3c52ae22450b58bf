"""What a viewer may know of a position."""

from typing import Final

from questbox.engine.events import PUBLIC, REFEREE, Json
from questbox.engine.state import NOBODY
from questbox.games.ruby import rubies
from questbox.games.ruby.state import ALARM, PHASE_NAMES, SILENT, YES, Knight, RubyState
from questbox.games.ruby.table import NOWHERE, SIDE_NAMES

OVER: Final = "over"


def view(state: RubyState, viewer: int) -> Json:
    table = state.table
    names = table.names
    cards = table.edition.card_names
    over = bool(state.ending)
    return {
        "level": table.level,
        "round": state.round,
        "phase": OVER if over else PHASE_NAMES[state.phase],
        "turn": names[state.turn],
        "asked": [] if over else [names[seat] for seat in state.waiting],
        "first": names[state.first],
        "treasurer": names[state.treasurer],
        "winner": _name(names, state.winner),
        "die": state.die or None,
        "turned": None if state.turned == NOWHERE else table.place_names[state.turned],
        "course": _course(state, viewer),
        "new": len(state.new),
        "draws": [cards[card] for card in state.new[::-1]] if viewer == REFEREE else None,
        "used": [cards[card] for card in state.used],
        "princess": _name(names, state.protector),
        "previous": _name(names, state.previous),
        "rubylight": state.danger != NOWHERE,
        "danger": None if state.danger == NOWHERE else cards[state.danger],
        "tied": [names[seat] for seat in state.tied],
        "jackpot": {"small": state.jackpot_small, "large": state.jackpot_large},
        "songs": state.songs.copy(),
        "players": {knight.name: _knight(state, knight, viewer) for knight in state.knights},
    }


def _name(names: list[str], seat: int) -> str | None:
    return None if seat == NOBODY else names[seat]


def _course(state: RubyState, viewer: int) -> Json:
    cards = state.table.edition.card_names
    known = -1 if viewer == REFEREE else state.shown if viewer == PUBLIC else state.known_to(viewer)
    course: Json = {}
    for place, name in enumerate(state.table.place_names):
        bit = 1 << place
        course[name] = {
            "card": cards[state.course[place]] if known & bit else None,
            "face_up": state.face_up & bit != 0,
            "seen_by": "everybody" if state.shown & bit else "owner" if state.searched & bit else "nobody",
        }
    return course


def _knight(state: RubyState, knight: Knight, viewer: int) -> Json:
    table = state.table
    return {
        "side": SIDE_NAMES[table.sides[knight.seat]],
        "square": table.square_name(knight.square),
        "small": knight.small,
        "large": knight.large,
        "score": rubies.points(table, knight),
        "on_foot": knight.on_foot,
        "must_dismount": knight.must_dismount,
        "saves": knight.saves,
        "bought": [state.card_name(card) for card in knight.bought],
        "answer": _answer(state, knight, viewer),
    }


def _answer(state: RubyState, knight: Knight, viewer: int) -> str | None:
    if knight.answer == SILENT:
        return None
    if state.phase != ALARM:
        return "yes" if knight.answer == YES else "no"
    if viewer != REFEREE and viewer != knight.seat:
        return None
    return "call" if knight.answer == YES else "pass"
