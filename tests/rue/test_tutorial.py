"""The tutorial's steps, as a learner meets them."""

from pathlib import Path

from questbox.games.rue import SPEC
from questbox.match.referee import Referee
from questbox.scenario.script import read_scenario


def test_each_note_names_its_move_and_enter_offers_no_other():
    lesson = read_scenario(str(Path(SPEC.data) / "tutorial.toml"))
    referee = Referee(lesson.record.terms)
    for step in lesson.steps[:-1]:
        name, _, words = step.move.partition(": ")
        if name == "ann":
            assert f"type {words}." in " ".join(step.note.lower().split())
            assert referee.game.actions.obvious(referee.state, 0) in (None, referee.judge(0, words)), words
        referee.play_line(step.move)
