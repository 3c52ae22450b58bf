"""What a viewer may know of a position."""

from typing import Literal, TypedDict, cast

from questbox.engine.seats import PUBLIC, REFEREE, SeatId
from questbox.games.ruby.pieces import NO_CARD
from questbox.games.ruby.state import ALARM, Knight, RubyState

PhaseName = Literal["roll", "again", "turn", "buy", "crusade", "alarm", "award", "sing", "vote", "over"]
Answer = Literal["call", "pass", "yes", "no"]


class PlaceView(TypedDict):
    """One card of the course. `card` is null unless the viewer has seen it."""

    card: str | None
    face_up: bool
    seen_by: Literal["nobody", "owner", "everybody"]


class JackpotView(TypedDict):
    """The rubies in the jackpot."""

    small: int
    large: int


class KnightView(TypedDict):
    """One player. Another player's `answer` in an alarm is null, unless it is a race."""

    side: str
    square: str
    small: int
    large: int
    score: int
    on_foot: bool
    must_dismount: bool
    saves: int
    bought: list[str]
    answer: Answer | None


class RubyView(TypedDict):
    """A position of The Ruby of the Dragon. Only the referee sees `draws`, the cards of the New pile."""

    level: int
    round: int
    phase: PhaseName
    turn: str
    asked: list[str]
    first: str
    treasurer: str
    winner: str | None
    die: int | None
    turned: str | None
    course: dict[str, PlaceView]
    new: int
    draws: list[str] | None
    used: list[str]
    princess: str | None
    previous: str | None
    rubylight: bool
    danger: str | None
    tied: list[str]
    jackpot: JackpotView
    songs: list[str]
    players: dict[str, KnightView]


def view(state: RubyState, viewer: SeatId) -> RubyView:
    config = state.config
    return {
        "level": config.level,
        "round": state.round,
        "phase": "over" if state.ending else cast(PhaseName, state.phase.name),
        "turn": state.name(state.turn),
        "asked": config.named(state.waiting_for()),
        "first": state.name(state.first),
        "treasurer": state.name(state.treasurer),
        "winner": config.name_or_none(state.winner),
        "die": state.die or None,
        "turned": state.turned.name or None,
        "course": _course(state, viewer),
        "new": len(state.new),
        "draws": [card.name for card in state.new[::-1]] if viewer == REFEREE else None,
        "used": [card.name for card in state.used],
        "princess": config.name_or_none(state.princess.protector),
        "previous": config.name_or_none(state.princess.previous),
        "rubylight": state.danger is not NO_CARD,
        "danger": state.danger.name or None,
        "tied": config.named(state.princess.tied),
        "jackpot": {"small": state.jackpot_small, "large": state.jackpot_large},
        "songs": state.princess.songs.copy(),
        "players": {knight.name: _knight(state, knight, viewer) for knight in state.knights},
    }


def _course(state: RubyState, viewer: SeatId) -> dict[str, PlaceView]:
    known = state.shown if viewer in (PUBLIC, REFEREE) else state.known_to(viewer)
    course: dict[str, PlaceView] = {}
    for place in state.config.places:
        bit = place.bit
        course[place.name] = {
            "card": state.course[place.number].name if known & bit or viewer == REFEREE else None,
            "face_up": state.face_up & bit != 0,
            "seen_by": "everybody" if state.shown & bit else "owner" if state.searched & bit else "nobody",
        }
    return course


def _knight(state: RubyState, knight: Knight, viewer: SeatId) -> KnightView:
    return {
        "side": knight.side.name,
        "square": knight.square.name,
        "small": knight.small,
        "large": knight.large,
        "score": knight.points(),
        "on_foot": knight.on_foot,
        "must_dismount": knight.must_dismount,
        "saves": knight.saves,
        "bought": [card.name for card in knight.bought],
        "answer": _answer(state, knight, viewer),
    }


def _answer(state: RubyState, knight: Knight, viewer: SeatId) -> Answer | None:
    if knight.answer is None:
        return None
    if state.phase is not ALARM:
        return "yes" if knight.answer else "no"
    if viewer not in (REFEREE, knight.seat) and not state.config.is_race:
        return None
    return "call" if knight.answer else "pass"
