"""Finding scenario files. Nothing that might be one is passed over in silence."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Found(NamedTuple):
    files: list[str]  # also what could not be looked into, which then counts as a broken scenario
    remarks: list[str]  # on what was left out


def find_scenarios(paths: Sequence[str]) -> Found:
    """The files named, and the TOML files under the folders named, through links, each once."""
    files: dict[str, str] = {}
    left_out: dict[str, str] = {}
    for path in paths:
        entries = list(_walk(path, set())) if os.path.isdir(path) else [(path, "")]
        if not entries and len(paths) > 1:
            entries = [(path, "it holds no scenario")]
        for entry, why_not in entries:
            if why_not:
                left_out.setdefault(os.path.realpath(entry), f"Passed over {entry}: {why_not}.")
            else:
                files.setdefault(os.path.realpath(entry), entry)
    return Found(list(files.values()), [remark for real, remark in left_out.items() if real not in files])


def _walk(folder: str, visited: set[str]) -> Iterator[tuple[str, str]]:
    """Paths, each with the reason for leaving it out, if there is one. A folder's files come before its folders."""
    if os.path.realpath(folder) in visited:
        return
    visited.add(os.path.realpath(folder))
    try:
        paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder))]
    except OSError:
        yield folder, ""
        return
    for path in sorted(paths, key=os.path.isdir):
        name = os.path.basename(path).lower()
        if name.startswith("."):
            if name.endswith(".toml") or (os.path.isdir(path) and any(_walk(path, visited.copy()))):
                yield path, "it is hidden"
        elif os.path.isdir(path):
            yield from _walk(path, visited)
        elif not os.path.exists(path):  # a broken link may have led to a whole folder
            yield path, ""
        elif name.endswith(".toml"):
            yield path, "" if os.path.isfile(path) else "it is not a regular file"
        elif name.endswith((".toml.txt", ".tml")):
            yield path, "its name does not end in .toml"
