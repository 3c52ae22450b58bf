"""What all verbs of Dragon's Gold share."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import Action
from questbox.engine.phase import Phase
from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.gold import narration
from questbox.games.gold.actions.flow import proceed
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.state import ATTACK, NEGOTIATE, GoldState

Move = Action[GoldState]


@mypyc_attr(allow_interpreted_subclasses=True)
class GoldAction(Action[GoldState]):
    """A verb of Dragon's Gold. By default it is open on one's turn, before the attack."""

    phases: ClassVar[tuple[Phase, ...]] = (ATTACK,)
    closed: ClassVar[str] = ""  # what to say outside the verb's phases
    chapter: ClassVar[str] = ""  # a chapter of the rules that the verb needs

    def left_out(self, config: GoldConfig) -> str:
        return self.chapter if self.chapter in config.edition.left_out else ""

    def why_closed(self, state: GoldState, seat: SeatId) -> str:
        if self.left_out(state.config):
            return f"This game is played without the {self.chapter}. {narration.waiting(state)}"
        if state.phase not in self.phases:
            closed = self.closed or f"You cannot {self.verb} now."
            return f"{closed} {narration.waiting(state)}"
        if state.phase is NEGOTIATE:
            return f"You did not fight this dragon: only {narration.slayers(state)} have a say."
        return f"It is not your turn. {narration.waiting(state)}"

    def check_offers_left(self, state: GoldState, seat: SeatId) -> None:
        """Refuse the move if the seat has used up its offers in this talk."""
        if not state.players[seat].offers_left:
            made = counted(state.config.offers, "offer")
            raise self.refusal(f"You have made your {made}. You may still accept or refuse those of others.")

    def play(self, state: GoldState, seat: SeatId) -> None:
        state.players[seat].heard = state.offers_made
        self.apply(state, seat)
        if not state.asked:
            proceed(state)
