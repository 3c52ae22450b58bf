"""What all the verbs of this game share."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from questbox.engine.action import Action
from questbox.engine.errors import MalformedMoveError
from questbox.engine.phase import Phase
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import listing
from questbox.games.ruby.actions import flow
from questbox.games.ruby.state import BEFORE_A_ROLL, RubyState

Move = Action[RubyState]


@mypyc_attr(allow_interpreted_subclasses=True)
class RubyAction(Action[RubyState]):
    """A verb that comes in at some level, and by default is open before a roll. After each move, a full castle wins."""

    phases: ClassVar[tuple[Phase, ...]] = BEFORE_A_ROLL
    keeps_words = True
    level: ClassVar[int] = 1
    when: ClassVar[str] = ""  # completes "You can only VERB ...", with {lucky} for the lucky roll
    meaning: ClassVar[str] = ""  # what `explain` says, if that is always the same
    missing_words: ClassVar[str] = ""  # the reply to the bare verb, if it needs more

    def parse(self, state: RubyState, seat: SeatId, text: str) -> Move:
        """Unlike the engine's, this reads the words first, so a malformed move is called that even out of turn."""
        if not text and self.missing_words:
            raise MalformedMoveError(self.missing_words)
        words = Words(self.usage, text)
        move = self.read(state, seat, words)
        words.finish()
        return move

    def check_open(self, state: RubyState, seat: SeatId) -> None:
        level = state.config.level
        if level < self.level:
            raise self.refusal(
                f"'{self.verb}' comes in at level {self.level}, and this game is at level {level}."
            )
        if chapter := self.left_out(state.config):
            raise self.refusal(f"This game is played without {chapter}, so there is no '{self.verb}'.")
        if self.phases and state.phase_for(seat) not in self.phases:
            raise self.refusal(self.why_closed(state, seat))

    def why_closed(self, state: RubyState, seat: SeatId) -> str:
        who = "you" if seat in state.waiting else listing(state.config.named(state.waiting))
        when = self.when.format(lucky=state.config.edition.lucky)
        closed = f"You can only {self.verb} {when}." if when else f"You cannot {self.verb} now."
        return f"{closed} Now {who} must {state.phase.task}."

    def explain(self, state: RubyState, seat: SeatId) -> str:
        return self.meaning

    def play(self, state: RubyState, seat: SeatId) -> None:
        self.apply(state, seat)
        if state.has_news:
            flow.settle(state, seat)


@mypyc_attr(allow_interpreted_subclasses=True)
class BareAction(RubyAction):
    """A verb without further words. Its one move is listed whenever the verb is open, unless it says otherwise."""

    def __init__(self) -> None:
        self._alone: list[Move] = [self]

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        return self._alone
