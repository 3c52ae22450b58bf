"""Phases: the kinds of decision that a game stops for."""

from typing import Final

ALL_PHASES: Final[list["Phase"]] = []  # of every game that is loaded


class Phase:
    """A kind of decision, such as `Phase("bid", "bid or pass")`. Compare phases with `is`.

    Each action names the phases in which it is open.
    """

    def __init__(self, name: str, task: str) -> None:
        self.name = name
        self.task = task  # completes "Waiting for ann to ..."
        self.number = len(ALL_PHASES)  # an index for quick look-up; it differs from run to run
        ALL_PHASES.append(self)

    def __repr__(self) -> str:
        return f"Phase({self.name!r})"


TURN: Final = Phase("turn", "move")  # the only phase of a game that defines none
IDLE: Final = Phase("idle", "wait")  # the phase for a seat that has nothing to decide
