"""The files that a host keeps between runs, in a folder that only its owner can read."""

import os
from collections.abc import Callable

from questbox.storage.locks import cannot_write, locked
from questbox.storage.reading import read_bytes
from questbox.storage.writing import replace_file
from questbox_cli import data_folder


def host_folder() -> str:
    folder = os.path.join(data_folder.location(), "host")
    try:
        os.makedirs(folder, 0o700, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    return folder


def write_privately(path: str, content: bytes) -> None:
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600))
        os.chmod(path, 0o600)
    except OSError as error:
        raise cannot_write(path, error) from error
    replace_file(path, content)  # which keeps the mode


def read_or_create(name: str, make: Callable[[], bytes]) -> tuple[str, bytes]:
    """The path and the content of a file in the host's folder."""
    path = os.path.join(host_folder(), name)
    with locked(path):
        if not (os.path.exists(path) and os.path.getsize(path)):
            write_privately(path, make())
    return path, read_bytes(path)
