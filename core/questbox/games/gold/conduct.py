"""How a player has bargained over hoards. It is all public, and no rule depends on it."""

from typing import TypedDict

from mypy_extensions import mypyc_attr


class ConductView(TypedDict):
    """How a player has bargained so far. An offer is turned down by a refusal or by another offer."""

    talks: int
    failed: int
    refused: int
    greedy: int
    holdouts: int


@mypyc_attr(acyclic=True)
class Conduct:
    """One player's tallies, which memory.py keeps."""

    def __init__(self, talks: int, failed: int, refused: int, greedy: int, holdouts: int) -> None:
        self.talks = talks  # negotiations that ended in a deal or a lost hoard
        self.failed = failed  # those that lost it
        self.refused = refused  # own offers that were turned down
        self.greedy = greedy  # those of them that asked for much more than a fair share
        self.holdouts = holdouts  # offers that were not greedy, and that this player turned down

    def clone(self) -> "Conduct":
        return Conduct(self.talks, self.failed, self.refused, self.greedy, self.holdouts)

    def to_json(self) -> ConductView:
        return {
            "talks": self.talks,
            "failed": self.failed,
            "refused": self.refused,
            "greedy": self.greedy,
            "holdouts": self.holdouts,
        }

    @staticmethod
    def from_json(view: ConductView) -> "Conduct":
        return Conduct(view["talks"], view["failed"], view["refused"], view["greedy"], view["holdouts"])
