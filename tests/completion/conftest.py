"""A home folder with saves in it."""

import pytest
import tomli_w

import questbox
from questbox.registry import find_game

HOSTILE_WORDS = ["a$(touch${IFS}owned)", "b`>owned`", "c;>owned", "d'\"\\!x", "e*:?[x]{1,2}", "f(>owned)%F&"]
ALARM = {
    "first": "ann",
    "dice": [5],
    "cards": {"b1": "sun", "b2": "witch", "b3": "sun", "b4": "moon"},
    "players": {"bob": {"bought": ["witch"]}},
}
SONG = {"first": "ann", "captive": "dragon", "dice": [1], "cards": {"a1": "dragon"}}


def after_a_roll(path, level, setup, players=("ann", "bob"), edition=None):
    match = questbox.new("ruby", players, seed=1, options={"level": level}, setup=setup, edition=edition)
    match.play("ann", "roll", advance=False)
    match.save(path)


def hostile_edition(path):
    """Every song begins with the same words, which would do harm if a shell ran them."""
    components = find_game("ruby").components("1")
    words = " ".join(HOSTILE_WORDS)
    components["songs"]["rhymes"] = [{"lines": [f"{words} y", f"{words} my"]}]
    path.write_text(tomli_w.dumps(components), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / "my games").mkdir()
    for name in ("start.toml", "my games/it's on.toml"):
        match = questbox.new("ruby", ["ann", "Bob", "Dörte:random"], seed=1, setup={"first": "ann"})
        match.save(folder / name)
    after_a_roll(folder / "turn.toml", 1, {"first": "ann", "dice": [1]})
    after_a_roll(folder / "alarm.toml", 3, ALARM)
    after_a_roll(folder / "crowd.toml", 3, ALARM, ["ann", "bob", "cy"])
    after_a_roll(folder / "song.toml", 4, SONG, edition=hostile_edition(folder / "edition.toml"))
    questbox.new("ruby", ["ann:random", "bob:random"], seed=1).save(folder / "over.toml")
    (folder / "broken.toml").write_text("game = [")
    for name, line in (("illegal", "ann: stop"), ("nameless", "roll")):
        (folder / f"{name}.toml").write_text(f'game = "ruby"\nplayers = ["ann", "bob"]\nmoves = ["{line}"]')
    (folder / "x$(touch owned).toml").write_text("")
    return folder
