import pytest

from questbox.bots.search import SearchBot
from questbox.engine import referee
from tests.gold.table import NAMES, Table, dragon, market, sharing


def test_it_takes_a_rich_dragon_alone():
    dragons = [dragon(9, silver=1), dragon(7, "ann knight3", gold=4)]
    assert Table({"dragons": dragons, "pile": 0}).advice("ann") == "attack 2 knight4"


def test_it_plays_a_sword_to_slay_alone():
    setup = {"dragons": [dragon(7, gold=5)], "players": {"ann": {"cards": ["sword"]}}}
    assert Table(setup, rules="advanced").advice("ann") == "play sword"


def test_equals_get_equal_shares_whoever_speaks():
    table = sharing(gold=2, silver=4)
    assert table.advice("ann") == table.advice("bob") == "offer ann=2silver+1gold bob=2silver+1gold"
    assert table.play("ann: offer even").advice("bob") == "accept 1"


def test_it_counters_an_insult_and_then_refuses_it():
    table = sharing(options={"offers": 2}, gold=3, silver=1).play("ann: offer me=3gold bob=rest")
    assert table.advice("bob").startswith("offer")
    table.play("bob: offer even", "bob: offer even", "ann: offer me=3gold bob=rest")
    assert table.advice("bob") == "refuse 4"


def test_after_a_refusal_it_concedes_and_does_not_repeat_itself():
    table = sharing(gold=2, silver=4)
    first = table.advice("bob")
    assert (
        table.play(f"bob: {first}", "ann: refuse").advice("bob")
        == "offer ann=3silver+1gold bob=1silver+1gold"
    )


def test_it_chooses_the_share_that_wins_a_lead():
    table = sharing(
        players={"bob": {"tokens": {"white": 1}}}, options={"sharing": "divide"}, white=2, silver=2
    )
    assert table.play("ann: divide 2silver / 2white").advice("bob") == "choose 2"


def test_it_steals_the_best_token():
    setup = {
        "dragons": [dragon(6, "bob knight3", "ann wizard")],
        "players": {"bob": {"tokens": {"silver": 5, "black": 1}}},
    }
    table = Table(setup).play("ann: attack 1 thief", "ann: steal bob")
    assert table.advice("ann") == table.spell("ann: steal black") == "take black"


@pytest.mark.parametrize(
    ("terms", "answer"), [("1gold for 1silver", "accept"), ("1silver for 1gold", "refuse")]
)
def test_it_trades_only_at_a_profit(terms, answer):
    coins = {"silver": 1, "gold": 1}
    assert market(ann=coins, bob=coins).play(f"ann: trade bob {terms}").advice("bob") == f"{answer} ann 1"


def test_four_of_them_strike_deals_trade_and_play_every_card():
    tally = {}
    for seed in range(15):
        table = Table(names=NAMES[:4], seed=seed, rules="advanced")
        table.state.events, table.state.tally = None, tally
        list(table.play_on())
    assert tally["deals struck"] >= 0.8 * tally["negotiations"]
    assert set(table.game.figures()) - set(tally) <= {"stalemates", "negotiations failed"}
    assert set(tally) <= set(table.game.figures())


def test_it_beats_three_random_players():
    wins = 0
    for seed in range(20):
        table = Table(names=NAMES[:4], seed=seed, rules="advanced")
        list(table.play_on(careless=[1, 2, 3]))
        wins += referee.winners(table.game, table.state) == [0]
    assert wins >= 12


@pytest.mark.parametrize("way", ["negotiate", "divide"])
def test_search_plays_legal_moves_in_every_phase(way):
    table = Table(rules="advanced", sharing=way)
    searched = set()
    for seat in table.play_on():
        if table.state.phase not in searched:
            searched.add(table.state.phase)
            move = SearchBot(table.game, seat, 0, table.advisor, 12).decide(table.state, 0)
            table.game.check(table.state, seat, move)
    assert len(searched) >= 4
