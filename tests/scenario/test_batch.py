from pathlib import Path
from xml.etree import ElementTree

import pytest

from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.scenario.results import PASSED, uncovered
from questbox.scenario.runner import run_all
from questbox.scenario.search import find_scenarios
from tests import positions

SHIPPED = Path(__file__).parents[2] / "scenarios"


def scenario(path, steps, head=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(head + "\n" + Path(positions.pair(path)).read_text() + steps)


GOOD = '[[step]]\nmove = "ann: roll"\nexpect = { waiting_for = ["ann"], scores.ann.total = 0 }\n'
WRONG = GOOD + '[[step]]\nmove = "ann: turn b3"\nexpect.scores.ann.total = 2\n'


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_shipped_scenarios_pass_and_cover_every_rule(game):
    tutorial = str(Path(find_game(game).data) / "tutorial.toml")
    folders = [str(folder) for folder in sorted(SHIPPED.glob(f"{game}*"))]  # one for each edition
    results = list(run_all(find_scenarios([*folders, tutorial]).files, strict=True))
    assert [(result.file, result.report()) for result in results if result.status != PASSED] == []
    assert len(results) > 1 and uncovered(results[:-1]) == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_it_goes_on_after_a_failure_and_says_what_differed(cli, jobs):
    scenario("s/a.toml", WRONG, 'name = "A pair"')
    Path("s/b.toml").write_text("game = ")
    scenario("s/c.toml", GOOD)
    ran = cli("batch", "s", "--junit", "out/r.xml", "--jobs", jobs)
    assert ran.code == 1
    assert ran.out.splitlines()[:5] == [
        f"FAILED {Path('s/a.toml')}: A pair",
        "  step 2 (ann: turn b3)",
        "    scores.ann.total",
        "      expected: 2",
        "      actual:   1",
    ]
    assert ran.out.endswith("1 passed, 1 failed, 1 broken\n")
    suite = ElementTree.parse("out/r.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [["failure"], ["error"], []]


@pytest.mark.parametrize(
    ("step", "actual"),
    [
        ("expect.scores.ann.totl = 0", "no such path (did you mean 'total'?)"),
        ('expect.princess = "ann"', "no such path (did you mean 'view.princess'?)"),
        ("expect.over = 0", "false"),
        ('expect.players = ["ann"]', '["ann", "bob"]'),
        ('expect.players.2 = "cy"', "no such path"),
        ('expect.at = "null"', "0"),
        ("expect.options = {}", '{"level": 1'),
        ('move = "ann: roll"\nrefused = "ruby.move"', "accepted"),
        ('move = "ann: exchange"\nrefused = "ruby.move"', "refused by ruby.exchange"),
        ('move = "ann: exchange"\nrefused = "malformed"', "refused by ruby.exchange"),
        ('move = "ann: fly"\nexpect.at = 0', "refused by malformed"),
        ('as = "bob"\nsecret = ["view.players.ann.small"]', "0"),
        ('as = "bob"\nsecret = ["view.nothing"]', "no such path"),
        ('expect.moves = ["roll"]', "no such path (it needs `as`"),
        ('as = "public"\ncontains.forms = ["say"]', "no such path (it needs `as`"),
        ('absent = ["moves.0"]', "no such path (it needs `as`"),
        ('exactly = { "view.jackpot" = { small = 0 } }', '{"small": 0, "large": 0}'),
        ('exactly = { "view.jackpot" = { small = 0, large = false } }', '{"small": 0, "large": 0}'),
        ('absent = ["view.jackpot.small"]', "0"),
        ('absent = ["view.jakpot.small"]', "no such path (did you mean 'jackpot'?)"),
        ('absent = ["princess"]', "no such path (did you mean 'view.princess'?)"),
        ('absent = ["events.kind"]', "no such path"),
        ('contains.players = ["ann", "cy"]', '["ann", "bob"]'),
        ('contains.game = "gold"', '"ruby"'),
        ("contains.at = [0]", "0"),
        ('move = "ann: roll"\ncontains.events = [{ kind = "roll", data.die = 6 }]', "[{"),
    ],
)
def test_every_kind_of_check_can_fail(cli, step, actual):
    scenario("a.toml", f"[[step]]\n{step}\n")
    ran = cli("batch", "a.toml", "--json")
    assert (ran.code, ran.json["failed"], ran.json["error"]["kind"]) == (1, 1, "check")
    assert ran.json["scenarios"][0]["failures"][0]["actual"].startswith(actual)


@pytest.mark.parametrize(
    ("head", "steps", "complaint"),
    [
        ("", '[[step]]\nmove = "ann: roll"', "checks nothing"),
        ("", "", "checks nothing"),
        ('covers = ["ruby.pairs"]', GOOD, "Did you mean 'ruby.pair'?"),
        ("", GOOD + "expekt = 1", "Did you mean 'expect'?"),
        ("", '[[step]]\nrefused = "ruby.move"', "no move"),
        ("", '[[step]]\nsecret = ["view"]', "who must not see it"),
        ("", "[[step]]\nexpect = 1", "expected a table"),
        ("", "[[step]]\nexactly = []", "expected a table"),
        ("", "[[step]]\nabsent = []", "checks nothing"),
        ("", "[[step]]\ncontains.events = []", "say what 'events' must contain"),
        ("", "[[step]]\ncontains.events = [{}]", "say what 'events' must contain"),
    ],
)
def test_a_broken_scenario_fails_the_run(cli, head, steps, complaint):
    scenario("a.toml", steps, head)
    ran = cli("batch", "a.toml")
    assert ran.code == 1 and complaint in ran.out


def test_finding_nothing_is_no_pass(cli):
    Path("empty").mkdir()
    assert cli("batch", "empty", "--json").json["error"]["kind"] == "check"
    assert cli("batch", "empty").code == cli("batch", "missing").code == 1


def test_only_a_passing_scenario_covers_a_rule(cli):
    scenario("a.toml", GOOD, 'covers = ["ruby.move"]')
    scenario("b.toml", WRONG, 'covers = ["ruby.pair"]')
    missing = cli("batch", ".", "--coverage", "--json").json["uncovered"]
    assert "ruby.pair" in missing and "ruby.move" not in missing
    assert (cli("batch", "a.toml").code, cli("batch", "a.toml", "--coverage").code) == (0, 1)


def test_no_command_rewrites_a_scenario(cli):
    scenario("a.toml", GOOD)
    before = Path("a.toml").read_bytes()
    assert cli("show", "a.toml", "--json").json["at"] == 1
    assert cli("move", "a.toml", "turn", "b3").code == 4
    assert cli("new", "ruby", "a.toml", "--players", "a,b", "--force").code == 4
    assert cli("play", "a.toml").code == 4
    assert cli("batch", "a.toml", "--junit", "a.toml").code == 2
    assert Path("a.toml").read_bytes() == before
