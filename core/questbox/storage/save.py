"""A game's file on disk: opening it, and writing it so that nothing is lost."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING

from questbox.engine.errors import ConflictError, FileError, IllegalLogError, QuestboxError, UsageError
from questbox.engine.limits import MAX_FILE_BYTES, MAX_LOG_LINES
from questbox.engine.section import Section
from questbox.engine.words import counted, harmless
from questbox.match.clock import SandTimer
from questbox.match.proposal import Proposal
from questbox.match.referee import Referee
from questbox.storage.locks import cannot_write, locked
from questbox.storage.reading import (
    TomlFile,
    blaming,
    comments_in,
    encode_like,
    parse_toml,
    read_bytes,
    read_toml,
    shell_word,
)
from questbox.storage.record import SCENARIO_KEYS, Record, contents, is_scenario, read_record, serialise
from questbox.storage.writing import refuse_if_read_only, replace_file

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser


MAX_UPDATED_BYTES = 2**19  # tomlkit takes seconds for so much


def _commented_save(path: str) -> TomlFile | None:
    with suppress(FileError):
        if os.path.isfile(path) and (file := read_toml(path)).commented and not is_scenario(file.data):
            return file
    return None


class Save:
    """One path, and what it held when we last read or wrote it."""

    def __init__(self, path: str, outsiders: Mapping[str, "Chooser"] | None = None) -> None:
        self.path = path
        self.outsiders = outsiders
        self.sand: SandTimer | None = None
        self.proposal: Proposal | None = None
        self.notices: list[str] = []  # for the user: where a copy of their file went
        self._seen: TomlFile | None = None

    def read(self) -> Record:
        """The file's contents. A scenario reads as the game that its accepted steps play."""
        file = read_toml(self.path)
        record = self._record_in(file)
        self._seen, self.sand, self.proposal = file, record.sand, record.proposal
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
        """The game as the file has it now: `referee` itself, played on, if the file only goes on from it."""
        record = self.read()
        at = len(referee.log)
        same_terms = record.terms._replace(players=referee.players) == referee.terms
        try:
            if not (
                same_terms and record.terms.names == referee.names and record.moves[:at] == referee.lines
            ):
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

    @contextmanager
    def editing(self) -> Iterator[Referee]:
        """The game, with the file locked. It is written only if the block changes the game and ends well."""
        if not os.path.exists(self.path):
            self.on_disk()  # a missing file is reported as that, not as a lock that failed
        elif not os.path.isfile(self.path):
            raise cannot_write(self.path, OSError("it is not a regular file"))
        with locked(self.path):
            referee = self.open()
            self.refuse_scenario()
            before = referee.lines, referee.terms
            yield referee
            if (referee.lines, referee.terms) != before:
                if self.changed():  # an editor takes no lock
                    raise ConflictError(f"{harmless(self.path)} was edited meanwhile. Nothing was written.")
                self.write(referee)

    def create(self, referee: Referee, force: bool = False, comments_from: str | None = None) -> None:
        """Write a game under a new name. With `force`, replace a save, and anything else once it is copied.

        A scenario is never replaced. `comments_from` is the save that this one is a copy or a branch of.
        """
        with locked(self.path):
            copy = None
            if os.path.exists(self.path):
                if not force:
                    raise self.exists()
                copy = self._copy_unless_a_save()
            elif os.path.lexists(os.path.realpath(self.path)):
                # Such as "g.toml/" or "nowhere/../g.toml", which would land on g.toml unchecked.
                raise cannot_write(self.path, OSError("that is no path to a file"))
            self.write(referee, _commented_save(comments_from) if comments_from else None)
            if copy is not None:
                self.notices.append(
                    f"{harmless(self.path)} held no saved game, so it is kept as {harmless(copy)}."
                )

    def exists(self) -> ConflictError:
        return ConflictError(f"{harmless(self.path)} already exists. Choose another name, or use --force.")

    def _copy_unless_a_save(self) -> str | None:
        """What does not read as a save may be somebody's work, such as a scenario with a slip in it."""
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
        raw = self.on_disk()
        if len(raw) > MAX_FILE_BYTES:
            raise cannot_write(self.path, OSError("it is no saved game, and too large to keep a copy of"))
        return self._keep_copy(raw, "a copy")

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
        content = serialise(referee, self.sand, self.proposal)
        if len(content) > MAX_FILE_BYTES or len(referee.log) > MAX_LOG_LINES:
            raise cannot_write(self.path, OSError("the game has grown too large to be read again"))
        old, copy = self._seen, None
        written = TomlFile({}, content)
        if old is not None and old.commented:
            written, all_kept = self._with_comments(old, referee) or (written, False)
            copy = None if all_kept else self._keep_copy(old.raw)
        elif source is not None:
            written, _ = self._with_comments(source, referee) or (written, False)
        replace_file(self.path, written.raw)
        if copy is not None:
            self.notices.append(
                f"Some comments had no place to stay, so the old file is kept as {harmless(copy)}."
            )
        self._seen = written

    def _with_comments(self, old: TomlFile, referee: Referee) -> tuple[TomlFile, bool] | None:
        """The old file brought up to date, and whether it has every comment but those of undone lines.

        None if it holds another game, or is too large or too odd to be updated.
        """
        if len(old.raw) > MAX_UPDATED_BYTES:
            return None
        from tomlkit.exceptions import TOMLKitError

        from questbox.storage import comments

        data = contents(referee, self.sand, self.proposal)
        with suppress(QuestboxError, TOMLKitError, ValueError):
            before = self.replayed(self._record_in(old))
            if before.terms._replace(players=referee.players) != referee.terms:
                return None
            same = sum(1 for _ in takewhile(bool, map(eq, before.lines, referee.lines)))
            text = comments.updated(old.text, data, same, before.players == referee.players)
            new = parse_toml(encode_like(text, old.raw))
            record = self._record_in(new)
            if (record.terms, record.moves, record.summary) == (
                referee.terms,
                referee.lines,
                data["summary"],
            ):
                lost = Counter(comments_in(old.text)) - Counter(comments_in(text))
                return new, not (lost and lost - Counter(comments.of_lines(old.text, same)))
        return None

    def _keep_copy(self, raw: bytes, what: str = "your comments") -> str:
        """Keep a person's own text beside the save that replaces it."""
        refuse_if_read_only(self.path)  # or the copy would be litter
        number = 0
        while True:
            number += 1
            copy = f"{self.path}.bak{number if number > 1 else ''}"
            if not os.path.lexists(copy):
                try:
                    replace_file(copy, raw, like=self.path)
                except FileError as error:
                    problem = f"Cannot keep {what}, so {harmless(self.path)} is as it was before."
                    raise FileError(f"{problem} {error.message}") from error
                return copy
            with suppress(FileError):
                if os.path.isfile(copy) and not os.path.islink(copy) and read_bytes(copy) == raw:
                    return copy
