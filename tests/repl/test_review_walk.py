"""The last minute at a terminal: the ending, and the walk through a review."""

import os

import pytest

from tests import positions
from tests.coach.games import thrown_away

pytestmark = [
    pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal"),
    pytest.mark.usefixtures("quick"),
]


@pytest.mark.parametrize("mode", [{}, {"plain": True}, {"guest": True}], ids=["full", "plain", "guest"])
def test_a_player_tries_again_plays_on_and_comes_back(sit, mode):
    thrown_away()
    ann = sit("ann", **mode).until("ann wins").type("review\r").until("done better on 1 move")
    ann.at_prompt("review>").type("\r").until("Moment 1 of 1: you played `turn a2`")
    assert "retry" not in ann.text and "turn b3" not in ann.text
    ann.type("a2\r").until("is what you played").type("roll\r").until("[ruby.")
    ann.type("b3\r").until("`turn b3` is better: about 100%").type("play\r").until("Practice").until(
        "Well done, ann!"
    )
    ann.type("quit\r").at_prompt("ann, again>").type("better\r").until("Better: `turn b3`")
    ann.type("\r").until(lambda: ann.cursor_line.startswith(">")).type("quit\r").exit_code()
    assert positions.log_of() == ["ann: roll", "ann: turn a2", "bob: resign"]


def test_the_next_game_ends_a_walk(sit):
    thrown_away()
    ann, bob = sit("ann"), sit("bob")
    ann.until("ann wins").type("review\r").at_prompt("review>").type("\r").until("Moment 1 of 1")
    bob.until("Well played, bob.").type("again\r")
    ann.until(lambda: "Moment" not in ann.text and "Waiting for" in ann.text)


def test_the_command_walks_at_a_terminal_and_leaves_the_summary(command):
    thrown_away()
    ann = command("review", "g.toml", "--as", "ann").at_prompt("review>").type("\r").until("Moment 1 of 1")
    assert ann.type("done\r").exit_code() == 0
    assert "Better: turn b3" in ann.text and "--fork" not in ann.text
