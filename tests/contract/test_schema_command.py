import json
from functools import cache
from typing import Literal, TypedDict

import pytest
import tomli
from jsonschema import Draft202012Validator

from questbox.engine.section import Section
from questbox.engine.spec import SchemaTypes
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox_cli.schemas.documents import kinds
from questbox_cli.schemas.files import file_schema
from tests.contract.test_contract import SCENARIOS, toml_of
from tests.trust.test_spellings import TYPED
from tools.samples import CLEAN

STEP = '[[step]]\nas = "ann"\nexpect.at = 2\n'


@cache
def validator(kind, *games):
    return Draft202012Validator(file_schema(kind, [find_game(game) for game in games]))


def marks(text, *games):
    return [error.message for error in validator("scenario", *games).iter_errors(tomli.loads(text))]


def test_every_kind_is_printed(cli):
    for kind in kinds():
        assert "$schema" in cli("schema", kind, "ruby").json
    assert cli("schema", "view", "rue", "--json").json["title"] == "A view of The Rue"
    assert [cli("schema", *words).code for words in (["view"], ["scenaro"], ["save", "chess"])] == [2, 2, 2]
    Draft202012Validator.check_schema(cli("schema", "scenario", "ruby").json)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_scenario_fits(game):
    paths = [*(SCENARIOS / game).rglob("*.toml"), f"{find_game(game).data}/tutorial.toml"]
    for path in paths:
        assert [error.message for error in validator("scenario", game).iter_errors(toml_of(path))] == [], path


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_keys_of_a_set_up_are_those_that_the_game_reads(game, monkeypatch):
    asked, finish = {}, Section.finish

    def note(section):
        asked[section.path] = set(section._asked)
        finish(section)

    spec = find_game(game)
    rules = spec.example(spec.editions[-1])
    monkeypatch.setattr(Section, "finish", note)
    rules.start(0, {"first": "p0"})
    setup = validator("save", game).schema["properties"]["setup"]["properties"]
    assert set(setup) == asked["setup"]
    assert set(setup["players"]["additionalProperties"]["properties"]) == asked["setup.players.p0"]


@pytest.mark.parametrize(("clean", "typed"), [*TYPED, (CLEAN, CLEAN.upper())])
def test_what_the_commands_take_is_not_marked(clean, typed):
    text = CLEAN.replace(clean, typed)
    assert validator("save", "ruby").is_valid(tomli.loads(text))
    assert marks(text + STEP.upper(), *BUILT_IN_GAMES) == []


@pytest.mark.parametrize(
    ("clean", "typed", "fits"),
    [
        ("dice", "dise", False),
        ("level", "levle", False),
        ("level = 4", 'level = "V"', False),
        ("level = 4", "level = 5", False),
        ("level = 4", 'song_vote = "most"', False),
        ("level = 4", 'Song_Vote = " Unanimous"', True),
        ("small = 3", "smal = 3", False),
        ("small = 3", 'on_foot = "maybe"', False),
        ("seed", "sead", False),
        ("seed", 'covers = ["ruby.mvoe"]\nseed', False),
        ("seed", 'covers = [" Ruby.Move"]\nseed', True),
        ('players = ["ann", "Dörte"]', "", False),
        ("expect.at = 2", "expcet.at = 2", False),
        ("expect.at = 2", "expect.veiw.level = 4", False),
        ("expect.at = 2", "expect.view.players.ann.smal = 0", False),
        ("expect.at = 2", 'exactly."veiw.level" = 4', False),
        ("expect.at = 2", 'exactly."view.level" = 4', True),
        ("expect.at = 2", 'expect.View.players."ann.small" = 0', True),
        ("expect.at = 2", 'expect.events.0.kind = "start"', True),
        ("expect.at = 2", 'expect.events.0.knid = "start"', False),
        ("expect.at = 2", 'contains.log = "ann: roll"', True),
    ],
)
def test_the_schema_marks_what_batch_refuses(cli, tmp_path, clean, typed, fits):
    text = (CLEAN + STEP).replace(clean, typed)
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    assert (cli("batch", "a.toml").code == 0) == fits
    assert (marks(text, "ruby") == []) == (marks(text, *BUILT_IN_GAMES) == []) == fits


def test_a_game_of_another_package_has_its_own_keys(cli, example_game):
    head = 'game = "bees"\nplayers = "a, b"\nsetup.anything = 1\n'
    checker = Draft202012Validator(cli("schema", "scenario").json)
    assert checker.is_valid(tomli.loads(head + "options.rounds = 2\n[[step]]\nexpect.view.round = 1"))
    assert not checker.is_valid(tomli.loads(head + "options.runds = 2\n[[step]]\nexpect.view.round = 1"))
    assert not checker.is_valid(tomli.loads(head + "[[step]]\nexpect.view.rund = 1"))
    assert "honey" in json.dumps(cli("schema", "show", "bees").json)


class Tree(TypedDict, total=False):
    height: int  # in metres
    kind: Literal["oak", "ash"] | None
    branches: list["Tree"]


def test_a_type_may_hold_itself():
    spec = find_game("ruby")._replace(schema_types=lambda: SchemaTypes(setup=Tree))
    checker = Draft202012Validator(file_schema("save", [spec]))
    head = {"game": "ruby", "players": "a, b"}
    assert checker.is_valid(head | {"setup": {"first": "a", "height": -1, "branches": [{"kind": "Oak"}]}})
    assert not checker.is_valid(head | {"setup": {"kind": "elm"}})
