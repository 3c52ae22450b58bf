"""What `Board.web_folder` promises a template."""

import pytest

from questbox.games.gold.board import GoldBoard

TEMPLATE = """
<svg viewBox="0 0 100 100">
<use href="#spot" {{ part("dragon 1", "The first dragon") }}/>
<use href="#spot" x="30" {{ part("dragon 2", ask=True) }}/>
<use href="#spot" y="30" data-drag="party thief" {{ part("party thief") }}/>
<use href="#spot" y="60" x="{{ 70 if events else 0 }}" data-piece="knight" class="{{ seat(me) }}"/>
</svg>
"""
ART = (
    '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="spot"><rect width="20" height="20"/></symbol></svg>'
)


@pytest.fixture
def screen(cli, tmp_path, monkeypatch, serve, look):
    (tmp_path / "board.html").write_text(TEMPLATE)
    (tmp_path / "art.svg").write_text(ART)
    (tmp_path / "board.css").write_text("#board use { fill: var(--seat, gray); }")
    monkeypatch.setattr(GoldBoard, "web_folder", tmp_path)
    monkeypatch.setattr(GoldBoard, "web_values", lambda board, draft: {})
    cli("new", "gold", "g.toml", "--players", "ann,bob,cy", "--seed", 1)
    served = serve("g.toml")
    referee = served.table.now.referee
    screen = look(served.url(referee.names[referee.waiting[0]]), motion=True)
    screen.moves = lambda: [line.partition(": ")[2] for line in served.table.now.referee.lines]
    return screen


def test_two_taps_make_a_move_and_the_piece_glides(screen):
    screen.page.evaluate("() => { Element.prototype.animate = (frames) => { window.frames_ = frames; }; }")
    screen.tap_part("dragon 1")
    assert screen.page.get_attribute('[data-part="dragon 1"]', "data-state") == "picked"
    screen.tap('#board [data-move="attack 1 thief"]')
    assert screen.moves() == ["attack 1 thief"]
    shift = screen.page.evaluate("frames_.translate[0]")
    assert float(shift.partition("px")[0]) == pytest.approx(-70, abs=0.1)


def test_a_part_that_asks_only_offers_its_move(screen):
    screen.tap_part("party thief")
    screen.tap_part("dragon 2")
    assert screen.moves() == []
    assert "Dragon 2" in screen.text("#note")
    screen.tap('#dock .qb-buttons [data-move="attack 2 thief"]')
    assert screen.moves() == ["attack 2 thief"]


def test_a_drag_is_two_picks(screen):
    screen.drag("party thief", "dragon 1")
    assert screen.moves() == ["attack 1 thief"]
