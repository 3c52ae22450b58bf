import pytest

import questbox
from questbox.bots.roster import read_bot
from questbox.bots.search import Branch, Search
from questbox.engine.action import Action
from questbox.engine.advisor import Advisor
from questbox.engine.chance import Rng
from questbox.engine.errors import UsageError
from questbox.engine.seat_view import SeatView
from questbox.match import autoplay
from questbox.storage.save import Save
from questbox.testing.sandbox import Sandbox
from tests import plugins, positions
from tests.bots.last_coin import Take


@pytest.fixture
def coin(monkeypatch, tmp_path):
    plugins.install(monkeypatch, tmp_path, {"coin": "tests.bots.last_coin:SPEC"})


def test_search_overrules_its_advisor(coin):
    # At 5 coins each, one or two are left. Taking two empties the purse and loses; taking one wins half the time.
    referee = Sandbox("coin", seed=1, setup={"players": {"ann": {"taken": 5}, "bob": {"taken": 5}}})
    assert referee.advice("ann") == "take 2"
    best, other = referee.roster.searcher(0, 1, 400).advise(SeatView(referee.game, referee.state, 0), 0)
    assert (best.move, other.chance) == (Take(1), 0)
    assert best.chance == pytest.approx(0.5, abs=0.12)


class Narrow(Advisor):
    def candidates(self, state, seat):
        return [Take(2)]

    def long_shots(self, state, seat):
        return self.legal(state, seat)


@pytest.mark.parametrize(("budget", "found"), [(100, [Take(2), Take(1)]), (4, [Take(2)])])
def test_a_long_shot_that_does_well_becomes_a_candidate_if_there_is_time(coin, budget, found):
    box = Sandbox("coin", seed=1, setup={"players": {"ann": {"taken": 5}, "bob": {"taken": 5}}})
    search = Search(box.game, Narrow(box.game), box.view(0), 0, Rng.seeded(1))
    assert search.candidates(budget) == found


def test_a_verdict_says_how_sure_it_is(coin):
    referee = Sandbox("coin", seed=1, setup={"players": {"ann": {"taken": 5}, "bob": {"taken": 5}}})
    best, other = referee.roster.searcher(0, 1, 200).advise(SeatView(referee.game, referee.state, 0), 0)
    # The lead is a fair coin's toss in each of 100 worlds.
    assert (best.error, other.playouts, other.error) == (0, 100, pytest.approx(0.05, abs=0.002))


def test_the_move_that_was_played_is_tried_in_every_world():
    box = Sandbox("rue", setup={"players": {"ann": {"space": "sowers", "bread": {"day": 5}}}})
    seat = SeatView(box.game, box.state, 0)
    played = seat.judge("give bob 5 bread")
    verdicts = box.roster.searcher(0, 1, 40).advise(seat, 0, played)
    gift = next(verdict for verdict in verdicts if verdict.move == played)
    assert gift.playouts == max(verdict.playouts for verdict in verdicts)
    assert gift.chance < verdicts[0].chance


def branch(chance, margin, ends_game=False):
    made = Branch(Action())
    made.chances, made.margins, made.ends_game = [chance] * 4, [margin] * 4, ends_game
    return made


@pytest.mark.parametrize(
    ("first", "rival", "wins"),
    [
        ((0.0, -50), (0.0, -10), True),
        ((0.002, -50), (0.001, -10), True),
        ((1.0, 10), (1.0, 50), True),
        ((1.0, 50), (1.0, 10), False),
        ((0.1, -50), (0.0, -10), False),
        ((1.0, 10), (0.9, 500), False),
        ((1.0, 10, True), (1.0, 50), False),
    ],
)
def test_points_count_only_where_all_is_won_or_lost(first, rival, wins):
    assert branch(*rival).beats(branch(*first), 1.0) == wins


def test_hopeless_candidates_are_dropped_early(coin):
    referee = Sandbox("coin", seed=1, setup={"players": {"ann": {"taken": 5}, "bob": {"taken": 5}}})
    for moves in ([Take(1), Take(2)], [Take(2), Take(1)]):
        search = Search(referee.game, referee.roster.advisor, referee.view(0), 0, Rng.seeded(1))
        search.trial = 20
        assert search.rank(moves, 400)[0].move == Take(1)
        assert search.iterations == (40 if moves[0] == Take(1) else 400)


def test_effort_is_counted_in_iterations(coin):
    referee = Sandbox("coin", seed=1)
    for budget in (10, 300):
        search = Search(referee.game, referee.roster.advisor, referee.view(0), 0, Rng.seeded(1))
        search.rank(search.candidates(budget), budget)
        assert search.iterations == budget


@pytest.mark.parametrize("bot", ["random", "heuristic", "search:50"])
def test_a_bot_cannot_see_into_the_purse(coin, bot):
    moves = set()
    for purse in range(1, 13):
        referee = Sandbox("coin", seed=5, setup={"purse": purse})
        referee.reseat(0, bot)
        moves.add(autoplay.think(referee, 0))
    assert len(moves) == 1


def test_a_hint_takes_a_pair_that_lies_open(tmp_path):
    path = positions.nearly_won(tmp_path / "g.toml", moves=["ann: roll"])
    with open(path, "a") as file:
        file.write("\n[setup.players.bob]\nsmall = 4\nlarge = 5\n")
    text = (tmp_path / "g.toml").read_text().replace('first = "ann"', 'first = "ann"\nface_up = ["b3"]')
    (tmp_path / "g.toml").write_text(text)
    hint = questbox.load(path).hint("ann")
    assert hint["move"] == "turn b3"
    assert hint["choices"][0]["chance"] == 1 > hint["choices"][1]["chance"]


def test_a_bot_that_has_made_an_offer_waits_for_the_person(tmp_path):
    referee = Save(positions.talk(tmp_path / "g.toml", "ann,bob:heuristic,cy")).open()
    autoplay.advance(referee)
    assert [line.split()[:2] for line in referee.lines[2:]] == [["bob:", "offer"]]
    assert referee.waiting == [0]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [("Random", "random"), (" SEARCH : 020", "search:20"), ("person", ""), ("mine", "outside:mine")],
)
def test_bot_names(typed, canonical):
    assert read_bot(typed, ["mine"]) == canonical


@pytest.mark.parametrize("typed", ["heuristc", "search:0", "search:many", "random:3", "outside:random", ""])
def test_bad_bot_names(typed):
    with pytest.raises(UsageError):
        read_bot(typed)


@pytest.mark.parametrize(
    ("chances", "may"),
    [([0.0] * 9, True), ([1.0] * 9, True), ([0.4, 0.0], True), ([0.4, 0.2], False), ([0.7, 0.7], False)],
)
def test_points_are_needed_while_half_a_percent_is_within_reach(chances, may):
    tried = Branch(Action())
    tried.chances, tried.won = chances, sum(chances)
    assert tried.may_be_sure(100) == may
