import json
import re
from pathlib import Path

import jsonschema
import pytest
import tomli

from questbox.registry import BUILT_IN_GAMES, find_game
from tests import positions
from tools.contract import surface
from tools.contract.schemas import faults, generated, published
from tools.docs.pages import DOCS

SCENARIOS = DOCS.parent / "scenarios"


def toml_of(path):
    return tomli.loads(Path(path).read_text(encoding="utf-8"))


def test_nothing_public_disappears():
    assert sorted(surface.released() - surface.current()) == []


def test_what_is_new_is_recorded():
    assert sorted(surface.current() - surface.released()) == [], "run: python -m tools.contract.surface"


def test_the_schemas_are_those_of_the_types():
    assert published() == generated(), "run: python -m tools.contract.schemas"


@pytest.mark.parametrize("name", generated())
def test_a_schema_is_valid_and_refers_to_no_other_file(name):
    schema = published()[name]
    jsonschema.Draft202012Validator.check_schema(schema)
    assert re.findall(r'"\$ref": "[^#].*?"', json.dumps(schema)) == []


@pytest.mark.parametrize("game", [*BUILT_IN_GAMES, "bees"])
def test_a_schema_works_alone_for_any_game(cli, example_game, game):
    cli("new", game, "g.toml", "--players", "ann,bob,cy")
    for command in ("show", "replay"):
        jsonschema.validate(cli(command, "g.toml", "--json").json, published()[command])


@pytest.mark.parametrize("game", list(BUILT_IN_GAMES))
def test_every_document_of_a_game_fits_its_schema(cli, game):
    def check(schema, *words):
        document = cli(*words, "--json").json
        assert faults(schema, document) == [], words
        return document

    names = ["ann", "bob:heuristic", "cy:random"][: find_game(game).min_players]
    check("show", "new", game, "g.toml", "--players", ",".join(names), "--seed", 1)
    move = check("legal", "legal", "g.toml")["moves"][0]
    check("hint", "hint", "g.toml", "--iterations", 8)
    check("show", "move", "g.toml", move, "--dry-run")
    check("show", "move", "g.toml", move, "--as", "ann")
    check("score", "score", "g.toml")
    assert faults("save", toml_of("g.toml")) == []
    check("show", "undo", "g.toml", "--force")
    check("show", "seat", "g.toml", "ann", "heuristic")
    assert check("show", "advance", "g.toml", "--referee")["over"]
    assert faults("save", toml_of("g.toml")) == []
    check("replay", "replay", "g.toml", "--verify")
    check("score", "score", "g.toml")
    check("legal", "legal", "g.toml")
    check("error", "move", "g.toml", move)
    check("rules", "rules", game)
    check("rules", "rules", game, "--components")
    check("tutorial", "tutorial", game)
    for path in (SCENARIOS / game).rglob("*.toml"):
        assert faults("scenario", toml_of(path)) == [], path


def test_the_other_documents_fit_their_schemas(cli):
    assert faults("games", cli("games", "--json").json) == []
    assert faults("completion", cli("completion", "bash", "--json").json) == []
    cli("play", positions.talk())
    assert "clock" in toml_of("g.toml") and faults("save", toml_of("g.toml")) == []
    Path("wrong.toml").write_text('game = "ruby"\nplayers = "a,b"\n[[step]]\nexpect.at = 1')
    ran = cli("batch", SCENARIOS / "ruby/pair.toml", "wrong.toml", "g.toml", "--coverage", "--json").json
    assert [ran[key] for key in ("passed", "failed", "broken")] == [1, 1, 1]
    assert faults("batch", ran) == []


def test_the_document_of_check_fits_its_schema(cli, example_game):
    assert faults("check", cli("check", "bees", "--games", 1, "--json").json) == []


def test_only_the_tests_refuse_a_key_that_a_later_release_may_add(cli):
    document = cli("show", positions.pair(), "--json").json | {"later": 1}
    jsonschema.validate(document, published()["show"])
    assert len(faults("show", document)) == 1


def test_a_schema_notices_a_missing_key(cli):
    document = cli("show", positions.pair(), "--json").json
    del document["revision"], document["view"]["princess"]
    assert len(faults("show", document)) == 2
