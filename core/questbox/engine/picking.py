"""Making a move by picking parts of the board, one after another. A terminal and a browser both pick this way."""

from collections.abc import Sequence

from questbox.engine.board import Choice


class Picking:
    """What has been picked so far in one position.

    >>> picking = Picking([Choice("attack 2 thief", ("dragon 2", "thief"))])
    >>> picking.pick("dragon 2"), picking.open_parts(), picking.pick("thief")
    ('', {'thief'}, 'attack 2 thief')
    """

    def __init__(self, choices: Sequence[Choice] = ()) -> None:
        self.choices: list[Choice] = list(choices)
        self.picked: tuple[str, ...] = ()

    def _following(self, picked: tuple[str, ...]) -> list[Choice]:
        return [choice for choice in self.choices if choice.parts[: len(picked)] == picked]

    def open_parts(self) -> set[str]:
        """The parts that can be picked next."""
        step = len(self.picked)
        return {choice.parts[step] for choice in self._following(self.picked) if len(choice.parts) > step}

    def complete(self) -> list[Choice]:
        """The moves for which nothing more need be picked, such as several ways to pay."""
        return list({choice.move: choice for choice in self.choices if choice.parts == self.picked}.values())

    def move_for(self, part: str) -> str:
        """The move that picking this part next would make at once, if any."""
        following = self._following((*self.picked, part))
        moves = {choice.move for choice in following}
        ends_here = any(len(choice.parts) == len(self.picked) + 1 for choice in following)
        return moves.pop() if len(moves) == 1 and ends_here else ""

    def part_meant(self, name: str) -> str:
        """The part to pick for the one that was pointed at: "card" for "card/price"."""
        whole = name.partition("/")[0]
        return whole if any(whole in choice.parts for choice in self.choices) else name

    def can_begin_with(self, part: str) -> bool:
        return bool(self._following((part,)))

    def select(self, part: str) -> bool:
        """Add a part to those picked, or begin anew with it. False if it cannot be picked."""
        if part in self.open_parts():
            self.picked = (*self.picked, part)
        elif self.can_begin_with(part):
            self.picked = (part,)
        else:
            return False
        return True

    def pick(self, part: str) -> str:
        """Select a part. If that makes a move, return the move, and leave nothing picked."""
        if not self.select(part):
            return ""
        self.picked = self.picked[:-1]
        move = self.move_for(part)
        self.picked = () if move else (*self.picked, part)
        return move

    def back(self) -> None:
        self.picked = self.picked[:-1]
