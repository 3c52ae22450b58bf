"""new, move, advance, seat and undo."""

from pathlib import Path

import pytest

from tests import positions
from tests.positions import log_of


def test_new_writes_every_term_and_never_overwrites(cli):
    made = cli("new", "Ruby", "g.toml", "--players", "ann, bob", "--set", "LEVEL=iv", "--json")
    assert (made.code, made.json["options"]["level"], made.json["at"]) == (0, 4, 0)
    before = Path("g.toml").read_text()
    assert all(f"{key} = " in before for key in ("format", "edition", "seed", "max_rounds"))
    assert cli("new", "ruby", "g.toml", "--players", "cy,di").code == 5
    assert Path("g.toml").read_text() == before
    assert cli("new", "ruby", "g.toml", "--players", "cy,di", "--force").code == 0


def test_no_output_gives_the_seed_away(cli):
    said = cli("new", "ruby", "g.toml", "--players", "ann,bob", "--seed", 987654321).out
    for command in ("show", "score", "replay", "legal"):
        said += cli(command, "g.toml").out + cli(command, "g.toml", "--json").out
    assert "987654321" not in said


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("nwe", 2, "Did you mean 'new'?"),
        ("new rubby x.toml --players a,b", 2, "Did you mean 'ruby'?"),
        ("new ruby x.toml", 2, "--players ann,bob"),
        ("new ruby x.toml --players a", 2, "2 to 4 players"),
        ("new ruby x.toml --players a,A", 2, "Two players"),
        ("new ruby x.toml --players a,clock", 2, "reserved"),
        ("new ruby x.toml --players a,b:heuristc", 2, "Did you mean 'heuristic'?"),
        ("new ruby x.toml --players a,b --set levle=2", 2, "Did you mean 'level'?"),
        ("new ruby x.toml --players a,b --set level=5", 2, "from 1 to 4"),
        ("new ruby x.toml --players a,b --set level", 2, "KEY=VALUE"),
        ("new ruby x.toml --players a,b --set max_rounds=x", 2, "whole number"),
        ("new ruby x.toml --players a,b --seed -1", 2, "seed"),
        ("new ruby x.toml --players a,b --edition 9", 2, "edition"),
        ("new ruby x.toml --players a,b --as c", 2, "Unknown player"),
        ("new ruby x.toml --after g.toml", 2, "not over"),
        ("new gold x.toml --players a,b,c --after g.toml", 2, "cannot lead to gold"),
        ("new ruby no/x.toml --players a,b", 4, "Nothing was written"),
        ("move g.toml rol", 3, "Did you mean 'roll'?"),
        ("move g.toml exchange", 3, "[ruby.exchange]"),
        ("move g.toml --as bob roll", 3, "[ruby."),
        ("move g.toml --as anne roll", 2, "Did you mean 'ann'?"),
        ("move g.toml clock: timeout", 3, "No sand timer"),
        ("move g.toml resign now", 3, "no more words"),
        ("move g.toml --if-revision 0 roll", 5, "moved on"),
        ("move g.toml --dry-run stop", 3, "[ruby."),
        ("move g.toml --ass ann roll", 2, "--as"),
        ("move g.toml", 2, "Missing argument"),
        ("move x.toml roll", 4, "Cannot read x.toml"),
        ("undo g.toml", 3, "nothing to take back"),
        ("undo g.toml 1", 2, "0 lines"),
        ("seat g.toml bob serch", 2, "Did you mean 'search'?"),
        ("hint g.toml --as bob", 3, "nothing to decide"),
        ("replay g.toml --to 1", 2, "no line 1"),
        ("rules ruby ruby.alrm", 2, "Did you mean 'ruby.alarm'?"),
    ],
)
def test_a_mistake_gets_one_message_and_its_exit_code(cli, words, code, message):
    before = Path(positions.pair()).read_bytes()
    plain, scripted = cli(*words.split()), cli(*words.split(), "--json")
    assert (plain.code, plain.out, plain.err.count("\n")) == (code, "", 1)
    assert message in plain.err
    assert scripted.code == code and set(scripted.json["error"]) == {"kind", "message", "rule"}
    assert Path("g.toml").read_bytes() == before
    assert [path.name for path in Path().iterdir()] == ["g.toml"]


def test_a_move_reports_its_own_events_and_logs_the_canonical_words(cli):
    positions.pair(moves=["ann: roll"])
    revision = cli("show", "g.toml", "--json").json["revision"]
    moved = cli("move", "g.toml", "--if-revision", revision, "TURN", "B3", "--json").json
    assert {event["at"] for event in moved["events"]} == {2}
    assert "ruby.pair" in [event["rule"] for event in moved["events"]]
    assert moved["revision"] != revision
    assert log_of() == ["ann: roll", "ann: turn b3"]


def test_a_dry_run_plays_and_reveals_nothing(cli):
    before = Path(positions.pair()).read_bytes()
    tried = cli("move", "g.toml", "--dry-run", "roll", "--json").json
    assert tried == cli("show", "g.toml", "--json").json | {"legal": True}
    assert cli("move", "g.toml", "--dry-run", "roll").out.startswith("Legal")
    assert Path("g.toml").read_bytes() == before


def test_stdin_is_all_or_nothing(cli):
    positions.pair()
    refused = cli("move", "g.toml", "-", stdin="ann: roll\n\nann: roll\n")
    assert refused.code == 3 and "line 3" in refused.err and log_of() == []
    assert cli("move", "g.toml", "-", stdin="# a pair\nann: roll\n\nturn b3  # the sun\n").code == 0
    assert log_of() == ["ann: roll", "ann: turn b3"]


def test_several_people_waited_for_are_named(cli):
    positions.talk()
    for words in (["move", "g.toml", "walk"], ["legal", "g.toml"], ["hint", "g.toml"]):
        asked = cli(*words)
        assert asked.code == 2 and "ann and bob" in asked.err
    assert cli("move", "g.toml", "--as", "clock", "timeout", "--json").json["waiting_for"] == ["cy"]


def test_bots_reply_wait_and_change_seats(cli):
    positions.pair(players="ann,bob:heuristic", moves=["ann: roll"])
    assert cli("move", "g.toml", "--no-bots", "turn", "a2", "--json").json["waiting_for"] == ["bob"]
    assert "advance" in cli("move", "g.toml", "roll").err
    assert cli("advance", "g.toml", "--json").json["waiting_for"] == ["ann"]
    assert "random bot" in cli("seat", "g.toml", "ann", "random").out
    assert cli("advance", "g.toml", "--json").json["over"]
    assert cli("seat", "g.toml", "ann", "person", "--json").json["bots"] == {"bob": "heuristic"}
    assert cli("move", "g.toml", "roll", "--json").json["error"]["rule"] == "ruby.win"


def test_an_outside_bot_that_is_not_supplied_is_waited_for(cli):
    positions.pair(players="ann:outside:mine,bob")
    waiting = cli("advance", "g.toml")
    assert waiting.code == 0 and "--bot mine=COMMAND" in waiting.err


def test_undo_goes_through_a_persons_move_and_chance_repeats(cli):
    positions.pair(players="ann,bob:heuristic", moves=["ann: roll"])
    first = cli("move", "g.toml", "turn", "a2", "--json").json
    assert cli("undo", "g.toml").code == 3 and len(log_of()) == first["at"]
    assert "Took back ann: turn a2" in cli("undo", "g.toml", "--force").out
    assert log_of() == ["ann: roll"]
    assert cli("move", "g.toml", "turn", "a2", "--json").json == first


def test_undo_needs_no_force_where_nothing_came_out(cli):
    positions.pair(small=2, moves=["ann: exchange"])
    assert cli("undo", "g.toml", 1, "--json").json["view"]["players"]["ann"]["small"] == 2


def test_after_hands_the_winner_the_start_and_the_princess(cli):
    positions.nearly_won("old.toml", moves=positions.WINNING)
    view = cli("new", "ruby", "g.toml", "--after", "old.toml", "--set", "level=2", "--json").json["view"]
    assert (view["princess"], view["turn"], list(view["players"])) == ("ann", "ann", ["ann", "bob"])
    assert cli("new", "ruby", "x.toml", "--after", "old.toml", "--players", "bob,cy").code == 2


def test_a_designers_edition_travels_in_the_save(cli):
    Path("mine.toml").write_text(cli("rules", "ruby", "--components").out.replace('"sun"', '"comet"'))
    assert cli("new", "ruby", "g.toml", "--players", "a:random,b:random", "--edition", "mine.toml").code == 0
    Path("mine.toml").unlink()
    assert "comet" in cli("replay", "g.toml").out
    assert "its own components" in cli("play", "g.toml").out
    assert "its own components" not in cli("play", positions.pair("plain.toml")).out


def test_a_bug_is_exit_70_without_a_traceback(cli, monkeypatch):
    before = Path(positions.pair()).read_bytes()
    monkeypatch.setattr("questbox.match.autoplay.advance", lambda referee: 1 / 0)
    crashed = cli("move", "g.toml", "roll", "--json")
    assert (crashed.code, crashed.json["error"]["kind"]) == (70, "bug")
    assert "Traceback" not in crashed.err and Path("g.toml").read_bytes() == before
