"""The prompt among other clients of a table: the timer, requests, the next game, and offers for a line."""

from pathlib import Path

import pytest
import tomli

from questbox.registry import all_games
from questbox.scenario.tutorial import open_tutorial
from questbox.storage.save import Unsaved
from questbox.table.client import Client
from questbox.table.feed import Feed
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.render.screen import Screen
from questbox_cli.repl import dispatch
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.tutor import Tutor
from tests import plugins, positions
from tests.positions import log_of
from tests.repl.test_lines import at_a_song
from tests.repl.test_shorthand import completions


def said(cli, *lines, flags=()):
    return " ".join(cli("play", "g.toml", *flags, stdin="\n".join(lines)).out.split())


def saved(path):
    return tomli.loads(Path(path).read_text(encoding="utf-8"))


def test_everybody_sees_who_has_paused(sit):
    positions.talk(timer=600)
    ann, bob = sit("ann").at_prompt("ann ["), sit("bob", guest=True, words=True).at_prompt("bob [")
    bob.type("pause\r").until("The timer is paused by bob.")
    ann.until("left, paused by bob").type("resume\r").until("left | Waiting")
    bob.until("The timer is running again.")


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("keys", ["\x04", "quit\r", None])
def test_only_a_hang_up_counts_as_a_dropped_connection(sit, monkeypatch, plain, keys):
    positions.pair()
    closings, close = [], Feed.close
    monkeypatch.setattr(Feed, "close", lambda feed, dropped: (closings.append(dropped), close(feed, dropped)))
    ann = sit("ann", guest=True, plain=plain).at_prompt("ann>")
    if keys is None:
        monkeypatch.setattr("prompt_toolkit.input.vt100.Vt100Input.closed", True)
    ann.type(keys or "x").exit_code()
    assert closings == [keys is None]


def test_a_lapsed_request_is_told(sit):
    positions.pair(moves=["ann: roll"])
    ann, bob = sit("ann", size=(40, 120)), sit("bob").until("Connected: ann and bob")
    ann.until("Connected: ann and bob").type("undo\r").until("ann asks to take back")
    bob.until("ann asks to take back")
    ann.type("a2\r").until("has lapsed")
    bob.until("has lapsed")


def test_a_number_is_never_played_in_a_position_that_it_was_not_meant_for(sit, cli, monkeypatch):
    positions.pair()
    handle = dispatch.handle

    async def handle_late(session, line):
        for move in ("roll", "turn b3"):  # a pair, after which she rolls again
            Client(Table.open("g.toml"), Rights.script()).move(f"ann: {move}")
        await handle(session, line)

    monkeypatch.setattr(dispatch, "handle", handle_late)
    sit("ann", size=(40, 120)).at_prompt("ann>").type("1\r").until("The game has moved on")
    assert len(log_of()) == 2


def test_everybody_follows_to_another_game_with_secret_chance(command, sit):
    positions.nearly_won(moves=positions.WINNING)
    bob = sit("bob").until("`again`")
    command("play", "g.toml", "--as", "ann").until("`again`").type("again gold rules=advanced\r").until(
        "dragons"
    )
    bob.until("dragons")
    game = saved("g-2.toml")
    assert game["players"] == ["ann", "bob", "robin:heuristic"] and game["options"]["rules"] == "advanced"
    assert "secret" in game


def test_again_takes_options_and_players_and_names_a_mistake(cli):
    positions.nearly_won(moves=positions.WINNING)
    answers = said(cli, "again rubby", "again level=", "again level=9", "again level=3 bob,ann cy:random")
    assert "Did you mean 'ruby'" in answers and "KEY=VALUE" in answers and not Path("g-3.toml").exists()
    game = saved("g-2.toml")
    assert (game["players"], game["options"]["level"]) == (["bob", "ann", "cy:random"], 3)
    assert "secret" not in game


def test_again_is_completed(tmp_path):
    path = positions.nearly_won(tmp_path / "g.toml", moves=positions.WINNING)
    assert list(completions(path, "again go")) == ["gold"]
    assert list(completions(path, "again gold rules=")) == ["rules=basic", "rules=advanced"]
    assert list(completions(path, "again level=2 ann b")) == ["bob"]


def test_play_takes_tweaks(cli):
    assert cli("play", "rue", "--save", "g.toml", "--tweak", "points.finish=0").code == 0
    assert saved("g.toml")["components"]["points"]["finish"] == 0 and "secret" not in saved("g.toml")


def test_a_game_without_a_tutorial_advises_none(cli, monkeypatch, tmp_path):
    plugins.install(monkeypatch, tmp_path, {"coin": "tests.bots.last_coin:SPEC"})
    out = cli("play", "coin", "--players", "ann,bob").out
    assert "`rules` explains" in out and "tutorial" not in out


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("hello everyone", "say hello everyone"),
        ("Help me, I am in the tower / I have been here for an hour", None),
        ("Sweet is the rose / as everyone knows", None),
        ("swear bob", "bob: swear"),
    ],
)
def test_a_line_that_is_no_move_gets_an_offer(cli, line, meant):
    at_a_song()
    assert f"Did you mean `{meant or f'sing {line}'}`?" in said(cli, line)
    assert log_of() == ["bob: roll"]


def test_enter_takes_an_offer_but_only_at_once(sit):
    positions.pair()
    ann = sit("ann").at_prompt("ann>").type("hello everyone\r").at_prompt("ann> Enter = say hello everyone")
    ann.type("\rgood luck\rtips off\r\r").until("ann rolls")
    assert log_of() == ["ann: say hello everyone", "ann: roll"]


@pytest.mark.parametrize("plain", [False, True])
def test_a_reason_for_refusing_stays_in_sight(sit, cli, plain):
    positions.talk(timer=0, moves=["ann: offer ann=all"])
    ann = sit("ann", plain=plain).at_prompt("ann>")
    offers = [f"offer ann={share} bob=rest" for share in ("1silver", "2silver", "1gold", "2gold")]
    for move in ("say You keep too much.", "refuse", *offers):
        assert cli("move", "g.toml", "--as", "bob", move).code == 0
    ann.until(lambda: "Offer 5" in ann.text and ann.cursor_line.startswith("ann>"))
    assert 'bob says: "You keep too much."' in ann.text


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_in_a_lesson_enter_plays_only_what_is_shown(spec):
    referee, steps = open_tutorial(spec)
    client, pressed = Client(Table(Unsaved(), referee), Rights.script(referee.names[0])), {}

    class Learner(Keyboard):
        """Only ever presses Enter."""

        async def read(self, prompt):
            assert client.seat().at not in pressed and prompt.placeholder.startswith("Enter = ")
            pressed[client.seat().at] = client.read(prompt.placeholder.removeprefix("Enter = "))
            return ""

    assert Tutor(Learner(Screen()), steps, client).teach()
    played = {at: client.seat().lines()[at].text.partition(": ")[2] for at in pressed}
    assert pressed and played == pressed
