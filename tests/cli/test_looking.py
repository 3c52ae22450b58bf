"""show, legal, hint, score, replay, games, rules and help."""

import re
from pathlib import Path

import pytest

from questbox_cli.main import COMMANDS
from questbox_cli.repl import spectator
from tests import positions
from tests.positions import log_of


@pytest.mark.parametrize("command", list(COMMANDS))
def test_help_has_an_example_and_json(cli, command):
    text = cli(command, "--help").out
    assert re.search(rf":\n    .*questbox {command}\b", text)
    assert ("--json" in text) == (command not in ("play", "mcp"))


def test_version_and_bare_help(cli):
    assert re.fullmatch(r"questbox [\d.]+ \((plain Python|compiled)\)\n", cli("--version").out)
    assert all(command in cli().out for command in COMMANDS)


def test_legal_prints_only_moves_to_stdout(cli):
    positions.pair(small=2)
    assert cli("legal", "g.toml").out == "roll\nexchange\n"
    assert cli("legal", "g.toml", "--as", "bob", "--json").json == {
        "player": "bob",
        "moves": [],
        "forms": [],
        "meanings": {},
    }
    positions.nearly_won(moves=positions.WINNING)
    assert cli("legal", "g.toml", "--json").json == {"player": None, "moves": [], "forms": [], "meanings": {}}


def test_score_part_by_part(cli):
    positions.nearly_won(moves=positions.WINNING)
    score = cli("score", "g.toml", "--json").json
    assert (score["ending"], score["winners"]) == ("finished", ["ann"])
    assert score["scores"]["ann"] == {"total": 15, "parts": {"small": 5, "large": 10}}
    assert re.search(r"total +15 +0\nGame over: ann wins", cli("score", "g.toml").out)


def test_a_secret_score_is_null(cli):
    positions.talk()
    totals = [
        cli("score", "g.toml", "--json", *eyes).json["scores"]["ann"]["total"]
        for eyes in ([], ["--as", "bob"], ["--referee"])
    ]
    assert totals == [None, None, 15]


def test_a_hint_names_a_move_and_how_others_compare(cli):
    positions.pair(moves=["ann: roll"])
    hint = cli("hint", "g.toml", "--iterations", 20, "--json").json
    assert hint["move"] in cli("legal", "g.toml").out.splitlines() and len(hint["choices"]) > 1
    assert re.match(
        rf"Try: {hint['move']}.*\nWhy: .*\n.*%.*\nOr: ", cli("hint", "g.toml", "--iterations", 20).out
    )


def test_a_private_trade_is_redacted_in_a_replay(cli):
    positions.market()
    cli("move", "g.toml", "--as", "ann", "trade bob 3purple for 2white")
    for eyes, sees in (([], False), (["--as", "cy"], False), (["--as", "bob"], True), (["--referee"], True)):
        assert ("3purple" in cli("replay", "g.toml", "--json", *eyes).json["log"][-1]) == sees
        assert ("3 purple" in cli("replay", "g.toml", *eyes).out.split("market")[-1]) == sees
    assert "3purple" not in cli("undo", "g.toml", "--force").out


def test_fork_branches_at_a_line(cli):
    positions.pair(moves=positions.WINNING)
    assert cli("replay", "g.toml", "--to", 1, "--fork", "f.toml").code == 0
    assert log_of("f.toml") == ["ann: roll"]
    assert cli("replay", "g.toml", "--fork", "f.toml").code == 5


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("", "", 0),
        ('"ann: turn b3",', '"ann: turn b3", "ann: stop",', 0),
        ('"ann: turn b3",', '"ann: turn b3", "bob: stop",', 1),
        ('"ann: turn b3",', "", 1),
        ("ann = 1", "ann = 9", 1),
        ("over = false", "over = true", 1),
        ("format = 1", "format = 2", 4),
    ],
)
def test_verify(cli, old, new, code):
    positions.pair(moves=["ann: roll"])
    cli("move", "g.toml", "turn", "b3")
    Path("g.toml").write_text(Path("g.toml").read_text().replace(old, new))
    assert cli("replay", "g.toml", "--verify").code == code


def test_stepping_goes_both_ways_and_after_the_end_with_anybodys_eyes(cli):
    positions.pair(moves=positions.WINNING)
    assert "as ann saw it" not in cli("replay", "g.toml", "--step", stdin="v\n").out
    positions.nearly_won(moves=positions.WINNING)
    shown = cli("replay", "g.toml", "--step", stdin="\n\n\nback\nv\nstart\nend\n1\nq\nnext\n").out
    assert re.findall(r"Line (\d) of 2", shown) == list("012211021")
    assert shown.count("as ann saw it") == 4


def test_a_spectator_follows_to_the_end(cli, monkeypatch):
    positions.nearly_won()
    moves = iter([positions.WINNING[:1], positions.WINNING])
    draw = spectator.show_position

    def draw_and_move(screen, seat, footer):
        draw(screen, seat, footer)
        if not seat.over:
            positions.nearly_won(moves=next(moves))

    monkeypatch.setattr(spectator, "show_position", draw_and_move)
    watched = cli("show", "g.toml", "--watch").out
    assert watched.count("Waiting for ann") == 2 and "ann wins" in watched


def test_ascii_and_dumb_terminals_get_plain_boards(cli, monkeypatch):
    positions.pair()
    assert not cli("show", "g.toml").out.isascii()
    assert cli("show", "g.toml", "--ascii").out.isascii()
    monkeypatch.setenv("TERM", "dumb")
    assert cli("show", "g.toml").out.isascii()


def test_games(cli):
    games = cli("games", "--json").json["games"]
    assert [(g["name"], g["min_players"], g["max_players"]) for g in games] == [
        ("ruby", 2, 4),
        ("gold", 3, 6),
        ("rue", 2, 4),
    ]
    assert "level=1|2|3|4" in cli("games").out


def test_the_words_on_a_board_lead_to_their_rule(cli):
    assert [rule["id"] for rule in cli("rules", "rue", "way up", "--json").json["rules"]] == ["rue.waypoint"]
    assert cli("rules", "rue", "up").out.startswith("Waypoints")
    assert cli("rules", "rue", "SAMARITANS$").out.startswith("Samaritan's Gate")
    assert "[rue.points-" in cli("rules", "rue", "points").out.splitlines()[0]
    assert "setup" in cli("rules", "rue", "START").out.partition("See also:")[2]
    assert "See also" not in cli("rules", "rue", "waypoint").out


def test_rules_say_what_is_printed_and_what_is_ours(cli):
    rules = {rule["id"]: rule for rule in cli("rules", "ruby", "--json").json["rules"]}
    assert (rules["ruby.pair"]["printed"], rules["ruby.no-pair"]["printed"]) == (True, False)
    assert cli("rules", "ruby", "PAIR", "--json").json["rules"] == [rules["ruby.pair"]]
    manual = cli("rules", "rue").out
    assert "Printed " in manual and "Ours " in manual and max(map(len, manual.splitlines())) <= 80


@pytest.mark.parametrize("words", ["welcome", "morning --json", "rue.morning --edition 2"])
def test_a_rule_of_another_edition_is_pointed_to(cli, words):
    outcome = cli("rules", "rue", *words.split())
    assert outcome.code == 2 and "rules rue --edition 3" in outcome.err and "Did you mean" not in outcome.err


def test_an_edition_names_its_new_and_changed_rules(cli):
    news = (
        cli("rules", "rue", "--edition", "3").out.partition("Rules since edition 2")[2].partition("\n\n")[0]
    )
    new, _, changed = news.partition("Changed")
    assert "welcome" in new and "morning" in new and "new-day" in changed and "welcome" not in changed
    assert "Rules since" not in cli("rules", "rue").out
