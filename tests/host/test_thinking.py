"""Nobody waits for a bot, a hint or a review but whoever asked for it."""

import json
import os
import threading
from contextlib import closing

import psutil
import pytest

from questbox.engine.errors import ConflictError, MoveError
from questbox.match import documents
from questbox.storage.save import Save
from questbox_cli.host import thinkers
from questbox_cli.host.ssh import limits
from tests import positions
from tests.host.harness import PATIENCE, until
from tests.positions import log_of


def own_process(referee):
    return os.getpid()


def own_niceness(referee):
    return psutil.Process().nice()


def die(referee):
    os._exit(1)


@pytest.fixture
def slow_bot(party):
    """bob is a bot that thinks until the Event is set, and it is his turn once ann has turned a card."""
    party.host(positions.pair(players="ann,bob:search:4,cy", moves=["ann: roll"]))
    done = threading.Event()

    def think(job, *arguments):
        done.wait(PATIENCE)
        return job(*arguments)

    party.server.tables[0].table.bot_thinker = think
    yield done
    done.set()


def test_a_move_is_saved_at_once_and_its_answer_holds_the_bots_replies(party, slow_bot):
    moving = party.begin("ann", "move turn a2 --json")
    until(lambda: log_of()[-1] == "ann: turn a2")
    party.prompt("cy", term=None).type("say hurry up\n").until('"hurry up"')
    assert party.command("ann", "show --json").json["waiting_for"] == ["bob"] and not moving.closed
    slow_bot.set()
    assert moving.exit_code() == 0
    answer = json.loads(moving.text)
    assert answer["waiting_for"] == ["cy"] and "bob rolls" in str(answer["events"])


def test_the_wait_for_the_bots_is_bounded(party, slow_bot, monkeypatch):
    assert limits.BOT_REPLY_SECONDS < limits.COMMAND_SECONDS
    monkeypatch.setattr(limits, "BOT_REPLY_SECONDS", 0.01)
    answer = party.command("ann", "move turn a2 --json")
    assert (answer.code, answer.json["waiting_for"]) == (0, ["bob"])


def test_a_process_starts_when_needed_and_ends_when_idle(cli, monkeypatch):
    referee, pool = Save(positions.pair()).open(), thinkers.ThinkerPool(2, thinkers.LOW)
    with closing(pool):
        with pytest.raises(ConflictError, match="cut short"):
            pool(die, referee)
        first = pool(own_process, referee)
        with pytest.raises(MoveError):
            pool(documents.hint, referee, 1, 4)  # it is not bob's turn
        monkeypatch.setattr(thinkers, "IDLE_SECONDS", 0)
        assert pool(own_process, referee) == first != os.getpid()
        until(lambda: not psutil.pid_exists(first))


@pytest.mark.skipif(os.name != "posix", reason="Windows has classes of priority")
def test_reviews_have_a_process_of_their_own_with_the_lowest_priority(party):
    party.host(positions.nearly_won(moves=positions.WINNING))
    table = party.server.tables[0].table
    assert party.guest("ann").client().walk().review["player"] == "ann"
    assert table.review_thinker(own_niceness, table.now.referee) == 19
    assert table.review_thinker not in (table.hint_thinker, table.bot_thinker)


def test_a_thinking_process_ends_with_a_killed_host(party):
    host = party.host_apart(positions.pair(players="ann:search:1000000,bob", moves=["ann: roll"]))
    [thinker] = until(psutil.Process(host.pid).children)
    host.kill()
    host.communicate(timeout=PATIENCE)  # the thinker shares its stderr
    until(lambda: not thinker.is_running() or thinker.status() == psutil.STATUS_ZOMBIE)
