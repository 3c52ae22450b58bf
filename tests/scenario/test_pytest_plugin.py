import os
import subprocess
import sys
from pathlib import Path

import pytest

from questbox_cli import pytest_plugin
from tests.scenario.test_batch import GOOD, WRONG, scenario

PLUGIN = ["-p", "questbox_cli.pytest_plugin", "--assert=plain"]


def run_pytest(*words):
    """With only the plug-ins that are named, whether or not questbox is installed."""
    surroundings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", *PLUGIN, *words]
    return subprocess.run(command, capture_output=True, text=True, env=surroundings).stdout


def test_each_scenario_is_a_test(cli):
    scenario("s/good.toml", GOOD, 'covers = ["ruby.move"]')
    scenario("s/build/wrong.toml", WRONG, 'name = "A pair"')
    scenario("more/label.toml", GOOD, 'covers = ["ruby.duel"]')
    Path("s/broken.toml").write_text("game =")
    Path("more/settings.toml").write_text("colour = true")
    Path("test_other.py").write_text("def test_other(): pass")
    said = run_pytest("--questbox", "s", "more", "-p", "xdist.plugin", "-n", "1")
    assert "2 failed, 2 passed" in said and "wrong.toml::A pair" in said and "expected: 2" in said
    said = run_pytest(
        "--questbox=s", "--questbox=more/label.toml", "--questbox-strict", "-k", "ruby.duel or good"
    )
    assert "1 failed, 1 passed, 2 deselected" in said and "exercises ruby.duel" in said


def test_without_the_flag_it_does_nothing(cli):
    scenario("a.toml", WRONG)
    Path("test_it.py").write_text("import sys\ndef test_it(): assert 'questbox' not in sys.modules")
    assert " 1 passed in" in run_pytest() and "a.toml" not in run_pytest("--collect-only")


def test_every_way_of_leaving_out_works(cli):
    for folder in ("kept", "drafts", "named", "listed", "globbed", "hooked", "unwalked", "deselected"):
        scenario(f"s/{folder}/a.toml", GOOD if folder == "kept" else WRONG)
    scenario("other/a.toml", WRONG)
    Path("pytest.ini").write_text("[pytest]\nnorecursedirs = unwalked")
    Path("conftest.py").write_text(
        "collect_ignore = ['s/listed']\ncollect_ignore_glob = ['*/glob*']\n"
        "def pytest_ignore_collect(collection_path): return collection_path.name == 'hooked' or None"
    )
    leaving = ["--ignore-glob=*/drafts", "--ignore=s/named", "--ignore=other", "--deselect=s/deselected"]
    assert " 1 passed, 1 deselected in" in run_pytest("--questbox=s", "--questbox=other", *leaving)


@pytest.mark.parametrize("testpaths", ["testpaths = tests", ""])
def test_in_addopts_it_adds_to_the_python_tests(cli, testpaths):
    scenario("build/a.toml", GOOD)
    scenario("tests/fixture.toml", WRONG)
    Path("tests/test_it.py").write_text("def test_it(): assert False")
    Path("pytest.ini").write_text(f"[pytest]\naddopts = --questbox build\n{testpaths}")
    assert " 1 failed, 1 passed in" in run_pytest()


def test_last_failed_runs_a_scenario_whatever_its_name(cli):
    scenario("s/a.toml", WRONG)
    scenario("s/b.toml", WRONG, 'name = "a roll [level 1] moves"')
    scenario("s/c.toml", WRONG, 'name = "ruby::roll [2]"')
    scenario("s/d.toml", WRONG, 'name = "Broken at first"\nseed =')
    assert " 4 failed in" in run_pytest("--questbox=s")
    scenario("s/a.toml", GOOD)
    scenario("s/d.toml", WRONG, 'name = "Broken at first"')
    assert " 3 failed, 1 passed in" in run_pytest("--questbox=s", "--lf")


def test_an_old_pytest_gets_a_clear_message(pytestconfig, monkeypatch):
    monkeypatch.setattr(pytest, "version_tuple", (7, 1, 3))
    monkeypatch.setattr(pytestconfig.option, "questbox", ["s"], raising=False)
    with pytest.raises(pytest.UsageError, match=r"needs pytest 7\.2 or later"):
        pytest_plugin.pytest_configure(pytestconfig)
