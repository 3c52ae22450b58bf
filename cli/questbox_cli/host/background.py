"""Hosting from a child process, while this one plays."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from questbox.engine.errors import ConflictError

if TYPE_CHECKING:
    from questbox_cli.host.announcement import HostDoc

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 2222
DEFAULT_WEB_PORT = 8642
_STOP_SECONDS = 5


@contextmanager
def hosting(
    path: str, listen: str = LOOPBACK, ports: Sequence[int] = (DEFAULT_PORT, 0), web: bool = False
) -> Iterator["HostDoc"]:
    """Serve a save on the first of the ports that is free, until the block or this process ends."""
    problem = "The host could not be started."
    for port in ports:
        command = [sys.executable, "-P", "-m", __name__, "--json", f"--listen={listen}", f"--port={port}"]
        if web:
            command += ["--web", f"--web-port={DEFAULT_WEB_PORT if port else 0}"]
        # In a session of its own, it does not get the Ctrl-C that is meant for the prompt.
        child = subprocess.Popen(
            [*command, "--", path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        try:
            answer = json.loads((child.stdout and child.stdout.readline()) or "{}")
            if "invitations" in answer:
                yield answer
                return
            problem = answer["error"]["message"] if answer else problem
        finally:
            with suppress(subprocess.TimeoutExpired):
                child.communicate(timeout=_STOP_SECONDS)  # which closes its stdin
            child.kill()
            child.wait()
    raise ConflictError(problem)


def _stop_with_the_parent() -> None:
    os.read(0, 1)
    if sys.platform == "win32":  # pragma: no cover
        signal.raise_signal(signal.SIGINT)  # SIGTERM would end us at once, with no goodbye to the guests
    else:
        os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    from questbox_cli.main import run

    threading.Thread(target=_stop_with_the_parent, daemon=True).start()
    sys.exit(run(["host", *sys.argv[1:]]))
