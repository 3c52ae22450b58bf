"""A game's file on disk: opening it, and writing it so that nothing is lost."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING

from questbox.engine.errors import ConflictError, FileError, IllegalLogError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES, MAX_LOG_LINES
from questbox.engine.section import Section
from questbox.engine.words import counted, harmless
from questbox.match.clock import SandTimer
from questbox.match.proposal import Proposal
from questbox.match.referee import Referee
from questbox.storage.locks import cannot_write, locked
from questbox.storage.reading import TomlFile, blaming, read_bytes, read_toml, shell_word
from questbox.storage.record import SCENARIO_KEYS, Record, is_scenario, read_record, serialise
from questbox.storage.writing import replace_file

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser


class Save:
    """One path, and what it held when we last read or wrote it."""

    def __init__(self, path: str, outsiders: Mapping[str, "Chooser"] | None = None) -> None:
        self.path = path
        self.outsiders = outsiders
        self.timer: SandTimer | None = None
        self.proposal: Proposal | None = None
        self.notices: list[str] = []  # for the user: where a copy of their file went
        self._seen: TomlFile | None = None

    def read(self) -> Record:
        """The file's contents. A scenario reads as the game that its accepted steps play."""
        file = read_toml(self.path)
        record = self._record_in(file)
        self._seen, self.timer, self.proposal = file, record.timer, record.proposal
        return record

    def _record_in(self, file: TomlFile) -> Record:
        with blaming(self.path):
            section = Section(file.data)
            record = read_record(section)
            if is_scenario(file.data):
                section.allow(*SCENARIO_KEYS)
                steps = [Section(step, "step") for step in section.items("step")]
                played = [step.text("move") for step in steps if step.has("move") and not step.has("refused")]
                record = record._replace(moves=record.moves + played)
            section.finish()
        return record

    def open(self, upto: int | None = None) -> Referee:
        """The game after `upto` lines of its log, or all of them."""
        return self.replayed(self.read(), upto)

    def replayed(self, record: Record, upto: int | None = None) -> Referee:
        if upto is not None and not 0 <= upto <= len(record.moves):
            raise UsageError(f"There is no line {upto}: the log has {counted(len(record.moves), 'line')}.")
        with blaming(self.path):
            referee = Referee(record.terms, self.outsiders)
        self.catch_up(referee, record.moves[:upto])
        return referee

    def catch_up(self, referee: Referee, lines: list[str]) -> None:
        """Play this file's further lines."""
        try:
            referee.replay(lines)
        except IllegalLogError as error:
            path = harmless(self.path)
            rescue = f"To rescue what came before: questbox replay {shell_word(path)} --to {len(referee.log)}"
            message = f"{path}: {error.message} {rescue} --fork NEW.toml"
            raise IllegalLogError(message, error.rule) from error

    def follow(self, referee: Referee) -> Referee:
        """Read the file again, and return its game. If it only adds lines, they are played on `referee` itself."""
        record = self.read()
        at = len(referee.log)
        goes_on = (
            record.terms._replace(players=referee.players) == referee.terms
            and record.terms.names == referee.names
            and record.moves[:at] == referee.lines
        )
        try:
            if not goes_on:
                return self.replayed(record)
            referee.terms = record.terms
            self.catch_up(referee, record.moves[at:])
        except FileError:
            self._seen = None  # or the next write would drop the lines that could not be played
            raise
        return referee

    def on_disk(self) -> bytes:
        return read_bytes(self.path)

    def changed(self) -> bool:
        """Whether somebody else has written the file since."""
        return self._seen is None or self.on_disk() != self._seen.raw

    def forget(self) -> None:
        """Count the file as changed, until it is read again."""
        self._seen = None

    def locked(self) -> AbstractContextManager[None]:
        """Be the file's only writer."""
        self.refuse_unless_regular()
        return locked(self.path)

    def refuse_unless_regular(self) -> None:
        if not os.path.exists(self.path):
            self.on_disk()  # a missing file is reported as that, not as a lock that failed
        elif not os.path.isfile(self.path):
            raise cannot_write(self.path, OSError("it is not a regular file"))

    def create(self, referee: Referee, force: bool = False, comments_from: str | None = None) -> None:
        """Write a game under a new name. With `force`, replace a save, and anything else once it is copied.

        A scenario is never replaced. `comments_from` is the save that this one is a copy or a branch of.
        """
        from questbox.storage.comments import commented_save

        with locked(self.path):
            copy = None
            if os.path.exists(self.path):
                if not force:
                    raise self.exists()
                copy = self._copy_unless_a_save()
            elif os.path.lexists(os.path.realpath(self.path)):
                # Such as "g.toml/" or "nowhere/../g.toml", which would land on g.toml unchecked.
                raise cannot_write(self.path, OSError("that is no path to a file"))
            self.write(referee, commented_save(comments_from) if comments_from else None)
            if copy is not None:
                self.notices.append(
                    f"{harmless(self.path)} held no saved game, so it is kept as {harmless(copy)}."
                )

    def exists(self) -> ConflictError:
        """The error for a file that is already there, for the caller to raise."""
        return ConflictError(f"{harmless(self.path)} already exists. Choose another name, or use --force.")

    def _copy_unless_a_save(self) -> str | None:
        """Back up a file that does not read as a save, such as a scenario with a typo. Returns the copy's name."""
        self._seen = None
        if not os.path.isfile(self.path) or not os.path.getsize(self.path):
            return None
        with suppress(FileError):
            self._seen = read_toml(self.path)
        self.refuse_scenario()
        try:
            if self._seen is not None:
                self._record_in(self._seen)
                return None
        except FileError:
            self._seen = None
        from questbox.storage.backups import keep_copy

        raw = self.on_disk()
        if len(raw) > MAX_FILE_BYTES:
            raise cannot_write(self.path, OSError("it is no saved game, and too large to keep a copy of"))
        return keep_copy(self.path, raw, "a copy")

    @property
    def is_scenario(self) -> bool:
        return self._seen is not None and is_scenario(self._seen.data)

    def refuse_scenario(self) -> None:
        if self.is_scenario:
            path = harmless(self.path)
            raise FileError(
                f"{path} is a scenario (it has name, covers or step), which no command rewrites. "
                f"To play on from it: questbox replay {shell_word(path)} --fork NEW.toml"
            )

    def write(self, referee: Referee, source: TomlFile | None = None) -> None:
        """Replace the file, keeping its comments or else taking those of `source`. The caller holds its lock."""
        self.refuse_scenario()
        content = serialise(referee, self.timer, self.proposal)
        if len(content) > MAX_FILE_BYTES or len(referee.log) > MAX_LOG_LINES:
            raise cannot_write(self.path, OSError("the game has grown too large to be read again"))
        if source is None and not (self._seen and self._seen.commented):
            replace_file(self.path, content)
            self._seen = TomlFile({}, content)
            return
        from questbox.storage.comments import write_with_comments  # most moves need none of it

        self._seen, notices = write_with_comments(
            self.path, content, self._seen, source, self._record_in, self.replayed
        )
        self.notices += notices


class Unsaved(Save):
    """In place of a file, for a game that is kept only in memory, such as a lesson."""

    def __init__(self) -> None:
        super().__init__("")

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def changed(self) -> bool:
        return False

    def write(self, referee: Referee, source: TomlFile | None = None) -> None:
        pass
