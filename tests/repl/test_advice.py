"""A board says only what is true, and advises only what can be typed where it is read."""

import pytest

from tests import positions


@pytest.mark.parametrize(
    ("position", "advice"), [(positions.talk, "amend it"), (positions.market, "propose one")]
)
def test_short_forms_are_taught_at_the_prompt_alone(cli, sit, position, advice):
    position()
    shown = cli("show", "g.toml", "--as", "ann").out
    assert advice not in shown and "`board" not in shown
    sit("ann", plain=True).until(advice).until("`board key`")


@pytest.mark.parametrize("words", ["", "1"])
@pytest.mark.parametrize("game", ["gold", "ruby", "rue"])
def test_a_game_that_was_resigned_claims_no_other_ending(cli, monkeypatch, game, words):
    monkeypatch.setenv("QUESTBOX_WORDS", words)
    positions.write("g.toml", f'game = "{game}"\nplayers = "ann,bob,cy"\nseed = 1\n', ["ann: resign"])
    shown = cli("show", "g.toml").out
    assert "The game is over" in shown
    assert not any(claim in shown for claim in ("is slain", "has filled", "Find pairs", "'s turn."))
