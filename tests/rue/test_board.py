"""The view, and the board that is drawn from it."""

import json
from itertools import islice
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from questbox.engine import referee
from questbox.engine.events import PUBLIC, REFEREE
from questbox.games.rue import SPEC
from questbox_cli.render.look import Look
from questbox_cli.render.rue import draw
from tests.rue.tables import advised_play, open_game, play, position

SCHEMA = Path(__file__).parents[2] / "docs" / "schemas" / "view-rue.json"


def positions(game, every):
    state = referee.begin(game, 5, {})
    yield from islice(advised_play(game, state, [SPEC.make_advisor(game)] * 4), 0, None, every)
    yield state


def board(game, state, viewer=0, look=Look()):  # noqa: B008
    return [line.plain for line in draw(game, game.view(state, viewer), viewer, look)]


def test_views_match_the_schema():
    validator = Draft202012Validator(json.loads(SCHEMA.read_text()))
    game = open_game()
    for state in positions(game, 25):
        for viewer in (0, 1, PUBLIC, REFEREE):
            validator.validate(game.view(state, viewer))


@pytest.mark.parametrize(
    "names", [["ann", "bob"], ["ann", "al", "cy"], ["龍" * 20, "w" * 40, "Élodie", "di"]]
)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True), Look(120, 45), Look(60, 24)])
def test_the_board_fits(names, look):
    game = open_game(names)
    for state in positions(game, 23):
        lines = draw(game, game.view(state, PUBLIC), PUBLIC, look)
        assert len(lines) <= look.height - 8
        assert max(line.cell_len for line in lines) <= look.width
        if look.ascii and "".join(names).isascii():
            assert all(line.plain.isascii() for line in lines)


def test_the_board_shows_pieces_cards_and_needs():
    game = open_game()
    state = position(
        game, space="inn", gates=["seekers", "sowers"], silver=1, tiles=["map"], cards=["highway", "oil"]
    )
    text = "\n".join(board(game, state))
    for words in (
        "inn[A]",
        "sowers✓",
        "highway (map) for 1 lamp: 4 free steps",
        "oil (needs guidebook)",
        "bob on START",
    ):
        assert words in text
    assert "STEWARDS 1 silver, 4 lamps" in text
    assert "SOWERS" not in text


def test_rows_fill_in_sequence_and_wrap_round():
    game = open_game()
    state = position(game, level=3, bread={"reserve": 4, "night": 4})
    play(game, state, "go virgins", "go fountain", "put 3 bread night")
    assert "Night>bread o..ooo " in "\n".join(board(game, state, look=Look(ascii=True)))


def test_a_full_board_keeps_the_nearest_gates_and_a_tall_one_has_all():
    game = open_game(4)
    state = position(game, level=2, cards=["sundial", "changer", "harvest", "vigil"])
    text = "\n".join(board(game, state))
    assert "Still lacking for CAMEL give all · WATCHMANS 8 night lamps" in text
    assert " more" in text.splitlines()[-2]
    assert "…" not in text
    tall = "\n".join(board(game, state, look=Look(80, 36)))
    assert all(tall.count(gate.name.upper()) == 2 for gate in game.table.gates[1:])
