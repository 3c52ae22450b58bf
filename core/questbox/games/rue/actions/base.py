"""What the verbs of The Rue have in common."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from questbox.engine.action import Action
from questbox.engine.events import Event, EventData
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.rue.narration import purse
from questbox.games.rue.places import Place
from questbox.games.rue.state import ANYWHERE, Player, RueState

Move = Action[RueState]

MOST_LISTED: Final = 24  # the largest amount in a listed move


@mypyc_attr(allow_interpreted_subclasses=True)
class RueAction(Action[RueState]):
    """The base of every verb: a move of the player whose turn it is, `state.mover`.

    `phases` are the places where it is listed. It can be typed anywhere, so `check` must refuse the wrong place.
    """

    phases = ANYWHERE
    keeps_words = True
    comma: ClassVar[str] = " "  # what a comma is read as

    def check_open(self, state: RueState, seat: SeatId) -> None:
        """Refuse a move out of turn."""
        if seat != state.turn:
            others = "out of turn you may only 'give'" if state.config.chapters.gifts else "wait for yours"
            raise self.refusal(f"It is {state.mover.name}'s turn; {others}.", "rue.give")

    def parse(self, state: RueState, seat: SeatId, text: str) -> Move:
        """Read the words after the verb, with commas taken as `comma`."""
        return super().parse(state, seat, text.replace(",", self.comma))

    def read(self, state: RueState, seat: SeatId, words: Words) -> Move:
        """The move that the words mean. By default a verb takes none."""
        return self

    def play(self, state: RueState, seat: SeatId) -> None:
        """Apply the move, and mark the turn as begun, which rules out `rest`."""
        state.acted = True
        self.apply(state, seat)

    def report(self, state: RueState, deed: str, data: EventData | None = None) -> Event:
        """Narrate the move, as an event of this verb's kind and rule."""
        return state.narrate(state.turn, self.verb, self.rule, deed, data)

    def check_at(self, player: Player, places: list[Place], rule: str = "") -> None:
        """Refuse unless the piece is at one of these places, and say where to find one."""
        if player.space.place in places:
            return
        level = player.level
        spaces = [level.space_of[place] for place in places if place in level.space_of]
        if spaces:
            titles = listing([space.title for space in spaces], "or")
            ways = listing([f"'go {space.name}'" for space in spaces], "or")
            raise self.refusal(f"You must be at {titles}: {ways}.", rule)
        if level.outside:
            raise self.refusal("That is done in the city, and you are still outside.", rule)
        raise self.refusal(f"There is no place for that on {level.title}.", rule)

    def check_price(self, player: Player, what: str, price: int, rule: str = "") -> None:
        """Refuse unless the player's coins are worth `price` copper. `what` names the purchase."""
        if player.wealth() < price:
            raise self.refusal(f"You need {price} copper for {what}; you have {purse(player)}.", rule)

    def check_dealings(self, state: RueState, player: Player) -> None:
        """Refuse if the player has made all the gifts, purchases and changes of money that a round allows."""
        if not state.may_deal(player):
            gifts, rule = ("gifts, ", "rue.give") if state.config.chapters.gifts else ("", "rue.used")
            made = f"{player.dealings} {gifts}purchases and changes of money"
            raise self.refusal(f"You have made this round's {made}.", rule)

    def check_gate_is_played(self, state: RueState, name: str) -> None:
        """Refuse the name of the Camel Gate in a game without it."""
        if name == "camel" and not state.config.chapters.camel_gate:
            raise self.refusal("This game is played without the Camel Gate.", "rue.camel-gate")
