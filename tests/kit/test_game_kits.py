"""Another package adds and changes verbs of the built-in games."""

from importlib import import_module

import pytest

import questbox
from questbox import kit
from questbox.engine.encoding import Numbering
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.testing.conformance import Configuration, RandomGame
from questbox.testing.plugged import check_boards
from tests import plugins

ADDED = {"ruby": "beg", "gold": "cheer", "rue": "bake"}
SHORT = {"ruby": {"level": 4, "max_rounds": 8}, "gold": {}, "rue": {"max_rounds": 5}}


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path_factory):
    editions = {f"{game}.house": f"tests.kit.house_verbs:{game}" for game in BUILT_IN_GAMES}
    editions |= {f"{game}.plain": "tests.kit.house_verbs:plain" for game in (*BUILT_IN_GAMES, "bees")}
    editions["ruby.robbers"] = "tests.kit.house_verbs:robbers"
    plugins.install(monkeypatch, tmp_path_factory.mktemp("site"), editions=editions)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_it_passes_the_checks_and_bots_play_the_added_verb(game):
    played = RandomGame(Configuration(game, "house", SHORT[game], 3).deal(1))
    played.look_also = lambda referee: check_boards(referee, played.chance)
    played.check(looks=3)
    match = questbox.new(game, "a:heuristic,b:easy,c:heuristic", seed=1, options=SHORT[game], edition="house")
    assert ADDED[game] in [event["kind"] for event in match.events()]


@pytest.mark.parametrize("move", ["beg", "roll"])
def test_any_verb_that_fills_a_castle_wins(move):
    config = find_game("ruby").example("1").config
    ann = {"small": config.small_spaces - 1, "large": config.large_spaces}
    match = questbox.new(
        "ruby", "ann,bob", seed=1, edition="house", setup={"first": "ann", "players": {"ann": ann}}
    )
    match.play("ann", move)
    assert match.score()["winners"] == ["ann"]


def test_an_added_verb_has_a_figure_a_metric_and_a_number_for_each_player():
    setup = {"first": "ann", "players": {"bob": {"small": 2}}}
    for tweaks, may_rob in (({}, False), ({"rob.needs": 2}, True)):
        match = questbox.new("ruby", "ann,bob", setup=setup, edition="robbers", tweaks=tweaks)
        assert ("rob bob" in match.legal("ann")) == may_rob
    report = questbox.simulate(
        "ruby", "random,random", games=2, seed=1, edition="robbers", options={"max_rounds": 30}
    )
    assert "robberies" in str(report)
    spec = find_game("ruby")
    assert "rob {1}" in Numbering(spec.encoding(spec.example("robbers"))).actions


def test_search_finds_an_added_verb_that_is_not_advised():
    config = find_game("ruby").example("1").config
    ann = {"small": config.small_spaces - 1, "large": config.large_spaces}
    position = questbox.start(
        "ruby", ["ann", "bob"], edition="house", setup={"first": "ann", "players": {"ann": ann}}
    )
    advisor = Configuration("ruby", "house", {}, 2).deal(1).roster.advisor
    assert [move.verb for move in advisor.candidates(position._state, 0)] == ["roll", "beg"]


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_plain_action_is_refused_with_the_class_to_use(game):
    with pytest.raises(questbox.UsageError, match=f"Plain must be a subclass of {game.title()}Action"):
        questbox.start(game, 3, edition="plain")


def test_an_action_that_is_never_open_is_refused(example_game, monkeypatch):
    import bee_garden

    monkeypatch.setattr(
        bee_garden.VERBS,
        "actions",
        [type("Hum", (kit.Action,), {"usage": "hum", "phases": (kit.Phase("song", "sing"),)})],
    )
    with pytest.raises(questbox.UsageError, match=r"Plain needs `phases`.* are song"):
        questbox.start("bees", 2, edition="plain")


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_each_action_of_a_kit_can_be_subclassed(game):
    """The compiled build refuses that, unless a class allows it."""
    offered = vars(import_module(f"questbox.games.{game}.kit")).values()
    actions = [each for each in offered if isinstance(each, type) and issubclass(each, kit.Action)]
    assert actions and all(type("Mine", (action,), {"usage": "mine"})().verb == "mine" for action in actions)
