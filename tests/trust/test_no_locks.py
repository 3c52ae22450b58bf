"""On a file system that cannot lock, a command names the cause and a remedy, and leaves nothing behind."""

import errno
import os
from pathlib import Path

import pytest

from tests.trust.children import needs_posix
from tools.samples import CLEAN, files_in

pytestmark = needs_posix


@pytest.fixture(params=["ENOLCK", "ENOSYS", "EOPNOTSUPP", "EINVAL"])
def no_locks(request, monkeypatch):
    def refuse(handle, operation):
        number = getattr(errno, request.param)
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", refuse)


@pytest.mark.parametrize(
    "command",
    [
        "move g.toml turn b1",
        "new ruby new.toml --players ann,bob",
        "replay g.toml --fork new.toml",
        "play g.toml",
    ],
)
def test_a_writer_is_told_why_and_what_to_do(cli, save, no_locks, command):
    outcome = cli(*command.split(), stdin="turn b1\n")
    told = " ".join((outcome.out + outcome.err).split())
    assert "no working locks" in told and "local disk" in told
    assert outcome.code == 4 or command.startswith("play")
    assert files_in() == ["g.toml"] and save.read_bytes() == CLEAN.encode()


def test_a_reader_needs_no_lock(cli, save, no_locks):
    assert cli("show", save).code == 0


def test_a_lock_that_another_machine_may_hold_stays(cli, save, no_locks):
    Path(".g.toml.lock").touch()
    assert cli("move", save, "turn b1").code == 4 and files_in() == [".g.toml.lock", "g.toml"]
