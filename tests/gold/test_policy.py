"""The learnt choice of attacks, and the quick playouts that search it."""

import pytest

from questbox.bots.roster import Roster
from questbox.engine.chance import Rng
from questbox.engine.estimate import POLICY_FILE, fitted
from questbox.engine.seat_view import SeatView
from questbox.games.gold import SPEC
from questbox.games.gold.actions.market import Trade
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.bot.custom import Custom
from questbox.games.gold.bot.policy import FEATURES
from questbox.games.gold.edition import CHAPTERS
from questbox.games.gold.memory import show_everybody
from tests.gold.positions import advised, dragon, gold, market
from tools.tuning.selfplay import TuningVariant, roster_for

CHANGES = [
    *[{f"{chapter}.enabled": False} for chapter in CHAPTERS],
    {"points.advanced.gold": 30, "adventurers.thief": 9},
    {"places": 2},
]


def test_the_policy_reads_the_features_that_it_was_fitted_to():
    assert fitted(SPEC.example("1"), POLICY_FILE).features == FEATURES


@pytest.mark.parametrize("changes", CHANGES, ids=str)
def test_hard_takes_a_fortune_and_expert_plays_legally_whatever_the_components(changes):
    variant = TuningVariant(4, {"rules": "advanced"}, tuple(changes.items()))
    roster = roster_for("gold", variant)
    game, first = roster.game, roster.game.names[0]
    setup = {"dragons": [dragon(11, silver=1), dragon(4, gold=9)], "players": {first: {"cards": []}}}
    state = game.start(1, setup)
    roster.make("hard", 0, 1).decide(SeatView(game, state, 0), 0).play(state, 0)
    assert state.players[0].screen.size == 9
    for at in range(1, 12):
        seat = state.waiting_for()[0]
        move = roster.make("search:4", seat, 1).decide(SeatView(game, state, seat), at)
        game.actions.check(state, seat, move)
        move.play(state, seat)


def test_what_earlier_searches_left_in_the_caches_changes_no_figure():
    box, compared = gold(rules="advanced", seed=3), 0
    for seat in box.play_on(advised(box)):
        if box.state.phase.name == "attack" and box.state.round in (3, 4, 5):
            view = SeatView(box.game, box.state, seat)
            used, fresh = (each.searcher(seat, 1, 12) for each in (box.roster, Roster(SPEC, box.game, {})))
            assert used.advise(view, 0) == fresh.advise(view, 0)
            compared += 1
    assert compared >= 9


def test_a_playout_answers_a_trade_that_the_search_has_proposed():
    players = {"ann": {"tokens": {"silver": 2}}}
    box = gold({"dragons": [dragon(4)], "market_in": 1, "players": players})
    player = box.roster.advisor.for_playout(box.state, box.judge(0, "attack 1 knight4"))
    box.run("ann: attack 1 knight4", "ann: trade bob 2silver for 1blue")
    for _ in range(4):  # one answer, and everybody is done
        seat = box.state.waiting_for()[0]
        move = player.expect(box.state, seat, Rng.seeded(1))
        box.game.actions.check(box.state, seat, move)
        move.play(box.state, seat)
    assert box.state.phase.name == "attack"


def test_a_playout_splits_a_hoard_as_the_bots_would_whatever_the_attacker_hides():
    """Custom goes by public facts. ann's unseen gems must not colour the split that her search expects."""
    splits = set()
    for hidden in ({"green": 3}, {"blue": 3}):
        fight = dragon(7, "bob knight3", green=1, blue=1, silver=2)
        box = gold({"dragons": [fight], "players": {"ann": {"tokens": hidden}}})
        player = box.roster.advisor.for_playout(box.state, box.judge(0, "attack 1 knight4"))
        box.run("ann: attack 1 knight4")
        splits.add(player.choose(box.state, 0, Rng.seeded(1)))
    assert splits == {Offer(Custom(box.state).shares)}


def test_search_weighs_insisting_on_the_customary_split():
    box = gold({"dragons": [dragon(8, "bob knight4", silver=10)]})
    box.run("ann: attack 1 knight4", "ann: offer ann=6silver bob=4silver")
    even = box.judge(1, "offer ann=5silver bob=5silver")
    yielding = 0
    for seed in range(20):
        box.state.rng = Rng.seeded(seed)  # the bot's mood
        moves = box.roster.advisor.candidates(box.state, 1)
        yielding += moves[0].verb == "accept"
        assert even in moves
    assert yielding


def test_expert_finds_the_swap_that_its_unseen_gems_call_for():
    """To an onlooker the two gems are alike. But ann is sure of the lead in one colour, and not in the other."""
    offers = set()
    for wanted, spare in (("blue", "green"), ("green", "blue")):
        players = {"ann": {"tokens": {spare: 7, wanted: 1}}}
        box = gold({"dragons": [dragon(8, "bob knight4", green=1, blue=1)], "players": players})
        box.run("ann: attack 1 knight4")
        move = box.roster.make("expert", 0, 1).decide(SeatView(box.game, box.state, 0), 1)
        assert move == box.judge(0, f"offer ann=1{wanted} bob=1{spare}")
        offers.add(Offer(Custom(box.state).shares) == move)
    assert offers == {True, False}


def test_expert_asks_again_after_a_counter_offer_and_then_settles():
    players = {"ann": {"tokens": {"green": 7, "blue": 1}}, "bob": {"tokens": {"blue": 7, "green": 1}}}
    box = gold({"dragons": [dragon(8, "bob knight4", green=3, blue=3, silver=2)], "players": players})
    box.run("ann: attack 1 knight4")
    expert, verbs = box.roster.make("expert", 0, 1), []
    usual = Offer(Custom(box.state).shares).spell(box.state, 1)
    while "accept" not in verbs:
        box.run(f"bob: {usual}")
        move = expert.decide(SeatView(box.game, box.state, 0), len(verbs))
        verbs.append(move.verb)
        move.play(box.state, 0)
    assert verbs[:2] == ["offer", "offer"]
    assert len(verbs) <= 4


def test_expert_trades_several_gems_at_once_where_that_settles_two_leads():
    """One gem for one would leave both races open."""
    box = market(ann={"green": 4, "blue": 3}, bob={"green": 3, "blue": 4}, cat={"green": 5, "blue": 5})
    for seat in box.game.seats:
        show_everybody(box.state, seat)
    move = box.roster.make("expert", 0, 1).decide(SeatView(box.game, box.state, 0), 1)
    assert isinstance(move, Trade)
    assert move.partner == 1
    assert min(sum(move.give), sum(move.want)) > 1
    move.play(box.state, 0)
    assert box.advice("bob").startswith("accept")
