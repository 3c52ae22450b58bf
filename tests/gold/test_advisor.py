import pytest

from questbox.bots.search import SearchBot
from questbox.engine.seat_view import SeatView
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing


def test_it_takes_a_rich_dragon_alone():
    dragons = [dragon(9, silver=1), dragon(7, "ann knight3", gold=4)]
    assert gold({"dragons": dragons, "pile": 0}).advice("ann") == "attack 2 knight4"


def test_it_plays_a_sword_to_slay_alone():
    setup = {"dragons": [dragon(7, gold=5)], "players": {"ann": {"cards": ["sword"]}}}
    assert gold(setup, rules="advanced").advice("ann") == "play sword"


def test_equals_get_equal_shares_whoever_speaks():
    box = sharing(gold=2, silver=4)
    assert box.advice("ann") == box.advice("bob") == "offer ann=2silver+1gold bob=2silver+1gold"
    assert box.run("ann: offer even").advice("bob") == "accept 1"


def test_it_counters_an_insult_and_then_refuses_it():
    box = sharing(options={"offers": 2}, gold=3, silver=1).run("ann: offer me=3gold bob=rest")
    assert box.advice("bob").startswith("offer")
    box.run("bob: offer even", "bob: offer even", "ann: offer me=3gold bob=rest")
    assert box.advice("bob") == "refuse 4"


def test_after_a_refusal_it_concedes_and_does_not_repeat_itself():
    box = sharing(gold=2, silver=4)
    first = box.advice("bob")
    assert (
        box.run(f"bob: {first}", "ann: refuse").advice("bob") == "offer ann=3silver+1gold bob=1silver+1gold"
    )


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
