"""Retries for Windows, which refuses a file for a moment while another program reads, replaces or removes it."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
RETRIES = 40 if sys.platform == "win32" else 0


def retry_while_busy(attempt: Callable[[], T]) -> T:
    """Call `attempt`. On Windows, repeat it for up to two seconds while it raises PermissionError."""
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return attempt()
        time.sleep(0.05)
    return attempt()
