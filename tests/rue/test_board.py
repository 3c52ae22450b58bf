"""The view, and the board that is drawn from it."""

import re
from itertools import islice

import pytest
from jsonschema import Draft202012Validator

from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.testing.sandbox import Sandbox
from questbox_cli.schemas.documents import stored
from tests.boards import ASCII, LARGE, board_of, check_fit, check_pointing, drawn
from tests.rue.positions import advised, position


def positions(players, every):
    """One game, now and then along its way and at its end."""
    box = Sandbox("rue", players, seed=5)
    for _ in islice(advised(box), 0, None, every):
        yield box
    yield box


def test_views_match_the_schema():
    validator = Draft202012Validator(stored("view-rue"))
    for box in positions(2, 25):
        for viewer in (0, 1, PUBLIC, REFEREE):
            validator.validate(box.view(viewer))


@pytest.mark.parametrize(
    ("names", "looks"),
    [
        (["ann", "bob"], [ASCII, LARGE._replace(ascii=True)]),
        (["ann", "al", "cy"], [Look(fullscreen=True), Look(60, 24)]),
        (["龍" * 20, "w" * 40, "Élodie", "di"], [Look(), LARGE]),
    ],
)
def test_it_fits_and_every_choice_is_drawn(names, looks):
    for box in positions(names, 23):
        for look, viewer in zip(looks, (PUBLIC, 1), strict=True):
            check_fit(board_of(box, viewer).draw(look), look)
            check_pointing(box, box.state.turn, look)
        assert all(sentence.endswith(".") for sentence in board_of(box, REFEREE).sentences())


def test_it_leads_with_this_place_and_the_nearest_gates():
    box = position(
        space="inn", gates=["seekers", "sowers"], silver=1, tiles=["map"], cards=["highway", "oil"]
    )
    lines = drawn(box)
    assert lines[0] == "At the inn: sleep for 4 copper: spent bread and hourglasses come back"
    assert lines[1] == "way up (2 steps) lacks 7 silver STEWARDS (4 steps) lacks 1 silver, 3 lamps"
    assert lines[2].startswith("SCRIBES (6 steps) lacks guidebook")
    text = "\n".join(lines)
    for words in (
        "inn[A]",
        "sowers*",
        "[highway] pay 1 lamp: 4 free steps",
        "[oil] needs the guidebook: +4 lamps",
        "bob on START",
    ):
        assert words in text
    assert "SOWERS" not in text and text.count("CAMEL") == 1


@pytest.mark.parametrize("look", [Look(), LARGE])
def test_each_ring_is_drawn_clockwise_inside_the_one_below(look):
    box = position(4, level=2)
    lines = [line.plain for line in board_of(box).draw(look)]
    tops = [line for line in lines if re.search("[╭┏][─━]", line)][:3]
    bottoms = [line for line in lines if re.search("[╰┗][─━]", line)][:3][::-1]
    for level, top, bottom in zip(box.game.config.levels[1:], tops, bottoms, strict=True):
        upper, lower = (re.findall("[a-z]{2,}", line.lower()) for line in (top, bottom))
        assert sorted(upper + lower) == sorted(level.names)
        assert " ".join(upper + lower[::-1]) in " ".join(level.names * 2)


def test_a_designers_long_names_leave_room_for_the_pieces():
    components = position().spec.components("1")
    streets = [letter * 12 for letter in "abcde"]
    ring = ["market", *streets, "up", "stewards", "scribes", "sowers", "inn", "bench", "library", "chapel"]
    levels = [{**components["level"][0], "streets": streets, "ring": ring}, *components["level"][1:]]
    lines = board_of(position(components={**components, "level": levels}, space="up")).draw(Look())
    check_fit(lines, Look())
    assert any("up[A]" in line.plain and line.plain.endswith("┓") for line in lines)


def test_in_a_library_a_card_needs_no_tile():
    assert "[oil] +4 lamps" in drawn(position(space="library", cards=["oil"]))


def test_with_no_gate_left_on_the_level_it_looks_higher():
    lines = drawn(position(options={"gates": "printed"}, level=1))
    assert lines[2].startswith("CAMEL (level 2) takes all bread and crosses")


def test_a_gate_that_fills_its_own_row_lacks_nothing():
    lines = drawn(position(level=2, space="watchmans", lamps={"reserve": 8}))
    assert lines[0] == "At the Watchman's Gate: gate wins 200 points, and puts 8 lamps into play"


def test_rows_fill_in_sequence_and_wrap_round():
    box = position(level=3, bread={"reserve": 4, "night": 4})
    box.run("ann: go virgins", "ann: go fountain", "ann: put 3 bread night")
    assert "| Earthly ............ o . . o o o 1 bread 3 40 copper |" in drawn(box)


def test_a_walk_says_what_it_costs():
    box = position(space="market", bread={"reserve": 5})
    (walk,) = board_of(box).choices(["go sowers"])
    assert walk.parts == ("space 1 sowers",)
    assert walk.meaning == "2 steps for 2 bread and 1 hourglass; the gate then lacks 2 bread"


def test_the_rest_is_shown_on_request():
    board = board_of(position(level=2))
    for topic in board.topics:
        assert all(isinstance(line, str) for line in board.detail(topic, Look(words=True)))
    players = "\n".join(map(str, board.detail("players", Look())))
    assert players.count("Heavenly") == 2 and players.count("may spend 4 hourglasses") == 1
    told = "".join(map(str, board.detail("gates", Look())))
    assert all(gate.title in told for gate in position().game.config.gates)


def test_the_camel_gate_says_what_goes():
    board = board_of(
        position(3, level=2, space="camel", copper=5, silver=2, bread={"reserve": 2, "spent": 1})
    )
    start = "The Camel Gate takes all your bread and crosses: "
    assert board.warning("gate camel cy") == f"{start}cy gets 25 copper, 2 silver and 3 bread."
    assert board.warning("gate camel bob 2 silver, cy rest") == (
        f"{start}bob gets 2 silver; cy gets 25 copper and 3 bread."
    )


def test_the_kings_gate_warns_only_a_player_who_would_lose():
    def warning(gates):
        ann = {"level": 3, "space": "kings", "gates": ["seekers", "sowers"]}
        box = Sandbox("rue", setup={"players": {"ann": ann, "bob": {"gates": ["seekers", *gates]}}})
        return board_of(box).warning("gate kings")

    assert warning([]) == ""
    assert warning(["sowers", "pearl", "camel", "scribes"]).startswith(
        "That ends the game, and bob would win"
    )


def test_ending_a_turn_warns_of_many_lamps_that_no_clock_keeps():
    assert "the 6 lamps" in board_of(position(level=2, lamps={"day": 6})).warning("end")
    kept = board_of(position(level=2, lamps={"day": 6}, tiles=["map", "day-clock"]))
    assert kept.warning("end") == "" and "the 6 lamps" in kept.warning("end clear")


def test_the_table_in_sentences():
    sentences = board_of(position(space="bench", silver=8)).sentences()
    assert sentences[0].startswith("You are at the bench on level 1: change 10 copper to 1 silver")
    assert sentences[1].startswith("Up, 1 step away, takes 8 silver.")
    assert all(sentence.isascii() for sentence in sentences)


@pytest.mark.parametrize(("bread", "need"), [(7, "takes 5 bread"), (5, "lacks 2 bread with the walk")])
def test_a_gates_line_counts_the_bread_that_the_walk_takes(bread, need):
    spaces = position().game.config.levels[1].spaces
    gate = next(space for space in spaces if space.name == "sowers")
    start = next(space for space in spaces if space.distance(gate) == 2)
    box = position(level=1, space=start.name, bread={"reserve": bread})
    assert f"SOWERS (2 steps) {need}" in " ".join(drawn(box, look=LARGE))


@pytest.mark.parametrize("look", [Look(fullscreen=True), LARGE])
def test_the_opening_says_why_the_points_are_below_zero(look):
    assert any(line.startswith("Points begin below 0") for line in drawn(Sandbox("rue"), look=look))


def test_only_the_prompt_is_told_of_board_topics():
    assert "`board gates`" not in " ".join(drawn(Sandbox("rue")))
    assert "`board gates`" in " ".join(drawn(Sandbox("rue"), look=Look(at_prompt=True)))
