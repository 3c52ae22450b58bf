import pytest

from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.frontend.live_game import LiveGame
from questbox_cli.render.screen import Screen
from questbox_cli.repl.dispatch import offers
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import abbreviated, next_words
from tests import positions

MOVES = ["attack 1 thief", "attack 10 thief", "attack 1 wizard", "end", "end clear"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a 1 t", ["attack 1 thief"]),
        ("1 W", ["attack 1 wizard"]),
        ("attack 1", ["attack 1 thief", "attack 1 wizard"]),
        ("end", ["end"]),
        ("clear", ["end clear"]),
        ("attack 2", []),
    ],
)
def test_abbreviations(typed, meant):
    assert abbreviated(typed, MOVES) == meant


def completions(path, typed):
    session = Session(Keyboard(Screen()), LiveGame(Client(Table.open(path), Rights.terminal())), 0.0, True)
    return dict(next_words(typed, offers(session, typed)))


def test_completions_go_word_by_word_and_carry_a_meaning(tmp_path):
    path = positions.pair(tmp_path / "g.toml", moves=["ann: roll"])
    assert completions(path, "TU") == {"turn ": "Turn over a second card, such as b3."}
    assert list(completions(path, "turn b")) == ["b1", "b2", "b3", "b4"]
    assert all(completions(path, "turn ").values())
    assert list(completions(path, "seat bob he")) == ["heuristic"]
    assert list(completions(path, "rules ala")) == ["alarm"]
    assert completions(path, "eve: ") == {}


def test_completions_at_a_shared_screen_keep_secrets(tmp_path):
    assert "walk" in completions(positions.talk(tmp_path / "g.toml"), "bob: ")
    assert "purple" not in str(completions(positions.market(tmp_path / "g.toml"), "trade bob "))
    alarm = positions.alarm(tmp_path / "g.toml")
    Client(Table.open(alarm), Rights.script()).move("ann: roll")
    assert "pass" in completions(alarm, "bob: ") and "witch" not in str(completions(alarm, "bob: call "))
