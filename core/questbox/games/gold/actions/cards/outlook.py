"""What a card may ask of a bot that thinks of playing it. All answers are in points. `bot/` works them out."""

from questbox.engine.seats import SeatId
from questbox.games.gold.heaps import Counts, Heap
from questbox.games.gold.pieces import Adventurer, Party, Place


class TurnOutlook:
    """A bot's reading of the table before it attacks. A gain is counted against its best attack with no card."""

    def __init__(self, enough: float, places: list[Place], screens: list[Counts]) -> None:
        self.enough = enough  # a card that gains this much is played at once; others wait for the end
        self.places = places  # those that it may attack
        self.screens = screens  # as it remembers them

    def worth(self, tokens: Heap) -> float:
        """What these tokens would be worth behind its screen."""
        raise NotImplementedError

    def worth_of_one(self, tokens: Heap | Counts) -> float:
        """What one of them would be worth, picked blindly."""
        raise NotImplementedError

    def attacking_with(self, party: Party, bonus: int) -> float:
        """The gain if it could send any of this party, to hit for `bonus` more."""
        raise NotImplementedError

    def attacking_twice(self, place: Place) -> float:
        """The gain if it could attack a dragon twice before anybody else does."""
        raise NotImplementedError

    def recalling(self, adventurer: Adventurer) -> float:
        """The gain, often a loss, if an adventurer of its own left a fight and were ready."""
        raise NotImplementedError

    def dismissing(self, rival: SeatId, adventurer: Adventurer) -> float:
        """The gain if a rival's adventurer left a fight."""
        raise NotImplementedError

    def enriching(self, place: Place, count: int) -> float:
        """The gain if a dragon had so many more tokens from the bag."""
        raise NotImplementedError


class HoardOutlook:
    """A bot's reading of a hoard that it has a say in."""

    def __init__(self, values: list[float], due: float, late: bool) -> None:
        self.values = values  # of one token of each colour
        self.due = due  # what it expects its share to be worth
        self.late = late  # whether the game is so near its end that a card is not worth keeping
