"""A game as numbers, for learning: what a policy sees, and what each of its actions means."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from questbox.engine.errors import UsageError
from questbox.engine.features import Features
from questbox.engine.game import Game
from questbox.engine.words import quoted

PLAYER_WORDS = ("NAME", "PLAYER")  # that stand for a player in an action's `usage`


class Known(NamedTuple):
    """What one player knows, from which an observation is made: the same facts as in a bot's request."""

    player: str
    view: Any
    moves: Sequence[str]
    forms: Sequence[str]


class Encoding:
    """One game's observations and numbered actions. A subclass writes `action_names` and `describe`.

    In an action's name, {0} is the player, {1} the next one clockwise, and so on: `others` holds all but the first.
    An action is a whole move, or else a step in drafting one: `steps` are those taken since the last move.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.config = game.config
        self.others = [f"{{{place}}}" for place in range(1, len(game.names))]

    def action_names(self) -> list[str]:
        """The words of every action that can ever be open. An action's number is its place in this list."""
        raise NotImplementedError

    def describe(self, view: Any, features: Features, steps: Sequence[str]) -> None:
        """Add a view's features: always as many, whatever the position."""
        raise NotImplementedError

    def choices(self, known: Known, steps: Sequence[str]) -> dict[str, str | None]:
        """The words of each open action, with the move that it makes, or None for a step."""
        return {move: move for move in known.moves}

    def around(self, player: str) -> list[str]:
        """The players' names clockwise, beginning with this one."""
        names = self.game.names
        seat = names.index(player)
        return names[seat:] + names[:seat]


def _added_actions(encoding: Encoding) -> Iterator[str]:
    for edition in encoding.game.lineage.editions.values():
        for action in edition.actions:
            verb, _, argument = action.usage.partition(" ")
            if not argument:
                yield verb
            elif argument in PLAYER_WORDS:
                yield from (f"{verb} {player}" for player in ["{0}", *encoding.others])


class Numbering:
    """The numbers of an Encoding's actions. A verb that an added edition brings gets one, or one for each NAME."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.actions = list(dict.fromkeys([*encoding.action_names(), *_added_actions(encoding)]))
        self._numbers: dict[str, dict[str, int]] = {}  # by player, then by an action's words

    def row(self, known: Known, steps: Sequence[str]) -> list[float]:
        """The observation."""
        features = Features(self.encoding.around(known.player))
        self.encoding.describe(known.view, features, steps)
        return features.row

    def words(self, number: int, player: str) -> str:
        return self.actions[number].format(*self.encoding.around(player))

    def open_actions(self, known: Known, steps: Sequence[str]) -> list[int]:
        if known.player not in self._numbers:
            every = range(len(self.actions))
            self._numbers[known.player] = {self.words(number, known.player): number for number in every}
        numbers, choices = self._numbers[known.player], self.encoding.choices(known, steps)
        try:
            return [numbers[words] for words in choices]
        except KeyError as error:
            raise UsageError(f"The encoding's action_names lack {quoted(error.args[0])}.") from error
