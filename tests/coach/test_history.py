import os
from pathlib import Path

import pytest

from questbox_cli import data_folder
from questbox_cli.repl.keyboard import Keyboard
from tests import positions


@pytest.fixture
def folder(cli):
    """Four games, the newest first: ann's unfinished one, her loss to a bot elsewhere, and two wins."""
    folder = Path(data_folder.location())
    paths = [
        positions.talk(folder / "talk.toml"),
        positions.pair("away.toml", "ann,robin:search", moves=["ann: resign"]),
        positions.nearly_won(folder / "bot.toml", "ann,robin:search", positions.WINNING),
        positions.nearly_won(folder / "bob.toml", "Ann,bob", positions.WINNING),
    ]
    for age, path in enumerate(paths):
        os.utime(path, (1e9 - age, 1e9 - age))
    data_folder.note_recent("away.toml")
    data_folder.note_recent(paths[2])
    return folder


def test_each_save_is_listed_once_with_the_newest_first(cli, folder):
    games = cli("history", "--json").json["games"]
    assert [(game["number"], Path(game["file"]).stem, game["winners"]) for game in games] == [
        (1, "talk", []),
        (2, "away", ["robin"]),
        (3, "bot", ["ann"]),
        (4, "bob", ["Ann"]),
    ]
    assert set(games[0]["scores"].values()) == {None}  # screens are secret until the end


def test_wins_are_counted_by_game_and_opponent(cli, folder):
    wins = cli("history", "--json", "--as", "ANN").json["wins"]
    assert [(row["game"], row["opponent"], row["wins"], row["games"]) for row in wins] == [
        ("ruby", None, 2, 3),
        ("ruby", "bob", 1, 1),
        ("ruby", "search", 1, 2),
    ]
    told = " ".join(cli("history").out.split())
    assert "ruby 2 of 3: 1 of 1 against bob, 1 of 2 against the search bot" in told
    assert "Wins of bob ruby 0 of 1 against Ann" in told and "Wins of robin" not in told


def listed(cli):
    told = cli("history", "--json", "--as", "ann").json
    return [Path(game["file"]).stem for game in told["games"]], [row["games"] for row in told["wins"]]


@pytest.mark.parametrize("typed", ["resign\nyes\nsave keep.toml\n", "save keep.toml\nresign\nyes\n"])
def test_a_game_that_was_saved_under_another_name_counts_once(cli, typed):
    positions.pair("first.toml")
    cli("play", "first.toml", stdin=typed)
    os.utime("first.toml", (1e9, 1e9))
    assert listed(cli) == (["keep"], [1, 1])


def test_a_fork_and_another_ending_are_games_of_their_own(cli):
    for age, (name, moves) in enumerate([("fork", []), ("won", ["bob: resign"]), ("lost", ["ann: resign"])]):
        path = positions.pair(f"{name}.toml", moves=moves)
        os.utime(path, (1e9 - age, 1e9 - age))
        data_folder.note_recent(path)
    assert listed(cli) == (["fork", "won", "lost"], [2, 2])


def test_a_damaged_file_is_noted_and_skipped(cli, folder):
    (folder / "torn.toml").write_text('game = "ru')
    positions.pair(folder / "illegal.toml", moves=["bob: roll"])
    (folder / "folder.toml").mkdir()
    before = sorted(folder.iterdir())
    told = cli("history", "--json")
    assert (told.code, len(told.json["games"])) == (0, 4)
    assert [Path(each["file"]).stem for each in told.json["skipped"]] == ["illegal", "torn"]
    assert "torn.toml" in told.err and sorted(folder.iterdir()) == before


def test_a_game_is_opened_by_its_number(cli, folder, quick):
    assert cli("history", "--review", 3, "--json").json == cli("review", folder / "bot.toml", "--json").json
    assert "ann resigns" in cli("history", "--replay", 2).out
    assert cli("history", "--as", "bob", "--review", 2, "--json").json["player"] == "bob"
    assert "the list has 4 games" in cli("history", "--replay", 5).err
    assert cli("history", "--replay", 1, "--review", 1).code == 2


def test_a_terminal_is_asked_which_game_to_open(cli, folder, quick, monkeypatch):
    monkeypatch.setattr("questbox_cli.render.screen.Screen.interactive", True)
    monkeypatch.setattr(
        "questbox_cli.repl.editing_keyboard.EditingKeyboard", lambda screen, _: Keyboard(screen)
    )
    told = cli("history", stdin="what\nreview 9\nreview 4\nbob\nreplay 2\nq\n\n").out
    assert told.count("Whose moves") == 1 and "or Enter to leave: replay 2" in told
    for said in ("Type `review` or", "There is no game 9", "bob's chance", "Line 0 of 1, as ann saw it"):
        assert said in told


def test_a_long_list_is_cut_unless_all_is_asked_for(cli, folder, monkeypatch):
    monkeypatch.setattr("questbox_cli.commands.history.SHOWN", 1)
    assert "3 older games" in cli("history").out and "  4  " in cli("history", "--all").out


def test_without_games_it_says_how_to_start(cli, monkeypatch):
    monkeypatch.setenv("QUESTBOX_DATA", "nowhere")
    assert "questbox play" in cli("history").out and not Path("nowhere").exists()
