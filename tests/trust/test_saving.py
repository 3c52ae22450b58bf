"""Whatever befalls a save, the file is the old game or the new one, and the message says which."""

import errno
import io
import os
import signal
import stat
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest

import questbox
from questbox.storage import locks
from tests.trust.children import Child, limit_file_size, needs_posix, obey_permissions, signal_at_call
from tools.samples import CLEAN, LOG, files_in, log_of

pytestmark = needs_posix

MOVE = ("move", "g.toml", "ann: say hello")
NEW = ("new", "ruby", "new.toml", "--players", "ann,bob", "--seed", "1")
OLD = CLEAN.encode()


def mode_of(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def failing(number):
    def fail(*args):
        raise OSError(number, os.strerror(number))

    return fail


def struck_at_each_call(words, sign, reset):
    """Runs a command again and again, striking one system call later each time, until it gets through."""
    for number in count(1):
        for name in files_in():
            os.unlink(name)
        reset()
        code, message = Child(words, partial(signal_at_call, number, sign)).wait()
        if code == 0:
            assert number > 12, "the system calls of a save were not seen"
            return
        yield code, message


@pytest.mark.parametrize("old", [OLD, b"# mine\n" + OLD], ids=["plain", "commented"])
def test_a_kill_at_each_system_call_leaves_the_old_game_or_the_new(cli, save, old):
    save.write_bytes(old)
    assert cli(*MOVE).code == 0
    new, seen = save.read_bytes(), set()
    for code, _ in struck_at_each_call(MOVE, signal.SIGKILL, lambda: save.write_bytes(old)):
        assert code == -signal.SIGKILL
        seen.add(save.read_bytes())
        # Neither the lock nor the draft of the dead process is in the way, and neither stays.
        assert cli("move", save, "ann: say again").code == 0
        assert files_in() == ["g.toml"] and (b"# mine" in save.read_bytes()) == (old != OLD)
    assert seen == {old, new}


def test_a_kill_while_starting_a_game_leaves_all_of_it_or_nothing(cli):
    assert cli(*NEW).code == 0
    path = Path("new.toml")
    whole = path.read_bytes()
    seen = {
        path.exists() and path.read_bytes() for _ in struck_at_each_call(NEW, signal.SIGKILL, lambda: None)
    }
    assert seen == {False, whole}


def test_ctrl_c_at_each_system_call_says_which_game_the_file_holds(cli, save):
    assert cli(*MOVE).code == 0
    said = {OLD: "g.toml is as it was before", save.read_bytes(): "g.toml holds the new position"}
    seen = set()
    for code, message in struck_at_each_call(MOVE, signal.SIGINT, lambda: save.write_bytes(OLD)):
        seen.add(save.read_bytes())
        assert code == 130 and said[save.read_bytes()] in message
    assert seen == set(said)


def test_a_kill_in_the_middle_of_a_write(cli, save):
    save.chmod(0o600)
    assert Child(MOVE, partial(limit_file_size, 100, deadly=True)).wait()[0] == -signal.SIGXFSZ
    assert os.path.getsize(".g.toml.draft") == 100 and mode_of(".g.toml.draft") == 0o600
    assert save.read_bytes() == OLD
    assert cli(*MOVE).code == 0 and files_in() == ["g.toml"]


@pytest.mark.parametrize("comment", [b"", b"# mine\n"])
@pytest.mark.parametrize("room", [0, 100])
def test_a_disk_that_fills_up_by_a_limit_on_file_size(save, room, comment):
    save.write_bytes(comment + OLD)
    code, message = Child(MOVE, partial(limit_file_size, room)).wait()
    assert code == 4 and "g.toml" in message and "file too large" in message and "as it was before" in message
    assert save.read_bytes() == comment + OLD and files_in() == ["g.toml"]


@pytest.mark.parametrize("call", ["open", "fsync", "replace"])
def test_a_full_disk_by_an_injected_enospc(cli, save, monkeypatch, call):
    with monkeypatch.context() as patch:
        patch.setattr(os, call, failing(errno.ENOSPC))
        moved, started = cli(*MOVE, "--json"), cli(*NEW)
    assert (moved.code, started.code) == (4, 4)
    assert (
        moved.json["error"]["message"]
        == "Cannot write g.toml: no space left on device. It is as it was before."
    )
    assert "Nothing was written" in started.err
    assert save.read_bytes() == OLD and files_in() == ["g.toml"]


def test_a_full_disk_behind_stdout_does_not_hide_that_the_move_was_made(cli, save, monkeypatch):
    class Full(io.StringIO):
        flush = failing(errno.ENOSPC)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Full())
        outcome = cli(*MOVE)
    assert outcome.code == 4 and "g.toml holds the new position" in outcome.err
    assert log_of(save) == [*LOG, "ann: say hello"]


@pytest.mark.parametrize("stale_lock", [False, True])
def test_a_read_only_folder(save, stale_lock):
    if stale_lock:
        Path(".g.toml.lock").touch()
    os.chmod(".", 0o555)
    try:
        moved, started, shown = (Child(w, obey_permissions).wait() for w in (MOVE, NEW, ("legal", "g.toml")))
    finally:
        os.chmod(".", 0o755)
    assert moved == (4, "error: Cannot write g.toml: permission denied. It is as it was before.\n")
    assert started == (4, "error: Cannot write new.toml: permission denied. Nothing was written.\n")
    assert shown[0] == 0 and save.read_bytes() == OLD


def test_a_read_only_file_gets_no_copy_since_it_is_not_replaced(save):
    save.write_text("my shopping list")
    save.chmod(0o444)
    code, message = Child(
        ("new", "ruby", "g.toml", "--players", "ann,bob", "--force"), obey_permissions
    ).wait()
    assert code == 4 and "read-only" in message and files_in() == ["g.toml"]


def test_a_read_only_save_is_not_replaced(save):
    save.chmod(0o444)
    code, message = Child(MOVE, obey_permissions).wait()
    assert code == 4 and "read-only. It is as it was before" in message and save.read_bytes() == OLD


def test_a_stale_lock_that_we_may_not_write_does_not_block(save):
    Path(".g.toml.lock").touch(0o444)
    assert Child(MOVE, obey_permissions).wait() == (0, "")
    assert files_in() == ["g.toml"]


def test_a_lock_left_under_a_strict_umask_can_be_read_by_the_next_user(save):
    def prepare():
        os.umask(0o077)
        limit_file_size(0, deadly=True)

    assert Child(MOVE, prepare).wait()[0] == -signal.SIGXFSZ
    assert mode_of(".g.toml.lock") == 0o644


def test_a_live_lock_is_waited_for_only_so_long_and_never_stops_a_reader(cli, save, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.03)
    os.symlink("g.toml", "link.toml")
    with locks.locked("link.toml"):
        outcome = cli(*MOVE)
        assert cli("show", save, "--json").code == 0
    assert outcome.code == 5 and "Nothing was written" in outcome.err and save.read_bytes() == OLD


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_a_save_and_its_copy_keep_the_permissions(cli, save, mode):
    save.write_bytes(b"# mine\n" + OLD)
    save.chmod(mode)
    if os.geteuid() == 0:
        with suppress(OSError):  # a container may know no other user
            os.chown(save, 1234, 4321)
    before = save.stat()
    assert cli("new", "rue", "g.toml", "--players", "ann,bob", "--force").code == 0
    for after in (save.stat(), os.stat("g.toml.bak")):
        assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)


def test_a_disk_without_permissions_still_takes_a_save(cli, save, monkeypatch):
    save.chmod(0o600)
    for call in ("chmod", "fchmod", "chown"):
        monkeypatch.setattr(os, call, failing(errno.EPERM))
    assert cli(*MOVE).code == 0 and mode_of(save) == 0o600


def test_a_save_waits_for_a_reader_that_holds_the_file_as_on_windows(cli, save, monkeypatch):
    attempts = [os.replace, failing(errno.EACCES)]
    monkeypatch.setattr("questbox.storage.busy.RETRIES", 3)
    monkeypatch.setattr(os, "replace", lambda *names: attempts.pop()(*names))
    assert cli(*MOVE).code == 0 and log_of(save) == [*LOG, "ann: say hello"]


def test_a_save_follows_symlinks(cli, save):
    os.mkdir("links")
    os.symlink("../g.toml", "links/one.toml")
    os.symlink("links/one.toml", "two.toml")
    assert cli("move", "two.toml", "ann: say hello").code == 0
    assert os.path.islink("two.toml") and os.path.islink("links/one.toml")
    assert log_of(save) == [*LOG, "ann: say hello"]

    os.symlink("links/real.toml", "new.toml")
    assert cli(*NEW).code == 0
    assert os.path.islink("new.toml") and files_in("links") == ["one.toml", "real.toml"]


@pytest.mark.parametrize("path", ["g.toml", "./g.toml", "g.toml/", "nowhere/../g.toml"])
def test_no_spelling_of_a_path_replaces_a_game_without_force(cli, save, path):
    assert cli("new", "ruby", path, "--players", "ann,bob").code in (4, 5)
    assert cli("replay", save, "--to", 0, "--fork", path).code in (4, 5)
    assert save.read_bytes() == OLD


@pytest.mark.parametrize("make", [os.mkdir, lambda name: os.mkfifo(name)], ids=["folder", "pipe"])
def test_only_a_regular_file_is_replaced(cli, make):
    make("new.toml")
    for outcome in (cli(*NEW, "--force"), cli("move", "new.toml", "roll")):
        assert outcome.code == 4 and "not a regular file" in outcome.err


def test_the_longest_file_name_can_be_saved(cli, save):
    path = save.rename("g" * (os.pathconf(".", "PC_NAME_MAX") - 5) + ".toml")
    assert cli("move", path, "ann: say hello").code == 0 and files_in() == [path.name]


def test_an_edit_made_while_bots_think_is_not_overwritten(cli, save, monkeypatch):
    monkeypatch.setattr(
        "questbox.match.autoplay.advance", lambda referee: save.write_bytes(OLD + b"large = 1\n")
    )
    outcome = cli(*MOVE)
    assert outcome.code == 5 and "Nothing was written" in outcome.err
    assert save.read_bytes() == OLD + b"large = 1\n"


def test_a_match_does_not_save_over_a_move_made_since(cli, save):
    match = questbox.load(save)
    assert cli(*MOVE).code == 0
    with pytest.raises(questbox.ConflictError):
        match.save(save)
    assert log_of(save) == [*LOG, "ann: say hello"]


def together(commands):
    """The exit codes of commands that all start at the same moment."""
    gate, opener = os.pipe()
    children = [Child(words, lambda: os.read(gate, 1)) for words in commands]
    os.write(opener, b"x" * len(children))
    codes = [child.wait()[0] for child in children]
    os.close(gate)
    os.close(opener)
    return codes


def test_of_twenty_writers_each_acknowledged_move_is_logged_and_no_other(cli, save):
    assert cli("move", save, "--dry-run", "ann: say hello").code == 0  # loads the modules once for all
    lines = [f"ann: say number {n}" if n % 5 else "Dörte: turn b1" for n in range(20)]
    codes = together(("move", "g.toml", line) for line in lines)
    assert set(codes[::5]) <= {3, 5} and 0 in codes and set(codes) <= {0, 3, 5}
    acknowledged = [line for line, code in zip(lines, codes, strict=True) if code == 0]
    assert sorted(log_of(save)) == sorted(LOG + acknowledged) and files_in() == ["g.toml"]


def test_of_twenty_writers_on_one_revision_exactly_one_moves(cli, save):
    revision = cli("show", save, "--json").json["revision"]
    codes = together(("move", "g.toml", "--if-revision", revision, f"ann: say {n}") for n in range(20))
    assert sorted(codes) == [0] + [5] * 19
    assert log_of(save) == [*LOG, f"ann: say {codes.index(0)}"]
