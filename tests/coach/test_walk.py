"""The walk through a review, below the front ends."""

from contextlib import closing
from pathlib import Path

import pytest

from questbox.coach.second_try import second_try
from questbox.engine.errors import ConflictError, MoveError, UsageError
from questbox.registry import all_games, find_game
from questbox.storage.save import Unsaved
from questbox.table.client import Client
from questbox.table.rates import Allowance
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox.table.walk import Walk
from questbox.testing.sandbox import Sandbox
from tests.coach.games import played, seat_of, thrown_away

EDITIONS = [(spec.name, edition) for spec in all_games() for edition in spec.editions]


@pytest.fixture
def table(quick, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table.open(thrown_away())


def test_a_second_try_is_better_the_same_or_what_was_played(table):
    walk = Client(table, Rights.guest("ann")).walk()
    assert walk.go_to(0).seat().at == 1
    best, blind, same = map(walk.judge, ("turn b3", "turn c2", "turn a2"))
    assert (best["verdict"], best["chance"], best["is_best"]) == ("better", 1, True) and "sun" in best[
        "reason"
    ]
    assert (blind["verdict"], blind["is_best"]) == ("same", False)  # one unseen card is as good as another
    assert same["verdict"] == "played"
    for refused in ("roll", "say hello"):
        with pytest.raises(MoveError):
            walk.judge(refused)


def test_a_second_try_that_loses_more_is_worse(coin):
    # At 5 coins each, taking two always loses, and taking one wins half the time.
    box = Sandbox("coin", setup={"purse": 2, "players": {"ann": {"taken": 5}, "bob": {"taken": 5}}})
    moment = {"at": 1, "round": 1, "played": "take 1", "better": "take 1", "chance": 0.5, "loss": 0.0}
    result = second_try(seat_of(box), moment | {"playouts": 100}, "take 2")
    assert result["verdict"] == "worse" and result["chance"] < 0.15


def test_playing_on_changes_nothing_at_the_real_table(table):
    before = Path("g.toml").read_bytes()
    with closing(Client(table, Rights.guest("ann")).walk()) as walk:
        practice = walk.play_on("turn b3")
        assert practice.seat().score()["winners"] == ["ann"]
        assert practice.seat().players[1].bot == "normal"
        for command in (practice.again, practice.walk, lambda: practice.save_as("mine.toml")):
            with pytest.raises(UsageError):
                command()
    assert Path("g.toml").read_bytes() == before and table.now.referee.lines[-1] == "bob: resign"
    assert [path.name for path in Path().iterdir()] == ["g.toml"]


def test_the_owner_can_keep_a_practice_game(table):
    with closing(Client(table, Rights.terminal("ann")).walk()) as walk:
        practice = walk.play_on()
        practice.save_as("kept.toml")
        practice.move("turn b3")
    assert Table.open("kept.toml").now.referee.lines == ["ann: roll", "ann: turn b3"]


def test_a_guest_walks_only_through_their_own_finished_game(table):
    with pytest.raises(UsageError, match="for bob alone"):
        Client(table, Rights.guest("bob")).walk("ann")
    walk = Client(table, Rights.guest("ann")).walk()
    assert not walk.is_outdated
    Client(table, Rights.script()).take_back(1, force=True)
    assert walk.is_outdated
    with pytest.raises(UsageError, match="after the end"):
        Client(table, Rights.guest("ann")).walk()


def test_a_review_is_kept_but_second_tries_count_as_hints(table):
    guest = Client(table, Rights.guest("ann", Allowance()))
    walks = [guest.walk() for _ in range(5)]
    with pytest.raises(ConflictError, match="too many hints"):
        for _ in range(20):
            walks[-1].judge("turn b3")


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_game_can_be_tried_again_and_played_on(game, edition):
    box = played(game, find_game(game).min_players, lines=12, edition=edition)
    at, entry = next((at, entry) for at, entry in enumerate(box.log, 1) if at > 4 and not entry.chat)
    player, _, move = entry.line.partition(": ")
    box.run(f"{player}: resign")
    moment = {"at": at, "round": 1, "played": move, "better": move, "chance": 0.5, "loss": 0.0}
    document = {"player": player, "moments": [moment | {"playouts": 2, "error": 0.0}]}
    table = Table(Unsaved(), box)
    with closing(Walk(table, table.now, Rights.guest(player), document)) as walk:
        update = walk.go_to(0).follow().latest()
        assert (update["at"], update["viewer"], update["path"]) == (at - 1, player, None)
        tried = update["moves"][-1]["move"]
        assert walk.judge(tried)["move"] == tried
        practice = walk.play_on(tried)
        practice.let_bots_reply(timeout=30)
        now = practice.seat()
        assert now.lines()[at - 1].text == f"{player}: {tried}" and (now.over or now.id in now.waiting)
