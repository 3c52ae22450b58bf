"""An edition from another package works wherever a game's own does."""

import json
import pickle
from pathlib import Path

import pytest

import questbox
from questbox.engine.estimate import fitted
from questbox.registry import find_game
from tests import plugins

CODE = """
from pathlib import Path
from questbox import kit

class Nap(kit.Action):
    usage, help, rule = "nap", "Rest for 2 honey.", "bees.nap"

    def apply(self, state, seat):
        state.honey[seat] += 2
        state.narrate(seat, "nap", self.rule, "naps.")
        state.end_turn()

HERE = Path(__file__).parent
LAZY = kit.Edition(HERE, base="2", actions=[Nap])
RICH = kit.Edition(HERE, base="lazy")
"""
FILES = {
    "house.py": CODE,
    "rules-lazy.toml": '[[rule]]\nid = "bees.nap"\ntitle = "Naps"\nbrief = "Nap."\nours = "Love pays {bonus}."\n',
    "edition-rich.toml": "bonus = 9\n",
}
BARE = """
import bee_garden
from bee_garden import VERBS, BeeConfig, BeeScoring, kit, sample, start, view

defaults = {option.name: option.default for option in bee_garden.SPEC.options}
config = lambda names, options, components: BeeConfig(names, defaults, components)
logic = kit.GameLogic(config=config, start=start, verbs=VERBS, view=view, sample=sample, scoring=BeeScoring())
SPEC = bee_garden.SPEC._replace(options=(), editions=("1",), styles=(), logic=lambda: logic)
"""
NEW = ("new", "bees", "b.toml", "--players", "ann,bob", "--seed", 1)


@pytest.fixture
def install(example_game, monkeypatch, tmp_path_factory):
    def install(editions, files=FILES, package="house-rules"):
        folder = tmp_path_factory.mktemp("site")
        for name, text in files.items():
            (folder / name).write_text(text)
        plugins.install(monkeypatch, folder, package=package, editions=editions)

    return install


@pytest.fixture
def house(install):
    install({"bees.lazy": "house:LAZY", "bees.rich": "house:RICH"})


def test_they_are_listed_and_completed(cli, house):
    assert cli("games", "bees", "--json").json["games"][0]["editions"] == ["1", "2", "lazy", "rich"]
    assert "based on edition lazy" in cli("games").out
    assert "rich" in cli("__complete", "zsh", "new", "bees", "b.toml", "--edition", "").out
    assert "rich" in cli("__complete", "zsh", "simulate", "bees", "--vary", "edition=1,").out
    assert "bees.nap" in cli("__complete", "zsh", "rules", "bees", "--edition", "lazy", "").out
    assert (
        "now 9" in cli("__complete", "zsh", "new", "bees", "b.toml", "--edition", "rich", "--tweak", "").out
    )
    assert "Did you mean 'lazy'" in cli(*NEW, "--edition", "lasy").err


def test_verbs_components_and_rules_are_inherited(cli, house):
    spec = find_game("bees")
    classes = {e: [type(blank).__name__ for blank in spec.example(e).actions.blanks] for e in ("1", "rich")}
    assert classes == {"1": ["Fly", "Plant"], "rich": ["GentleFly", "Plant", "Nap"]}
    assert [spec.example(edition).config.bonus for edition in spec.all_editions()] == [4, 4, 4, 9]
    rules = cli("rules", "bees", "--edition", "RICH").out
    assert "half" in rules and "Love pays 9." in rules and "another package" in rules
    assert "nap" not in cli("rules", "bees", "--edition", "latest").out


def test_weights_are_inherited_or_its_own(install):
    second = json.loads(Path(find_game("rue").data, "estimate-2.json").read_text())
    code = "import os\nfrom questbox import kit\nRULE = kit.Edition(os.path.dirname(__file__), base='2')"
    files = {"house.py": code, "estimate-own.json": json.dumps(second | {"features": ["own"]})}
    install({"rue.plain": "house:RULE", "rue.own": "house:RULE"}, files)
    first, base, plain, own = (find_game("rue").example(name) for name in ("1", "2", "plain", "own"))
    assert fitted(plain) is fitted(base) is not fitted(first) and fitted(own).features == ["own"]
    assert list(map(type, plain.actions.blanks)) == list(map(type, base.actions.blanks))


def test_a_game_is_saved_and_says_when_its_edition_is_gone(cli, house, monkeypatch):
    assert "naps" in cli("play", "bees", "--edition", "lazy", "--seed", 1, stdin="nap\n").out
    cli(*NEW, "--edition", "lazy")
    assert "naps" in cli("move", "b.toml", "nap").out
    assert cli("replay", "b.toml", "--verify").code == 0
    monkeypatch.setattr("questbox.engine.editions.GROUP", "nothing")
    plugins.forget()
    shown = cli("show", "b.toml")
    assert shown.code == 4 and "not installed" in shown.err and "'lazy'" in shown.err


def test_a_file_may_be_based_on_one_or_copied_from_one(cli, house):
    Path("mine.toml").write_text('base = "lazy"\nbonus = 7\n')
    Path("copy.toml").write_text(cli("rules", "bees", "--edition", "rich", "--components").out)
    for file, bonus in (("mine.toml", 7), ("copy.toml", 9)):
        assert f"Love pays {bonus}." in cli("rules", file, "nap").out
        assert cli("check", "bees", "--edition", file, "--games", 1).code == 0


def test_check_plays_them_all_or_one(cli, house):
    assert cli("check", "bees", "--games", 1).out == "Bee Garden passed: 12 games in 12 variants.\n"
    assert cli("check", "bees", "--games", 1, "--edition", "lazy", "--json").json["variants"] == 3


def test_a_playtest_with_jobs_and_a_folder(cli, house):
    line = ("simulate", "bees", "--players", "random,random", "--games", 6, "--seed", 1, "--out", "run")
    assert cli(*line, "--edition", "lazy", "--jobs", 2, "--json").json["endings"] == {"finished": 6}
    assert cli(*line, "--edition", "2").code == 5  # the same components, but another run


def test_a_scenario_and_its_coverage(cli, house):
    head = 'game = "bees"\nedition = "lazy"\nplayers = "ann,bob"\nsetup.first = "ann"\n'
    step = '[[step]]\nmove = "ann: nap"\nexpect.view.honey.ann = 2\n'
    Path("s.toml").write_text(head + 'covers = ["bees.nap"]\n' + step)
    run = cli("batch", "s.toml", "--coverage", "--strict", "--json").json
    assert (run["passed"], run["uncovered"]) == (1, ["bees.fly", "bees.plant", "bees.end"])


def test_python_and_outside_bots(house):
    class Sleeper:
        def choose(self, request):
            assert request["edition"] == "rich"
            assert questbox.bot("heuristic").choose(request) in request["moves"]
            return "nap"

    match = questbox.new("bees", "ann:s,bob:random", seed=1, edition="rich", bots={"s": Sleeper()})
    assert match.score()["scores"]["ann"]["parts"]["honey"] == 10
    questbox.start("bees", 2, seed=1, edition="rich", setup={"first": "p0"}).parse(0, "nap")


def test_its_new_verb_is_the_last_action_in_rl(house):
    pytest.importorskip("pettingzoo")
    plain, lazy = questbox.rl.env("bees"), pickle.loads(pickle.dumps(questbox.rl.env("bees", edition="lazy")))
    assert lazy.action_names == [*plain.action_names, "nap"]
    lazy.reset(seed=1)
    agent = lazy.agent_selection
    lazy.step(len(plain.action_names))
    assert lazy.score(agent) == 2


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("lazy", "", "must be called GAME.NAME"),
        ("chess.lazy", "", "its game 'chess' is not installed"),
        ("bees.2", "", "another edition has that name"),
        ("bees.latest", "", "another edition has that name"),
        ("bees.lazy", "1 / 0", "ZeroDivisionError"),
        ("bees.lazy", "raise SystemExit(9)", "SystemExit"),
        ("bees.lazy", "print('hello'); LAZY = 3", "must name a kit.Edition"),
        ("bees.lazy", "LAZY = kit.Edition('nowhere')", "must be a folder"),
        ("bees.lazy", "LAZY = kit.Edition(HERE, base='7')", "its base '7' is no installed edition"),
        ("bees.lazy", "LAZY = kit.Edition(HERE, base='lazy')", "inherits from itself"),
        ("bees.lazy", "LAZY = kit.Edition(HERE, base='latest')", "the package that has it, or choose 1 or 2"),
        ("bees.lazy", "(HERE / 'edition_lazy.toml').touch()", "Call it edition-lazy.toml"),
        ("bees.lazy", "(HERE / 'edition-old.toml').touch()", "Call it edition-lazy.toml"),
        ("bees.lazy", "(HERE / 'lazy.toml').touch()", "Call it edition-lazy.toml"),
        ("bees.lazy", "(HERE / 'edition-lazy.toml.txt').touch()", "Call it edition-lazy.toml"),
        ("bees.lazy", "(HERE / 'rules-lazy.toml').rename(HERE / 'rules.toml')", "Call it rules-lazy.toml"),
        ("bees.lazy", "Nap.usage = ''", "Nap needs a usage"),
        ("bees.lazy", "(HERE / 'edition-lazy.toml').write_text('bonos = 1')", "bonos"),
    ],
)
def test_a_broken_one_is_explained_and_harms_no_other(cli, install, name, code, cause):
    install({name: "house:LAZY"}, {"house.py": CODE + code, "rules-lazy.toml": FILES["rules-lazy.toml"]})
    listed = cli("games", "--json")
    assert f"'{name}' from house-rules cannot be loaded" in listed.err and cause in listed.err
    assert listed.json["games"][-1]["editions"] == ["1", "2"]
    assert cli(*NEW, "--edition", "latest").err == ""
    if name == "bees.lazy":
        for tried in (cli(*NEW, "--force", "--edition", "lazy"), cli("check", "bees")):
            assert tried.code == 2 and cause in tried.err


def test_two_packages_with_one_name(cli, install):
    for package in ("one", "two"):
        install({"bees.lazy": "house:LAZY"}, package=package)
    assert "another edition has that name" in cli(*NEW, "--edition", "lazy").err


def test_a_game_without_options_is_listed(cli, monkeypatch):
    monkeypatch.syspath_prepend(plugins.EXAMPLE)
    plugins.install(monkeypatch, Path.cwd(), {"bees": "bare:SPEC"})
    Path("bare.py").write_text(BARE)
    listed = cli("games")
    assert listed.code == 0 and "bees: Bee Garden" in listed.out


def test_a_crash_is_blamed_on_the_package_that_it_came_through(cli, install):
    install({"bees.lazy": "house:LAZY"}, {"house.py": CODE.replace("+= 2", "+= 2 / 0")})
    cli(*NEW, "--edition", "lazy")
    Path("s.toml").write_text(
        'game = "bees"\nedition = "lazy"\nplayers = "a,b"\nsetup.first = "a"\n'
        '[[step]]\nmove = "a: nap"\nexpect.over = false\n'
    )
    for said in (cli("move", "b.toml", "nap").err, cli("batch", "s.toml").out):
        said = " ".join(said.split())
        assert "a bug in the edition 'bees.lazy' from house-rules" in said
        assert "check bees --edition lazy" in said


def test_a_crash_in_our_own_code_is_not_laid_on_a_package(cli, house, monkeypatch):
    monkeypatch.setattr("questbox_cli.render.manual.show_games", None)
    assert cli("games").err.count("This is a bug in questbox") == 1
