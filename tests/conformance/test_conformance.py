import pytest

from questbox.bots.playout import play_out
from questbox.engine import referee
from questbox.registry import BUILT_IN_GAMES
from questbox.match import documents
from tests.conformance import checks, suite

TABLES = [(game, options, count) for game in BUILT_IN_GAMES for options, count in suite.tables_of(game)]
every_table = pytest.mark.parametrize(("game", "options", "count"), TABLES, ids=lambda value: str(value))
every_game = pytest.mark.parametrize("game", list(BUILT_IN_GAMES))


@every_table
def test_random_play(game, options, count):
    table = suite.deal(game, options, count, seed=count)
    suite.check_random_game(table, suite.hooks_of(game), looks=8)
    assert table.over


@every_table
def test_the_first_listed_move_ends_the_game(game, options, count):
    table = suite.deal(game, options, count, seed=1)
    suite.check_first_moves_end(table)
    assert table.over


@every_game
def test_whoever_resigns_does_not_win(game):
    options, count = suite.tables_of(game)[-1]
    table = suite.deal(game, options, count, seed=2)
    table.play(1, "RESIGN")
    score = documents.score(table)
    assert (score["ending"], table.waiting) == ("forfeit", [])
    assert score["winners"] and table.names[1] not in score["winners"]
    assert all(entry["total"] is not None for entry in score["scores"].values())


@every_game
def test_a_playout_makes_the_moves_of_a_match(game):
    options, count = suite.tables_of(game)[-1]
    table = suite.deal(game, options, count, seed=3)
    for seat in range(count):
        table.reseat(seat, ["heuristic", "random"][seat % 2])
    state, log = referee.begin(table.game, 3, {}), []
    play_out(table.game, state, [table.bot(seat) for seat in range(count)], log)
    autoplay.advance(table)
    assert log == table.lines
    assert checks.snapshot(state) == checks.snapshot(table.state)
