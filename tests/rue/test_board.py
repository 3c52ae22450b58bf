"""The view, and the board that is drawn from it."""

import json
from itertools import islice
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from questbox.engine.seats import PUBLIC, REFEREE
from questbox.testing.sandbox import Sandbox
from questbox_cli.render.look import Look
from questbox_cli.render.rue import draw
from tests.rue.positions import advised, position

SCHEMA = Path(__file__).parents[2] / "docs" / "schemas" / "view-rue.json"


def positions(players, every):
    """One game, now and then along its way and at its end."""
    box = Sandbox("rue", players, seed=5)
    for _ in islice(advised(box), 0, None, every):
        yield box
    yield box


def board(box, viewer=0, look=Look()):  # noqa: B008
    return [line.plain for line in draw(box.game.config, box.view(viewer), viewer, look)]


def test_views_match_the_schema():
    validator = Draft202012Validator(json.loads(SCHEMA.read_text()))
    for box in positions(2, 25):
        for viewer in (0, 1, PUBLIC, REFEREE):
            validator.validate(box.view(viewer))


@pytest.mark.parametrize(
    "names", [["ann", "bob"], ["ann", "al", "cy"], ["龍" * 20, "w" * 40, "Élodie", "di"]]
)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True), Look(120, 45), Look(60, 24)])
def test_the_board_fits(names, look):
    for box in positions(names, 23):
        lines = draw(box.game.config, box.view(PUBLIC), PUBLIC, look)
        assert len(lines) <= look.height - 8
        assert max(line.cell_len for line in lines) <= look.width
        if look.ascii and "".join(names).isascii():
            assert all(line.plain.isascii() for line in lines)


def test_the_board_shows_pieces_cards_and_needs():
    box = position(
        space="inn", gates=["seekers", "sowers"], silver=1, tiles=["map"], cards=["highway", "oil"]
    )
    text = "\n".join(board(box))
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
    box = position(level=3, bread={"reserve": 4, "night": 4})
    box.run("ann: go virgins", "ann: go fountain", "ann: put 3 bread night")
    assert "Night>bread o..ooo " in "\n".join(board(box, look=Look(ascii=True)))


def test_a_full_board_keeps_the_nearest_gates_and_a_tall_one_has_all():
    box = position(4, level=2, cards=["sundial", "changer", "harvest", "vigil"])
    text = "\n".join(board(box))
    assert "Still lacking for CAMEL give all · WATCHMANS 8 night lamps" in text
    assert " more" in text.splitlines()[-2]
    assert "…" not in text
    tall = "\n".join(board(box, look=Look(80, 36)))
    assert all(tall.count(gate.name.upper()) == 2 for gate in box.game.config.gates[1:])
