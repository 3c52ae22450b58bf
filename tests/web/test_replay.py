import base64
import json
import re
import zlib
from pathlib import Path

import pytest

from questbox.engine.seats import PUBLIC, REFEREE
from questbox.kit import Board
from questbox.match.seat import Seat
from questbox.registry import all_games
from questbox.testing.sandbox import Sandbox
from questbox_cli.render.boards import board_of
from questbox_cli.web.drawing import Drawing
from questbox_cli.web.replay import web_page
from tests import positions
from tests.coach.games import open_pair, played, saved, seat_of, with_secrets
from tests.web.harness import Html

RUDE = '</script><img src=x onerror="alert(1)"><!-- {{ 7 * 7 }} &amp;'


class Page(Html):
    def __init__(self, text):
        super().__init__(text)
        self.data = json.loads(next(text for text in self.texts if text.startswith('{"boards"')))
        packed = json.loads(zlib.decompress(base64.b64decode(self.data["boards"])))
        self.boards = ["".join(packed["tags"][number] for number in board) for board in packed["boards"]]


@pytest.mark.parametrize("viewer", [PUBLIC, REFEREE])
@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_the_page_holds_every_board_and_everybodys_chances(spec, viewer):
    seat = Seat(played(spec.name, spec.min_players, lines=20), viewer)
    text = web_page(seat)
    page = Page(text)
    assert len(page.boards) == 21 and page.boards[0] != page.boards[-1]
    assert page.boards[0] == Drawing(board_of(seat.after(0))).html()
    assert [sum(row) for row in page.data["chances"]] == [pytest.approx(100, abs=2)] * 21
    assert len(text.encode()) < 200_000


def test_chat_stays_text_and_nothing_is_fetched():
    box = with_secrets("purple", "sword", 1).run("ann: attack 2 knight4", "bob: attack 2 knight4")
    text = web_page(seat_of(box.run(f"ann: say {RUDE}")))
    page = Page(text)
    assert f'ann says: "{RUDE}"' in page.texts
    assert page.tags.count("script") == 2 and "img" not in page.tags + Html("".join(page.boards)).tags
    assert not page.values("src") and all(link.startswith("#") for link in page.values("href"))
    assert not re.search(r"https?:|url\((?!#)|@import", text)


def test_a_board_that_draws_markup_stays_text(monkeypatch, coin):
    monkeypatch.setattr(Board, "draw", lambda *_: [RUDE])
    page = Page(web_page(seat_of(Sandbox("coin"))))
    assert [Html(board).text for board in page.boards] == [RUDE] and page.tags.count("script") == 2


@pytest.mark.parametrize(
    ("flags", "pages"),
    [((), 1), (("--as", "ann"), 1), (("--guest", "cy"), 1), (("--guest", "-"), 1), (("--as", "bob"), 2)],
)
def test_only_its_owners_page_changes_with_a_secret(cli, flags, pages):
    written = set()
    for secrets in (("purple", "sword", 1), ("white", "ward", 2)):
        out = Path(f"{secrets[0]}.html")
        assert cli("replay", saved(with_secrets(*secrets)), "--html", out, *flags).code == 0
        written.add(out.read_bytes())
    assert len(written) == pages


def test_a_game_that_cannot_guess_for_an_onlooker_gets_no_chart(coin, monkeypatch):
    box = Sandbox("coin")
    monkeypatch.setattr("questbox.engine.advisor.Advisor.worth", lambda self, state: {}["hand"])
    page = Page(web_page(Seat(box, PUBLIC)))
    assert page.data["chances"] is None and "chart" not in page.values("id")


def test_nothing_is_overwritten_unasked_and_a_game_never(cli):
    game, other = positions.pair(), positions.pair("other.toml")
    before = Path(game).read_bytes()
    Path("p.html").write_text("mine")
    assert cli("replay", game, "--html", "p.html").code == 5 and Path("p.html").read_text() == "mine"
    assert cli("replay", game, "--html", "p.html", "--force", "--guest", "ann").code == 2
    assert cli("replay", game, "--html", "p.html", "--force").code == 0
    assert Path("p.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    assert cli("replay", game, "--html", game, "--force").code == 2
    assert cli("replay", game, "--html", other, "--force").code == 5
    assert cli("replay", game, "--html", "new", "--fork", "new").code == 2
    assert cli("replay", game, "--html", "nowhere/p.html").code == 4
    assert Path(game).read_bytes() == Path(other).read_bytes() == before
    capitals = before.replace(b"game =", b"Game =")
    Path(other).write_bytes(capitals)
    assert cli("show", other).code == 0
    assert cli("replay", game, "--html", other, "--force").code == 5
    assert Path(other).read_bytes() == capitals != before


def test_buttons_keys_and_the_address_step_in_a_browser(tmp_path, look, axe):
    seat = seat_of(open_pair(f"bob: say {RUDE}", "ann: turn b3"))
    (tmp_path / "p.html").write_text(web_page(seat), encoding="utf-8")
    screen = look((tmp_path / "p.html").as_uri() + "#1")
    page = screen.page
    page.get_by_text("line 1 of 3").wait_for()
    first_board = page.inner_html("#board")
    page.click("#next")
    assert RUDE in screen.text("[aria-current]") and page.url.endswith("#2")
    page.keyboard.press("ArrowRight")
    page.reload()
    page.get_by_text("line 3 of 3").wait_for()
    assert page.inner_html("#board") != first_board
    assert not screen.scrolls_sideways() and screen.axe() == []
