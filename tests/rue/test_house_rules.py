"""Chapters that are switched off, and figures that are changed, through to the end of a game."""

from itertools import islice, product

import pytest

from questbox.engine.components import tweaked
from questbox.engine.encoding import Known
from questbox.engine.errors import UsageError
from questbox.games.rue import SPEC
from questbox.games.rue.conformance import audit
from questbox.testing.sandbox import Sandbox
from tests.boards import LARGE, board_of, check_fit, check_pointing
from tests.rue.positions import advised

SWITCHES = {"camel_gate": "camel", "clocks": "clock", "gifts": "give "}  # each with a word of its moves
FIGURES = {
    "walk.bread": 2,
    "bench.rate": 6,
    "chapel.pray": 2,
    "chapel.light": 3,
    "homeless.bread": 2,
    "loan.bread": 3,
    "loan.hourglasses": 3,
}


def house(tweaks, edition="1", players=2, **rest):
    components = SPEC.components(edition)
    for path, value in tweaks.items():
        components = tweaked(components, path, value)
    return Sandbox("rue", players, components=components, edition=edition, **rest)


def without(*chapters):
    return {f"{chapter}.enabled": False for chapter in chapters}


def all_that_is_told(box):
    """The board's words and the forms, for the player on turn."""
    seat = box.state.turn
    board = board_of(box, seat)
    lines = [*board.sentences(), *board.detail("city", LARGE), *board.detail("gates", LARGE)]
    lines += [*board.draw(LARGE), board.describe("side day"), *box.game.actions.forms(box.state, seat)]
    return " ".join(map(str, lines)).lower()


@pytest.mark.parametrize(("chapter", "edition"), list(product(SWITCHES, SPEC.editions)))
def test_a_game_without_one_chapter_is_finished_and_never_offers_it(chapter, edition):
    box, word = house(without(chapter), edition, 3, seed=2), SWITCHES[chapter]
    for number, seat in enumerate(advised(box)):
        audit(box.state)
        assert not [move for move in box.legal(box.names[seat]) if word in move]
        if number % 150 == 100:
            told = all_that_is_told(box).replace("give away all", "")
            assert word not in told.replace("`", " ")
            check_fit(board_of(box, seat).draw(LARGE), LARGE)
            check_pointing(box, seat, LARGE)
    assert box.state.ending == "finished"


@pytest.mark.parametrize("edition", SPEC.editions)
@pytest.mark.parametrize("chapters", [["camel_gate"], ["clocks"], list(SWITCHES)])
def test_the_short_game_is_finished_without_them(chapters, edition):
    box = house(without(*chapters), edition, options={"gates": "printed"})
    for _ in advised(box):
        audit(box.state)
    assert box.state.ending == "finished"


@pytest.mark.parametrize("edition", SPEC.editions)
def test_a_game_with_every_figure_changed_is_finished(edition):
    box = house(FIGURES, edition)
    for _ in advised(box):
        audit(box.state)
    assert box.state.ending == "finished"


@pytest.mark.parametrize("tweaks", [FIGURES, without(*SWITCHES)])
def test_listed_moves_are_legal_and_numbered_under_house_rules(tweaks):
    inside = {"level": 2, "copper": 90, "bread": {"reserve": 8}, "tiles": ["map"]}
    box = house(tweaks, "2", setup={"players": {"ann": inside, "bob": inside | {"space": "bench"}}})
    encoding = SPEC.encoding(box.game)
    for seat in islice(box.play_on(), 300):
        audit(box.state)
        name = box.names[seat]
        numbered = {action.format(*encoding.around(name)) for action in encoding.action_names()}
        assert set(encoding.choices(Known(name, box.view(seat), box.legal(name), ()), ())) <= numbered
        assert box.game.view(box.game.sample(box.view(seat), seat, box.state.rng.clone()), seat) == box.view(
            seat
        )


@pytest.mark.parametrize("edition", SPEC.editions)
@pytest.mark.parametrize(
    ("chapter", "word", "telling"),
    [
        ("camel_gate", "camel", {"rue.camel-gate", "rue.gates"}),
        ("clocks", "clock", {"rue.setup", "rue.clock", "rue.virgins-gate", "rue.card-sundial"}),
        ("gifts", "gift", set()),
    ],
)
def test_only_the_rules_that_say_a_chapter_is_out_still_name_it(chapter, word, telling, edition):
    rules = SPEC.rules_of(house(without(chapter), edition).game)
    assert {rule.id for rule in rules if word in " ".join(rule[1:]).lower()} == telling
    assert not [rule.id for rule in rules if "?" in rule.ours or len(rule.brief) > 72]


def test_the_rules_give_the_changed_figures():
    told = {rule.id: " ".join(rule[1:]) for rule in SPEC.rules_of(house(FIGURES).game)}
    assert "A step costs 2 bread" in told["rue.walk"]
    assert "6 copper make 1 silver, and 6 silver 1 gold" in told["rue.bench"]
    assert "pray at a chapel for 2 lamps, or light three" in told["rue.chapel"]
    assert "copper or 2 bread" in told["rue.homeless"]
    assert "brings you up to three" in told["rue.new-day"]


@pytest.mark.parametrize(
    ("tweaks", "rest", "words"),
    [
        ({"camel.enabled": False}, {}, "Did you mean 'camel_gate.enabled'"),
        ({"camel-gate.enabled": False}, {}, "Did you mean 'camel_gate.enabled'"),
        ({"gates.camel.enabled": False}, {}, "Did you mean 'camel_gate.enabled'"),
        ({"gates.camel": "none"}, {}, "set camel_gate.enabled to false"),
        ({"clock.enabled": False}, {}, "Did you mean 'clocks.enabled'"),
        ({"give.enabled": False}, {}, "Did you mean 'gifts.enabled'"),
        (without("clocks") | {"gates.pearl.tiles": ["day-clock"]}, {}, "nobody could show a clock"),
        (without("camel_gate") | {"camel_gate.street": "arcade"}, {}, "'arcade' is used twice"),
        (
            without("camel_gate") | {"gates.kings.gates": 3},
            {"options": {"gates": "printed"}},
            "only 2 other gates, since camel_gate.enabled is false",
        ),
        ({"walk.bread": 7}, {}, "a turn may put out only 6 bread"),
        (without("clocks"), {"setup": {"players": {"ann": {"tiles": ["clock"]}}}}, "without clocks"),
        (
            without("camel_gate"),
            {"setup": {"players": {"ann": {"gates": ["seekers", "camel"]}}}},
            "without the Camel Gate",
        ),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(tweaks, rest, words):
    with pytest.raises(UsageError, match=words):
        house(tweaks, **rest)


SHORT = {"options": {"gates": "printed"}}
BY_THE_VIRGINS = without("camel_gate", "clocks")


@pytest.mark.parametrize("edition", SPEC.editions)
@pytest.mark.parametrize("gates", ["twelve", "printed"])
def test_no_choice_of_chapters_is_refused_or_warned_of(edition, gates):
    for switches in product([True, False], repeat=len(SWITCHES)):
        tweaks = {f"{chapter}.enabled": on for chapter, on in zip(SWITCHES, switches, strict=True)}
        assert house(tweaks, edition, options={"gates": gates}).game.warnings == []


@pytest.mark.parametrize(
    ("tweaks", "rest", "reason"),
    [
        (
            BY_THE_VIRGINS | {"level[3].hours": 1},
            SHORT,
            "only 1 can be had .the Virgins' Gate asks for 12 lamps",
        ),
        (BY_THE_VIRGINS | {"gates.virgins.gates": 2}, SHORT, "asks for 2 gates itself"),
        (without("clocks") | {"gates.kings.pay.lamps": 13}, {}, "13 lamps, where 12 is the most"),
        (
            without("clocks") | {"gates.kings.gates": 11, "treasury.day_bread": 4, "treasury.night_bread": 4},
            {},
            "Sower's Gate asks for 5 bread",
        ),
        (without("gifts") | {"gates.seekers.pay.bread": 3}, {}, "Seeker's Gate asks for 3 bread"),
        (without("gifts") | {"gates.seekers.tiles": ["compass"]}, {}, "only the city has"),
    ],
)
def test_a_king_out_of_reach_is_refused_with_the_reason(tweaks, rest, reason):
    with pytest.raises(UsageError, match=f"Nobody could gain the King's Gate: .*{reason}"):
        house(tweaks, **rest)


def test_with_every_chapter_it_is_a_warning_so_that_old_saves_open(cli):
    started = cli("new", "rue", "g.toml", "--players", "ann,bob", "--tweak", "gates.kings.pay.lamps=25")
    assert started.code == 0 and "warning: Nobody could gain the King's Gate" in started.err
    assert cli("show", "g.toml").err == ""
