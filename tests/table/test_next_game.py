"""A table lasts the evening."""

from itertools import permutations
from pathlib import Path

import pytest

import questbox
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.table.next_game import NextGame
from tests import positions


def finished(game="gold", players="ann,bob,cy:heuristic"):
    match = questbox.new(game, players, seed=1)
    match.play("ann", "resign")
    match.save("g.toml")


@pytest.mark.parametrize(("first", "second"), list(permutations(BUILT_IN_GAMES, 2)))
def test_everybody_moves_on_to_another_game(guest, terminal, first, second):
    finished(first)
    owner, bob, onlooker = terminal("ann"), guest("bob"), guest("-")
    bob.again(NextGame(second))
    for place in (owner, bob, onlooker):
        update = place.update()
        assert (update["new_game"], update["game"], update["over"]) == (True, second, False)
        assert (update["players"], update["edition"]) == (
            ["ann", "bob", "cy"],
            find_game(second).editions[-1],
        )
    assert (owner.update()["path"], owner.update()["viewer"]) == ("g-2.toml", "ann")
    assert "secret = " in Path("g-2.toml").read_text()


def test_bots_come_and_go_as_the_game_needs_them(terminal):
    finished("rue", "ann,bob:rush")
    ann = terminal("ann")
    ann.again(NextGame("gold", options={"timer": "0"}))
    update = ann.update()
    assert (update["bots"], update["options"]["timer"]) == ({"bob": "heuristic", "robin": "heuristic"}, 0)
    assert "secret" not in Path("g-2.toml").read_text()


def test_whoever_has_no_seat_looks_on(guest):
    finished("gold", "ann,bob,cy,di,ed")
    ann, ed = guest("ann"), guest("ed")
    with pytest.raises(questbox.UsageError, match="4 players at most"):
        ann.again(NextGame("ruby"))
    ann.again(NextGame("ruby", "di,cy,bob,ann"))
    assert (ed.update()["viewer"], ann.update()["viewer"]) == (None, "ann")


@pytest.mark.parametrize(
    "wish",
    [
        NextGame(players="ann,cy:random,di:random"),
        NextGame(players="ann,bob:random,cy:random"),
        NextGame(players="ann,bob,cy:search:99999"),
        NextGame(edition="g.toml"),
        NextGame(tweaks={"places": "2"}),
        NextGame("chess"),
    ],
)
def test_what_a_guest_may_not_wish(guest, wish):
    finished()
    with pytest.raises(questbox.UsageError):
        guest("ann").again(wish)
    with pytest.raises(questbox.UsageError):
        guest("-").again()
    assert not Path("g-2.toml").exists()


def test_two_who_ask_at_once_get_one_game(terminal):
    finished()
    ann, bob = terminal("ann"), terminal("bob")
    ann.again()
    bob.again()
    assert bob.update()["path"] == "g-2.toml" and not Path("g-3.toml").exists()


def test_an_old_game_that_is_opened_stays_open(terminal):
    finished()
    terminal("ann").again()
    assert terminal("bob").update()["path"] == "g.toml"


def test_guests_begin_five_games_at_once_and_no_more(guest):
    finished()
    ann = guest("ann")
    for _ in range(5):
        ann.again()
        ann.move("resign")
    with pytest.raises(questbox.ConflictError, match="too many new games"):
        ann.again()
    assert positions.log_of("g-6.toml") == ["ann: resign"]


def test_nobody_seems_to_leave_on_the_way_to_the_next_game(terminal, guest, cli):
    positions.nearly_won(moves=positions.WINNING)
    bob, ann = guest("bob"), terminal("ann")
    ann.again()
    told = [ann.update(), bob.update(), ann.update()]
    assert [update["present"] for update in told] == [["ann", "bob"]] * 3
    refused = cli("move", "g.toml", "--as", "ann", "roll")
    assert refused.code == 3 and "gone on to another game, in g-2.toml" in refused.err
