"""What is settled before the first move: the game, the players, the seed, the options and the set-up."""

from collections.abc import Collection, Mapping, Sequence
from os import urandom
from typing import NamedTuple

from questbox.engine.game import Game
from questbox.engine.limits import MAX_SEED
from questbox.engine.options import Options, read_options
from questbox.engine.section import Section, TomlData, plain
from questbox.engine.spec import GameSpec
from questbox.match.players import Players
from questbox.registry import find_game

SECRET_BYTES = 16


class Terms(NamedTuple):
    """All that is settled before the first move. The terms and the log together determine a game."""

    spec: GameSpec
    edition: str
    seed: int
    players: Players
    options: Options
    setup: TomlData
    components: TomlData | None = None  # a designer's own, in place of the edition's
    secret: str = ""  # if there is one, the game's chance comes from it, and only the bots' from the seed

    @property
    def names(self) -> list[str]:
        return self.players.names

    @property
    def identity(self) -> tuple[str, int, list[str]]:
        """What distinguishes this game from another that is later saved under the same name."""
        return self.spec.name, self.seed, self.names

    def made_secret(self) -> "Terms":
        """The same terms, with chance that nobody can foretell from play."""
        return self._replace(secret=urandom(SECRET_BYTES).hex())

    def open(self) -> Game:
        """The rules for these terms. Bad options or components are a UsageError."""
        return self.spec.open(self.names, self.options, self.edition, self.components)


def random_seed() -> int:
    """Below 2**53, so that it survives any JSON reader."""
    return int.from_bytes(urandom(8)) >> 11


def make_terms(
    game: str,
    players: str | Sequence[str],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    setup: Mapping[str, object] | None = None,
    outsiders: Collection[str] = (),
) -> Terms:
    """The terms of a new game, from what a person typed. It has the first edition, so that seeds keep their meaning."""
    spec = find_game(str(game))
    return Terms(
        spec,
        spec.editions[0],
        random_seed() if seed is None else Section({"seed": seed}).number("seed", high=MAX_SEED),
        Players.read(players, outsiders, spec.style_names),
        read_options(spec.options, dict(options or {})),
        plain(setup or {}),
    )
