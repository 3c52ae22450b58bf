"""A possible position, made from a view alone."""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.events import Json
from questbox.engine.state import FINISHED, NOBODY
from questbox.games.ruby import alarm
from questbox.games.ruby.edition import START_NAME
from questbox.games.ruby.state import ALARM, NO, PHASE_NAMES, SILENT, YES, Knight, RubyState, fresh_state
from questbox.games.ruby.table import NOWHERE, START, Table, pile_of
from questbox.games.ruby.view import OVER

_ANSWERS: Final[dict[str | None, int]] = {None: SILENT, "call": YES, "yes": YES, "pass": NO, "no": NO}


def sample(table: Table, view: Json, rng: Rng) -> RubyState:
    state = fresh_state(rng.fork(), table)
    _copy_facts(state, view)
    for knight in state.knights:
        _copy_knight(state, knight, view["players"][knight.name])
    _guess_cards(state, view["course"])
    if view["phase"] == OVER:
        state.ending = FINISHED
        if any(seen["answer"] in ("call", "pass") for seen in view["players"].values()):
            state.phase = ALARM
    elif state.phase == ALARM:
        _guess_answers(state)
    return state


def _seat(table: Table, name: str | None) -> int:
    return NOBODY if name is None else table.names.index(name)


def _copy_facts(state: RubyState, view: Json) -> None:
    table = state.table
    state.round = view["round"]
    if view["phase"] != OVER:
        state.phase = PHASE_NAMES.index(view["phase"])
    state.turn = _seat(table, view["turn"])
    state.waiting = [_seat(table, name) for name in view["asked"]]
    state.first = _seat(table, view["first"])
    state.treasurer = _seat(table, view["treasurer"])
    state.winner = _seat(table, view["winner"])
    state.die = view["die"] or 0
    state.turned = NOWHERE if view["turned"] is None else table.place_names.index(view["turned"])
    state.used = [table.card_numbers[name] for name in view["used"]]
    state.protector = _seat(table, view["princess"])
    state.previous = _seat(table, view["previous"])
    state.danger = NOWHERE if view["danger"] is None else table.card_numbers[view["danger"]]
    state.tied = [_seat(table, name) for name in view["tied"]]
    state.jackpot_small = view["jackpot"]["small"]
    state.jackpot_large = view["jackpot"]["large"]
    state.songs = list(view["songs"])


def _copy_knight(state: RubyState, knight: Knight, seen: Json) -> None:
    table = state.table
    knight.square = START if seen["square"] == START_NAME else table.square_names.index(seen["square"])
    knight.small = seen["small"]
    knight.large = seen["large"]
    knight.on_foot = seen["on_foot"]
    knight.must_dismount = seen["must_dismount"]
    knight.saves = seen["saves"]
    knight.bought = [table.card_numbers[name] for name in seen["bought"]]
    knight.answer = _ANSWERS[seen["answer"]]
    if knight.must_dismount:
        state.has_news = True


def _guess_cards(state: RubyState, course: Json) -> None:
    table = state.table
    for place, name in enumerate(table.place_names):
        seen = course[name]
        state.course.append(NOWHERE if seen["card"] is None else table.card_numbers[seen["card"]])
        if seen["face_up"]:
            state.face_up |= 1 << place
        if seen["seen_by"] == "everybody":
            state.shown |= 1 << place
        elif seen["seen_by"] == "owner":
            state.searched |= 1 << place
    unseen = table.copies.copy()
    for pile in [state.course, state.used, *[knight.bought for knight in state.knights]]:
        for card in pile:
            if card != NOWHERE:
                unseen[card] -= 1
    for seat in state.tied:
        _give_called_card(state, state.knights[seat], unseen)
    state.new = pile_of(unseen)
    state.rng.shuffle(state.new)
    state.course = [state.new.pop() if card == NOWHERE else card for card in state.course]


def _give_called_card(state: RubyState, caller: Knight, unseen: list[int]) -> None:
    """Whoever has called in the open must hold the card."""
    if not alarm.can_call(state, caller):
        hidden = [place for place in state.table.own_places[caller.seat] if state.course[place] == NOWHERE]
        state.course[state.rng.choice(hidden)] = state.danger
        unseen[state.danger] -= 1


def _guess_answers(state: RubyState) -> None:
    """Suppose that those who have answered in secret called if they could."""
    for knight in state.knights:
        was_asked = knight.seat != state.turn and not knight.on_foot
        if was_asked and knight.answer == SILENT and knight.seat not in state.waiting:
            knight.answer = YES if alarm.can_call(state, knight) else NO
