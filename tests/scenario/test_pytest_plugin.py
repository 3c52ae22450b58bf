import os
import subprocess
import sys
from pathlib import Path

from tests.scenario.test_batch import GOOD, WRONG, scenario

PLUGIN = ["-p", "questbox_cli.pytest_plugin", "-p", "no:cacheprovider"]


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
