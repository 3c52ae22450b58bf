"""The other way to share: the weakest slayer divides the hoard, and the others choose."""

import re

from questbox.engine.errors import MalformedMoveError
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import fold, listing, read_number
from questbox.games.gold.actions import hoard
from questbox.games.gold.actions.base import GoldAction, Move
from questbox.games.gold.actions.reading import only_word
from questbox.games.gold.actions.splits import Split, even_split
from questbox.games.gold.actions.theft import Take
from questbox.games.gold.heaps import Heap, in_words, spelled
from questbox.games.gold.narration import divide_form, offer_form
from questbox.games.gold.state import CHOOSE, DIVIDE, NEGOTIATE, GoldState


class Divide(Split):
    usage = "divide TOKENS / TOKENS / rest"
    help = "Make one share for each slayer."
    synonyms = ("split",)
    rule = "gold.divide"
    phases = (DIVIDE,)
    closed = "No hoard is to be divided."

    def why_closed(self, state: GoldState, seat: SeatId) -> str:
        if state.phase is NEGOTIATE:
            return f"{self.closed} To split the hoard, write: {offer_form(state)}"
        return super().why_closed(state, seat)

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        text = words.whole()
        if fold(text) == "even":
            return Divide(even_split(state))
        if not text:
            form = divide_form(state)
            raise MalformedMoveError(f"Name the shares: {form} (TOKENS like 2gold+1red), or: divide even")
        return Divide(self.read_shares(re.split("[/|;]", text), state.spoils().hoard))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return [Divide(even_split(state))]

    def forms(self, state: GoldState, seat: SeatId) -> list[str]:
        return [divide_form(state)]

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"divide {' / '.join([spelled(share) for share in self.shares])}"

    def check(self, state: GoldState, seat: SeatId) -> None:
        sharing = state.spoils()
        if len(self.shares) != len(sharing.slayers):
            raise self.refusal(
                f"Make {len(sharing.slayers)} shares, one for each slayer, with / between them."
            )
        self.check_whole(sharing.hoard, "'rest' as a share")
        for number, share in enumerate(self.shares, 1):
            if not share:
                raise self.refusal(f"Share {number} is empty. Each needs at least one token.")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        hoard.lay_out(state, self.shares, seat)


class Choose(GoldAction):
    usage = "choose SHARE"
    help = "Take one of the shares."
    synonyms = ("pick",)
    rule = "gold.divide"
    phases = (CHOOSE,)
    closed = "There are no shares to choose from."

    def __init__(self, number: int = 1) -> None:
        self.number = number

    def parse(self, state: GoldState, seat: SeatId, text: str) -> Move:
        """While a token is being picked, "choose gold" means `take`."""
        return (
            Take().parse(state, seat, text)
            if state.phase in Take.phases
            else super().parse(state, seat, text)
        )

    def read(self, state: GoldState, seat: SeatId, words: Words) -> Move:
        word = only_word(words.whole().split(), "share", "'choose' needs the number of one share.")
        return Choose(read_number(word, "A share"))

    def listed(self, state: GoldState, seat: SeatId) -> list[Move]:
        return [Choose(number) for number in on_the_table(state)]

    def spell(self, state: GoldState, seat: SeatId) -> str:
        return f"choose {self.number}"

    def explain(self, state: GoldState, seat: SeatId) -> str:
        return f"you get {in_words(on_the_table(state)[self.number])}"

    def check(self, state: GoldState, seat: SeatId) -> None:
        if self.number not in on_the_table(state):
            numbers = listing([str(number) for number in on_the_table(state)], "or")
            raise self.refusal(f"Share {self.number} is not on the table. Choose {numbers}.")

    def apply(self, state: GoldState, seat: SeatId) -> None:
        sharing = state.spoils()
        hoard.receive(state, seat, on_the_table(state)[self.number], "gold.divide", "chooses")
        sharing.shares = sharing.shares.copy()
        sharing.shares[self.number - 1] = None
        sharing.queue = sharing.queue[1:]
        hoard.ask_chooser(state)


def on_the_table(state: GoldState) -> dict[int, Heap]:
    """The shares that nobody has chosen yet, by their numbers."""
    return {index + 1: share for index, share in enumerate(state.spoils().shares) if share is not None}
