"""The quick ways through the engine give what the plain ways do."""

import random

import pytest

import questbox
from questbox.engine.chance import scramble
from questbox.engine.seat_view import SeatView
from questbox.match.referee import Referee
from questbox.match.terms import make_terms

GAMES = [("ruby", {"level": 4}), ("gold", {"rules": "advanced"}), ("rue", {"max_rounds": 25})]
every_game = pytest.mark.parametrize(("game", "options"), GAMES)
NAMES = ["ann", "bob", "cy"]


@every_game
def test_a_listed_move_does_what_its_words_do(game, options):
    for seed in range(2):  # the second game meets the words that the first has kept
        match = questbox.new(game, NAMES, seed=seed, options=options)
        plain, chance = Referee(make_terms(game, NAMES, seed, options)), random.Random(seed)
        while not match.over:
            seat = plain.waiting[0]
            view, moves = SeatView(plain.game, plain.state, seat), match.legal(NAMES[seat])
            assert moves == [view.spell(move) for move in view.moves()]
            words = chance.choice(moves)
            told = match.play(NAMES[seat], words)
            plain.play(seat, words)
            assert told == [event.document(at) for at, event in plain.log.told(seat, len(plain.log))]
        assert match.view(referee=True) == questbox.Match(plain).view(referee=True)


def test_a_listing_counts_only_for_its_seat_and_its_position():
    match = questbox.new("rue", NAMES, seed=1, setup={"first": "ann"})
    assert "end" in match.legal("ann")
    with pytest.raises(questbox.MoveError):
        match.play("bob", "end")
    match.play("ann", "end")
    with pytest.raises(questbox.MoveError):
        match.play("ann", "end")
    assert "end" in match.legal("bob")
    match.undo()
    with pytest.raises(questbox.MoveError):
        match.play("bob", "end")


def test_the_caller_may_change_a_listing():
    match = questbox.new("rue", NAMES, seed=1, setup={"first": "ann"})
    match.legal("ann").reverse()
    match.play("ann", "end")
    assert match.waiting_for == ["bob"]


@every_game
def test_a_random_move_is_drawn_from_the_listed_ones_in_their_order(game, options):
    referee = Referee(make_terms(game, NAMES, 5, options))
    seats = [SeatView(referee.game, referee.state, seat) for seat in referee.game.seats]
    while not referee.over:
        seat, at = seats[referee.waiting[0]], len(referee.log)
        moves, drawn = seat.moves(), seat.random_move(77, at)
        assert drawn == moves[scramble(77, at) * len(moves) >> 32]
        referee.enter(seat.id, drawn)
