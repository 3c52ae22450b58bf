"""An edition owns its cards: the example's Lantern works everywhere, and changes nothing of edition 1."""

import json
from pathlib import Path

import pytest

import questbox
from questbox.engine.errors import MalformedMoveError, UsageError
from questbox.engine.seat_view import SeatView
from questbox.engine.section import Components
from questbox.games.gold import SPEC
from questbox.games.gold.conformance import audit
from questbox.games.gold.edition import GoldEdition
from questbox.games.gold.kit import MagicObject, SharingObject
from questbox.scenario.runner import PASSED, run_file
from questbox.testing.conformance import Configuration, RandomGame
from questbox.testing.sandbox import Sandbox
from tests import plugins
from tests.boards import LARGE, board_of, check_pointing, drawn
from tests.gold.positions import NAMES, dragon, gold
from tools.golden import SAVES, standing

LANTERN = plugins.EXAMPLES / "gold-lantern"
GOLDEN = Path(__file__).parents[1] / "golden" / "encodings" / "gold-1.json"  # written by the release
ADVANCED = {"rules": "advanced"}


@pytest.fixture
def lantern(monkeypatch, tmp_path):
    editions = {"gold.lantern": "gold_lantern:EDITION"}
    plugins.install(monkeypatch, tmp_path / "site", sources=[LANTERN], editions=editions)
    yield
    plugins.forget()


def holding(card, edition, *attackers):
    setup = {"dragons": [dragon(9, *attackers, gold=3)], "players": {"ann": {"cards": [card]}}}
    return Sandbox("gold", NAMES[:3], options=ADVANCED, setup=setup, edition=edition)


def test_the_examples_scenario_passes(lantern):
    result = run_file(str(LANTERN / "scenarios" / "lantern.toml"))
    assert (result.status, result.report()) == (PASSED, [])


def test_the_card_is_on_the_board_and_in_the_rules(lantern):
    box = holding("lantern", "lantern", "ann thief")
    assert "Your cards [lantern] Take 2 gold from your dragon" in drawn(box)
    assert [choice.parts for choice in board_of(box).choices(["play lantern 1"])] == [
        ("card lantern", "dragon 1")
    ]
    check_pointing(box, 0, LARGE)
    rules = {rule.id: rule.text for rule in SPEC.rules("lantern")}
    assert "26 Magic Object cards" in rules["gold.magic"]
    assert rules["gold.card-lantern"].endswith("Type `play lantern PLACE`.")


def test_a_bot_plays_it(lantern):
    assert holding("lantern", "lantern", "ann thief").advice("ann") == "play lantern 1"


@pytest.mark.parametrize("bot", ["hard", "expert"])
def test_the_high_rungs_play_it_too(lantern, bot):
    # With the lantern ann has the last gold of the game to herself. Without it she must share it with bob.
    setup = {
        "dragons": [dragon(7, "ann knight3", "bob knight3", gold=2)],
        "players": {"ann": {"cards": ["lantern"]}},
        "pile": 0,
    }
    box = Sandbox("gold", NAMES[:3], options=ADVANCED, setup=setup, edition="lantern")
    view = SeatView(box.game, box.state, 0)
    assert view.spell(box.roster.make(bot, 0, 1).decide(view, 0)) == "play lantern 1"


def test_it_passes_the_checks_of_a_game(lantern):
    RandomGame(Configuration("gold", "lantern", ADVANCED, 4).deal(1)).check(looks=3)


def test_a_playtest_counts_it(lantern, cli):
    words = ("--edition", "lantern", "--set", "rules=advanced", "--players", "heuristic,heuristic,heuristic")
    result = cli("simulate", "gold", *words, "--games", 4, "--jobs", 1, "--seed", 1, "--json")
    totals = {row["figure"]: row["total"] for row in result.json["figures"]}
    assert totals["card played: lantern"] > 0


def test_it_has_actions_and_features_for_learning(lantern):
    rl = pytest.importorskip("questbox.rl")
    first, added = (rl.env("gold", 4, ADVANCED, edition=edition) for edition in ("1", "lantern"))
    assert set(added.action_names) - set(first.action_names) == {f"play lantern {n}" for n in range(1, 5)}
    sizes = [game.observation_space("player_0")["observation"].shape[0] for game in (first, added)]
    assert sizes[1] - sizes[0] == 5  # in four hands, and in the discards


def test_edition_1_keeps_the_released_actions_and_observations(lantern):
    pytest.importorskip("pettingzoo")
    from tests.gold.encoding_hashes import hashes

    SPEC.example("lantern")
    for table, released in json.loads(GOLDEN.read_text()).items():
        assert hashes(table) == released, table


def test_edition_1_keeps_its_deals_and_saves(lantern):
    SPEC.example("lantern")
    save = SAVES / "gold-1-rules_advanced-finished.toml"
    assert standing(save)["score"] == json.loads(save.with_suffix(".json").read_text())["score"]
    assert questbox.new("gold", NAMES[:3], options=ADVANCED).view("ann")["deck_count"] == 24 - 3
    with pytest.raises(MalformedMoveError, match="Unknown card"):
        gold(**ADVANCED).canonical("ann: play lantern 1")


SMALLEST = """
from pathlib import Path
from questbox.games.gold.kit import MagicObject, SharingObject
from questbox.kit import Edition

class Bell(MagicObject):
    word = "bell"
    def apply(self, state, seat, target):
        state.bonus += 1

class Shrug(SharingObject):
    word = "shrug"
    def apply(self, state, seat, target):
        pass

EDITION = Edition(Path(__file__).parent, pieces=[Bell, Shrug])
"""


def test_a_word_and_an_effect_are_enough(monkeypatch, tmp_path):
    plugins.install(monkeypatch, tmp_path, editions={"gold.small": "small_cards:EDITION"})
    (tmp_path / "small_cards.py").write_text(SMALLEST)
    table = '[cards.{0}]\nname = "{0}"\ncopies = 9\nbrief = "Hm."\ntext = "Hm."\n'
    (tmp_path / "edition-small.toml").write_text(table.format("bell") + table.format("shrug"))
    try:
        assert holding("bell", "small").advice("ann") == "play bell"
        box = holding("shrug", "small", "bob knight4", "bob knight3").run("ann: attack 1 knight4")
        assert box.advice("ann") == "play shrug"
        for _ in box.play_on(box.roster.advisor.choose):
            audit(box.state)
    finally:
        plugins.forget()


SIEVE = """
from pathlib import Path
from questbox.games.gold.kit import COLOURS, SharingObject, only
from questbox.kit import Edition

class Sieve(SharingObject):
    word = "sieve"
    def apply(self, state, seat, target):
        hoard = state.spoils().dragon
        for colour in (COLOURS["gold"], COLOURS["silver"]):
            if hoard.treasure[colour]:
                self.snatch(state, seat, hoard, only(colour))

EDITION = Edition(Path(__file__).parent, pieces=[Sieve])
"""


@pytest.fixture
def sieve(monkeypatch, tmp_path):
    """A hoard that ann and bob must share, where bob holds a card that snatches a gold and a silver token."""
    plugins.install(monkeypatch, tmp_path, editions={"gold.sieve": "sieve:EDITION"})
    (tmp_path / "sieve.py").write_text(SIEVE)
    table = 'cards.sieve = { name = "Sieve", copies = 9, brief = "Hm.", text = "Hm." }'
    (tmp_path / "edition-sieve.toml").write_text(table)

    def sharing(tokens, **options):
        players = {"ann": {"cards": []}, "bob": {"cards": ["sieve"]}}
        setup = {"dragons": [dragon(7, "bob knight4", **tokens)], "players": players}
        box = Sandbox("gold", 3, options=ADVANCED | options, setup=setup, edition="sieve")
        return box.run("ann: attack 1 knight3")

    return sharing


def test_an_offer_falls_when_a_card_snatches_from_the_hoard(sieve):
    box = sieve({"gold": 3, "silver": 3}).run("ann: offer ann=3gold bob=3silver", "bob: play sieve")
    assert not [move for move in box.legal("bob") if move.startswith("accept")]
    box.run("ann: offer ann=2gold bob=2silver", "bob: accept")
    audit(box.state)


def test_shares_shrink_when_a_card_snatches_from_the_hoard(sieve):
    box = sieve({"gold": 3, "silver": 3}, sharing="divide")
    box.run("ann: divide 3gold / 3silver", "bob: play sieve", "bob: choose 1")
    audit(box.state)
    assert box.view()["players"]["ann"]["tokens"]["silver"] == 2


def test_a_talk_ends_when_a_card_empties_the_hoard(sieve):
    box = sieve({"gold": 1, "silver": 1}).run("bob: play sieve")
    assert box.state.talk() is None
    audit(box.state)


def test_a_card_without_a_class_is_explained():
    with pytest.raises(UsageError, match=r"cards.cloak: there is no such card. A new card needs code"):
        questbox.start("gold", 3, tweaks={"cards.cloak": {"name": "Cloak", "copies": 1}})


@pytest.mark.parametrize(
    ("piece", "problem"),
    [
        ("lantern", "a subclass of MagicObject"),
        (MagicObject, "needs a `word`"),
        (type("Cloak", (SharingObject,), {"word": "cloak"}), "cards.cloak: this key is missing"),
    ],
)
def test_a_bad_piece_is_refused(piece, problem):
    with pytest.raises(UsageError, match=problem):
        GoldEdition(Components(SPEC.components("1"), [piece]))
