"""The folders in `released/` were written by questbox 1.0.0, and must never be written again."""

import json
import shutil
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")
RUNS = {
    "ruby": "--players heuristic,random --vary level=3,4",
    "gold": "--players heuristic,random,random --set rules=advanced",
    "rue": "--players heuristic,random --set max_rounds=6",
}


@pytest.mark.parametrize("game", RUNS)
def test_a_folder_of_the_release_resumes(simulate, no_charts, monkeypatch, game):
    folder = RELEASED / game
    monkeypatch.setattr("questbox.simulation.plan.__version__", "1.0.0")  # another version's run is refused
    shutil.copytree(folder, "o")
    rows = (folder / "games.csv").read_bytes()
    Path("o/games.csv").write_bytes(b"".join(rows.splitlines(keepends=True)[:-2]))
    outcome = simulate(f"{game} {RUNS[game]} --games 4 --out o --json")
    assert "Resuming" in outcome.err
    assert Path("o/games.csv").read_bytes() == rows
    expected = json.loads((folder / "printed.json").read_text(encoding="utf-8"))
    del expected["seconds"], expected["saves"]
    assert list(outcome.results) == list(expected)
    # Sums of floats and `erfc` differ in their last digits between platforms.
    assert rounded(outcome.results) == rounded(expected)


def rounded(document):
    return json.loads(json.dumps(document), parse_float=lambda text: round(float(text), 8))
