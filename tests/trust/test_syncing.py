"""On macOS only F_FULLFSYNC reaches the disk. These show what is asked of the system, not what a Mac then does."""

import errno
import sys

import pytest

from questbox.storage.writing import replace_file

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize(("offered", "expected"), [(True, ["full"]), (False, ["full", "fsync"])])
def test_macos_is_asked_for_a_full_sync_of_file_and_folder(monkeypatch, tmp_path, offered, expected):
    asked = []

    def control(handle, request):
        asked.append(request)
        if not offered:
            raise OSError(errno.ENOTSUP, "not supported")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
        patch.setattr(fcntl, "fcntl", control)
        patch.setattr("os.fsync", lambda handle: asked.append("fsync"))
        replace_file(str(tmp_path / "g.toml"), b"whole")
    assert asked == 2 * expected and (tmp_path / "g.toml").read_bytes() == b"whole"
