"""Why a move is good, in a sentence that a child can read. It tells only what the knight knows."""

from questbox.engine.words import counted, listing
from questbox.games.ruby.actions import alarm, dangers, manners, minstrel, pairs, passing, rescue, riding
from questbox.games.ruby.actions.base import Move
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.pieces import Place
from questbox.games.ruby.state import ALARM, BUY, Knight, RubyState


def reason(state: RubyState, knight: Knight, move: Move) -> str:
    if isinstance(move, pairs.Turn):
        return _second_card(state, knight, move.place)
    if isinstance(move, riding.Roll):
        return f"Only a roll can bring a pair, and your castle still lacks {_lacks(knight)}."
    if isinstance(move, pairs.Stop):
        return "Stopping turns over no more cards for the others to match."
    if isinstance(move, pairs.Exchange):
        return f"An exchange fills a large space, and your castle still lacks {_lacks(knight)}."
    if isinstance(move, riding.Crusade):
        reward = state.config.edition.crusade_reward(state.face_up.bit_count())
        return f"A crusade takes the face-up cards, and wins {rubies(reward)}."
    if isinstance(move, dangers.Buy):
        return "This card may save the princess later, and so win her for you."
    if isinstance(move, dangers.Free):
        return _worth_of_protecting(state)
    if isinstance(move, manners.Remount):
        return "On foot you cannot win the princess."
    if isinstance(move, alarm.Call):
        return f"Whoever saves the princess wins her, and {rubies(large=state.config.edition.rescue_reward)}."
    if isinstance(move, alarm.Award):
        return _award(state, knight, state.knights[move.recipient])
    if isinstance(move, minstrel.Sing):
        return "A song costs nothing, and may win you the princess."
    if isinstance(move, minstrel.Vote):
        rhymes = state.config.edition.songbook.rhymes(state.princess.songs[-1])
        if move.liked:
            return "The song rhymes, so it has earned a yes." if rhymes else ""
        return "A no keeps the princess from the singer." if rhymes else "The song does not rhyme."
    if isinstance(move, passing.Pass):
        if state.phase is BUY:
            return "Your rubies do more in your castle than this card would."
        if state.phase is ALARM and not rescue.can_call(state, knight):
            return "You do not have the card of this danger."
    return ""


def _worth_of_protecting(state: RubyState) -> str:
    reward = state.config.edition.protector_reward
    return f"While you protect the princess, each pair wins {rubies(large=reward)} too." if reward else ""


def _lacks(knight: Knight) -> str:
    config = knight.config
    gaps = [(config.small_spaces - knight.small, "small"), (config.large_spaces - knight.large, "large")]
    return listing([counted(gap, f"{size} ruby", f"{size} rubies") for gap, size in gaps if gap > 0])


def _second_card(state: RubyState, knight: Knight, place: Place) -> str:
    if not state.known_to(knight.seat) & place.bit:
        return (
            f"You have not seen {place.name} yet, so it may be the other {state.card_at(state.turned).name}."
        )
    card = state.card_at(place)
    if card is state.card_at(state.turned):
        return f"You know that {place.name} is another {card.name}, so the pair is sure."
    if card is state.danger:
        return f"You know that {place.name} is the {card.name} card, which frees the princess."
    if card.is_danger:
        return f"You know that {place.name} is the {card.name} card, which puts the princess in danger."
    return f"Turning {place.name} makes no pair, but it uncovers no unknown card for the others."


def _award(state: RubyState, judge: Knight, chosen: Knight) -> str:
    if chosen is judge:
        return _worth_of_protecting(state)
    if chosen.points() == min([state.knights[seat].points() for seat in state.princess.tied]):
        return f"Of the callers, {chosen.name} is furthest from winning."
    return ""
