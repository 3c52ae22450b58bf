import os
import shutil
from pathlib import Path

from questbox.scenario import watch
from tests.scenario.test_batch import GOOD, WRONG, scenario


def test_a_scenario_runs_again_when_it_is_saved(cli, monkeypatch):
    def save_by_rename():
        scenario("swap", GOOD)
        shutil.copystat("s/a.toml", "swap")
        os.replace("swap", "s/a.toml")

    def interrupt():
        raise KeyboardInterrupt

    scenario("s/a.toml", WRONG)
    scenario("s/b.toml", GOOD)
    edits = [
        lambda: None,
        save_by_rename,
        lambda: Path("s/notes.txt").write_text("no scenario"),
        lambda: scenario("s/new/c.toml", WRONG),
        lambda: os.remove("s/new/c.toml"),
        interrupt,
    ]
    monkeypatch.setattr(watch, "sleep", lambda seconds: seconds == watch.POLL_SECONDS and edits.pop(0)())
    ran = cli("batch", "s", "--watch")
    assert ran.code == 130
    assert [line.replace(os.sep, "/") for line in ran.out.splitlines() if line[:1].strip()] == [
        "FAILED s/a.toml: a",
        "1 passed, 1 failed",
        "PASSED s/a.toml: a",
        "2 passed, 0 failed",
        "FAILED s/new/c.toml: c",
        "2 passed, 1 failed",
        "2 passed, 0 failed",
    ]
