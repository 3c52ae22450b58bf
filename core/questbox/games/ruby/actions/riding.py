"""The roll and the ride, and the crusade that may come between them."""

from mypy_extensions import mypyc_attr

from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.ruby import scoring
from questbox.games.ruby.actions import alarm, cards, flow, pairs, princess, treasury
from questbox.games.ruby.actions.base import BareAction
from questbox.games.ruby.config import TOP_LEVEL, RubyConfig
from questbox.games.ruby.narration import rubies, tell_of
from questbox.games.ruby.pieces import NO_CARD, NOWHERE
from questbox.games.ruby.state import AGAIN, BEFORE_A_ROLL, CRUSADE, SECOND_CARD, Knight, RubyState


@mypyc_attr(allow_interpreted_subclasses=True)
class Roll(BareAction):
    """The move `roll`: roll the die, ride that far, and play out the square."""

    usage = "roll"
    help = "Roll the die and ride."
    synonyms = ("go", "ride")
    rule = "ruby.move"
    phases = BEFORE_A_ROLL
    when = "at the start of your turn, or after a pair"

    def explain(self, state: RubyState, seat: SeatId) -> str:
        return "roll again" if state.phase is AGAIN else "roll the die"

    def apply(self, state: RubyState, seat: SeatId) -> None:
        config, knight = state.config, state.knights[seat]
        state.die = die = state.roll_die()
        if state.events is not None:
            article = "an" if die in (8, 11) else "a"
            state.narrate(seat, "roll", self.rule, f"rolls {article} {die}.", {"die": die})
        if die == config.edition.lucky and config.has_princess:
            princess.reward_lucky_roll(state, knight)
            if state.phase is AGAIN and config.has_crusade:
                _offer_crusade(state, seat)
                return
        ride(state, knight)


def ride(state: RubyState, knight: Knight) -> None:
    """Move a knight by the last roll, and play out what is on that square."""
    ring = state.config.ring
    knight.square = square = ring[(knight.square.number + state.die) % len(ring)]
    if state.events is not None:
        goal = f"the {square.name}'s corner" if square.place is NOWHERE else square.name
        deed = f"{'walks' if knight.on_foot else 'rides'} to {goal}."
        state.narrate(knight.seat, "ride", "ruby.course", deed, {"square": square.name})
    for other in state.knights:
        if other.square is square and other is not knight and _meet(state, knight, other):
            flow.end_turn(state)
            return
    if square.place is NOWHERE:
        _reach_corner(state, knight)
    elif not pairs.turn_over(state, knight, square.place).is_danger:
        state.turned = square.place
        state.phase = SECOND_CARD


def _meet(state: RubyState, knight: Knight, other: Knight) -> bool:
    """Play out a duel or a collision. False if there is neither, and the knights share the square."""
    on_corner = knight.square.place is NOWHERE
    if on_corner and state.config.has_duels and not knight.on_foot and not other.on_foot:
        princess.duel(state, knight, other)
        return True
    if state.config.has_collisions:
        knight.square = knight.side.start
        other.square = other.side.start
        state.count(scoring.COLLISIONS)
        if state.events is not None:
            deed = f"bumps into {other.name}. Both go back to their starting squares."
            state.narrate(knight.seat, "collision", "ruby.collision", deed, {"other": other.name}, "Crash! ")
    return state.config.has_collisions


def _reach_corner(state: RubyState, knight: Knight) -> None:
    if state.has_news and knight.has_full_castle():
        return  # the roll has won the game, so the corner no longer matters
    if state.config.has_dangers and state.danger is NO_CARD:
        alarm.sound(state, knight.square.danger)
        return
    if state.events is not None:
        text = f"Bad luck! A corner has no card, so {knight.name}'s turn is over."
        tell_of(state, knight.seat, "corner", "ruby.corner", text)
    flow.end_turn(state)


def _offer_crusade(state: RubyState, seat: SeatId) -> None:
    state.phase = CRUSADE
    if state.events is not None:
        count = len(cards.face_up_places(state))
        deed = f"may go on a crusade for {counted(count, 'face-up card')}."
        state.narrate(
            seat, "crusade-offer", Crusade.rule, deed, {"cards": count}, f"A {state.die} after a pair! "
        )


@mypyc_attr(allow_interpreted_subclasses=True)
class Crusade(BareAction):
    """The move `crusade`: take every face-up card for rubies, and then ride on."""

    usage = "crusade"
    help = "Take every face-up card."
    synonyms = ("yes",)
    rule = "ruby.crusade"
    level = TOP_LEVEL
    phases = (CRUSADE,)
    when = "when you roll a {lucky} after a pair"

    def left_out(self, config: RubyConfig) -> str:
        return "" if "crusade" in config.edition.chapters else "the crusade"

    def explain(self, state: RubyState, seat: SeatId) -> str:
        edition, count = state.config.edition, len(cards.face_up_places(state))
        pay = f"{rubies(edition.crusade_per_card)} each"
        if count * edition.crusade_per_card > edition.crusade_most:
            pay = rubies(edition.crusade_most)
        return f"take the face-up cards ({count}), for {pay}"

    def apply(self, state: RubyState, seat: SeatId) -> None:
        places = cards.face_up_places(state)
        count = len(places)
        reward = state.config.edition.crusade_reward(count)
        if state.events is not None:
            lead, deed = "Crusade! ", f"takes {counted(count, 'card')} and wins {rubies(reward)}."
            if not places:
                lead, deed = "Crusade! But no card lies face up, so ", "comes home with nothing."
            state.narrate(seat, "crusade", self.rule, deed, {"cards": count}, lead)
        state.count(scoring.CRUSADES)
        state.count(scoring.CRUSADE_RUBIES, reward)
        treasury.earn(state, state.knights[seat], small=reward)
        cards.discard(state, places)
        ride(state, state.knights[seat])
