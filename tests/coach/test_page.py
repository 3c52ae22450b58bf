import json
import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest

from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC
from questbox.kit import Board
from questbox.match.seat import Seat
from questbox.testing.sandbox import Sandbox
from questbox_cli.render.boards import board_of
from questbox_cli.render.web.page import web_page
from tests import positions
from tests.coach.games import open_pair, played, saved, seat_of, with_secrets

RUDE = '</script><img src=x onerror="alert(1)"><!-- {{ 7 * 7 }} &amp;'
CHROMIUM = shutil.which("chromium")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(text)
        self.data = json.loads(next(text for text in self.texts if text.startswith('{"boards"')))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, text):
        self.texts.append(text)

    def boards(self):
        packed, rows = self.data["boards"], {}
        for height, *changes in packed["frames"]:
            rows |= zip(changes[::2], changes[1::2], strict=True)
            lines = [packed["lines"][rows[row]] for row in range(height)]
            yield ["".join(packed["runs"][run][0] for run in line) for line in lines]


@pytest.mark.parametrize(("game", "players"), [("ruby", 2), ("gold", 3), ("rue", 2)])
def test_the_page_holds_every_board_and_everybodys_chances(game, players):
    seat = Seat(played(game, players, lines=20), PUBLIC)
    text = web_page(seat)
    page = Page(text)
    drawn = [[line.plain for line in board_of(seat.after(at)).draw(Look(80, 32))] for at in range(21)]
    assert list(page.boards()) == drawn
    assert [sum(row) for row in page.data["chances"]] == [pytest.approx(100, abs=2)] * 21
    assert len(text.encode()) < 60_000


def test_chat_stays_text_and_nothing_is_fetched():
    box = with_secrets("purple", "sword", 1).run("ann: attack 2 knight4", "bob: attack 2 knight4")
    text = web_page(seat_of(box.run(f"ann: say {RUDE}")))
    page = Page(text)
    assert f'ann says: "{RUDE}"' in page.texts
    assert page.tags.count("script") == 2 and "img" not in page.tags
    assert not page.attributes & {"src", "href", "onerror"} and not re.search(r"https?:|url\(|@import", text)


def test_a_board_that_draws_markup_stays_text(monkeypatch, coin):
    monkeypatch.setattr(Board, "draw", lambda *_: [RUDE])
    page = Page(web_page(seat_of(Sandbox("coin"))))
    assert list(page.boards()) == [[RUDE]] and page.tags.count("script") == 2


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
    assert page.data["chances"] is None and "svg" not in page.tags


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


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_buttons_keys_and_slider_step_in_a_browser(tmp_path):
    seat = seat_of(open_pair(f"bob: say {RUDE}", "ann: turn b3"))
    driver = """<script>
      const seen = [], note = () => seen.push([byId("slider").value, byId("told").textContent]);
      byId("next").click(); note();
      document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true})); note();
      byId("slider").value = 3; byId("slider").dispatchEvent(new Event("input")); note();
      const board = [...byId("board").children].map((row) => row.textContent);
      document.body.textContent = encodeURIComponent(JSON.stringify({seen, board}));
    </script>"""
    (tmp_path / "p.html").write_text(web_page(seat) + driver, encoding="utf-8")
    words = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]
    command = [CHROMIUM, *words, f"--user-data-dir={tmp_path / 'profile'}", (tmp_path / "p.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    found = json.loads(unquote(re.search(r"<body>(\S+)", dom)[1].partition("<")[0]))
    assert [at for at, _ in found["seen"]] == ["1", "2", "3"] and RUDE in found["seen"][1][1]
    assert found["board"] == [line.plain for line in board_of(seat).draw(Look(80, 32))]
