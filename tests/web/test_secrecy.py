"""The bytes that a browser gets do not depend on the secrets of another."""

import random
from pathlib import Path

import pytest

import questbox
from questbox.engine.chance import Rng
from questbox.engine.seats import REFEREE
from questbox.registry import all_games
from tests import positions
from tests.host.harness import until
from tests.host.test_secrecy import hiding

SHEETS = ("menu", "story", "why", "scores", "words")
SECRET_OPTIONS = {"ruby": {"level": 4}, "gold": {"rules": "advanced", "timer": 0}}


def look_around(party, page, link):
    """All that the page has been sent, once it has opened each sheet."""
    for sheet in SHEETS:
        page.send("open", sheet)
    return party.get(link).page, page.frames


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_a_page_is_the_same_in_any_position_that_fits_its_view(party, spec):
    names = ["ann", "bob", "cy", "di"][: max(3, spec.min_players)]
    match = questbox.new(spec.name, names, seed=1, options=SECRET_OPTIONS.get(spec.name))
    chance = random.Random(1)
    for _ in range(40):
        name = match.waiting_for[0]
        match.play(name, chance.choice(match.legal(name)))
    match.save("g.toml")
    party.host("g.toml")
    table, name = party.server.tables[0].table, match.waiting_for[0]
    party.socket(party.url(name))  # so that nobody comes or goes between the looks

    def received():
        links = party.url(name), party.url(None)
        return [look_around(party, party.socket(link), link) for link in links]

    real, seat, first = table.now.referee, names.index(name), received()
    twin = real.copy()
    twin.state = real.game.sample(real.game.view(real.state, seat), seat, Rng.seeded(2))
    assert real.game.view(twin.state, REFEREE) != real.game.view(real.state, REFEREE)
    table.publish(referee=twin)
    assert table.now.referee is twin and received() == first


def watched(party, path, viewer, lines):
    """What a page gets while the others, over SSH, play these lines."""
    link = party.invitation(viewer, path)["url"]
    page = party.socket(link)
    for line in lines:
        (name, move), position = line.split(": "), page.shown["position"]
        assert party.command(name, f"move {move}", file=path).code == 0
        until(lambda position=position: page.shown["position"] != position)
    return look_around(party, page, link)


def test_a_secret_trade_in_gold_looks_the_same_whatever_is_traded(party):
    party.host(hiding("one.toml", "purple", "green"), hiding("other.toml", "green", "purple"))
    one = watched(party, "one.toml", "cy", ["ann: trade bob 1purple for 1white", "bob: accept ann"])
    other = watched(party, "other.toml", "cy", ["ann: trade bob 1green for 1white", "bob: accept ann"])
    assert one == other
    bobs = [party.socket(party.invitation("bob", path)["url"]).frames for path in ("one.toml", "other.toml")]
    assert bobs[0] != bobs[1]


def test_a_call_in_ruby_looks_like_a_pass_until_all_have_answered(party):
    for path in ("one.toml", "other.toml"):
        Path(path).write_text("seed = 1\n" + Path(positions.alarm(path)).read_text())
    party.host("one.toml", "other.toml")
    called = watched(party, "one.toml", "cy", ["ann: roll", "bob: call witch"])
    assert called == watched(party, "other.toml", "cy", ["ann: roll", "bob: pass"])
