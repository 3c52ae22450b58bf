"""A game that imports only the kit has all that a built-in one has, and a window for reactions."""

import re
import threading
from pathlib import Path

import pytest

import questbox
from questbox.table.driver import Driver
from questbox.table.table import Table
from tests import plugins, positions
from tests.kit import liars_dice
from tools.pseudo_terminal import UP

CUPS = {"players": {"ann": {"cup": [1, 2, 2]}, "bob": {"cup": [2, 5, 6]}, "cy": {"cup": [3, 3, 4]}}}


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path_factory):
    plugins.install(monkeypatch, tmp_path_factory.mktemp("site"), {"dice": "tests.kit.liars_dice:SPEC"})


def after_a_bid(players="ann,bob,cy", bid="bid 3 2", **more):
    match = questbox.new("dice", players, seed=1, setup=CUPS, **more)
    match.play("ann", bid)
    return match


def dice_of(match):
    return [score["total"] for score in match.score()["scores"].values()]


def test_it_imports_only_the_kit():
    source = "".join(file.read_text() for file in Path(liars_dice.__file__).parent.glob("*.py"))
    imports = set(re.findall(r"^.*import.*questbox.*|^from questbox.*", source, re.MULTILINE))
    assert imports == {"from questbox import kit", "from questbox.kit.terminal import part"}


def test_it_passes_check(cli):
    assert cli("check", "dice", "--games", 2).out == "Liar's Dice passed: 4 games in 2 variants.\n"


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_it_passes_pettingzoos_test():
    pytest.importorskip("pettingzoo.test").api_test(questbox.rl.env("dice", 3), num_cycles=40)


@pytest.mark.parametrize(("bid", "dice"), [("bid 3 2", [3, 3, 2]), ("bid 4 2", [2, 3, 3])])
def test_the_first_to_react_closes_the_window(bid, dice):
    match = after_a_bid(bid=bid)
    assert (match.waiting_for, match.legal("cy"), match.legal("ann")) == (["bob", "cy"], ["call", "pass"], [])
    match.play("cy", "call")
    assert dice_of(match) == dice and match.view()["window"] is None
    with pytest.raises(questbox.MoveError):
        match.play("bob", "call")


def test_the_game_goes_on_when_all_have_passed():
    match = after_a_bid()
    match.play("bob", "pass")
    with pytest.raises(questbox.MoveError, match="Waiting for cy to call or pass"):
        match.play("bob", "call")
    match.play("cy", "pass")
    assert (match.waiting_for, match.legal("bob")[0], dice_of(match)) == (["bob"], "bid 3 3", [3, 3, 3])


def test_the_clock_closes_only_an_open_window():
    match = after_a_bid()
    match.play("clock", "timeout")
    assert (match.waiting_for, match.legal("bob")[0]) == (["bob"], "bid 3 3")
    with pytest.raises(questbox.MoveError):
        match.play("clock", "timeout")


def test_a_window_for_nobody_closes_at_once():
    state = liars_dice.SPEC.example("1").start(1, {})
    state.open_window(liars_dice.rules.DOUBT, [])
    assert (state.window, state.phase, state.turn) == (None, questbox.kit.TURN, 1)


def test_a_bot_reacts_once_the_people_have_passed():
    class Doubter:
        def choose(self, request):
            return request["moves"][0]

    match = after_a_bid("ann,bob:doubter,cy", "bid 4 2", bots={"doubter": Doubter()})
    assert match.waiting_for == ["bob", "cy"]
    match.play("cy", "pass")
    assert dice_of(match) == [2, 3, 3]


def test_every_bot_plays_it():
    assert questbox.new("dice", "a:random,b:heuristic,c:search:8", seed=2).score()["ending"] == "finished"


def test_words_topics_and_a_recorded_set_up(cli):
    match = after_a_bid()
    for name, move in (("bob", "pass"), ("cy", "pass"), ("bob", "bid 4 2"), ("cy", "pass")):
        match.play(name, move)
    match.save("d.toml")
    shown = cli("play", "d.toml", "--as", "ann", "--words", stdin="board\n").out
    assert "The bid is 4 of face 2." in shown and "ann has 1 2 2." in shown and "bob has ? ? ?." in shown
    said = cli("play", "d.toml", "--as", "ann", stdin="board odds\nscenario s.toml 2\n").out
    assert "Expect 1.5 of each face." in said and "from a set-up" in " ".join(said.split())
    assert cli("batch", "s.toml").out == "1 passed, 0 failed\n"


def test_a_draft_a_warning_the_timer_and_pointing_in_a_terminal(sit):
    positions.write("g.toml", 'game = "dice"\nplayers = "ann,bob"\nseed = 1\noptions.timer = 1\n')
    ann = sit("ann").until("Draft: 1 of face 1").type(UP).click("<4>").until("Draft: 2 of face 4").type("\r")
    ann.until("The time to react has run out.")
    assert positions.log_of() == ["ann: bid 2 4", "clock: timeout"]
    assert ann.type("quit\r").exit_code() == 0

    positions.write("g.toml", 'game = "dice"\nplayers = "ann,bob"\nseed = 1\noptions.timer = 0\n')
    ann, bob = sit("ann").at_prompt("ann>"), sit("bob").until("Nobody has bid.")
    ann.type("bid 6 1\r").until("That needs every die").type("y\r")
    bob.until("The bid is 6").click("The bid is 6").until("ann loses a die")
    assert positions.log_of() == ["ann: bid 6 1", "bob: call"]


def test_a_person_who_never_passes_cannot_keep_a_bot_from_reacting(tmp_path):
    class Doubter:
        def choose(self, request):
            return request["moves"][0]

    bots = {"doubter": Doubter()}
    after_a_bid("ann,bob:doubter,cy", "bid 4 2", bots=bots, options={"timer": 10}).save(tmp_path / "d.toml")
    table, now, moved = Table.open(str(tmp_path / "d.toml"), outsiders=bots), [0.0], threading.Event()
    table.listen(lambda snapshot: len(snapshot.referee.log) > 1 and moved.set())
    with Driver(table, timer=True, bots=True, now=lambda: now[0]).running():
        assert not moved.wait(0.3)
        now[0] = 11.0
        assert moved.wait(30)
    assert table.referee.lines[:2] == ["ann: bid 4 2", "bob: call"]
