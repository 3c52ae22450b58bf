from pathlib import Path

import pytest

from tools.samples import CLEAN


@pytest.fixture
def save(cli):
    """`g.toml` in the working folder: a game of Ruby in which ann must turn a card, and anybody may talk."""
    path = Path("g.toml")
    path.write_bytes(CLEAN.encode())
    return path
