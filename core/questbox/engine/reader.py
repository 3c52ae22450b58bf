"""Reading the words of a move, one by one."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from questbox.engine.config import Config
from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import SeatId
from questbox.engine.words import fold, quoted, read_number, read_word


@mypyc_attr(allow_interpreted_subclasses=True)
class Words:
    """What follows a verb. Words are taken out as they are understood, and any that stay make the move malformed.

    >>> words = Words("give PLAYER N", "To Ann 3")
    >>> words.skip("to"), words.choice(["ann", "bob"], "player"), words.number("amount")
    (True, 0, 3)
    """

    def __init__(self, usage: str, text: str) -> None:
        self.usage = usage
        self.text = text  # as typed, but tidied
        self.left = fold(text).split() if text else []  # in lower case

    def malformed(self, problem: str) -> MalformedMoveError:
        """An error that also shows how the move is written, for the caller to raise."""
        return MalformedMoveError(f"{problem} Write: {self.usage}")

    def pop(self, what: str) -> str:
        """The next word, which must be there."""
        if not self.left:
            raise self.malformed(f"Name the {what}.")
        return self.left.pop(0)

    def skip(self, word: str) -> bool:
        """Take this word if it comes next, and say whether it did."""
        found = bool(self.left) and self.left[0] == word
        if found:
            del self.left[0]
        return found

    def choice(self, choices: Sequence[str], what: str) -> int:
        """The index of the next word among `choices`."""
        return read_word(self.pop(what), choices, what)

    def player(self, config: Config) -> SeatId:
        """The seat of the player whom the next word names."""
        return config.seats[self.choice(config.names, "player")]

    def number(self, what: str) -> int:
        """The next word as a whole number. `what` names it in an error."""
        return read_number(self.pop(what), f"The {what}")

    def whole(self) -> str:
        """Take all the words at once, as they were typed."""
        self.left = []
        return self.text

    def finish(self) -> None:
        """Raise MalformedMoveError if any word is left."""
        if self.left:
            raise self.malformed(f"The word {quoted(self.left[0])} does not belong here.")
