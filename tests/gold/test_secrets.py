import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError
from questbox.engine.events import PUBLIC, REFEREE
from tests.gold.conformance import audit
from tests.gold.table import NAMES, Table, dragon, market, sharing

CAT = 2


def onlooker(table, viewer):
    """All that reaches a viewer."""
    game, state = table.game, table.state
    moves = game.legal(state, viewer) if viewer >= 0 else []
    return (
        list(filter(None, (event.seen_by(viewer) for event in table.events))),
        game.view(state, viewer),
        game.waiting_for(state),
        [(game.spell(state, viewer, move), game.explain(state, viewer, move)) for move in moves],
        [game.score(state, seat, viewer) for seat in range(3)],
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
        table = Table(setup, rules="advanced").play("ann: attack 1 thief", "ann: steal bob")
        seat, move = table.judge(f"ann: take {colour}")
        assert table.game.in_private(table.state, seat) and table.game.betrays(table.state, seat, move)
        secret = table.game.secret(table.state, seat, move)
        return secret, onlooker(table, viewer), onlooker(table.play(f"ann: take {colour}"), viewer)

    assert theft("red", "lock") == theft("black", "orb")


def test_being_unable_to_pay_looks_like_refusing():
    def asked(holding):
        table = market(ann={"silver": 2}, bob={holding: 1})
        table.state.dragons = [None] * 4  # they were drawn from different bags
        table.events.clear()
        table.play("ann: trade bob 2silver for 1blue")
        return onlooker(table, 0), onlooker(table.play("bob: refuse ann"), 0)

    assert asked("blue") == asked("red")


@pytest.mark.parametrize("viewer", [PUBLIC, CAT])
def test_an_onlooker_cannot_tell_two_trades_apart(viewer):
    def traded(wanted):
        players = {"bob": {"tokens": {"blue": 3, "silver": 3}}}
        table = Table({"dragons": [dragon(4, gold=1)], "market_in": 1, "players": players})
        # ann's one token is her public share, so her screen is bare half-way through the swap.
        table.play("ann: attack 1 knight4", f"ann: trade bob 1gold for 1{wanted}", "bob: accept ann")
        return onlooker(table, viewer)

    assert traded("blue") == traded("silver")


def test_a_trade_is_secret_in_the_log():
    table = market(ann={"silver": 2})
    assert table.game.secret(table.state, *table.judge("ann: trade bob 2silver for 1blue")) == (
        [0, 1],
        "trade bob ...",
    )
    assert table.game.secret(table.state, *table.judge("ann: done")) is None


def test_a_name_does_not_give_the_hidden_treasure_away():
    assert len({Table(seed=seed).state.hidden[0] for seed in range(10)}) > 1


def test_enter_does_the_same_with_or_without_a_card():
    for cards in ([], ["sword"]):
        players = {"ann": {"resting": ["knight4", "knight3", "thief"], "cards": cards}}
        table = Table({"dragons": [dragon(5)], "pile": 0, "players": players}, rules="advanced")
        assert table.game.obvious(table.state, 0) == table.judge("ann: attack 1 wizard")[1]


def test_the_crystal_ball_does_not_draw_itself():
    table = Table({"players": {"ann": {"cards": ["orb"]}}}, rules="advanced")
    table.state.deck.clear()
    assert table.play("ann: play orb").state.hands[0] == []


def test_an_empty_screen_is_remembered_as_empty():
    table = Table({"dragons": [dragon(6, "bob knight4", gold=1)]})
    table.play("ann: attack 1 thief", "ann: offer bob=all", "bob: accept", "ann: steal bob")
    assert table.game.view(table.state, CAT)["players"]["bob"]["remembered"] == {}


def test_reading_a_trade_does_not_depend_on_the_screen():
    for holding in ({"gold": 1}, {"gold": 1, "green": 1}):
        with pytest.raises(MalformedMoveError, match="gold or green"):
            market(ann=holding).judge("ann: trade bob g for blue")


def test_a_sample_keeps_what_was_seen():
    table = sharing(gold=2, blue=3).play("ann: offer me=2gold bob=rest", "bob: accept")
    twin = table.game.sample(table.game.view(table.state, CAT), CAT, Rng.seeded(1))
    assert twin.screens == table.state.screens


def test_a_sample_fits_tokens_that_nobody_saw():
    table = market(ann={"black": 1}, bob={"white": 6}).play("ann: trade cat black for nothing")
    for seed in range(20):
        twin = table.game.sample(table.game.view(table.state, CAT), CAT, Rng.seeded(seed))
        audit(table.game, twin)
        assert twin.screens[0] == table.state.screens[0] and sum(twin.screens[1]) == 6


def test_the_timer_and_who_owes_a_reply():
    table = sharing(gold=2)
    game, state = table.game, table.state
    assert game.talk(state) == (1, 60) and game.awaited_replies(state, 0) == []
    table.play("ann: offer me=all")
    assert game.awaited_replies(state, 0) == [1]
    table.play("bob: refuse")
    assert game.awaited_replies(state, 0) == []
    table.play("ann: offer even", "bob: resign")
    assert (
        game.talk(state) is None
        and game.waiting_for(state) == game.legal(state, 0) == game.forms(state, 0) == []
    )


@pytest.mark.parametrize("sharing", ["negotiate", "divide"])
def test_views_fit_the_schema(sharing):
    schema = json.loads((Path(__file__).parents[2] / "docs/schemas/view-gold.json").read_text())
    Draft202012Validator.check_schema(schema)
    table = Table(names=NAMES[:4], rules="advanced", sharing=sharing)
    views = {}
    for seat in table.play_on():
        for viewer in (seat, PUBLIC, REFEREE):
            view = table.game.view(table.state, viewer)
            talk = view["sharing"] or view["market"] or {}
            views[view["phase"], min(viewer, 0), bool(talk.get("offer") or talk.get("trades"))] = view
    for view in [*views.values(), table.game.view(table.state, PUBLIC)]:
        Draft202012Validator(schema).validate(view)
        assert list(view) == schema["required"]
