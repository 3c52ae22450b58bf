"""Playing a search's games. Each candidate has a playtest folder of its own, so no game is ever played twice."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from tempfile import TemporaryDirectory

from questbox.engine.errors import ConflictError, UsageError
from questbox.engine.limits import MAX_SEED
from questbox.engine.words import harmless
from questbox.simulation import games_csv
from questbox.simulation.folder import RunFolder, digest, folder_lock, identity
from questbox.simulation.plan import MAX_GAMES, Plan
from questbox.simulation.playtest import Playtest
from questbox.simulation.pools import Pool
from questbox.simulation.results import GameResult
from questbox.storage.reading import read_bytes
from questbox.storage.writing import replace_file

SEARCH_FILE = "search.json"

# Called with a label, the games that are done, and the games that are wanted.
Progress = Callable[[str, int, int], None]


class SearchFolder:
    """The folder beside the edition file: the seed, the games, the report, and a copy of the last edition written."""

    def __init__(self, path: str, kept: bool) -> None:
        self.path = path
        self.kept = kept  # whether it outlasts the command
        self.report = os.path.join(self.path, "report.html")
        self.edition = os.path.join(self.path, "edition.toml")
        self._search_file = os.path.join(self.path, SEARCH_FILE)

    def stored_seed(self) -> int | None:
        if not os.path.lexists(self._search_file):
            if os.path.isdir(self.path) and any(not name.startswith(".") for name in os.listdir(self.path)):
                raise self._not_ours()
            return None
        try:
            seed = json.loads(read_bytes(self._search_file))["seed"]
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise self._not_ours() from error
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise self._not_ours()
        return seed

    @contextmanager
    def locked_for(self, seed: int) -> Iterator[None]:
        with folder_lock(self._search_file):
            replace_file(self._search_file, json.dumps({"seed": seed}).encode() + b"\n")
            yield

    def path_of(self, plan: Plan) -> str:
        """The folder of a plan's games, named by a hash of all that decides them and their CSV columns."""
        name = digest([identity(plan), plan.version, games_csv.header(plan), plan.bot_seconds])
        return os.path.join(self.path, name)

    def _not_ours(self) -> ConflictError:
        return ConflictError(
            f"{harmless(self.path)} is not a search's folder. Choose another name for --out."
        )


@contextmanager
def search_folder(edition_file: str | None) -> Iterator[SearchFolder]:
    """The folder beside this edition file, or a temporary one if there is no such file."""
    if edition_file is None:
        with TemporaryDirectory() as path:
            yield SearchFolder(path, kept=False)
    elif os.path.basename(edition_file).strip():
        yield SearchFolder(f"{edition_file.removesuffix('.toml')}.balance", kept=True)
    else:
        raise UsageError("--out takes the name of a file.")


class GrowingPlaytest(Playtest):
    """A playtest that is extended step by step. It takes from its folder only the games that it is asked for."""

    folder: RunFolder

    def __init__(self, plan: Plan, folder: RunFolder, tell: Callable[[str], None]) -> None:
        super().__init__(plan, folder, tell)
        self.seconds = folder.seconds
        self._caught_up = False  # whether it has taken all that the folder holds

    def results(self) -> list[GameResult]:
        return list(islice(self._on_file(), self.done))

    def grow(self, games: int, pool: Pool) -> Iterator[int]:
        """Play on until there are `games` in all. Yields the number that are done, as it rises."""
        self.plan = self.plan._replace(games=games)
        with self.folder.locked_for(self.plan):
            if not self._caught_up:
                for result in islice(self._on_file(), self.done, games):
                    self.take(result)
            if not self.finished:
                self._caught_up = True
                pool.switch(self.plan)
                yield from self.play(pool)

    def _on_file(self) -> Iterator[GameResult]:
        return self.folder.read_results(self.plan._replace(games=MAX_GAMES))


class Lab:
    """Runs all the playtests of a search, with one pool of workers and in one folder."""

    def __init__(
        self, folder: SearchFolder, pool: Pool, progress: Progress, tell: Callable[[str], None]
    ) -> None:
        self.folder = folder
        self.pool = pool
        self.progress = progress
        self.tell = tell
        self.playtests: dict[str, GrowingPlaytest] = {}

    @property
    def games(self) -> int:
        return sum(each.done for each in self.playtests.values())

    def playtest(self, plan: Plan) -> GrowingPlaytest:
        path = self.folder.path_of(plan)
        if path not in self.playtests:
            self.playtests[path] = GrowingPlaytest(plan, RunFolder(path), self.tell)
            self.playtests[path].writes_saves = plan.can_save and self.folder.kept
        return self.playtests[path]

    def extend(self, playtest: GrowingPlaytest, games: int, label: str) -> None:
        if games > playtest.done:
            for done in playtest.grow(games, self.pool):
                self.progress(label, done, games)
