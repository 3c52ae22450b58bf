"""What is offered, with no shell."""

import json
import os
from pathlib import Path

import pytest

import questbox
from questbox.registry import BUILT_IN_GAMES
from questbox_cli.completion import SCRIPTS
from questbox_cli.completion.line import TypedCommand, group_of, kinds_of
from questbox_cli.completion.shells import reply
from questbox_cli.completion.suggest import suggest
from questbox_cli.completion.values import BY_KIND
from questbox_cli.main import COMMANDS, build_app, run

BOTS = ["novice", "easy", "normal", "hard", "expert", "random", "heuristic", "search"]
PLACES = [f"{side}{number}" for side in "abcd" for number in "1234"]


@pytest.fixture(autouse=True)
def at_home(home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("QUESTBOX_DEBUG", raising=False)


def answer(line):
    *words, typed = line.split(" ")
    return suggest(words, typed, list(COMMANDS), build_app)


def bash(line, piece):
    return reply(["bash", line, piece], list(COMMANDS), build_app).splitlines()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", list(COMMANDS)),
        ("help s", ["seat", "show", "score", "simulate", "schema"]),
        ("schema sce", ["scenario"]),
        ("score --game ruby --set lev", ["level="]),
        ("--", ["--version", "--help"]),
        ("nonsense ", []),
        ("legal start.toml ", ["--as", "--guest", "--json", "--help"]),
        ("legal --json start.toml --as ann -", ["--guest", "--help"]),
        ("new ruby g --set level=2 --se", ["--seed", "--set", "--secret"]),
        ("new ruby g --seed ", []),
        ("new ruby g --json=", []),
        ("NEW r", ["ruby", "rue"]),
        ("tutorial ", ["ruby", "gold", "rue"]),
        ("completion ", ["bash", "zsh", "fish"]),
        ("new ruby g --set ", ["level=", "song_vote=", "max_rounds=", "alarm="]),
        ("play --seed 3 Ruby --set LEVEL=", ["LEVEL=1", "LEVEL=2", "LEVEL=3", "LEVEL=4"]),
        ("new gold g --set=rules=a", ["--set=rules=advanced"]),
        ("new rue g --set decks=scholar+m", ["decks=scholar+merchant"]),
        ("simulate ruby --vary level=1,3,", ["level=1,3,2", "level=1,3,4"]),
        ("new rue g --tweak poi", ["points."]),
        ("new rue g --tweak level.2.to", ["level.2.toll_up=", "level.2.toll_down="]),
        ("balance ruby --range prices.h", ["prices.horse="]),
        ("simulate ruby --vary prices.h", ["prices.horse="]),
        ("new rue g --players ann:r", ["ann:random", "ann:rush"]),
        ("simulate ruby --vary e", ["edition="]),
        ("simulate ruby --players search,", [f"search,{bot}" for bot in BOTS]),
        ("simulate ruby --bot mine=./bot --players m", ["mine"]),
        ("new ruby g --players ann,bob:", [f"ann,bob:{bot}" for bot in BOTS]),
        ("new ruby g --players ann:random,", []),
        ("new ruby g --players ann:search:", []),
        ("new ruby g --players ann,bob:search --as ", ["ann", "bob"]),
        ("new ruby g --after turn.toml --as ", ["ann", "bob"]),
        ("play start.toml --as ", ["ann", "Bob", "Dörte"]),
        ("seat start.toml b", ["Bob"]),
        ("seat start.toml bob ", [*BOTS, "person"]),
        ("rules ruby ruby.mins", ["ruby.minstrel"]),
        ("rules ruby mins", ["minstrel"]),
        ("move start.toml ", ["roll"]),
        ("move ~/start.toml ", ["roll"]),
        ("move $HOME/start.toml ", ["roll"]),
        ("move start.toml --as bob ", []),
        ("move start.toml roll ", []),
        ("move -- turn.toml ", ["turn"]),
        ("move turn.toml TURN --json ", PLACES[1:]),
        ("move turn.toml ann: turn B", PLACES[4:8]),
        ("move over.toml ", []),
        ("move start.toml --as clock ", []),
    ],
)
def test_offers(line, words):
    found = answer(line)
    assert [found.stem + word for word in found.offers] == words


@pytest.mark.parametrize(
    "line",
    ["show ", "play g", "batch a b ", "new ruby ", "replay g --fork ", "simulate ruby --vary edition=a,"],
)
def test_paths_are_left_to_the_shell(line):
    assert answer(line).files


def test_offers_carry_a_meaning():
    assert answer("move turn.toml turn b").offers["b1"] == "face down"
    assert answer("new ru").offers["rue"] == "The Rue"
    assert answer("show start.toml --as ").offers["Dörte"] == "the random bot"
    assert answer("new ruby g --set level=").offers["1"] == "the default"


def test_a_card_in_hand_is_offered_only_to_its_named_holder():
    assert list(answer("move alarm.toml ").offers) == ["pass"]
    assert not answer("move alarm.toml call ").offers
    assert list(answer("move alarm.toml --as bob call ").offers) == ["witch"]
    assert not answer("move alarm.toml --as ann call ").offers


def test_the_clock_may_end_a_talk(tmp_path):
    match = questbox.new("gold", ["ann", "bob", "cy"], seed=1)
    while not any(form.startswith("offer") for form in match.forms(match.waiting_for[0])):
        match.play(match.waiting_for[0], match.legal(match.waiting_for[0])[0])
    match.save(tmp_path / "g.toml")
    assert list(answer(f"move {tmp_path}/g.toml --as clock ").offers) == ["timeout"]


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_listed_move_can_be_reached_word_by_word(game, tmp_path):
    match = questbox.new(game, ["ann", "bob", "cy"], seed=2)
    for _ in range(12):
        name = match.waiting_for[0]
        move = match.legal(name)[-1]
        match.save(tmp_path / "g.toml")
        line = f"move {tmp_path}/g.toml --as {name} "
        for word in move.split():
            assert word in answer(line).offers
            line += f"{word} "
        match.play(name, move)


@pytest.mark.parametrize(
    "question",
    [
        [],
        ["cmd", ""],
        ["zsh", "move", "broken.toml", ""],
        ["zsh", "move", "illegal.toml", ""],
        ["zsh", "move", "nameless.toml", ""],
        ["zsh", "move", "missing.toml", ""],
        ["zsh", "move", ".", ""],
        ["fish", "move", "crowd.toml", ""],  # two people are waited for
        ["fish", "move", "start.toml", "--as", "nobody", ""],
        ["fish", "rules", "chess", ""],
    ],
)
def test_trouble_is_met_with_silence(question, capsys):
    assert run(["__complete", *question]) == 0
    assert tuple(capsys.readouterr()) == ("", "")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert reply(["fish", "move", f"{tmp_path}/pipe", ""], list(COMMANDS), build_app) == ""


def test_control_codes_are_never_offered():
    found = answer("new ruby g --players ann,b\x1b[2J,cy:a\x07\tb --as ")
    assert found.offers == {"ann": "", "cy": "the a\\x07 b bot"}
    assert not answer("new ruby g --players a\nb:").offers


@pytest.mark.parametrize(
    ("line", "piece", "lines"),
    [
        ("questbox new ruby g --players ann,bob:he", "he", ["words", "heuristic"]),
        ("questbox new ruby g --players ann,bob:he", "ann,bob:he", ["words", "ann,bob:heuristic"]),
        ("questbox new gold g --set=rules=a", "a", ["words", "advanced"]),
        ("questbox move 'my games'/it\\'s\\ on.toml ", "", ["words", "roll"]),
        ('questbox move turn.toml "turn d4', "turn d4", ["words", "turn d4"]),
        ("questbox move turn.toml 'turn d4", "turn d4", ["words", "turn d4"]),
        ("questbox move song.toml sing a", "a", ["words", r"a\$\(touch\$\{IFS\}owned\)"]),
        ('questbox move song.toml sing "a', "a", ["words"]),
        ("questbox move start.toml - < br", "br", ["files", "broken.toml"]),
        ("questbox show ~/my\\ games/", "~/my\\ games/", ["files", "~/my games/it's on.toml"]),
        ("questbox show nowhere/", "nowhere/", ["files"]),
    ],
)
def test_what_bash_is_told(line, piece, lines):
    assert bash(line, piece) == lines


def test_every_parameter_has_offers_or_takes_any_text():
    group = group_of(build_app())
    lines = [TypedCommand(group, command, []) for command in COMMANDS]
    valued = [p for line in lines for p in [*line.arguments, *(o for o in line.options if not o.is_flag)]]
    kinds = {" ".join(kinds_of(parameter)) for parameter in valued}
    assert kinds - {"AT", "N", "R", "S", "SECONDS", "ADDRESS", "COMMAND", "HOST PORT", ""} == set(BY_KIND)


@pytest.mark.parametrize("shell", list(SCRIPTS))
def test_the_folder_of_scripts_is_current(shell, capsys):
    path = Path(__file__).parents[2] / "completions" / Path(SCRIPTS[shell]).name
    kept = path.read_text(encoding="utf-8")
    assert run(["completion", shell]) == 0
    assert capsys.readouterr().out == kept, f"run: questbox completion {shell} > completions/{path.name}"
    assert run(["completion", shell.upper(), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"shell": shell, "script": kept}


def test_an_unknown_shell_gets_the_nearest(capsys):
    assert run(["completion", "bsh"]) == 2
    assert "Did you mean 'bash'?" in capsys.readouterr().err
