"""A table is begun in one step, lasts through its games, and is found by the name of any of them."""

import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest
import tomli

from questbox.registry import BUILT_IN_GAMES
from questbox.table.next_game import NextGame
from questbox_cli.host.ssh.server import asyncssh
from tests import positions
from tests.host.harness import until

# Version 1.1 made these in /tmp/games. It hosted g.toml through two rematches, withdrew the onlookers' invitation,
# and then hosted g-3.toml by that name.
GOLDEN = Path(__file__).parents[1] / "golden" / "hosting"


def users(hosted):
    return {each["player"]: each["user"] for each in hosted["invitations"]}


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_game_is_begun_and_hosted_in_one_step(host_briefly, game):
    hosted = host_briefly(game, "--players", "ann,bob,cy:random")
    file = Path(hosted.json["invitations"][0]["file"])
    assert list(users(hosted.json)) == ["ann", "bob", None] and "warning" not in hosted.err
    assert file.parent == Path(os.environ["QUESTBOX_DATA"]) and "secret = " in file.read_text()
    assert users(host_briefly(file).json) == users(hosted.json)


def test_the_flags_are_those_of_new(cli, host_briefly):
    flags = ["--players", "ann,bob", "--seed", 7, "--set", "level=2", "--tweak", "crusade.most=3"]
    cli("new", "ruby", "new.toml", *flags)
    assert "not secret" in host_briefly("ruby", "--save", "g.toml", *flags).err
    assert Path("g.toml").read_text() == Path("new.toml").read_text()
    assert host_briefly("ruby", "--save", "g.toml", *flags).code == 5
    assert host_briefly("ruby", "--save", "g.toml", "--force", *flags).code == 0


@pytest.mark.parametrize(("flags", "edition"), [((), "3"), (("--edition", "1"), "1")])
def test_a_new_game_has_the_edition_that_play_starts(host_briefly, flags, edition):
    host_briefly("rue", "--players", "ann,bob", "--save", "g.toml", *flags)
    assert f'edition = "{edition}"' in Path("g.toml").read_text()


def test_a_file_with_the_name_of_a_game_wins(host_briefly):
    positions.pair("gold")
    assert users(host_briefly("gold").json).keys() == {"ann", "bob", None}
    assert host_briefly("gold", "--players", "ann,bob,cy").code == 2


def test_a_host_that_cannot_listen_begins_no_game(party, cli):
    party.host()
    taken = party.hosted["port"]
    assert cli("host", "ruby", "--players", "ann,bob", "--save", "g.toml", "--port", taken).code == 5
    assert not os.path.exists("g.toml")


def test_a_table_is_added_to_a_running_host(party):
    party.host(positions.pair())
    ann = party.prompt("ann", term=None).until("ann>")
    party.add(positions.talk("other.toml"))
    assert party.command("cy", "show --json").json["game"] == "gold"
    ann.type("roll\n").until("rolls")


@pytest.fixture
def third_game(party):
    """A hosted table that has gone from Ruby by way of The Rue to Gold, where di has a seat too."""
    party.host(positions.nearly_won(moves=positions.WINNING))
    ann = party.guest("ann").client()
    ann.again(NextGame("rue"))
    ann.move("resign")
    ann.again(NextGame("gold", "ann,BOB,di"))


@pytest.mark.parametrize("file", ["g.toml", "g-2.toml", "g-3.toml"])
def test_invitations_belong_to_the_table(party, cli, third_game, file):
    listed = users(cli("host", file, "--list", "--json").json)
    assert list(listed) == ["ann", "bob", "di", None] and users(party.hosted).items() < listed.items()
    assert party.command("bob", "show --json") == cli("show", "g-3.toml", "--guest", "BOB", "--json")
    assert "hosted already" in cli("host", file, "--port", 0).err
    assert cli("host", file, "--withdraw", "Bob").code == 0
    with pytest.raises(asyncssh.PermissionDenied):
        party.connect("bob")


@pytest.mark.parametrize(
    ("file", "deleted"),
    [("g.toml", None), ("g-2.toml", "g.toml"), ("g.toml", "g-2.toml"), ("g-3.toml", "g-2.toml")],
)
def test_a_restarted_host_is_at_the_latest_game(party, third_game, file, deleted):
    before = users(party.hosted)
    party.stop_host()
    if deleted:
        os.remove(deleted)
    party.host(file)
    assert before.items() < users(party.hosted).items()
    assert party.command("di", "show --json").json["game"] == "gold"
    assert party.server.tables[0].table.games == 3


def test_a_game_begun_while_the_host_was_down_is_the_same_table(party, cli):
    party.host(positions.nearly_won(moves=positions.WINNING))
    party.stop_host()
    cli("play", "g.toml", stdin="again\n")
    assert users(cli("host", "g-2.toml", "g.toml", "--list", "--json").json) == users(party.hosted)


def test_whoever_gets_a_seat_gets_an_invitation(party, cli, capsys):
    party.host(positions.pair(players="ann,bob:heuristic"))
    party.guest("ann").client().move("resign")
    party.guest("ann").client().again(NextGame(players="ann,bob:heuristic,cy"))
    told = capsys.readouterr().err
    assert f"{users(cli('host', 'g.toml', '--list', '--json').json)['cy']}@" in told
    cli("seat", "g-2.toml", "bob", "person")
    until(lambda: "bob" in party.server.tables[0].invitations.read()["users"])


def record_name(folder, file):
    """As version 1.1 named the invitations of a save."""

    def digest(facts):
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]

    seed = tomli.loads((GOLDEN / "saves" / file).read_text())["seed"]
    return f"{digest([folder + file, digest(['ruby', seed, ['ann', 'bob']])])}.json"


@pytest.mark.parametrize("file", ["g.toml", "g-2.toml", "g-3.toml"])
def test_what_the_release_stored_goes_on_working(party, cli, file):
    announced = json.loads((GOLDEN / "announced.json").read_text())
    stored, kept = GOLDEN / "data" / "host", Path(os.environ["QUESTBOX_DATA"], "host")
    there, here = "/tmp/games/saves/", os.path.realpath(".") + os.sep
    shutil.copytree(GOLDEN / "saves", here, dirs_exist_ok=True)
    kept.mkdir()
    shutil.copy(stored / "key", kept)
    for name in announced:  # a record goes by its save's path, so the move to this folder renames it
        text = (stored / record_name(there, name)).read_text()
        (kept / record_name(here, name)).write_text(text.replace(there, json.dumps(here)[1:-1]))

    party.host(file)
    assert party.hosted["fingerprint"] == announced["g.toml"]["fingerprint"]
    for hosted in announced.values():
        shown = party.run(party.connect(user=users(hosted)["bob"]).run("replay --json")).stdout
        assert json.loads(shown)["log"] == ["ann: say the third game"]
    cli("host", file, "--withdraw", "bob")
    for user in [users(announced["g.toml"])[None], *(users(hosted)["bob"] for hosted in announced.values())]:
        with pytest.raises(asyncssh.PermissionDenied):
            party.connect(user=user)
