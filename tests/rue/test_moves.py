import contextlib
import random

import pytest

from questbox.engine import referee
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.games.rue import SPEC
from questbox.games.rue.pieces import GOODS
from tests.rue.conformance import audit, open_moves
from tests.rue.tables import advised_play, open_game, play, position, random_play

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
    game = open_game()
    state = position(game, level=2, space=space, **RICH | {"copper": 75})
    move = referee.judge(SPEC, game, state, 0, typed)
    assert game.spell(state, 0, move) == logged
    assert referee.judge(SPEC, game, state, 0, logged) == move


@pytest.mark.parametrize("name", ["camel", "night", "bread", "Ünal", "gate"])
def test_a_player_may_be_named_like_a_word_of_the_game(name):
    game = open_game(["ann", name, "cy"])
    state = position(game, level=2, space="camel", bread={"reserve": 3})
    play(game, state, f"give {name} bread", f"gate camel {name} 2 bread, cy rest")
    assert state.players[1].bread.reserve == 4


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
    game = open_game()
    with pytest.raises(MalformedMoveError):
        play(game, position(game, level=2), text)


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
    game = open_game()
    with pytest.raises(MoveError) as refusal:
        play(game, position(game, **setup), text)
    assert words in refusal.value.message


def test_any_words_are_a_move_or_a_move_error():
    game = open_game(3)
    chance = random.Random(1)
    words = [
        *GOODS,
        *game.names,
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
        state = position(
            game, level=2, space=chance.choice(["camel", "bench", "shop"]), cards=["oil"], **RICH
        )
        for _ in range(40):
            text = " ".join([chance.choice(SPEC.verbs).word, *chance.choices(words, k=chance.randrange(5))])
            with contextlib.suppress(MoveError):
                play(game, state, text)
                played += 1
                audit(game, state)
    assert played > 30


def test_the_menu_is_short_and_explained():
    game = open_game(4)
    for state in advised_play(game, referee.begin(game, 1, {}), [SPEC.make_advisor(game)] * 4):
        listed = game.legal(state, state.turn)
        assert len(listed) <= 30
        assert game.obvious(state, state.turn) in [None, *listed]
        for move in listed:
            game.check(state, state.turn, move)
            assert game.explain(state, state.turn, move)


def test_enter_alone_leads_into_the_city():
    game = open_game()
    state = referee.begin(game, 0, {"first": "ann", "players": {"ann": {"deck": ["map"]}}})
    while state.round < 3:
        game.apply(state, state.turn, game.obvious(state, state.turn))
    assert state.players[0].level.number == 1


def test_enter_spoils_no_rest_and_never_ends_the_game():
    game = open_game()
    assert game.obvious(position(game, level=1, bread={"spent": 1}), 0) is None
    state = position(game, level=3, space="kings", gates=["seekers", "camel"])
    play(game, state, "draw")
    assert game.obvious(state, 0) is None


def allowance(state):
    """What is left of a turn. Each entry can grow only when an earlier one shrinks, and none is below zero."""
    player = state.mover
    return (
        not state.drawn,
        12 - player.gate_count(),
        len(player.cards),
        4 - state.served.bit_count(),
        sum(20 - each.dealings for each in state.players),
        state.hours,
        state.free_steps + player.bread.active,
    )


def riches(state):
    """All the table's money, and all its bread, hourglasses and unspent lamps."""
    return [
        sum(player.wealth() for player in state.players),
        sum(p.bread.owned() + sum(p.glasses) + p.lamps.reserve + p.lamps.active for p in state.players),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_no_loop_of_free_moves(seed):
    """Every move, in turn or out of it, uses up part of the turn; gifts and changes of money create nothing."""
    game = open_game(3, decks=["merchant", "scholar", "almoner"])
    chance = random.Random(seed)
    tried = set()
    for number, state in enumerate(random_play(game, seed, 1200)):
        moves = [(state.turn, move) for move in game.legal(state, state.turn)] if number % 4 == 0 else []
        seat = chance.randrange(3)
        for text in open_moves(game, state, seat, chance) if moves else []:
            with contextlib.suppress(MoveError):
                moves.append((seat, referee.judge(SPEC, game, state, seat, text)))
        for seat, move in moves:
            after = state.clone()
            game.apply(after, seat, move)
            tried.add(move.verb)
            if after.turn == state.turn and not after.ending:
                assert min(allowance(after)) >= 0
                assert allowance(after) < allowance(state)
            if move.verb in ("give", "change"):
                assert riches(after) == riches(state)
    assert tried >= {"give", "go", "put", "take", "use", "buy"}
