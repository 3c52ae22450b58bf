"""Keys count in the order in which they were pressed, and a line is read against the right position."""

import select

import pytest

from questbox_cli.repl import dispatch
from tests import positions
from tests.positions import log_of


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something once a certain line has been read, and before it is handled."""
    deeds, handle = {}, dispatch.handle

    async def handle_late(session, line):
        deeds.pop(line, lambda: None)()
        await handle(session, line)

    monkeypatch.setattr(dispatch, "handle", handle_late)
    return deeds.__setitem__


@pytest.mark.parametrize("plain", [False, True])
def test_enter_never_overtakes_what_was_typed_before_it(sit, meanwhile, plain):
    positions.pair()
    ann = sit("ann", plain=plain).at_prompt("ann> Enter = roll")
    meanwhile("say one", lambda: select.select([ann.type("\r").device.keys], [], []))
    ann.type("say one\rsay two").until(lambda: len(log_of()) == 2)
    assert log_of() == ["ann: say one", "ann: say two"]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("keys", "second"), [("\x10\r", "say one"), ("x\x03\x10\r", "say one"), ("say\ttwo\r", "say two")]
)
def test_keys_wait_for_the_history_and_for_completion(sit, plain, keys, second):
    positions.pair()
    sit("ann", plain=plain).at_prompt("ann>").type(f"say one\r{keys}").until(lambda: len(log_of()) == 2)
    assert log_of() == ["ann: say one", f"ann: {second}"]


@pytest.mark.parametrize("line", ["roll", "ro"])
def test_a_move_counts_though_the_screen_has_not_caught_up(sit, cli, meanwhile, line):
    positions.pair(moves=["ann: roll"])
    meanwhile(line, lambda: cli("move", "g.toml", "--as", "ann", "turn a2"))
    sit("bob").at_prompt("bob>").type(f"{line}\r").until(lambda: len(log_of()) == 3)
    assert log_of()[-1] == "bob: roll"


def test_an_offer_that_the_screen_has_not_shown_is_not_accepted(sit, cli, meanwhile):
    positions.talk(timer=0)
    meanwhile("accept", lambda: cli("move", "g.toml", "--as", "ann", "offer ann=all"))
    bob = sit("bob", size=(40, 120)).at_prompt("bob>").type("accept\r").until("while you were typing")
    assert "if you mean `accept 1`" in bob.text and "No offer stands" not in bob.text and len(log_of()) == 3
