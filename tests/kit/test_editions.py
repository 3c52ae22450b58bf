"""An edition replaces an action's class, and brings its own rule text."""

from pathlib import Path

import pytest

import questbox
from questbox import kit
from questbox.engine.chance import Rng
from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.match.terms import make_terms

pytestmark = pytest.mark.usefixtures("example_game")


@pytest.mark.parametrize(("edition", "honey"), [(None, 0), ("1", 0), ("2", 5)])
def test_each_edition_plays_its_own_rule(edition, honey, tmp_path):
    """The wasp takes all of 5 + 6 nectar in the first edition, and leaves half, rounded down, in the second."""
    for seed in range(100):
        match = questbox.new(
            "bees", "ann,bob", seed=seed, edition=edition, setup={"first": "ann", "flight": [5, 6]}
        )
        if match.play("ann", "fly")[0]["kind"] == "wasp":
            break
    match.save(tmp_path / "b.toml")
    assert match.waiting_for == ["bob"]
    assert questbox.load(tmp_path / "b.toml").view()["honey"]["ann"] == honey


def test_each_edition_has_its_own_text(cli):
    first, second = (cli("rules", "bees", "--edition", n, "--json").json["rules"] for n in (1, 2))
    assert [rule["id"] for rule in first] == [rule["id"] for rule in second]
    assert [a["id"] for a, b in zip(first, second, strict=True) if a != b] == ["bees.fly"]
    assert "half" in cli("play", "bees", "--edition", 2, "--seed", 1, "--no-tips", stdin="rules fly\n").out
    assert cli("rules", "bees", "--edition", 3).code == 2


def test_the_next_game_keeps_the_edition(cli):
    cli("new", "bees", "a.toml", "--players", "a:random,b:random", "--edition", 2)
    cli("new", "bees", "b.toml", "--after", "a.toml")
    assert 'edition = "2"' in Path("b.toml").read_text()


def test_bots_follow_a_rule_that_their_advisor_has_not_heard_of(monkeypatch):
    import bee_garden

    class NoSixes(bee_garden.Plant):
        def check(self, state, seat):
            super().check(state, seat)
            if self.flower == 6:
                raise self.refusal("Sixes do not grow here.")

        def listed(self, state, seat):
            return [move for move in super().listed(state, seat) if move.flower != 6]

    class Eager(kit.Advisor):
        def choose(self, state, seat, rng):
            return bee_garden.Plant(state.flight[-1]) if state.flight else bee_garden.Fly()

    monkeypatch.setitem(bee_garden.VERBS.editions, "2", [NoSixes])
    terms = make_terms("bees", "a:heuristic,b:search:8", 1, {"rounds": 20}, {"first": "a", "flight": [6]})
    referee = Referee(terms._replace(spec=terms.spec._replace(advisor=Eager), edition="2"))
    assert type(referee.roster.advisor.choose(referee.state, 0, Rng.seeded(0))) is bee_garden.Fly
    autoplay.advance(referee)
    assert referee.state.garden and 6 not in referee.state.garden
