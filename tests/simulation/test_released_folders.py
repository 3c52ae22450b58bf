"""The folders in `released/` were written by questbox 1.0.0, and must never be written again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.simulation.processes import rows

RELEASED = Path(__file__).with_name("released")
RUNS = {
    "ruby": "--players heuristic,random --vary level=3,4",
    "gold": "--players heuristic,random,random --set rules=advanced",
    "rue": "--players heuristic,random --set max_rounds=6",
}


@pytest.mark.parametrize("game", RUNS)
def test_a_folder_of_the_release_resumes(simulate, no_charts, monkeypatch, game):
    folder = RELEASED / game
    monkeypatch.setattr("questbox.simulation.planning.__version__", "9.0.0")
    shutil.copytree(folder, "o")
    written = (folder / "games.csv").read_bytes()
    line = f"{game} {RUNS[game]} --games 4 --out o --json"
    outcome = simulate(line)

    # Today's bots may play the last games otherwise, but on the same seeds and in the same columns.
    kept = b"".join(written.splitlines(keepends=True)[:-2])
    Path("o/games.csv").write_bytes(kept)
    again = simulate(line)
    assert again.code == 0 and "Resuming" in again.err and "another questbox" in again.err
    assert Path("o/games.csv").read_bytes().startswith(kept)
    assert [(row["seed"], len(row)) for row in rows("o")] == [(row["seed"], len(row)) for row in rows(folder)]

    expected = json.loads((folder / "printed.json").read_text(encoding="utf-8"))
    del expected["seconds"], expected["saves"]
    for difference in (expected["vary"] or {}).get("differences", []):
        del difference["low"], difference["high"]  # on four games the release's intervals were too narrow
    # Sums of floats and `erfc` differ in their last digits between platforms.
    assert rounded(keys_of(expected, outcome.results)) == rounded(expected)


def keys_of(old, new):
    """The new document, without what was added to it since."""
    if isinstance(old, dict):
        return {key: keys_of(value, new[key]) for key, value in old.items()}
    return [keys_of(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def rounded(document):
    return json.loads(json.dumps(document), parse_float=lambda text: round(float(text), 8))
