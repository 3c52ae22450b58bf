"""What `batch` finds, and how it tells of it."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from questbox.scenario.lines import LineFinder
from tests.scenario.test_batch import GOOD, WRONG, scenario

posix = pytest.mark.skipif(os.name != "posix", reason="links, signals and /dev")
QUESTBOX = [sys.executable, "-m", "questbox_cli"]

# The lone slayer takes the known treasure, so the silver is one token more than line 13 allows.
SLAIN = """name = "Alone: 100%, all"
game = "gold"
players = ["ann", "bob", "cy"]
[setup]
first = "ann"
dragons = [{ strength = 4, treasure = { gold = 2, silver = 1 } }]
[[step]]
move = "ann: attack 1 knight4"
absent = ["view.players.ann.tokens.red", "view.sharing.hoard", "events.99"]
contains.events = [{ kind = "kill" }, { kind = "attack", data.player = "Ann" }]
expect.view.players.ann.tokens = { gold = 2 }
[step.exactly]
"view.players.ann.tokens" = { gold = 2 }
"view.lost" = {}
"""


def test_a_failure_shows_the_difference_the_line_and_the_last_events(cli):
    Path("a.toml").write_text(SLAIN)
    [failure] = cli("batch", "a.toml", "--json").json["scenarios"][0]["failures"]
    assert (failure["line"], failure["difference"]) == (
        13,
        ["view.players.ann.tokens.silver = 1 was not expected"],
    )
    said = cli("batch", "a.toml").out
    assert "a.toml:13" in said and "silver = 1 was not expected" in said and "::error" not in said
    assert "The slayers go home to rest." in said.partition("last events:")[2]
    Path("a.toml").write_text(SLAIN.replace('tokens" = { gold = 2', 'tokens" = { gold = 2, silver = 1'))
    assert cli("batch", "a.toml").code == 0


def test_github_gets_an_annotation_on_the_line(cli, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(Path.cwd().parent))
    Path("a.toml").write_text(SLAIN)
    Path("b.toml").write_text("\n\ngame =")
    place = f"::error file={Path.cwd().name}/"
    first, second = (line for line in cli("batch", ".").out.splitlines() if line.startswith("::"))
    assert first.startswith(f"{place}a.toml,line=13,title=Alone%3A 100%25%2C all::step 1") and "%0A" in first
    assert second.startswith(f"{place}b.toml,line=3,")
    ran = cli("batch", ".", "--json")
    assert ran.json["failed"] == 1 and first in ran.err


def test_lines_are_found_past_text_that_looks_like_keys():
    text = b'[[step]]\nnote = """\n[[step]]\nmove = 1\n"""\nmove = "a"\n\n# move = 2\n[[step]]\nMove = [\n{ a = 1 },\n]'
    lines = LineFinder(text)
    assert [lines.line_of("step", number, "move") for number in (0, 1)] == [6, 10]


@pytest.mark.parametrize(
    ("rule", "borne_out", "not_borne_out"),
    [
        ("ruby.move", 'move = "ann: roll"\nexpect.at = 1', "expect.at = 0"),
        ("ruby.start", "expect.at = 0", 'move = "ann: roll"\nexpect.at = 1'),
        ("ruby.exchange", 'move = "ann: exchange"\nrefused = "ruby.exchange"', "expect.at = 0"),
        ("ruby.pair", "expect.scores.ann.parts.small = 0", "expect.scores.ann.total = 0"),
    ],
)
def test_a_covers_label_must_be_borne_out(cli, rule, borne_out, not_borne_out):
    scenario("a.toml", f"[[step]]\n{borne_out}", f'covers = ["{rule}"]')
    scenario("b.toml", f"[[step]]\n{not_borne_out}", f'\ncovers = ["{rule}"]')
    lax = cli("batch", ".", "--coverage", "--json")
    assert lax.json["passed"] == 2 and f"b.toml:2: It covers {rule}" in lax.err and "a.toml" not in lax.err
    strict = cli("batch", ".", "--strict", "--json")
    assert [(each["status"], each["unexercised"]) for each in strict.json["scenarios"]] == [
        ("passed", []),
        ("failed", [rule]),
    ]
    assert strict.code == 1


@posix
def test_nothing_under_a_path_is_passed_over_in_silence(cli):
    scenario("suite/a.toml", GOOD)
    scenario("elsewhere/b.toml", WRONG)
    scenario("suite/.old/c.toml", WRONG)
    scenario("suite/d.toml.txt", WRONG)
    os.mkfifo("suite/pipe.toml")
    os.mkdir("empty")
    for link, target in {"shared": "../elsewhere", "loop": ".", "gone": "nowhere"}.items():
        os.symlink(target, f"suite/{link}")
    ran = cli("batch", "suite", "empty")
    assert ran.out.endswith("1 passed, 1 failed, 1 broken\n") and "BROKEN suite/gone" in ran.out
    for name in ("suite/.old", "suite/d.toml.txt", "suite/pipe.toml", "empty"):
        assert f"Passed over {name}:" in ran.err


def test_junit_has_a_distinct_case_for_every_reason_to_fail(cli):
    scenario("a/start.toml", WRONG)
    scenario("b/start.toml", GOOD)
    cli("batch", "a", "b", "--coverage", "--junit", "r.xml")
    suite = ElementTree.parse("r.xml").find("testsuite")
    assert len({(case.get("classname"), case.get("name")) for case in suite}) == 3
    wrong, uncovered = (failure.get("message") for failure in suite.iter("failure"))
    assert "scores.ann.total: expected 2, got 1" in wrong and "ruby.duel" in uncovered
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")
    os.mkdir("empty")
    cli("batch", "empty", "--junit", "r.xml")
    assert "Found no scenario" in ElementTree.parse("r.xml").find(".//failure").get("message")


@posix
def test_a_stream_is_written_to_and_never_replaced(cli):
    scenario("a.toml", GOOD)
    Path("log").write_text("before\n")
    with open("log", "a") as log:
        subprocess.run([*QUESTBOX, "batch", "a.toml", "--junit", "/dev/stdout"], stdout=log, check=True)
        assert cli("batch", "a.toml", "--junit", f"/dev/fd/{log.fileno()}").code == 0
    said = Path("log").read_text()
    assert said.startswith("before\n<?xml") and "1 passed" in said and said.count("</testsuites>") == 2


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
@pytest.mark.parametrize("victim", ["parent", "worker"])
def test_no_worker_outlives_a_kill(cli, victim):
    scenario("a.toml", GOOD)
    os.mkfifo("slow.toml")  # a worker waits on it for as long as we like
    command = [*QUESTBOX, "batch", "a.toml", "slow.toml", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        with open("slow.toml", "w"):
            children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
            workers = [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]
            os.kill(run.pid if victim == "parent" else int(workers[-1]), signal.SIGTERM)
            _, said = run.communicate(timeout=60)  # the pipes close only when every worker has gone
        assert len(workers) == 2 and run.returncode != 0
        assert ("A worker process was killed" in said) == (victim == "worker") and "bug" not in said
