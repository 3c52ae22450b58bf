"""Pressing Tab in bash, zsh and fish."""

import subprocess

import pytest

from tests.completion.conftest import HOSTILE_WORDS
from tests.completion.shells import SHELLS, Shell, environment, install_stand_in

ODD_PATH = "my games/it's on.toml"


@pytest.fixture(scope="session")
def served_home(home):
    with subprocess.Popen(install_stand_in(home), cwd=home, env=environment(home)) as server:
        yield home
        server.kill()


@pytest.fixture(scope="module", params=list(SHELLS))
def shell(request, served_home):
    started = Shell(request.param, served_home)
    yield started
    started.close()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("tut\tgo\t--js\t", ["tutorial", "gold", "--json"]),
        ("new gold g --set ru\ta\tx", ["new", "gold", "g", "--set", "rules=advanced", "x"]),
        ("play gold --set=sh\td\t", ["play", "gold", "--set=sharing=divide"]),
        ("play ruby --players ann,bob:he\t", ["play", "ruby", "--players", "ann,bob:heuristic"]),
        ("play ruby --players 'ann, bob:he\t", ["play", "ruby", "--players", "ann, bob:heuristic"]),
        ("simulate ruby --vary level=1,2,3,\t", ["simulate", "ruby", "--vary", "level=1,2,3,4"]),
        ("rules ruby ruby.mins\t", ["rules", "ruby", "ruby.minstrel"]),
        ("play go\t--after=ov\t", ["play", "gold", "--after=over.toml"]),
        ("play sta\t--as d\t", ["play", "start.toml", "--as", "Dörte"]),
        ("move my\ti\t\t", ["move", ODD_PATH, "roll"]),
        ('move "my games/i\t\t', ["move", ODD_PATH, "roll"]),
        ("move alarm.toml --as bob c\t\t", ["move", "alarm.toml", "--as", "bob", "call", "witch"]),
        ("move alarm.toml \t", ["move", "alarm.toml", "pass"]),
        ("move turn.toml  --json" + "\x02" * 7 + "tu\t", ["move", "turn.toml", "turn", "--json"]),
    ],
)
def test_tab_completes(shell, keys, words):
    assert shell.run(f"questbox {keys}") == words


def test_a_path_may_start_with_a_tilde(shell, home):
    assert shell.run("~/.bin/questbox move ~/my\ti\t\t") == ["move", f"{home}/{ODD_PATH}", "roll"]


def test_text_from_a_save_stays_text(shell, home):
    keys = "questbox move song.toml --as ann si" + "\t" * (1 + len(HOSTILE_WORDS))
    assert shell.run(keys)[4:] == ["sing", *HOSTILE_WORDS]
    assert shell.run("questbox show x\t") == ["show", "x$(touch owned).toml"]
    assert shell.run("questbox move '$(touch owned)' \t") == ["move", "$(touch owned)"]
    assert not (home / "owned").exists()


def test_a_broken_file_makes_no_noise(shell):
    assert shell.run("questbox move broken.toml \t") == ["move", "broken.toml"]
    assert "error" not in shell.child.before.lower() and "TOML" not in shell.child.before


def test_choices_are_listed_with_their_meanings(shell):
    plain = shell.name.startswith("bash")  # bash has no place for a meaning
    screen = shell.shown("questbox tutorial ru\t", "rue" if plain else "The Rue")
    assert ("ruby" if plain else "The Ruby of the Dragon") in screen
