from itertools import groupby, pairwise

import pytest

import questbox
from questbox.bots.playout import play_out
from questbox.bots.roster import RUNGS, Roster, bots_of, read_bot, thinks_hard
from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.options import read_options
from questbox.engine.seat_view import SeatView
from questbox.engine.spec import Style
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.testing.sandbox import Sandbox
from tests import plugins
from tests.bots.last_coin import Take

EDITIONS = [(game, edition) for game in BUILT_IN_GAMES for edition in find_game(game).editions]


@pytest.fixture
def coin(monkeypatch, tmp_path):
    plugins.install(monkeypatch, tmp_path, {"coin": "tests.bots.last_coin:SPEC"})


def log_of(game, edition, bots, seed, **options):
    spec = find_game(game)
    rules = spec.open(list(spec.example(edition).config.names), read_options(spec.options, options), edition)
    roster, log = Roster(spec, rules, {}), []
    seated = [roster.make(bots[seat % len(bots)], seat, seed) for seat in roster.game.seats]
    play_out(roster.game.start(seed, {}), seated, log)
    return log


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_the_low_rungs_finish_a_game_with_legal_moves_of_their_own(game, edition):
    names = list(find_game(game).example(edition).config.names)
    log = log_of(game, edition, ["novice", "easy"], 1)
    match = questbox.new(game, names, seed=1, edition=edition)
    for line in log:
        name, _, move = line.partition(": ")
        match.play(name, move)
    assert match.over
    assert log != log_of(game, edition, ["normal"], 1) == log_of(game, edition, ["heuristic"], 1)


def test_a_plug_in_has_every_rung(coin):
    for rung in RUNGS:
        assert questbox.new("coin", [f"ann:{rung}", f"bob:{rung}"], seed=1).over
    assert log_of("coin", "1", ["expert"], 3) == log_of("coin", "1", ["search"], 3)


def test_by_default_carelessness_is_the_chance_of_the_next_best_move(coin):
    box, rng = Sandbox("coin", seed=1), Rng.seeded(1)
    moves = [box.roster.advisor.err(box.state, 0, rng, 0.25) for _ in range(1000)]
    assert moves.count(Take(1)) == pytest.approx(250, abs=45)


def test_an_outside_bot_keeps_the_name_of_a_rung(coin):
    class Mine:
        asked = False

        def choose(self, request):
            self.asked = True
            return "take 1"

    assert read_bot("Easy", ["easy"]) == "outside:easy"
    match = questbox.new("coin", ["ann:expert", "bob:expert"], seed=1, bots={"expert": (mine := Mine())})
    assert match.over and mine.asked


def test_a_style_keeps_the_name_of_a_rung(coin):
    class Modest(Advisor):
        def choose(self, state, seat, rng):
            return Take(1)

    box = Sandbox("coin", seed=1)
    spec = box.spec._replace(styles=(Style("normal", "takes one", Modest),))
    bot = Roster(spec, box.game, {}).make("normal", 0, 1)
    assert bot.decide(SeatView(box.game, box.state, 0), 0) == Take(1)
    assert bots_of(spec)["normal"] == "takes one"


def test_a_host_lets_the_searching_rungs_think_apart():
    assert [rung for rung in RUNGS if thinks_hard(rung)] == ["hard", "expert"]


@pytest.mark.parametrize("seed", [3, 4])
def test_a_novice_at_ruby_remembers_a_danger_that_it_has_seen(seed):
    log = log_of("ruby", "1", ["novice"], seed, level=4)
    declined = [turn.split()[-1] for turn, answer in pairwise(log) if "turn" in turn and "pass" in answer]
    assert declined and max(len(list(run)) for _, run in groupby(declined)) <= 2


def test_a_novice_in_the_rue_does_not_pace_to_and_fro():
    log = log_of("rue", "3", ["novice"], 3)
    walks = [
        lines for lines in zip(log, log[1:], log[2:], strict=False) if all(": go " in line for line in lines)
    ]
    assert any(": go library" in line for line in log)
    assert [walk for walk in walks if walk[0] == walk[2]] == []
