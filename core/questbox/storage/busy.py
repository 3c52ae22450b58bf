"""Windows refuses a file for a moment while another program reads, replaces or removes it."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
RETRIES = 40 if sys.platform == "win32" else 0


def patiently(attempt: Callable[[], T]) -> T:
    """On Windows a refusal counts only once it has lasted for two seconds."""
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return attempt()
        time.sleep(0.05)
    return attempt()
