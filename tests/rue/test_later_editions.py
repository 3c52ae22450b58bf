"""A later edition inherits from the one before it, and changes nothing of the earlier ones."""

import pytest

import questbox.rl
from questbox.engine.editions import without_defaults
from questbox.engine.estimate import fitted
from questbox.games.rue import SPEC
from questbox.games.rue.actions.hospitality import SleepOrLodge
from questbox.testing.sandbox import Sandbox
from tests import plugins
from tests.rue.positions import advised

TRIAL = """
from pathlib import Path

from questbox.games.rue.kit import RueAction
from questbox.kit import Edition


class Wave(RueAction):
    usage = "wave"

    def apply(self, state, seat):
        pass


EDITION = Edition(Path(__file__).parent, base="2", actions=[Wave])
"""
NEW_CARD = """
cards.ferry = { suit = "map", gain = { steps = 3 } }
decks.pilgrim.cards.ferry = 6
"""


def test_a_next_edition_that_replaces_nothing_is_the_one_before():
    spec = SPEC._replace(editions=(*SPEC.editions, "next"))
    before, after = spec.example("3"), spec.example("next")
    assert SleepOrLodge in map(type, after.actions.blanks)
    assert spec.components("next") == spec.components("3") != spec.components("2")
    assert spec.rules("next") == spec.rules("3") != spec.rules("2")
    assert fitted(after) is fitted(before) is not fitted(spec.example("1"))


@pytest.mark.parametrize("edition", SPEC.editions)
def test_added_components_leave_an_editions_stored_form_whole(edition):
    lineage = SPEC.lineage(edition)
    assert without_defaults(lineage.components(), lineage.added_components()) == lineage.written_components()


@pytest.fixture
def trial(monkeypatch, tmp_path):
    (tmp_path / "rue_trial.py").write_text(TRIAL)
    (tmp_path / "edition-trial.toml").write_text(NEW_CARD)
    plugins.install(monkeypatch, tmp_path, editions={"rue.trial": "rue_trial:EDITION"})
    yield
    plugins.forget()


def test_a_new_card_and_verb_belong_to_their_edition_alone(trial):
    box = Sandbox("rue", edition="trial", seed=1)
    list(advised(box))
    assert box.state.ending == "finished" and "ann: use ferry" in box.lines
    for edition in ("1", "2", "trial"):
        names = questbox.rl.env("rue", edition=edition).action_names
        assert ("use ferry" in names) == ("wave" in names) == (edition == "trial")
