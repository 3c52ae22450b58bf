"""--out: a folder that holds one run, so that the same command can go on with it."""

import hashlib
import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypedDict

from questbox.engine.errors import ConflictError, FileError
from questbox.engine.options import OptionValue
from questbox.engine.words import harmless, listing
from questbox.simulation import games_csv
from questbox.simulation.plan import Plan
from questbox.simulation.results import GameResult
from questbox.simulation.variants import Variant
from questbox.storage.locks import Lock, sidecar
from questbox.storage.reading import read_bytes, reason
from questbox.storage.writing import replace_file

RUN_FILE, CSV_FILE, REPORT_FILE = "run.json", "games.csv", "report.html"
VERSION = "questbox version"
CHECKPOINT_SECONDS = 2.0
MAX_ROW_BYTES = 2**20


# The keys of run.json, which has `seconds` and the VERSION besides.
RunIdentity = TypedDict(
    "RunIdentity",
    {
        "game": str,
        "players": list[str],
        "seed": int,
        "options": dict[str, OptionValue],
        "vary": list[str],  # the key, then the values
        "components": str,  # a digest
        "outside bots": str,  # a digest, since a file never names a command
        "setup": str | None,  # a digest
        "tournament seats": int | None,
    },
)


class StoredRun(NamedTuple):
    """What a run.json holds."""

    seed: int
    seconds: float
    identity: Mapping[str, object]  # unchecked: it is only compared with a RunIdentity


def identity(plan: Plan) -> RunIdentity:
    """All that decides the games, but not how many there are: a larger --games extends a run."""
    return {
        "game": plan.game,
        "players": list(plan.bots),
        "seed": plan.seed,
        "options": plan.shared_options,
        "vary": [plan.varied, *(variant.value for variant in plan.variants)],
        "components": digest([_rules_of(plan, variant) for variant in plan.variants]),
        "outside bots": digest([plan.commands, plan.bot_retries] if plan.bot_retries else plan.commands),
        "setup": digest([plan.names, plan.setup, plan.variants[0].position]) if plan.has_start else None,
        "tournament seats": len(plan.names) if plan.tournament else None,
    }


def _rules_of(plan: Plan, variant: Variant) -> object:
    """What identifies a variant's rules. A later edition may change a rule and no component, so its name counts."""
    components = plan.written_components(variant)
    return components if variant.edition == plan.spec.editions[0] else [variant.edition, components]


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]


class RunFolder:
    """The files of one run: run.json, games.csv and report.html."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.csv = os.path.join(path, CSV_FILE)
        self.report = os.path.join(path, REPORT_FILE)
        self._run_file = os.path.join(path, RUN_FILE)
        self._run = self._read_run()
        self._written_at = time.monotonic()
        self._unwritten_seconds: float | None = None  # the run's seconds, while run.json is behind

    @property
    def seed(self) -> int | None:
        """The seed of the run that is here already, if any."""
        return None if self._run is None else self._run.seed

    @property
    def seconds(self) -> float:
        return 0.0 if self._run is None else self._run.seconds

    @property
    def version(self) -> object:
        """The version of questbox that began the run."""
        return None if self._run is None else self._run.identity.get(VERSION)

    def limited_to_columns(self, plan: Plan) -> Plan:
        """The plan without what the folder's CSV has no columns for, so that an older release's run can go on."""
        try:
            with open(self.csv, "rb") as file:
                return games_csv.with_columns_of(plan, file.readline(MAX_ROW_BYTES))
        except (OSError, ValueError):  # there is none yet, or `read_results` will say what is wrong
            return plan

    @contextmanager
    def locked_for(self, plan: Plan) -> Iterator[None]:
        """Lock the folder for this plan. It is refused if it holds another run."""
        with folder_lock(self._run_file):
            self._claim(plan)
            try:
                yield
            finally:  # after Ctrl-C too, or the resumed run would seem faster
                if self._unwritten_seconds is not None:
                    self._write_run(plan, self._unwritten_seconds)

    def read_results(self, plan: Plan) -> Iterator[GameResult]:
        """The games on file. Once they are read, a torn last row is cut off, and the file is ready for more."""
        head = games_csv.encode([games_csv.header(plan)])
        with _writing(self.csv), open(self.csv, "a+b") as file:
            file.seek(0)
            whole = 0
            for index, line in enumerate(iter(lambda: file.readline(MAX_ROW_BYTES), b""), -1):
                if not line.endswith(b"\n") and not file.peek(1):
                    break
                if index >= plan.total:
                    raise self._conflict(
                        f"a run of more than {plan.games:,} games", "Raise --games, or choose"
                    )
                if index >= 0:
                    yield self._read_row(plan, index, line)
                elif line != head:
                    raise self._edited_csv(1)
                whole += len(line)
            file.truncate(whole)
            if not whole:
                file.write(head)

    def append(self, plan: Plan, results: list[GameResult], seconds: float) -> None:
        with _writing(self.csv), open(self.csv, "ab") as file:
            file.write(games_csv.encode(games_csv.row(plan, result) for result in results))
        self._unwritten_seconds = seconds
        if time.monotonic() - self._written_at > CHECKPOINT_SECONDS:
            self._write_run(plan, seconds)

    def _write_run(self, plan: Plan, seconds: float) -> None:
        """Write down which run this is, and how long it has taken so far."""
        self._run = StoredRun(plan.seed, seconds, {**identity(plan), VERSION: self.version or plan.version})
        content = json.dumps({**self._run.identity, "seconds": seconds}, indent=2)
        replace_file(self._run_file, content.encode() + b"\n")
        self._written_at, self._unwritten_seconds = time.monotonic(), None

    def _claim(self, plan: Plan) -> None:
        self._run = self._read_run()  # it may have changed before we had the lock
        if self._run is None:
            for path in (self.csv, self.report):
                if os.path.lexists(path):
                    raise self._conflict(f"a {os.path.basename(path)} of no known run")
            self._write_run(plan, 0.0)
        elif other := [key for key, value in identity(plan).items() if self._run.identity.get(key) != value]:
            raise self._conflict(f"a different run (it differs in {listing(other)}: see its run.json)")

    def _read_run(self) -> StoredRun | None:
        if not os.path.lexists(self._run_file):
            return None
        try:
            run = json.loads(read_bytes(self._run_file))
            if type(run["seed"]) is int and 0 <= run["seconds"] < float("inf"):
                return StoredRun(run["seed"], float(run["seconds"]), run)
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            pass
        raise self._conflict(f"a {RUN_FILE} that is not a playtest's")

    def _read_row(self, plan: Plan, index: int, line: bytes) -> GameResult:
        try:
            return games_csv.decode(plan, index, line)
        except ValueError as error:
            raise self._edited_csv(index + 2) from error

    def _conflict(self, what: str, advice: str = "Choose") -> ConflictError:
        return ConflictError(f"{harmless(self.path)} holds {what}. {advice} another folder for --out.")

    def _edited_csv(self, line: int) -> FileError:
        return FileError(
            f"{harmless(self.csv)}: line {line} is not as this run wrote it. Did a spreadsheet save the file? "
            "Move it away to play the games again."
        )


@contextmanager
def folder_lock(file: str) -> Iterator[None]:
    """Make the folder of this file, and hold the file's lock."""
    folder = os.path.dirname(file)
    with _writing(folder):
        os.makedirs(folder, exist_ok=True)
        lock = Lock(sidecar(file, "lock"))
        if not lock.take():
            raise ConflictError(f"Another questbox is running a playtest in {harmless(folder)}.")
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = "it is not a folder" if isinstance(error, FileExistsError) else reason(error)
        raise FileError(f"Cannot write {harmless(path)}: {why}.") from error
