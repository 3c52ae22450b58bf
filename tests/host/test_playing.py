"""Guests play at the prompt."""

import json
import sys
from pathlib import Path

import pytest

import questbox
from questbox.table.rates import Rate
from tests import positions
from tests.host.harness import until
from tests.positions import log_of

NAMES = ["ann", "bob", "cy"]
SHORT = {"pile": 4, "market_in": 1}  # few dragons, so that the end comes soon
EXAMPLE_BOT = Path(__file__).parents[2] / "docs/examples/bot.py"


@pytest.mark.parametrize(("client", "rules"), [("asyncssh", "advanced"), ("openssh", "basic")])
def test_three_guests_play_a_whole_game_of_gold(party, monkeypatch, client, rules):
    monkeypatch.setattr("questbox_cli.host.guest.PROCESSOR", Rate(1000, 1))
    settings = {"seed": 5, "options": {"rules": rules, "timer": 0}, "setup": SHORT}
    rehearsal = questbox.new("gold", [f"{name}:heuristic" for name in NAMES], **settings)
    rehearsal.save("rehearsal.toml")
    script = [line for line in log_of("rehearsal.toml") if ": say " not in line]
    questbox.new("gold", NAMES, **settings).save("g.toml")
    party.host("g.toml")
    opened = party.openssh_prompt if client == "openssh" else lambda name: party.prompt(name, term="dumb")
    guests = {name: opened(name).until(f"{name}>") for name in NAMES}
    for number, line in enumerate(script, 1):
        name, _, move = line.partition(": ")
        guests[name].type(f"{move}\r")
        until(lambda: len(log_of()) == number, lambda: f"{line}\n{guests[name].text[-2000:]}")  # noqa: B023
    assert log_of() == script and questbox.load("g.toml").score() == rehearsal.score()
    for guest in guests.values():
        assert guest.until("Game over").type("quit\r").exit_code() == 0


def test_the_fingerprint_answers_the_question_of_ssh(party):
    party.host(positions.pair())
    guest = party.openssh_prompt("ann", trust="ask").until("[fingerprint]")
    guest.type(f"{party.hosted['fingerprint']}\r").until("ann>")


def test_guests_have_their_own_keys_and_sizes(party):
    party.host(positions.talk(timer=0))
    ann, bob = party.prompt("ann").until("ann>"), party.prompt("bob", size=(120, 40)).until("bob>")
    ann.type("say half a")
    bob.type("say whole\r")
    ann.until("whole").type(" line\r")
    bob.until("half a line")
    assert log_of()[2:] == ["bob: say whole", "ann: say half a line"]
    assert max(map(len, bob.text.splitlines())) > 80
    party.loop.call_soon_threadsafe(ann.channel.change_terminal_size, 130, 40)
    ann.terminal.resize(40, 130)
    ann.type("board\r")
    until(lambda: max(map(len, ann.text.splitlines())) > 80)


@pytest.mark.parametrize(("settings", "asked"), [({}, True), ({"QUESTBOX_NO_MOUSE": "1"}, False)])
def test_a_guest_may_keep_the_mouse_to_themselves(party, settings, asked):
    party.host(positions.pair())
    assert (b"\x1b[?1000h" in party.prompt("ann", env=settings).until("ann>").raw) == asked


def test_a_guest_who_drops_in_mid_talk_is_told_what_was_missed(party):
    party.host(positions.talk(timer=600))
    ann, bob = party.prompt("ann", term=None).until("ann ["), party.prompt("bob", term=None).until("bob [")
    ann.until("Connected: ann").until("bob")
    bob.type("say back soon\n")
    ann.until("back soon")
    bob.drop()
    ann.until("bob has left")
    until(lambda: party.server.tables[0].table.now.awaited == (1,))  # the timer waits for him
    ann.type("say you missed this\noffer ann=2gold bob=2silver\n")
    until(lambda: len(log_of()) == 5)
    bob = party.prompt("bob", term=None).until("you missed this").until("bob [").type("accept\n")
    until(lambda: log_of()[-1].startswith("bob: accept"))
    assert questbox.load("g.toml").waiting_for == ["cy"]


def test_the_host_runs_the_timer_with_nobody_there(party):
    party.host(positions.talk(timer=1))
    until(lambda: "clock: timeout" in log_of())


def test_the_owner_plays_beside_the_guests(party, cli):
    party.host(positions.pair())
    bob = party.prompt("bob").until("bob>")
    assert cli("play", "g.toml", "--as", "ann", stdin="say from the sofa\n").code == 0
    bob.until("from the sofa")  # before the roll, whose tips would push it out of the story's pane
    assert cli("play", "g.toml", "--as", "ann", stdin="roll\n").code == 0
    until(lambda: "Connected: ann, bob" in cli("play", "g.toml", "--as", "ann").out.replace(" and", ","))


def test_bots_and_hints_think_outside_the_host(party, monkeypatch):
    monkeypatch.setattr("questbox.bots.roster.Roster.searcher", _searcher_that_only_talks())
    party.host(positions.pair(players="ann,bob:search:8"))
    ann = party.prompt("ann", term=None).type("roll\nhint\n").until("Try: turn")
    ann.type("turn a2\n")
    until(lambda: "bob: roll" in log_of())


def _searcher_that_only_talks():
    from questbox.bots.bot import Bot

    return lambda roster, seat, seed, iterations=0: Bot(roster.game, seat, seed)


def test_the_owners_outside_bot_plays(party):
    party.host_apart(
        positions.pair(players="ann:outside:mine,bob"), f'--bot=mine="{sys.executable}" "{EXAMPLE_BOT}"'
    )
    assert [each["player"] for each in party.hosted["invitations"]] == ["bob", None]
    until(lambda: "ann: roll" in log_of())


def test_undo_needs_consent_and_a_bot_takes_over_from_a_guest_who_leaves(party):
    party.host(positions.pair())
    bob = party.prompt("bob", term=None).until("bob>")
    ann = party.prompt("ann", term=None)
    bob.until("ann has joined")
    ann.type("roll\nundo\n")
    bob.until("`allow`")
    assert log_of() == ["ann: roll"]
    bob.type("allow\n")
    ann.until("1 move (ann: roll) taken back").type("leave\n")
    assert ann.exit_code() == 0
    until(lambda: questbox.load("g.toml").waiting_for == ["bob"])
    party.prompt("ann").until("`seat ann person` takes your seat back").until("ann>")


def test_again_keeps_everybody_seated_and_out_of_the_next_table(party):
    positions.nearly_won("g.toml", moves=positions.WINNING[:1])
    assert questbox.load("g.toml").players == ["ann", "bob"]
    party.host("g.toml")
    guests = [party.prompt(name, term=None).until(">") for name in ("ann", "bob", None)]
    guests[0].type("turn b3\n").until("Game over")
    questbox.new("ruby", ["ann", "bob"], seed=1).save("g-2.toml")  # other people's, under the same names
    guests[0].type("again\n")
    for guest in guests:
        until(lambda: guest.text.count("The Ruby of the Dragon, with") == 2)  # noqa: B023
    guests[1].type("say one more\n")
    guests[2].until("one more")
    assert (log_of("g-2.toml"), log_of("g-3.toml")) == ([], ["bob: say one more"])
    assert party.command("ann", "show --json").json["at"] == 1


def test_a_killed_host_comes_back_as_it_was(party, cli):
    host = party.host_apart(positions.nearly_won(moves=positions.WINNING))
    before = party.hosted
    ann = party.prompt("ann", term=None).type("again\n")
    until(lambda: ann.text.count("The Ruby of the Dragon, with") == 2)
    assert party.openssh("bob", "move", "say", "remember me").code == 0
    host.kill()
    assert host.communicate()[0] == ""  # no guest's screen went to its stdout
    assert log_of("g-2.toml") == ["bob: say remember me"]

    host = party.host_apart("g.toml", port=before["port"])
    assert party.hosted == before
    seen = party.openssh("ann", "replay", "--json", options=["-oStrictHostKeyChecking=yes"])
    assert json.loads(seen.out)["log"] == ["bob: say remember me"]
    ann = party.prompt("ann").until("ann>")
    host.terminate()
    ann.until("The host has stopped")
    assert host.wait() == 0 and "loopback" in host.stderr.read()
