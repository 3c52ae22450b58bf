"""--out: a folder that holds one run, so that the same command can go on with it."""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from questbox.engine.errors import ConflictError, FileError
from questbox.engine.events import Json
from questbox.engine.words import harmless, listing
from questbox.storage.locks import Lock, sidecar
from questbox.storage.reading import read_bytes, reason
from questbox.storage.writing import replace_file
from questbox.simulation import sheet
from questbox.simulation.bench import Result
from questbox.simulation.plan import Plan

RUN, GAMES, REPORT = "run.json", "games.csv", "report.html"
CHECKPOINT_SECONDS = 2.0
MAX_ROW_BYTES = 2**20


def identity(plan: Plan) -> Json:
    """All that decides the games, but not how many there are: a larger --games extends a run."""
    return {
        "game": plan.terms.spec.name,
        "players": list(plan.bots),
        "seed": plan.seed,
        "options": plan.shared_options,
        "vary": [plan.varied, *(variant.value for variant in plan.variants)],
        "components": _digest([variant.components for variant in plan.variants]),
        "outside bots": _digest(plan.commands),  # a file never names a command
        "questbox version": plan.version,
    }


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]


class Folder:
    def __init__(self, path: str) -> None:
        self.path = path
        self.csv = os.path.join(path, GAMES)
        self.report = os.path.join(path, REPORT)
        self._run_file = os.path.join(path, RUN)
        self._run = self._read_run()
        self._noted_at = time.monotonic()
        self._unnoted: float | None = None  # the run's seconds, while run.json is behind

    @property
    def seed(self) -> int | None:
        """That of the run which is here already."""
        return None if self._run is None else int(self._run["seed"])

    @property
    def seconds(self) -> float:
        return 0.0 if self._run is None else float(self._run["seconds"])

    @contextmanager
    def holding(self, plan: Plan) -> Iterator[None]:
        """Be the only one to run in this folder, which must be new to playtests or hold this very run."""
        with self._writing(self.path):
            os.makedirs(self.path, exist_ok=True)
            lock = Lock(sidecar(self._run_file, "lock"))
            if not lock.take():
                raise ConflictError(f"Another questbox is running a playtest in {harmless(self.path)}.")
        try:
            self._claim(plan)
            try:
                yield
            finally:
                if self._unnoted is not None:  # after Ctrl-C too, or the resumed run would seem faster
                    self._note(plan, self._unnoted)
        finally:
            lock.release()

    def played(self, plan: Plan) -> Iterator[Result]:
        """The games on file. Once they are read, a torn last row is cut off, and the file is ready for more."""
        head = sheet.encode([sheet.header(plan)])
        with self._writing(self.csv), open(self.csv, "a+b") as file:
            file.seek(0)
            whole = 0
            for index, line in enumerate(iter(lambda: file.readline(MAX_ROW_BYTES), b""), -1):
                if not line.endswith(b"\n") and not file.peek(1):
                    break
                if index >= plan.total:
                    raise self._taken(f"a run of more than {plan.games:,} games", "Raise --games, or choose")
                if index >= 0:
                    yield self._read_row(plan, index, line)
                elif line != head:
                    raise self._changed(1)
                whole += len(line)
            file.truncate(whole)
            if not whole:
                file.write(head)

    def add(self, plan: Plan, results: list[Result], seconds: float) -> None:
        with self._writing(self.csv), open(self.csv, "ab") as file:
            file.write(sheet.encode(sheet.row(plan, result) for result in results))
        self._unnoted = seconds
        if time.monotonic() - self._noted_at > CHECKPOINT_SECONDS:
            self._note(plan, seconds)

    def _note(self, plan: Plan, seconds: float) -> None:
        """Write down which run this is, and how long it has taken so far."""
        self._run = identity(plan) | {"seconds": seconds}
        replace_file(self._run_file, json.dumps(self._run, indent=2).encode() + b"\n")
        self._noted_at, self._unnoted = time.monotonic(), None

    def _claim(self, plan: Plan) -> None:
        self._run = self._read_run()  # it may have changed before we had the lock
        if self._run is None:
            for path in (self.csv, self.report):
                if os.path.lexists(path):
                    raise self._taken(f"a {os.path.basename(path)} of no known run")
            self._note(plan, 0.0)
        elif other := [key for key, value in identity(plan).items() if self._run.get(key) != value]:
            raise self._taken(f"a different run (it differs in {listing(other)}: see its run.json)")

    def _read_run(self) -> Json | None:
        if not os.path.lexists(self._run_file):
            return None
        try:
            run: Json = json.loads(read_bytes(self._run_file))
            if type(run["seed"]) is int and 0 <= run["seconds"] < float("inf"):
                return run
        except (ValueError, TypeError, KeyError, RecursionError):
            pass
        raise self._taken(f"a {RUN} that is not a playtest's")

    def _read_row(self, plan: Plan, index: int, line: bytes) -> Result:
        try:
            return sheet.decode(plan, index, line)
        except ValueError as error:
            raise self._changed(index + 2) from error

    def _taken(self, what: str, advice: str = "Choose") -> ConflictError:
        return ConflictError(f"{harmless(self.path)} holds {what}. {advice} another folder for --out.")

    def _changed(self, line: int) -> FileError:
        return FileError(
            f"{harmless(self.csv)}: line {line} is not as this run wrote it. Did a spreadsheet save the file? "
            "Move it away to play the games again."
        )

    @contextmanager
    def _writing(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            why = "it is not a folder" if isinstance(error, FileExistsError) else reason(error)
            raise FileError(f"Cannot write {harmless(path)}: {why}.") from error
