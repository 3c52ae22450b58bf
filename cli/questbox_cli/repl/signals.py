"""Signals to a command that has taken over this process's own terminal."""

import os
import signal
import sys
import threading

from questbox_cli.render.device import Device


def leave_on_hangup() -> None:
    """A closed window or a `kill` leaves as `quit` does: the sand timer stops, and the terminal is put right."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for sign in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(sign, lambda number, frame: sys.exit(128 + number))


def suspend(device: Device) -> None:
    """Do what Ctrl-Z would have done, had it not been read as a key. Returns after `fg`."""
    if sys.platform != "win32" and not device.remote:
        os.kill(0, signal.SIGTSTP)
