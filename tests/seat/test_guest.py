"""`--guest NAME` has one seat's rights, whatever the words say."""

import hashlib
import json
from pathlib import Path

import pytest

import questbox
from questbox.match import flooding
from tests import positions
from tests.positions import log_of


@pytest.mark.parametrize("line", ["cy: say so be it", "ANN : accept", "clock: timeout"])
def test_a_guest_speaks_for_nobody_else(cli, line):
    positions.talk()
    tried = cli("move", "g.toml", "--guest", "bob", "-", "--json", stdin=f"offer bob=all\n{line}\n")
    assert (tried.code, tried.json["error"]["kind"]) == (3, "refused")
    assert "stay played" in tried.err
    assert [line.partition(" ")[0] for line in log_of()[2:]] == ["bob:"]


def test_as_still_speaks_for_others_but_warns(cli):
    positions.talk()
    played = cli("move", "g.toml", "--as", "bob", "-", stdin="offer bob=all\nann: accept\n")
    assert played.code == 0 and played.err.count("warning") == 1
    assert len(log_of()) == 4


def test_a_dry_run_tells_nothing_of_another_hand(cli):
    answers = []
    for held in ("sword", "horn"):
        setup = f'setup = {{ first = "bob", players.bob.cards = ["{held}"] }}'
        positions.write(
            "g.toml", f'game = "gold"\nplayers = "ann,bob,cy"\noptions.rules = "advanced"\n{setup}\n'
        )
        answers.append(cli("move", "g.toml", "--guest", "ann", "--dry-run", "bob: play sword"))
    assert answers[0] == answers[1] and answers[0].code == 3


def test_what_a_guest_has_seen_stays_played(cli):
    positions.pair()
    lines = "roll\nturn b3\nroll\n"
    assert cli("move", "g.toml", "--guest", "ann", "--dry-run", "-", stdin=lines).code == 3
    assert log_of() == []
    assert cli("move", "g.toml", "--guest", "ann", "-", stdin="roll\nturn b3\nturn a2\n").code == 3
    assert log_of() == ["ann: roll", "ann: turn b3"]


@pytest.mark.parametrize(
    "words",
    [
        ("show", "--referee"),
        ("show", "--as", "bob"),
        ("legal", "--as", "bob"),
        ("hint", "--as", "bob"),
        ("hint", "--iterations", 1001),
        ("score", "--referee"),
        ("replay", "--referee"),
        ("replay", "--fork", "mine.toml"),
        ("replay", "--verify"),
        ("move", "roll", "--bot", "b=true"),
        ("move", "roll", "--no-bots"),
        ("move", "timeout", "--as", "clock"),
    ],
)
def test_the_owners_flags_are_refused(cli, words):
    positions.pair()
    assert cli(words[0], "g.toml", "--guest", "ann", *words[1:]).code == 2
    assert log_of() == [] and not Path("mine.toml").exists()


@pytest.mark.parametrize("command", ["show", "legal", "hint", "score", "replay"])
def test_a_guest_gets_the_document_of_that_player(cli, command):
    positions.market()
    assert cli(command, "g.toml", "--guest", "ann", "--json") == cli(
        command, "g.toml", "--as", "ann", "--json"
    )


def test_an_onlooker_only_looks(cli):
    positions.market()
    assert cli("show", "g.toml", "--guest", "-", "--json") == cli("show", "g.toml", "--json")
    assert cli("legal", "g.toml", "--guest", "-", "--json").json["moves"] == []
    assert [
        cli(*words, "--guest", "-").code for words in (("hint", "g.toml"), ("move", "g.toml", "done"))
    ] == [3, 3]


def test_a_bad_file_shows_a_guest_nothing_of_it(cli):
    positions.talk(moves=["bob: trade cy 3purple for 1white"])
    shown = cli("show", "g.toml", "--guest", "ann")
    assert shown.code == 4 and "purple" not in shown.err and "g.toml" not in shown.err
    assert "purple" in cli("show", "g.toml").err


def test_the_news_since_a_line(cli):
    positions.pair(moves=["ann: roll", "ann: turn b3"])
    since = {at: cli("show", "g.toml", "--guest", "bob", "--since", at, "--json") for at in (-1, 0, 1, 2, 3)}
    lines = {at: {event["at"] for event in since[at].json["events"]} for at in (-1, 0, 1, 2)}
    assert lines == {-1: {0, 1, 2}, 0: {1, 2}, 1: {2}, 2: set()}
    assert since[3].code == 5
    assert "rolls a 1" not in cli("show", "g.toml", "--since", 1).out


def test_a_guest_cannot_fill_the_log(cli):
    positions.talk()
    assert cli("move", "g.toml", "--guest", "cy", "say", "x" * flooding.MAX_REMARK_LENGTH).code == 3
    assert cli("move", "g.toml", "--guest", "cy", "-", stdin="say hi\n" * 50).code == 3
    assert len(log_of()) == 2 + flooding.MAX_REMARKS_IN_A_ROW
    assert cli("move", "g.toml", "--guest", "ann", "offer even").code == 0
    assert cli("move", "g.toml", "--guest", "cy", "say", "at last").code == 0


def test_a_revision_depends_on_no_secret(cli):
    """With the same public facts, neither the seed nor the words of a secret move change it."""
    revisions = set()
    for seed, tokens in ((1, "1purple"), (1, "2purple")):
        positions.market()
        Path("g.toml").write_text(f"seed = {seed}\n" + Path("g.toml").read_text())
        revisions.add(
            cli("move", "g.toml", "--as", "ann", f"trade bob {tokens} for 1white", "--json").json["revision"]
        )
    assert len(revisions) == 1
    games = [questbox.new("rue", "ann,bob", seed=seed, setup={"first": "ann"}) for seed in (1, 2)]
    assert games[0].show()["revision"] == games[1].show()["revision"]


def test_a_revision_of_the_first_release_serves_the_owner_alone(cli):
    Path("g.toml").write_text('game = "rue"\nplayers = "ann,bob"\nseed = 7\nsetup.first = "ann"\n')
    options = {"decks": [], "gates": "twelve", "max_rounds": "100"}
    facts = ["rue", "1", "7", ["ann", "bob"], options, {"first": "ann"}, "none"]
    old = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]
    assert cli("move", "g.toml", "end", "--guest", "ann", "--if-revision", old).code == 5
    assert cli("move", "g.toml", "end", "--if-revision", old).code == 0
