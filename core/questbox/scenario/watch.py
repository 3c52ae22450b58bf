"""Noticing that scenario files are saved. It polls, which works alike on every system and on shared folders."""

import os
from collections.abc import Iterable, Iterator, Sequence
from time import sleep
from typing import NamedTuple

from questbox.scenario.search import find_scenarios

POLL_SECONDS = 0.4
SETTLE_SECONDS = 0.1  # an editor may save in several steps

Stamps = dict[str, tuple[int, ...] | None]  # by path; None where there is nothing


class Scan(NamedTuple):
    """The scenario files after a change."""

    files: list[str]  # all the scenarios that there now are
    saved: list[str]  # those of them that are new or were written


def saves(paths: Sequence[str]) -> Iterator[Scan]:
    """Every scenario at first, and then a Scan whenever some are saved, added or removed. It never ends."""
    known: Stamps | None = None
    while True:
        # Folders are stamped before they are listed, so a file that comes in between is not missed.
        folders = _stamps([*paths, *_folders(paths)])
        files = _stamps(find_scenarios(paths).files)
        if files != known:
            saved = [
                file for file in files if known is None or file not in known or files[file] != known[file]
            ]
            yield Scan(list(files), saved)
        known = files
        _wait_for_change(folders | files)


def _wait_for_change(before: Stamps) -> None:
    while (now := _stamps(before)) == before:
        sleep(POLL_SECONDS)
    for _ in range(10):  # a folder in which something else is being written may never settle
        sleep(SETTLE_SECONDS)
        before, now = now, _stamps(now)
        if now == before:
            return


def _folders(paths: Sequence[str]) -> Iterator[str]:
    visited = set()
    for path in paths:
        for folder, inner, _ in os.walk(path, followlinks=True):
            real = os.path.realpath(folder)
            inner[:] = [] if real in visited else [name for name in inner if not name.startswith(".")]
            visited.add(real)
            yield folder


def _stamps(paths: Iterable[str]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: str) -> tuple[int, ...] | None:
    """The inode tells of a save by rename, even if the new file has the old one's size and time."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
