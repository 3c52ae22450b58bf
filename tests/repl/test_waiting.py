"""Time: the pace of bots, files that are being rewritten, and suspension."""

import queue
import sys
from pathlib import Path

import pytest

from questbox.bots import process
from questbox.table.driver import TICK_SECONDS
from questbox.table.feed import Feed
from questbox_cli.frontend.pace import Pace
from tests import positions


@pytest.mark.parametrize(("bots", "moves"), [(1, 2), (3, 6), (3, 20), (5, 5)])
def test_a_round_of_bots_takes_about_three_seconds(bots, moves):
    clock = [0.0]
    pace = Pace(None, bots, lambda: clock[0])
    for _ in range(5):
        pace.new_round()
        began = clock[0]
        for _ in range(moves):
            clock[0] += pace.after_move(lines=2)
        assert 1.4 < clock[0] - began <= 3
    assert clock[0] - began > 2


def test_a_spectator_waits_while_an_editor_has_emptied_the_file(cli, monkeypatch):
    positions.nearly_won()
    edits = [lambda: Path("g.toml").write_text(""), lambda: Path("g.toml").unlink()]
    edits.append(lambda: positions.nearly_won(moves=positions.WINNING))

    def edit_and_wait(feed, timeout, wait=Feed.wait):
        if edits:
            edits.pop(0)()
        return wait(feed, 2 * TICK_SECONDS)

    monkeypatch.setattr(Feed, "wait", edit_and_wait)
    watched = cli("show", "g.toml", "--watch")
    assert watched.code == 0 and "ann wins" in watched.out


def test_a_bot_is_not_late_for_the_time_that_questbox_was_suspended(monkeypatch):
    clock = [0.0]

    class Answers:
        """A minute passes within the first wait. The answer comes in the second."""

        def empty(self):
            return True

        def get(self, timeout):
            if not clock[0]:
                clock[0] = 60.0
                raise queue.Empty
            return b"roll\n"

    bot = process.Process([sys.executable, "-S", "-c", "input(); input()"], process.TimeLimits(10, 0))
    try:
        monkeypatch.setattr(process.time, "monotonic", lambda: clock[0])
        bot.output, answers = Answers(), bot.output
        assert bot.ask(b"?\n") == b"roll"
    finally:
        monkeypatch.undo()
        bot.output = answers
        bot.stop()
