import pytest

from questbox.bots.search import SearchBot
from questbox.engine.chance import Rng
from questbox.engine.estimate import fitted
from questbox.engine.seat_view import SeatView
from questbox.games.gold import SPEC
from questbox.games.gold.bot.custom import Custom, Customs
from questbox.games.gold.bot.prospects import FEATURES
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing


def test_it_takes_a_rich_dragon_alone():
    dragons = [dragon(9, silver=1), dragon(7, "ann knight3", gold=4)]
    assert gold({"dragons": dragons, "pile": 0}).advice("ann") == "attack 2 knight4"


def test_search_does_not_count_on_a_rivals_best_attack():
    box = gold({"dragons": [dragon(9, silver=1), dragon(7, "ann knight3", gold=4)], "pile": 0})
    player = box.roster.advisor.for_playout(box.state, box.judge(0, "attack 1 thief"))
    expected = [player.expect(box.state, 0, Rng.seeded(seed)) for seed in range(60)]
    assert len(set(expected)) == 4
    assert max(expected, key=expected.count).spell(box.state, 0) == "attack 2 knight4"


def test_it_plays_a_sword_to_slay_alone():
    setup = {"dragons": [dragon(7, gold=5)], "players": {"ann": {"cards": ["sword"]}}}
    assert gold(setup, rules="advanced").advice("ann") == "play sword"


def test_it_chooses_the_share_that_wins_a_lead():
    box = sharing(players={"bob": {"tokens": {"white": 1}}}, options={"sharing": "divide"}, white=2, silver=2)
    assert box.run("ann: divide 2silver / 2white").advice("bob") == "choose 2"


def test_it_steals_the_best_token():
    setup = {
        "dragons": [dragon(6, "bob knight3", "ann wizard")],
        "players": {"bob": {"tokens": {"silver": 5, "black": 1}}},
    }
    box = gold(setup).run("ann: attack 1 thief", "ann: steal bob")
    assert box.advice("ann") == box.canonical("ann: steal black") == "take black"


@pytest.mark.parametrize(
    ("terms", "answer"), [("1gold for 1silver", "accept"), ("1silver for 1gold", "refuse")]
)
def test_it_trades_only_at_a_profit(terms, answer):
    coins = {"silver": 1, "gold": 1}
    assert market(ann=coins, bob=coins).run(f"ann: trade bob {terms}").advice("bob") == f"{answer} ann 1"


def test_four_of_them_strike_deals_trade_and_play_every_card():
    tally = {}
    for seed in range(15):
        box = gold(names=NAMES[:4], seed=seed, rules="advanced")
        box.state.metrics = tally
        list(box.play_on(advised(box)))
    assert tally["deals struck"] >= 0.8 * tally["negotiations"]
    assert set(box.game.scoring.metrics(box.game.config)) - set(tally) <= {
        "stalemates",
        "negotiations failed",
    }
    assert set(tally) <= set(box.game.scoring.metrics(box.game.config))


def test_it_beats_three_random_players():
    wins = 0
    for seed in range(20):
        box = gold(names=NAMES[:4], seed=seed, rules="advanced")
        list(box.play_on(advised(box, careless=[1, 2, 3])))
        wins += box.game.scoring.winners(box.state) == [0]
    assert wins >= 12


@pytest.mark.parametrize("way", ["negotiate", "divide"])
def test_search_plays_legal_moves_in_every_phase(way):
    box = gold(rules="advanced", sharing=way)
    searched = set()
    for seat in box.play_on(advised(box)):
        if box.state.phase not in searched:
            searched.add(box.state.phase)
            move = SearchBot(box.game, seat, 0, box.roster.advisor, 12).decide(
                SeatView(box.game, box.state, seat), 0
            )
            box.game.actions.check(box.state, seat, move)
    assert len(searched) >= 4


def test_a_thief_leaves_a_curse_that_would_cost_its_leads():
    players = {
        "ann": {"tokens": {"green": 7, "blue": 7, "purple": 7, "yellow": 7, "white": 4}, "cards": []},
        "bob": {"tokens": {"black": 1}},
    }
    box = gold({"dragons": [dragon(6, "bob knight3", "ann wizard")], "players": players}, rules="advanced")
    assert box.run("ann: attack 1 thief", "ann: steal bob").advice("ann") == "pass"


def test_reasons_name_what_is_at_stake():
    box = gold({"dragons": [dragon(4, gold=2)]})
    reason = box.roster.advisor.reason(box.state, 0, box.judge(0, "attack 1 knight4"))
    assert "alone" in reason and "2 gold" in reason
    box = sharing(gold=10).run("ann: offer ann=7gold bob=rest")
    reason = box.roster.advisor.reason(box.state, 1, box.judge(1, "refuse"))
    assert reason == "It gives you about 9 points, where a fair share is about 15 points."


def test_the_estimate_reads_the_features_that_it_was_fitted_to():
    assert fitted(SPEC.example("1")).features == FEATURES


def test_the_estimate_trusts_a_lead_more_as_the_end_nears():
    def chances(**setup):
        box = gold({"players": {"bob": {"tokens": {"gold": 5}}}, **setup})
        return box.roster.advisor.worth(box.state)

    early, late = chances(), chances(dragons=[dragon(9, silver=1)], pile=0, bag_size=0)
    assert sum(early) == pytest.approx(1) and 1 / 3 < early[1] < 0.7 and late[1] > 0.8


def test_a_kept_custom_is_the_one_that_would_be_worked_out():
    customs, talks = Customs(), 0
    for seed in range(4):
        box = gold(names=NAMES[:4], seed=seed, rules="advanced")
        for _ in box.play_on(advised(box)):
            if box.state.phase.name == "negotiate":
                kept, fresh = customs.of(box.state), Custom(box.state)
                assert (kept.shares, kept.values, kept.points) == (fresh.shares, fresh.values, fresh.points)
                assert customs.of(box.state.clone()) is kept
                talks += 1
    assert talks > 50
