"""Who gets in: links, other sites and the headers. None of this needs a browser."""

import re

import aiohttp
import pytest

from questbox.registry import all_games
from tests import positions
from tests.web.harness import Html


@pytest.fixture
def hosted(party):
    party.host(positions.talk(timer=0))
    return party


def status_of_socket(party, link, **headers):
    try:
        party.socket(link, **headers)
    except aiohttp.WSServerHandshakeError as refusal:
        return refusal.status
    return 101


def test_every_link_has_128_bits_of_its_own(hosted):
    links = [hosted.web["join"], hosted.web["owner"], *[each["url"] for each in hosted.hosted["invitations"]]]
    tokens = {link.rpartition("/")[2] for link in links}
    assert len(tokens) == 6 and all(re.fullmatch("[0-9a-f]{32}", token) for token in tokens)


def test_only_the_whole_link_leads_anywhere(hosted):
    seat, room = hosted.url("ann")[-32:], hosted.web["join"][-32:]
    wrong = ["/", "/seat/", f"/seat/{seat[:-1]}", f"/seat/{seat}0", f"/seat/{room}", f"/room/{seat}"]
    wrong += [f"/owner/{seat}/table", f"/owner/{room}/table", "/seat/%C3%A9", "/static/..%2Fserver.py"]
    for path in wrong:
        assert (hosted.get(path).status, status_of_socket(hosted, path)) == (404, 404), path


def test_a_preview_takes_nothing_and_learns_no_name_or_link(hosted):
    for link in (hosted.web["join"], hosted.web["owner"], hosted.url("bob")):
        page = hosted.get(link).page
        assert not re.search(r"\bbob\b|[0-9a-f]{32}", page)
        assert hosted.get(f"{link}/socket").status == 400
    assert hosted.rooms[0].free_seats() == ["ann", "bob", "cy"]
    assert hosted.server.tables[0].present() == []


@pytest.mark.parametrize(
    ("name", "is_ours"),
    [
        ("localhost:1234", True),
        ("[::1]:1234", True),
        ("other.example", False),
        ("127.0.0.1.other.example", False),
        ("localhost.other.example", False),
        ("192.0.2.1", False),
        ("[", False),
    ],
)
def test_the_host_answers_only_to_its_own_names(hosted, name, is_ours):
    link = hosted.url("ann")
    statuses = hosted.get(link, Host=name).status, status_of_socket(hosted, link, Host=name)
    assert statuses == ((200, 101) if is_ours else (403, 403))


def test_only_its_own_pages_open_a_socket(hosted):
    link, own = hosted.url("ann"), hosted.local("/").rstrip("/")
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", f"{own}.other.example"):
        assert status_of_socket(hosted, link, Origin=origin) == 403, origin
    assert "ann" in hosted.rooms[0].free_seats()
    assert status_of_socket(hosted, link, Origin=own) == 101


def test_behind_a_proxy_it_goes_by_the_proxys_name(party):
    site = "https://games.example.org"
    party.host(positions.talk(timer=0), site=site)
    link = party.url("ann")
    assert link.startswith(f"{site}/seat/")
    assert status_of_socket(party, link, Origin=site, Host="games.example.org") == 101
    assert status_of_socket(party, link, Origin=site) == 101  # a proxy may name the host by its address
    assert status_of_socket(party, link, Origin="https://example.org") == 403


def test_every_answer_has_a_strict_policy_and_sends_no_referrer(hosted):
    answers = [hosted.get(link) for link in (hosted.url("ann"), hosted.web["join"], "/static/live.js", "/")]
    for answer in [*answers, hosted.get("/", Host="other.example")]:
        policy = dict(each.split(None, 1) for each in answer.headers["Content-Security-Policy"].split(";"))
        for directive in ("default-src", "base-uri", "form-action", "frame-ancestors"):
            assert policy.pop(directive) == "'none'"
        assert set(policy.pop("img-src").split()) <= {"'self'", "data:"}
        assert set(policy.values()) == {"'self'"}
        assert answer.headers["Referrer-Policy"] == "no-referrer"
        assert answer.headers["Cache-Control"] == "no-store"


def test_a_link_plays_only_its_own_seat(hosted):
    bob, onlooker = hosted.socket(hosted.url("bob")), hosted.socket(hosted.url(None))
    before = positions.log_of()
    for move in ("ann: walk", "clock: timeout"):
        assert "own seat" in bob.send("play", move).text("note")
    for do, value in (("play", "walk"), ("undo", ""), ("seat", "heuristic"), ("pause", "yes"), ("start", "")):
        assert onlooker.send(do, value, game="ruby").text("note"), do
    assert "onlooker" in onlooker.send("say", say="hello").text("note")
    assert positions.log_of() == before and len(hosted.server.tables[0].players.people) == 3


def test_a_withdrawn_link_plays_no_further_move(hosted, cli):
    bob, before = hosted.socket(hosted.url("bob")), positions.log_of()
    cli("host", "g.toml", "--withdraw", "bob")
    assert "withdrawn" in bob.send("say", say="still here").refusal()
    assert positions.log_of() == before and hosted.get(hosted.url("bob")).status == 404


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_chat_stays_text_at_every_seat_and_on_every_sheet(party, cli, spec):
    words = """<xmp on="x"> '><xmp> {{ 7 * 7 }} &amp;"""
    cli("new", spec.name, "g.toml", "--players", ",".join(f"p{n}" for n in range(spec.min_players)))
    party.host("g.toml")
    party.socket(party.url("p0")).send("say", say=words)
    for viewer in ("p1", None):
        page = party.socket(party.url(viewer)).until("news", words)
        for sheet in ("story", "why", "words", f"rules {words}", f"form {words}"):
            shown = Html("".join(page.send("open", sheet).send("play", words).regions.values()))
            assert "xmp" not in shown.tags and not shown.values("on")
