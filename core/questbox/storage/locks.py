"""Locks on sidecar files. The system frees them when their process dies, so none is ever stale."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from questbox.engine.errors import ConflictError, FileError
from questbox.engine.words import harmless
from questbox.storage.reading import reason

WAIT_SECONDS = 10.0
_CREATE = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)
# What a file system answers when it cannot lock at all: NFS without its lock service, and some FUSE and SMB mounts.
_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL}
_NO_LOCKS_ADVICE = (
    "its file system has no working locks, which questbox needs so that no move is lost. "
    "Use a folder on a local disk, or mount the share with locking on (for NFS, start lockd or use local_lock=flock)"
)

if sys.platform == "win32":  # pragma: no cover
    import msvcrt

    from questbox.storage.busy import retry_while_busy

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    def _open(path: str) -> int | None:
        return retry_while_busy(lambda: os.open(path, _CREATE))

    def _remove(path: str, handle: int) -> None:
        """Windows removes no open file. So we close it first, and it stays if the next holder has opened it."""
        with suppress(OSError):  # closing alone frees it only after a while
            msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)
        with suppress(OSError):
            os.unlink(path)

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _open(path: str) -> int | None:
        """None if the file went away while we tried."""
        try:
            handle = os.open(path, _CREATE, 0o666)  # NFS locks only what it may write
        except PermissionError:
            if not os.access(os.path.dirname(path), os.W_OK):
                raise
            try:  # another user's file: elsewhere, reading is enough to lock
                return os.open(path, os.O_RDONLY)
            except FileNotFoundError:
                return None
        with suppress(OSError):  # whatever our umask, a file that we leave must not shut other users out
            os.fchmod(handle, os.fstat(handle).st_mode | 0o444)
        return handle

    def _remove(path: str, handle: int) -> None:
        """Remove the file while we still hold its lock. Afterwards it might be the next holder's."""
        with suppress(OSError):
            os.unlink(path)
        os.close(handle)


def sidecar(path: str, suffix: str) -> str:
    """The path of a hidden file beside a save. Links are resolved, so that all links to the save share it."""
    folder, name = os.path.split(os.path.realpath(path))
    if len(spelled := os.fsencode(name)) > 200:  # leave room for the suffix
        from zlib import crc32

        name = f"{name[:40]}{crc32(spelled):08x}"
    return os.path.join(folder, f".{name}.{suffix}")


class Lock:
    """An exclusive lock between processes. Its file exists only while it is held."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._handle: int | None = None

    def take(self) -> bool:
        """Try once. False if somebody else holds it; an OSError that says what to do if nobody can."""
        existed = os.path.lexists(self.path)  # then a machine whose locks work may hold it
        unlockable = False
        handle = _open(self.path)
        if handle is None:
            return False
        try:
            _lock(handle)
            # The last holder may have removed the file between our opening and locking it.
            if os.path.samestat(os.fstat(handle), os.stat(self.path)):
                self._handle = handle
                return True
        except (BlockingIOError, PermissionError, FileNotFoundError):
            pass
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            unlockable = True
            raise OSError(error.errno, _NO_LOCKS_ADVICE) from error
        finally:
            if self._handle != handle:
                os.close(handle)
            if unlockable and not existed:
                with suppress(OSError):
                    os.unlink(self.path)
        return False

    def is_held(self) -> bool:
        """Whether a living process holds it."""
        try:
            held = os.path.exists(self.path) and not self.take()
        except OSError:
            return False
        self.release()
        return held

    def release(self) -> None:
        if self._handle is not None:
            _remove(self.path, self._handle)
            self._handle = None


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Be the only writer of a file, or fail after a bounded wait."""
    give_up = time.monotonic() + WAIT_SECONDS
    try:
        lock = Lock(sidecar(path, "lock"))
        while not lock.take():
            if time.monotonic() > give_up:
                raise ConflictError(
                    f"{harmless(path)} is locked by another questbox. Nothing was written; try again."
                )
            time.sleep(0.01)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error
    try:
        yield
    finally:
        lock.release()


def cannot_write(path: str, error: Exception) -> FileError:
    outcome = "It is as it was before." if os.path.exists(path) else "Nothing was written."
    return FileError(f"Cannot write {harmless(path)}: {reason(error)}. {outcome}")
