"""Commands in forked processes, which can be killed, starved of disk or stripped of rights."""

import ctypes
import io
import os
import signal
import sys
import traceback
import warnings

import pytest

from questbox_cli.main import run

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and POSIX permissions")

# These change nothing on disk, so a kill around them is the same as one around their neighbours.
_ONLY_LOOK = {"stat", "lstat", "fstat", "fspath", "getcwd", "access", "readlink", "_path_normpath"}


class Child:
    """Runs a command line after `prepare`. It starts at once; `wait` gives its exit code and stderr."""

    def __init__(self, words, prepare=lambda: None):
        self._reader, writer = os.pipe()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # the child uses no other thread's locks
            self._pid = os.fork()
        if self._pid:
            os.close(writer)
            return
        code = 99
        sys.dont_write_bytecode = True  # a .pyc that a "full disk" cuts short would break every later import
        sys.stdout, sys.stderr = io.StringIO(), io.StringIO()
        try:
            prepare()
            code = run(list(words))
        except BaseException:
            traceback.print_exc()
        finally:
            sys.setprofile(None)
            os.write(writer, sys.stderr.getvalue().encode())
            os._exit(code)

    def wait(self):
        with open(self._reader, encoding="utf-8") as said:
            message = said.read()
        return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1]), message


def signal_at_call(number, sign):
    """Send ourselves a signal before system call `number`, counted from the opening of the lock."""
    calls = []

    def watch(frame, event, function):
        if event != "c_call" or not (calls or frame.f_globals["__name__"] == "questbox.storage.locks"):
            return
        on_a_file = isinstance(getattr(function, "__self__", None), io.BufferedIOBase)
        of_the_system = function.__module__ in ("posix", "fcntl", "io", "_io")
        if on_a_file or (of_the_system and function.__name__ not in _ONLY_LOOK):
            calls.append(function)
            if len(calls) == number:
                signal.raise_signal(sign)

    sys.setprofile(watch)


def limit_file_size(size, deadly=False):
    """Stands in for a full disk: a write past `size` bytes fails, or kills the process half-way."""
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if deadly else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def obey_permissions():
    """Root gives up its capabilities. It keeps its id, so that it can still read a checkout in its home."""
    if os.geteuid() != 0:
        return
    if sys.platform == "linux":
        version_3 = (ctypes.c_uint32 * 2)(0x20080522, 0)
        assert ctypes.CDLL(None).capset(version_3, (ctypes.c_uint32 * 6)()) == 0
    else:
        os.setuid(65534)
