import pytest

from questbox.registry import BUILT_IN_GAMES, find_game
from tools.contract.schemas import faults

ALL_GOLD = "35silver+20gold+16red+12green+12blue+12purple+12yellow+6white+black"
BARE_RUE = -24 - 3 * 20  # every lamp space is empty, and map, guidebook and compass are missing


@pytest.mark.parametrize(
    ("line", "totals", "winners"),
    [
        ("gold ann=3gold+2silver bob=black+4green cy=nothing", [3 * 3 + 2, 7 + 15, 0], ["bob"]),
        ("gold ann=2blue bob=2blue cy=red di=blue", [12, 12, 1, 0], ["ann", "bob"]),
        (f"gold ann={ALL_GOLD} bob=0 cy=0", [35 + 60 + 16 + 7 + 5 * 15, 0, 0], ["ann"]),
        # A set, four leads, and half of a lead that is shared with the cursed player.
        (
            "gold --set rules=advanced ann=green+blue+purple+yellow+white bob=black+green cy=gold",
            [5 + 4 * 12 + 6, 19, 3],
            ["ann"],
        ),
        ("ruby ann=5small+5large bob=3small,large", [15, 5], ["ann"]),
        ("ruby --set level=4 ann=nothing bob=12small+5large cy=6large", [0, 20, 10], ["bob"]),
        (
            "rue ann=king's+10gates+5lamps+map+3gold bob=seekers+pearl+2bread+clock",
            [200 + 11 * 200 + 6 * 10 - 19 - 2 * 20, 2 * 200 - 2 * 10 + BARE_RUE],
            ["ann"],
        ),
        (
            "rue ann=12gates+24lamps+map+guidebook+compass bob=11gates+18bread cy=nothing",
            [200 + 12 * 200 + 27 * 10, 11 * 200 - 18 * 10 + BARE_RUE, BARE_RUE],
            ["ann"],
        ),
        ("rue --tweak points.gate=7 ann=gate bob=2hr", [7 + BARE_RUE, BARE_RUE], ["ann"]),
    ],
)
def test_pieces_are_added_up(cli, line, totals, winners):
    score = cli("score", "--json", "--game", *line.split()).json
    assert faults("score", score) == [] and score["over"]
    assert [entry["total"] for entry in score["scores"].values()] == totals and score["winners"] == winners


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_edition_is_scored(cli, game):
    for edition in find_game(game).editions:
        shown = cli("score", "--game", game, "--edition", edition, "ann=nothing", "bob=nothing", "cy=nothing")
        assert "ann, bob and cy share the win" in shown.out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("gold ann=black bob=black cy=0", "bob: this needs 1 black more than the game has"),
        ("gold ann=21gold bob=0 cy=0", "ann: this needs 1 gold more"),
        ("gold ann=3glod bob=0 cy=0", "Did you mean 'gold'?"),
        ("gold ann=gold bob=gold", "3 to 6 players"),
        ("gold ann=gold ann=red cy=0", "Two players"),
        ("ruby ann=-1small bob=0", "whole number"),
        ("ruby ann=3 bob=0", "Name the size"),
        ("ruby ann bob=0", "NAME=PIECES"),
        ("ruby --guest ann ann=0 bob=0", "A guest may not"),
        ("ruby ann=10small+10large bob=0", "fill one twice"),
        ("rue ann=9maps bob=0", "room for one map"),
        ("rue ann=25lamps bob=0", "room for 24 lamps"),
        ("rue ann=19bread bob=0", "room for 18 bread"),
        ("rue ann=13gates bob=0", "only 12 gates"),
        ("rue --set gates=printed ann=5gates bob=0", "only 4 gates"),
        ("rue ann=12gates bob=12gates", "only one player can have the King's Gate"),
        ("rue ann=seekers+kings bob=0", "other gates first"),
        ("rue ann=seekers+2pearl bob=0", "gained only once"),
        ("rue ann=seekrs bob=0", "Did you mean 'seekers'?"),
    ],
)
def test_an_impossible_count_is_refused_with_the_reason(cli, line, reason):
    refused = cli("score", "--game", *line.split())
    assert refused.code == 2 and reason in refused.err


def test_a_game_without_a_notation_says_so(cli, example_game):
    assert "no notation" in cli("score", "--game", "bees", "ann=1", "bob=2").err
    assert "go with --game" in cli("score", "g.toml", "--set", "level=2").err
