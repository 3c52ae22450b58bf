"""How an alarm ends: a caller who holds the card saves the princess, or she is caught."""

from questbox.games.ruby.actions import flow, princess, treasury
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.pieces import NOWHERE, Place
from questbox.games.ruby.state import Knight, RubyState


def can_call(state: RubyState, knight: Knight) -> bool:
    return state.danger in knight.bought or _search_side(state, knight) is not NOWHERE


def _search_side(state: RubyState, knight: Knight) -> Place:
    """The first place on a knight's own side that holds the present danger, or NOWHERE."""
    for place in knight.side.places:
        if state.course[place.number] is state.danger:
            return place
    return NOWHERE


def leave_captive(state: RubyState) -> None:
    state.princess.lose_protector()
    if state.events is not None:
        danger = state.danger.name
        previous = state.config.name_or_none(state.princess.previous)
        text = f"Oh no! Nobody comes to help, and the {danger} catches the princess."
        state.tell("captive", "ruby.captive", text, {"danger": danger, "previous": previous})
    flow.end_turn(state)


def save_her(state: RubyState, knight: Knight) -> None:
    reward = state.config.edition.rescue_reward
    treasury.earn(state, knight, large=reward)
    if state.events is not None:
        prize = rubies(large=reward)
        deed = f'shouts "{state.danger.name}!", saves the princess and wins {prize}. The Rubylight goes out.'
        place = _search_side(state, knight).name or None
        state.narrate(knight.seat, "rescue", "ruby.rescue", deed, {"place": place})
    hand_over(state, knight)


def hand_over(state: RubyState, knight: Knight) -> None:
    """Give the princess to the caller, whose card is used up, and end the turn."""
    princess.use_card(state, knight, _search_side(state, knight))
    princess.gain(state, knight)
    flow.end_turn(state)
