"""Input up to each limit is taken, and input past it is refused before any time goes into it."""

import os
from pathlib import Path

import pytest

import questbox
from questbox.engine import limits
from questbox.storage import save as saving
from tools.samples import CLEAN, LOG, ROOT, log_of

PILE_OF_ACCENTS = "a" + "\u0301\u0323" * 300_000  # minutes of work for Unicode's normalisation

PAST_A_LIMIT = {
    "size": lambda: (CLEAN + "#" * limits.MAX_FILE_BYTES, "8 MiB"),
    "lists": lambda: ("x = " + "[" * 100_000, "line 1: tables and lists may nest 16 deep"),
    "tables": lambda: ("\nx = " + "{ x = " * 100_000, "line 2: tables and lists may nest 16 deep"),
    "dotted key": lambda: ("x." * 100_000 + "x = 1", "16 deep"),
    "dotted heading": lambda: ("[" + '"x" . ' * 90_000 + "x]", "16 deep"),
    "digits": lambda: (CLEAN.replace("= 7", "= " + "7" * 100_000), "line 2: a number"),
    "hex digits": lambda: (CLEAN.replace("= 7", "= 0x" + "f" * 100_000), "line 2: a number"),
    "seed": lambda: (CLEAN.replace("= 7", f"= {2**63}"), "seed: expected a whole number"),
    "infinity": lambda: (CLEAN.replace("= 3", "= inf"), "small: expected a whole number"),
    "number": lambda: (CLEAN.replace("= 3", "= 1_000_001"), "0 to 1,000,000"),
    "name": lambda: (CLEAN.replace('"ann",', f'"{"a" * 41}",'), "40 characters"),
    "text": lambda: (CLEAN.replace("olé", "o" * 1000), "1,000 characters"),
    "list": lambda: (
        CLEAN.replace("[1, 1]", str([1] * 10_001)),
        "setup.dice: a list or table may have 10,000",
    ),
    "table": lambda: ("".join(f"k{n} = 1\n" for n in range(10_001)), "10,000 entries"),
    "steps": lambda: (CLEAN + "[[step]]\n" * 10_001, "10,000 entries"),
    "log": lambda: (CLEAN.replace('"ann: roll",', '"",' * 200_000), "200,000 lines"),
    "accents in a key": lambda: (f'"{PILE_OF_ACCENTS}" = 1', "1,000 characters"),
    "accents in a value": lambda: (CLEAN.replace("ruby", PILE_OF_ACCENTS), "1,000 characters"),
    "accents in a speaker": lambda: (CLEAN.replace("ann:", f"{PILE_OF_ACCENTS}:"), "Unknown player"),
    "open quotes": lambda: ("x = " + "“‘\\" * 100_000, "not valid TOML"),
}


@pytest.mark.parametrize("what", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_in_one_short_message(cli, save, what):
    text, said = PAST_A_LIMIT[what]()
    save.write_bytes(text.encode())
    outcome = cli("show", save)
    assert outcome.code == 4 and "g.toml" in outcome.err and said in outcome.err
    assert len(outcome.err) < 400


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="needs an endless file")
def test_an_endless_file_is_not_read_to_its_end(cli):
    assert "8 MiB" in cli("show", "/dev/zero").err


def test_stdin_has_the_limit_of_a_file(cli, save):
    outcome = cli("move", save, "-", stdin=b"#" * (limits.MAX_FILE_BYTES + 1))
    assert outcome.code == 3 and "8 MiB" in outcome.err


def test_the_longest_name_seed_and_move_can_be_read_again(cli):
    name, move = "é" * 40, "say " + "[" * 996
    assert (
        cli("new", "ruby", "g.toml", f"--players={name},bob", "--set=level=4", "--seed", 2**63 - 1).code == 0
    )
    assert cli("move", "g.toml", "--as", name, move + "[").code == 3
    assert cli("move", "g.toml", "--as", name, move).code == 0
    assert cli("replay", "g.toml", "--json").json["log"] == [f"{name}: {move}"]


def test_a_move_that_grows_when_composed_cannot_spoil_the_log(cli, save):
    assert cli("move", save, "ann: say " + "\u0958" * 900).code == 3  # each of these becomes two characters
    assert log_of(save) == LOG


@pytest.mark.parametrize(("limit", "size"), [("MAX_LOG_LINES", 2), ("MAX_FILE_BYTES", 200)])
def test_a_game_that_could_not_be_read_again_is_not_written(cli, save, monkeypatch, limit, size):
    monkeypatch.setattr(saving, limit, size)
    outcome = cli("move", save, "ann: say hello")
    assert outcome.code == 4 and "too large" in outcome.err and log_of(save) == LOG


def test_the_library_refuses_a_huge_number_with_its_own_error():
    for given in ({"seed": 10**5000}, {"options": {"level": 10**5000}}, {"setup": {"first": 10**5000}}):
        with pytest.raises(questbox.UsageError):
            questbox.new("ruby", "ann,bob", **given)


def test_the_manual_states_each_limit():
    page = Path(ROOT, "docs/files.md").read_text("utf-8").partition("## Limits")[2]
    spelled = {"MAX_FILE_BYTES": f"{limits.MAX_FILE_BYTES // 2**20} MiB"}
    for name, value in vars(limits).items():
        if name.startswith("MAX_"):
            assert f"| {spelled.get(name, f'{value:,}')} " in page, name
