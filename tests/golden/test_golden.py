"""Files written with a release open, whole, in this one. Never edit them to make this pass."""

import json

import pytest

from questbox.scenario.runner import PASSED, run_file
from tools.golden import SAVES, standing, wanted

# Where the release broke a printed rule, the record stays as it was written, and the right value stands here.
MENDED_VIEWS = {"ruby-1-level_2-finished": {"princess": "cy"}}  # the winner receives the princess


def cut_to(recorded, now):
    """Today's document without the keys that were added since."""
    if isinstance(recorded, dict) and recorded and isinstance(now, dict):
        return {key: cut_to(value, now[key]) for key, value in recorded.items() if key in now}
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        return list(map(cut_to, recorded, now))
    return now


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_save_leads_where_it_did(cli, path):
    recorded = json.loads(path.with_suffix(".json").read_text())
    recorded["view"] |= MENDED_VIEWS.get(path.stem, {})
    assert cut_to(recorded, standing(path)) == recorded
    assert cli("replay", path, "--verify").code == 0


@pytest.mark.parametrize(
    "path", sorted(SAVES.with_name("scenarios").glob("*.toml")), ids=lambda path: path.stem
)
def test_a_scenario_still_passes(path):
    result = run_file(str(path))
    assert (result.status, result.report()) == (PASSED, [])


def test_every_edition_and_variant_has_its_saves():
    files = [f"{stem}-{stage}.toml" for stem, _ in wanted() for stage in ("finished", "half")]
    assert [file for file in files if not (SAVES / file).exists()] == [], "run: python -m tools.golden"
