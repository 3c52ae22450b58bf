import contextlib
import random
from itertools import islice

import pytest

from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.games.rue.conformance import audit, open_moves
from questbox.games.rue.pieces import NAMES
from questbox.testing.sandbox import Sandbox
from tests.rue.positions import advised, position

RICH = {
    "copper": 95,
    "silver": 12,
    "gold": 1,
    "bread": {"reserve": 6},
    "lamps": {"reserve": 9},
    "tiles": ["map", "guidebook", "day-clock"],
}


@pytest.mark.parametrize(
    ("space", "typed", "logged"),
    [
        ("cart", "go to inn", "go inn"),
        ("cart", "GO Watchman's Gate night", "go watchmans night"),
        ("cart", "put lamps", "put 8 lamps day"),
        ("cart", "put night 2 bread 1-hr", "put 2 bread night 1hr"),
        ("cart", "take", "take 8 lamps"),
        ("cart", "take lamp 2hr", "take lamp 2hr"),
        ("cart", "buy bread 2", "buy 2 bread"),
        ("cart", "end turn", "end"),
        ("shop", "buy clock", "buy night-clock"),
        ("shop", "buy night clock", "buy night-clock"),
        ("bench", "change", "change 90 copper to silver"),
        ("bench", "change silver into gold", "change 10 silver to gold"),
        ("bench", "change gold", "change 1 gold to silver"),
        ("chapel", "light lamp", "light day"),
        ("homeless", "alms", "alms copper"),
        ("cart", "give BOB 2 lamps, clock and 3 crosses", "give bob 3 copper 2 lamps day-clock"),
        ("cart", "give bob 2 2hr hourglasses", "give bob 2 2hr"),
        ("cart", "give 1 copper to bob", "give bob 1 copper"),
        ("cart", "go to the inn", "go inn"),
        ("watchmans", "put 8 lamps", "put 8 lamps night"),
        ("camel", "gate", "gate camel bob"),
        ("camel", "gate bob 1 gold, bob", "gate camel bob 1 gold, bob rest"),
    ],
)
def test_short_forms_are_logged_in_full(space, typed, logged):
    box = position(level=2, space=space, **RICH | {"copper": 75})
    assert box.canonical(f"ann: {typed}") == logged
    assert box.judge(0, logged) == box.judge(0, typed)


@pytest.mark.parametrize("name", ["camel", "night", "bread", "Ünal", "gate"])
def test_a_player_may_be_named_like_a_word_of_the_game(name):
    box = position(["ann", name, "cy"], level=2, space="camel", bread={"reserve": 3})
    box.run(f"ann: give {name} bread", f"ann: gate camel {name} 2 bread, cy rest")
    assert box.state.players[1].bread.reserve == 4


@pytest.mark.parametrize(
    "text",
    [
        *["go", "put", "put 0 bread", "put -1 bread", "put map", "take 2 bread", "use", "buy"],
        *[
            "change 2 silver",
            "give",
            "give bob",
            "give bob 3",
            "end now",
            "rest 2",
            "gate nowhere",
            "alms gold",
        ],
        "gate camel bob, bob",
    ],
)
def test_unreadable_words(text):
    with pytest.raises(MalformedMoveError):
        position(level=2).play(0, text)


@pytest.mark.parametrize(
    ("setup", "text", "words"),
    [
        (
            {"space": "up", "copper": 25},
            "cross",
            "This toll is 8 silver; you have 35 copper; a bench changes money.",
        ),
        ({"level": 1, "bread": {"spent": 3}}, "go inn", "an inn or 'rest' brings spent bread back"),
        ({"level": 1, "bread": {"reserve": 0}}, "go inn", "'rest', and you are lent one"),
        ({"level": 1}, "buy 2 lamps", "'take lamps'"),
        ({}, "gate", "'draw' for the map"),
        ({}, "light lamp", "'put lamp'"),
        ({"space": "library"}, "buy guidebook", "'use' a guidebook card in the library"),
        ({"level": 2, "space": "watchmans"}, "gate", "you have 1 lamp unspent; 'take lamps'"),
        ({"level": 2, "space": "watchmans", "lamps": {"reserve": 8}}, "gate day", "'put 8 lamps night'"),
        ({"level": 3, "space": "virgins"}, "gate", "keep the other with a clock"),
        ({"level": 1}, "sleep", "'go inn'"),
        ({"level": 3}, "change", "no place for that on level three"),
        ({"space": "scribes", "cards": ["oil"]}, "gate", "you lack guidebook and 2 cards"),
        ({"space": "sowers", "bread": {"reserve": 5}, "hourglasses": {"2hr": 0}}, "gate", "put out 5 more"),
        ({"level": 2, "bread": {"reserve": 9}}, "go up night", "too few free spaces"),
        ({"level": 1, "hourglasses": {"1hr": 0, "2hr": 0}}, "go library", "no hourglass in reserve"),
    ],
)
def test_a_refusal_says_what_is_lacking(setup, text, words):
    with pytest.raises(MoveError) as refusal:
        position(**setup).play(0, text)
    assert words in refusal.value.message


def test_any_words_are_a_move_or_a_move_error():
    chance = random.Random(1)
    words = [
        *NAMES.values(),
        "ann",
        "bob",
        "cy",
        "1",
        "10",
        "²",
        "day",
        "night",
        "clock",
        "to",
        ",",
        "rest",
        "camel",
        "inn",
        "oil",
    ]
    played = 0
    for _ in range(60):
        box = position(3, level=2, space=chance.choice(["camel", "bench", "shop"]), cards=["oil"], **RICH)
        for _ in range(40):
            text = " ".join(
                [chance.choice(box.game.actions.verbs), *chance.choices(words, k=chance.randrange(5))]
            )
            with contextlib.suppress(MoveError):
                box.play(0, text)
                played += 1
                audit(box.state)
    assert played > 30


def test_the_menu_is_short_and_explained():
    box = Sandbox("rue", 4, seed=1)
    actions, state = box.game.actions, box.state
    for seat in advised(box):
        listed = actions.legal(state, seat)
        assert len(listed) <= 30
        assert actions.obvious(state, seat) in [None, *listed]
        for move in listed:
            actions.check(state, seat, move)
            assert move.explain(state, seat)


def test_enter_alone_leads_into_the_city():
    box = position(deck=["map"])
    state = box.state
    while state.round < 3:
        box.enter(state.turn, box.game.actions.obvious(state, state.turn))
    assert state.players[0].level.number == 1


def test_enter_spoils_no_rest_and_never_ends_the_game():
    box = position(level=1, bread={"spent": 1})
    assert box.game.actions.obvious(box.state, 0) is None
    box = position(level=3, space="kings", gates=["seekers", "camel"])
    box.run("ann: draw")
    assert box.game.actions.obvious(box.state, 0) is None


def allowance(state):
    """What is left of a turn. Each entry can grow only when an earlier one shrinks, and none is below zero."""
    player = state.mover
    return (
        not state.drawn,
        12 - len(player.gates),
        len(player.cards),
        4 - len(state.served),
        sum(20 - each.dealings for each in state.players),
        state.hours,
        state.free_steps + player.bread.active,
    )


def riches(state):
    """All the table's money, and all its bread, hourglasses and unspent lamps."""
    return [
        sum(player.wealth() for player in state.players),
        sum(p.bread.owned() + p.glasses() + p.lamps.reserve + p.lamps.active for p in state.players),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_no_loop_of_free_moves(seed):
    """Every move, in turn or out of it, uses up part of the turn; gifts and changes of money create nothing."""
    box = Sandbox("rue", 3, seed=seed, options={"decks": ["merchant", "scholar", "almoner"]})
    state = box.state
    chance = random.Random(seed)
    tried = set()
    for number, mover in enumerate(islice(box.play_on(seed=seed + 1), 1, 1201)):
        moves = [(mover, move) for move in box.game.actions.legal(state, mover)] if number % 4 == 0 else []
        seat = chance.randrange(3)
        for text in open_moves(state, seat, chance) if moves else []:
            with contextlib.suppress(MoveError):
                moves.append((seat, box.judge(seat, text)))
        for seat, move in moves:
            after = state.clone()
            move.play(after, seat)
            tried.add(move.verb)
            if after.turn == state.turn and not after.ending:
                assert min(allowance(after)) >= 0
                assert allowance(after) < allowance(state)
            if move.verb in ("give", "change"):
                assert riches(after) == riches(state)
    assert tried >= {"give", "go", "put", "take", "use", "buy"}
