"""The walk through a review, in a browser."""

from tests import positions
from tests.coach.games import thrown_away


def test_a_phone_tries_again_plays_on_and_comes_back(serve, look, axe, quick, tmp_path):
    served = serve(thrown_away(tmp_path / "g.toml"))
    ann = look(served.url("ann"))
    ann.tap("[data-do=review]")
    ann.tap("[data-do=walk]")
    assert "you played turn a2" in ann.text("#news") and ann.axe() == [] and not ann.scrolls_sideways()
    ann.play("turn b3")
    ann.page.get_by_text("is better: about 100%").wait_for()
    assert ann.axe() == []
    ann.tap("[data-do='play on']")
    ann.page.get_by_text("ann wins!", exact=True).first.wait_for()
    ann.tap("[data-do=walk]")
    ann.tap("[data-do='end walk']")
    assert "by forfeit" in ann.text("#head")
    assert positions.log_of(tmp_path / "g.toml") == ["ann: roll", "ann: turn a2", "bob: resign"]
