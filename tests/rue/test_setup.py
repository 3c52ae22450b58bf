"""`[setup]`, options and a designer's edition: what is impossible is refused in plain words."""

from itertools import islice

import pytest

from questbox.engine.errors import MoveError, UsageError
from questbox.games.rue import SPEC
from questbox.testing.sandbox import Sandbox
from tests.rue.positions import position
from tools.rue.playtest import finish

SHORT_GAME = {"gates": "printed"}


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"gates": ["camel"]}, "Seeker's Gate"),
        ({"gates": ["seekers"], "level": 0}, "nobody outside"),
        ({"gates": ["seekers", "kings"]}, "2 other gates"),
        ({"gates": ["seekers", "camel", "kings"], "level": 1}, "stands at it"),
        ({"gates": ["seekers", "camel", "kings"], "space": "inn"}, "stands at it"),
        ({"gates": ["seekers", "seekers"]}, "only once"),
        ({"space": "fountain"}, "on level three: add level = 3"),
        ({"space": "fountian"}, "Unknown space"),
        ({"bread": 4}, r"expected a table, such as \{ key = value \}, not '4'"),
        ({"lamps": {"day": 13}}, "0 to 12"),
        ({"bread": {"night": 7}}, "0 to 6"),
        ({"lamps": {"day": 12, "night": 12, "reserve": 1}}, "24 lamps at most"),
        ({"hourglasses": {"2hr": 7}}, "12 are issued"),
        ({"cards": ["map"] * 5}, "at most 4"),
        ({"deck": ["tithe"]}, "too few 'tithe'"),
    ],
)
def test_an_impossible_setup(setup, words):
    with pytest.raises(UsageError, match=words):
        position(**setup)


def test_the_kings_gate_has_ended_the_game_and_has_one_holder():
    finisher = {"gates": ["seekers", "camel", "kings"]}
    assert position(**finisher).state.ending == "finished"
    with pytest.raises(UsageError, match="only one player"):
        Sandbox("rue", setup={"players": {"ann": finisher, "bob": finisher}})


def test_a_gate_that_the_short_game_lacks_is_refused_for_that_reason():
    with pytest.raises(UsageError, match="Sower's Gate is not in a game with gates = "):
        position(options=SHORT_GAME, gates=["seekers", "sowers"])


def test_a_gate_cannot_ask_for_more_gates_than_the_game_has():
    Sandbox("rue", components=edited("gates.kings.gates", 3), options=SHORT_GAME)
    with pytest.raises(UsageError, match=r"gates\.kings\.gates: this game has only 3 other gates"):
        Sandbox("rue", components=edited("gates.kings.gates", 4), options=SHORT_GAME)


def test_the_way_in_is_told_with_the_editions_own_price():
    box = position(components=edited("gates.seekers.pay.bread", 2))
    with pytest.raises(MoveError, match="pay 2 bread and 1 lamp"):
        box.run("ann: go market")


def test_only_cards_that_are_in_the_game_are_counted():
    game = Sandbox(
        "rue", components=edited("decks", {"thin": {"leaning": "oats", "cards": {"manna": 24}}})
    ).game
    metrics = game.scoring.metrics(game.config)
    assert [metric for metric in metrics if metric.startswith("card: ")] == ["card: manna"]


def test_decks_are_named_one_for_each_seat():
    for words in ("scholar,almoner", "Scholar+almoner"):
        config = Sandbox("rue", options={"decks": words}).game.config
        assert [deck.name for deck in config.decks] == ["scholar", "almoner"]
    with pytest.raises(UsageError, match="each of the 2 players"):
        Sandbox("rue", options={"decks": "scholar"})
    with pytest.raises(UsageError, match="Did you mean 'scholar'"):
        Sandbox("rue", options={"decks": "scolar,almoner"})


def test_the_edition_has_the_promised_components():
    config = Sandbox("rue").game.config
    assert len(config.gates) == 12
    assert [len(deck.cards) for deck in config.all_decks] == [24] * 4
    assert {card for deck in config.all_decks for card in deck.cards} == set(config.cards)
    printed = [
        "chapel market library bench inn",
        "chapel shop library bench homeless cart inn",
        "chapel shop fountain inn",
    ]
    for level, places in zip(config.levels[1:], printed, strict=True):
        assert set(places.split()) <= set(level.names)
    assert max(len(rule.brief) for rule in SPEC.rules("1")) <= 72


def edited(path, value):
    """The edition with one value changed, or with None removed."""
    components = table = SPEC.components("1")
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        table = table[step]
    if value is None:
        del table[last]
    else:
        table[last] = value
    return components


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("level.2", None, "3 levels"),
        ("level.0.ring", ["market", "up"], "10 to 14"),
        ("level.0.ring.0", "cart", "needs a 'market'"),
        ("level.0.ring.4", "cart", "needs a way 'up'"),
        ("level.0.ring.5", "down", "can have no way"),
        ("level.0.ring.5", "inn", "used twice"),
        ("level.0.ring.5", "kings", "already has its place"),
        ("level.0.ring.10", "cart", "no ring holds"),
        ("level.0.streets.0", "high street", "letters a to z"),
        ("level.0.ring.1", "libary", "Did you mean 'library'"),
        ("gates.kings", None, "printed gate is missing"),
        ("gates.extra", {}, "12 gates at most"),
        ("gates.camel.pay", {"bread": 1}, "can take no more"),
        ("gates.kings", {"title": "Dear Gate", "give_all": 1}, "first and last gates"),
        ("cards.oil.gain", {}, "must give something"),
        ("cards.map", {}, "name of a suit"),
        ("decks", {}, "at least one deck"),
        ("decks.pilgrim.cards", {"oil": 24}, "needs a map card"),
        ("decks.pilgrim.cards.shortcat", 1, "Did you mean 'shortcut'"),
    ],
)
def test_a_broken_edition(path, value, words):
    with pytest.raises(UsageError, match=words):
        Sandbox("rue", components=edited(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("decks.pilgrim.cards", {"shortcut": 1}),
        ("treasury.cards", 3),
        ("treasury.dealings", 1),
        ("treasury.day_bread", 1),
        ("prices", {"inn": 0}),
        ("level.0.ring.3", "cart"),
        ("level.0.hours", 99),
        ("level.1.toll_up", 0),
        ("start", {"copper": 0, "bread": 0, "lamps": 0}),
        ("gates.seekers", {"title": "Open Gate"}),
        ("gates.kings.pay", {"gold": 1, "cards": 2}),
    ],
)
def test_an_odd_edition_still_plays_to_an_end(path, value):
    box = Sandbox("rue", components=edited(path, value), options={"max_rounds": 30})
    for seat in islice(box.play_on(), 151):
        assert box.game.actions.legal(box.state, seat)
    box.rewind(0)
    assert finish(box).ending
