"""A rule, in words."""

from typing import NamedTuple


class Rule(NamedTuple):
    """One rule in words, as `questbox rules` prints it. Events and refusals cite its `id`, such as "bees.fly"."""

    id: str
    title: str
    brief: str  # one line for a newcomer, told when the rule first comes up
    printed: str = ""  # what the rulebook says, in our words
    ours: str = ""  # our ruling, or our own component
    typed: str = ""  # a move as an example, which a terminal adds to `brief`

    @property
    def short_id(self) -> str:
        """The id without the game's name."""
        return self.id.partition(".")[2]

    @property
    def text(self) -> str:
        """The whole rule: what is printed, and then our ruling."""
        return " ".join(part for part in (self.printed, self.ours) if part)
