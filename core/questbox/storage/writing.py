"""Replacing a file so that it is always whole: the old one or the new one."""

import os
import stat
import sys
from contextlib import suppress

from questbox.storage.busy import retry_while_busy
from questbox.storage.locks import cannot_write, sidecar


def replace_file(path: str, content: bytes, like: str | None = None) -> None:
    """Write through any symlink, keeping the permissions of the old file or of `like`.

    Writers of one file must take turns, by its lock: they share one temporary file, so that kills leave no pile.
    """
    refuse_if_read_only(path)
    try:
        _replace(os.path.realpath(path), content, like or path)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error


def refuse_if_read_only(path: str) -> None:
    """Replacing a file needs only the folder's permission, so the system would not refuse it."""
    if os.path.isfile(path) and not os.access(path, os.W_OK):
        raise cannot_write(path, OSError("it is read-only"))


def write_report(path: str, content: bytes) -> None:
    """Write output that may be sent to a stream, such as /dev/stdout or a pipe. A plain file is replaced."""
    try:
        if (handle := _standard_stream(path)) is not None:
            sys.stdout.flush()
            with open(handle, "wb", closefd=False) as stream:
                stream.write(content)
        elif os.path.exists(path) and (not os.path.isfile(path) or _names_a_descriptor(path)):
            with open(path, "ab") as stream:
                stream.write(content)
        else:
            os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
            replace_file(path, content)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error


def _standard_stream(path: str) -> int | None:
    """The descriptor of stdout or stderr, if that is where the path leads."""
    for handle in (1, 2):
        with suppress(OSError):
            found = os.stat(path)
            if found.st_ino and os.path.samestat(found, os.fstat(handle)):  # Windows gives devices no number
                return handle
    return None


def _names_a_descriptor(path: str) -> bool:
    """Such as /dev/fd/3."""
    return os.path.realpath(os.path.dirname(path)) == os.path.realpath("/dev/fd")


def _replace(target: str, content: bytes, like: str) -> None:
    old = os.stat(like) if os.path.exists(like) else None
    if old is not None and not stat.S_ISREG(old.st_mode):
        raise OSError("it is not a regular file")
    if _standard_stream(target) is not None:
        raise OSError("this command's own output goes there")
    draft = sidecar(target, "draft")
    with suppress(FileNotFoundError):
        os.unlink(draft)
    mode = 0o666 if old is None else old.st_mode & 0o777  # a private game is private from its first byte
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old is not None:
                _copy_access(old, draft)
            file.write(content)
            file.flush()
            _sync(file.fileno())
        retry_while_busy(lambda: os.replace(draft, target))
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    _sync_folder(os.path.dirname(target))


def _copy_access(old: os.stat_result, draft: str) -> None:
    if sys.platform != "win32":
        for owner in (-1, old.st_uid):  # anybody in the group may keep it; only root may keep the owner
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
    with suppress(OSError):  # a memory stick or a network share may have no permissions to set
        os.chmod(draft, stat.S_IMODE(old.st_mode))


def _sync(handle: int) -> None:
    """Wait until it is on the disk. On macOS, fsync gets it only as far as the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # a network share may not offer it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: str) -> None:
    """Make the new name survive a power cut, where the system can. The file is whole either way."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
