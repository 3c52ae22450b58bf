import os
import signal
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import questbox
from questbox.bots.process import running
from questbox.bots.protocol import ForfeitError
from questbox_cli.main import build_app, run
from tests.simulation.processes import alive, bot, lines_in, rows, started, unruly, until

pytestmark = pytest.mark.usefixtures("no_charts")
posix = pytest.mark.skipif(os.name != "posix", reason="looks at processes, and sends signals")

EXAMPLE = bot("docs/examples/bot.py")
RUN = "coin --players mine,random --seed 1 --json"


def all_gone():
    pids = Path("pids").read_text().split()
    return pids and not any(map(alive, pids))


def test_the_example_plays_the_same_in_any_process_and_its_games_replay(simulate):
    line = "ruby --players mine,heuristic --games 4 --seed 1 --set level=4 --json --save-game 2"
    results = simulate(line, "--bot", EXAMPLE).results
    assert results["endings"] == {"finished": 4}
    assert simulate(line, "--bot", EXAMPLE, "--jobs", "2").results == results
    assert run(["replay", "ruby-game-2.toml", "--verify"]) == 0
    save = Path("ruby-game-2.toml").read_text()
    assert "p2:outside:mine" in save and "bot.py" not in save


def test_a_resumed_run_warns_that_it_cannot_see_a_changed_bot(simulate):
    said = [simulate(f"{RUN} --games 2 --out o", "--bot", EXAMPLE).err for _ in range(2)]
    assert ["outside bot has changed" in err for err in said] == [False, True]


def test_other_commands_seat_it_too(simulate):
    assert run(["new", "coin", "g.toml", "--players", "ann:mine,bob:mine", "--bot", EXAMPLE]) == 0
    assert questbox.load("g.toml").score()["ending"] == "finished"


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ("crash", "exited with code 1: ValueError: out of ideas"),
        ("stdout", "flooded its stdout"),
        ("stderr", "flooded its stderr"),
        ("twice", "more than one line"),
        ("take 1", "answered 'take 1', which is not JSON"),
        ('{"move": 1}', "which is not JSON"),
        ("\x1b[2J", "\\x1b[2J"),
        ("illegal", "[coin.take]"),
        ("resign", "resigned"),
        pytest.param("mute", "closed its stdout", marks=posix),
    ],
)
def test_a_bot_that_misbehaves_forfeits_one_game(simulate, how, reason):
    document = simulate(f"{RUN} --games 3 --out o", "--bot", unruly(how)).results
    assert document["endings"] == {"forfeit": 1, "finished": 2}
    assert [entry["forfeits"] for entry in document["bots"]] == [1, 0]
    assert reason in document["problems"][0]["reason"] and reason in rows("o")[0]["reason"]
    assert rows("o")[0]["winners"] == "p2"


def test_the_summary_warns_of_forfeits_and_a_forfeit_can_be_saved(simulate):
    line = "coin --players mine,random --seed 1 --games 2 --save-game 1 --out o"
    out = simulate(line, "--bot", unruly("crash")).out
    assert "1 of 2 games ended by forfeit" in out and "Game 1: outside:mine exited" in out
    assert questbox.load("o/coin-game-1.toml").score()["ending"] == "forfeit"
    assert "differs from its row" in simulate(line, "--bot", unruly("crash")).err
    assert simulate(line, "--bot", EXAMPLE).code == 5


@posix
def test_a_hang_ends_at_the_limit_and_leaves_no_process(simulate, monkeypatch):
    monkeypatch.setenv("QUESTBOX_BOT_SECONDS", "1.5")
    monkeypatch.setenv("QUESTBOX_BOT_START_SECONDS", "0.1")
    document = simulate(f"{RUN} --games 1", "--bot", unruly("hang")).results
    assert "gave no answer in 1.5 s and 0.1 s more to start" in document["problems"][0]["reason"]
    until(all_gone)


@posix
def test_the_children_of_a_good_bot_end_with_the_run(simulate):
    Path("done").touch()
    assert simulate(f"{RUN} --games 1", "--bot", unruly("hang")).results["endings"] == {"finished": 1}
    until(all_gone)


@posix
def test_a_bot_that_never_reads_cannot_block_us(monkeypatch):
    monkeypatch.setenv("QUESTBOX_BOT_START_SECONDS", "0.1")
    with running({"deaf": "sleep 60"}, 0.1) as bots, pytest.raises(ForfeitError, match="no answer"):
        bots["deaf"].choose({"player": "ann", "view": "x" * 2**20})


def test_time_to_start_is_given_once(simulate):
    Path("slow.py").write_text(
        """import time; input(); time.sleep(0.3); print('{"move": "a"}', flush=True); time.sleep(60)"""
    )
    with running({"slow": f'"{sys.executable}" slow.py'}, 0.05) as bots:
        assert bots["slow"].choose({"player": "ann"}) == "a"
        with pytest.raises(ForfeitError, match=r"no answer in 0\.05 s \("):
            bots["slow"].choose({"player": "ann"})


@posix
def test_a_late_second_line_is_not_taken_for_the_next_answer(simulate):
    script = (
        """read a; echo '{"move": "a"}'; until [ -e go ]; do sleep 0.01; done; echo '{"move": "b"}'; read a"""
    )
    Path("late.sh").write_text(script)
    with running({"late": "sh late.sh"}) as bots:
        assert bots["late"].choose({"player": "ann"}) == "a"
        Path("go").touch()
        until(lambda: not bots["late"].processes["ann"].output.empty())
        with pytest.raises(ForfeitError, match="not asked"):
            bots["late"].choose({"player": "ann"})


@posix
@pytest.mark.parametrize(("name", "jobs"), [("SIGINT", 1), ("SIGTERM", 1), ("SIGINT", 2), ("SIGKILL", 2)])
def test_a_signal_leaves_no_process(simulate, name, jobs):
    words = f"simulate ruby --players mine,random --seed 1 --jobs {jobs} --bot-seconds 60".split()
    with started("questbox_cli", *words, "--bot", unruly("hang", "always")) as process:
        until(lambda: lines_in("pids") == jobs)
        process.send_signal(number := getattr(signal, name))
        _, err = process.communicate(timeout=30)
    assert process.returncode == (130 if name == "SIGINT" else -number)
    assert "Traceback" not in err
    until(all_gone)


@posix
def test_a_worker_that_is_killed_is_reported(simulate):
    Path("killer.sh").write_text("kill -9 $PPID")
    outcome = simulate(f"{RUN} --jobs 2", "--bot", "mine=sh killer.sh")
    assert (outcome.code, outcome.document["error"]["kind"]) == (70, "worker")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--bot", "mine=no-such-command"], "there is no command 'no-such-command'"),
        pytest.param(["--bot", "mine=bot.py"], "Name its interpreter", marks=posix),
        (["--bot", "mine=python 'bot"], "no closing quotation"),
        (["--bot", EXAMPLE.replace("mine", "random", 1)], "is taken"),
        (["--bot", EXAMPLE, "--bot-seconds", "0"], "above 0"),
        (["--bot", EXAMPLE, "--bot-seconds", "nan"], "above 0"),
    ],
)
def test_a_bot_that_cannot_run_is_refused_at_once(simulate, words, message):
    Path("bot.py").touch()
    outcome = simulate(RUN, *words)
    assert outcome.code == 2 and message in outcome.err


def test_every_command_with_outside_bots_takes_retries():
    for name, command in get_command(build_app()).commands.items():
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert ("--bot" in flags) == ("--bot-retries" in flags), name


def test_a_process_is_asked_again_after_a_refused_move(simulate):
    Path("slip.py").write_text(
        "import json, sys\n"
        "for request in map(json.loads, sys.stdin):\n"
        "    print(json.dumps({'move': request['moves'][0] if 'refusal' in request else 'fly'}), flush=True)\n"
    )
    flags = ["--bot", f"mine='{sys.executable}' slip.py", "--bot-retries", "1"]
    assert simulate(f"{RUN} --games 2", *flags).results["endings"] == {"finished": 2}
    assert run(["new", "coin", "g.toml", "--players", "ann:mine,bob:mine", *flags]) == 0
    assert questbox.load("g.toml").score()["ending"] == "finished"
