import pytest
from jsonschema import Draft202012Validator

from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.games.gold.conformance import audit
from questbox_cli.schemas.documents import stored
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing

ANN, CAT = 0, 2


def onlooker(box, viewer, since=0):
    """All that reaches a viewer, with the events from line `since` on."""
    game, state = box.game, box.state
    moves = game.actions.legal(state, viewer) if viewer >= 0 else []
    return (
        [event for event in box.told(viewer) if event["at"] >= since],
        game.view(state, viewer),
        state.waiting_for(),
        [(move.spell(state, viewer), move.explain(state, viewer)) for move in moves],
        [game.scoring.parts(state, seat, viewer) for seat in range(3)],
    )


@pytest.mark.parametrize("viewer", [PUBLIC, CAT])
def test_an_onlooker_cannot_tell_two_thefts_apart(viewer):
    def theft(colour, card):
        players = {
            "bob": {"tokens": {colour: 1}, "cards": [card]},
            "ann": {"cards": []},
            "cat": {"cards": []},
        }
        setup = {"dragons": [dragon(6, "bob knight3", "ann wizard")], "pile": 0, "players": players}
        setup["dragons"].append(dragon(9))
        box = gold(setup, rules="advanced").run("ann: attack 1 thief", "ann: steal bob")
        move = box.judge(ANN, f"take {colour}")
        assert box.state.in_private(ANN) and move.betrays(box.state, ANN)
        secret = move.secret(box.state, ANN)
        return secret, onlooker(box, viewer), onlooker(box.run(f"ann: take {colour}"), viewer)

    assert theft("red", "lock") == theft("black", "orb")


def test_being_unable_to_pay_looks_like_refusing():
    def asked(holding):
        box = market(ann={"silver": 2}, bob={holding: 1})
        box.state.dragons = [None] * 4  # they were drawn from different bags
        box.run("ann: trade bob 2silver for 1blue")
        return onlooker(box, ANN, since=2), onlooker(box.run("bob: refuse ann"), ANN, since=2)

    assert asked("blue") == asked("red")


@pytest.mark.parametrize("viewer", [PUBLIC, CAT])
def test_an_onlooker_cannot_tell_two_trades_apart(viewer):
    def traded(wanted):
        players = {"bob": {"tokens": {"blue": 3, "silver": 3}}}
        box = gold({"dragons": [dragon(4, gold=1)], "market_in": 1, "players": players})
        # ann's one token is her public share, so her screen is bare half-way through the swap.
        box.run("ann: attack 1 knight4", f"ann: trade bob 1gold for 1{wanted}", "bob: accept ann")
        return onlooker(box, viewer)

    assert traded("blue") == traded("silver")


def test_a_trade_is_secret_in_the_log():
    box = market(ann={"silver": 2})
    assert box.judge(ANN, "trade bob 2silver for 1blue").secret(box.state, ANN) == ([0, 1], "trade bob ...")
    assert box.judge(ANN, "done").secret(box.state, ANN) is None


def test_a_name_does_not_give_the_hidden_treasure_away():
    assert len({gold(seed=seed).state.hidden["Cinderling"] for seed in range(10)}) > 1


def test_enter_does_the_same_with_or_without_a_card():
    for cards in ([], ["sword"]):
        players = {"ann": {"resting": ["knight4", "knight3", "thief"], "cards": cards}}
        box = gold({"dragons": [dragon(5)], "pile": 0, "players": players}, rules="advanced")
        assert box.game.actions.obvious(box.state, ANN) == box.judge(ANN, "attack 1 wizard")


def test_the_crystal_ball_does_not_draw_itself():
    box = gold({"players": {"ann": {"cards": ["orb"]}}}, rules="advanced")
    box.state.deck.clear()
    assert box.run("ann: play orb").state.players[0].hand == []


def test_an_empty_screen_is_remembered_as_empty():
    box = gold({"dragons": [dragon(6, "bob knight4", gold=1)]})
    box.run("ann: attack 1 thief", "ann: offer bob=all", "bob: accept", "ann: steal bob")
    assert box.view(CAT)["players"]["bob"]["remembered"] == {}


def test_reading_a_trade_does_not_depend_on_the_screen():
    for holding in ({"gold": 1}, {"gold": 1, "green": 1}):
        with pytest.raises(MalformedMoveError, match="gold or green"):
            market(ann=holding).canonical("ann: trade bob g for blue")


def test_a_sample_keeps_what_was_seen():
    box = sharing(gold=2, blue=3).run("ann: offer me=2gold bob=rest", "bob: accept")
    twin = box.game.sample(box.view(CAT), CAT, Rng.seeded(1))
    assert twin.screens() == box.state.screens()


def test_a_sample_fits_tokens_that_nobody_saw():
    box = market(ann={"black": 1}, bob={"white": 6}).run("ann: trade cat black for nothing")
    for seed in range(20):
        twin = box.game.sample(box.view(CAT), CAT, Rng.seeded(seed))
        audit(twin)
        assert twin.players[0].screen == box.state.players[0].screen and twin.players[1].screen.size == 6


def test_the_timer_and_who_owes_a_reply():
    box = sharing(gold=2)
    game, state = box.game, box.state
    assert state.talk() == (1, 60) and state.awaited_replies(0) == []
    box.run("ann: offer me=all")
    assert state.awaited_replies(0) == [1]
    box.run("bob: refuse")
    assert state.awaited_replies(0) == [] and state.awaited_replies(1) == [0]
    box.run("ann: offer even", "bob: resign")
    assert (
        state.talk() is None
        and state.waiting_for() == game.actions.legal(state, 0) == game.actions.forms(state, 0) == []
    )


@pytest.mark.parametrize("sharing", ["negotiate", "divide"])
def test_views_fit_the_schema(sharing):
    schema = stored("view-gold")
    Draft202012Validator.check_schema(schema)
    box = gold(names=NAMES[:4], rules="advanced", sharing=sharing)
    views = {}
    for seat in box.play_on(advised(box)):
        for viewer in (seat, PUBLIC, REFEREE):
            view = box.view(viewer)
            talk = view["sharing"] or view["market"] or {}
            views[view["phase"], min(viewer, 0), bool(talk.get("offer") or talk.get("trades"))] = view
    for view in [*views.values(), box.view(PUBLIC)]:
        Draft202012Validator(schema).validate(view)
        assert list(view) == schema["required"]


@pytest.mark.parametrize("way", ["negotiate", "divide"])
def test_a_remark_needs_no_secret_and_a_reason_only_ones_own(way):
    box = gold(names=NAMES[:4], seed=3, rules="advanced", sharing=way)
    advisor, rng, remarks, verbs = box.roster.advisor, Rng.seeded(1), set(), set()
    for seat in box.play_on(advised(box, careless=[0])):
        state = box.state
        own, public = (
            box.game.sample(box.view(seat), seat, rng),
            box.game.sample(box.view(PUBLIC), PUBLIC, rng),
        )
        for move in box.game.actions.legal(state, seat)[-6:]:
            assert advisor.remark(state, seat, move) == advisor.remark(public, seat, move)
            assert advisor.reason(state, seat, move) == advisor.reason(own, seat, move)
            remarks.add(advisor.remark(state, seat, move))
            verbs |= {move.verb} if advisor.reason(own, seat, move).endswith(".") else set()
    assert len(remarks) > 1 and len(verbs) > 6
