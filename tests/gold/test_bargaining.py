"""The bots cannot be bullied, and do not punish a fair person."""

import pytest

from questbox.engine.chance import Rng
from questbox.engine.seats import PUBLIC
from questbox.match import autoplay
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing
from tools.tuning.gold_exploits import StyleTrial
from tools.tuning.gold_styles import Exploiter, FairPerson

GREEDY = "ann: offer ann=7gold bob=3gold"


def ten_gold(bot="heuristic", seed=1, **players):
    """Equal attacks on a hoard of 10 gold. ann is a person, and bob has made his opening offer."""
    setup = {"dragons": [dragon(6, "bob knight3", gold=10)], "players": players}
    box = gold(setup, ["ann", f"bob:{bot}", f"cy:{bot}"], seed).run("ann: attack 1 knight3")
    return answered(box)


def answered(box, *lines):
    box.run(*lines)
    while box.state.phase.name == "negotiate" and (seat := autoplay.due_bot(box)) is not None:
        autoplay.enter_for_bot(box, seat, autoplay.think(box, seat))
    return box


def said(box, start):
    return [line for line in box.lines if line.startswith(start)]


def bullied(box):
    for _ in range(5):
        answered(box, GREEDY)
    return box


@pytest.mark.parametrize("bot", ["heuristic", "search:30"])
@pytest.mark.parametrize("seed", range(3))
def test_it_lets_ten_gold_go_rather_than_take_three(bot, seed):
    box = bullied(ten_gold(bot, seed))
    while box.state.phase.name == "negotiate":
        answered(box, "ann: refuse")
    assert box.view()["lost"] == {"gold": 10}
    offers = said(box, "bob: offer")
    assert len(set(offers)) == len(offers) == 5


def test_it_answers_a_grab_with_a_firm_offer_and_then_comes_back_to_the_middle():
    box = sharing(silver=24).run("ann: offer ann=18silver bob=rest")
    assert answers(box) == {"offer ann=11silver bob=13silver"}
    box.run("bob: offer ann=11silver bob=13silver", "ann: offer ann=17silver bob=rest")
    assert answers(box) == {"offer ann=12silver bob=12silver"}


def test_a_bot_that_has_refused_lets_the_person_speak_next():
    box = answered(ten_gold(), GREEDY)
    assert box.lines[-1] == "bob: refuse 2" and autoplay.due_bot(box) is None


@pytest.mark.parametrize("bot", ["heuristic", "search:30"])
def test_it_takes_half_after_a_greedy_try(bot):
    box = answered(answered(ten_gold(bot), GREEDY), "ann: offer even")
    assert box.view()["players"]["ann"]["tokens"] == {"gold": 5}


def test_it_says_why_but_not_every_time():
    remarks = said(bullied(ten_gold()), "bob: say")
    assert len(set(remarks)) == len(remarks) == 3


def test_everybody_sees_how_a_player_has_bargained():
    box = sharing(gold=10).run(GREEDY, "bob: offer even", "ann: refuse", "ann: walk")
    players = box.view(PUBLIC)["players"]
    assert players["ann"]["conduct"] == {"talks": 1, "failed": 1, "refused": 1, "greedy": 1, "holdouts": 1}
    assert players["bob"]["conduct"] == {"talks": 1, "failed": 1, "refused": 1, "greedy": 0, "holdouts": 0}
    assert not any(players["cat"]["conduct"].values())


def answers(box, seeds=40):
    return {box.advice("bob", seed) for seed in range(seeds)}


def test_a_small_favour_is_a_matter_of_mood_and_then_of_memory():
    box = sharing(silver=10).run("ann: offer ann=6silver bob=rest")
    assert answers(box) == {"accept 1", "offer ann=5silver bob=5silver"}
    box.state.players[0].holdouts = 2
    assert answers(box) == {"offer ann=5silver bob=5silver"}


def test_repeating_an_offer_is_no_second_chance():
    box = sharing(silver=10).run("ann: offer ann=6silver bob=rest", "ann: offer ann=6silver bob=rest")
    assert "accept 2" not in answers(box)


def test_its_opening_varies_between_equal_splits():
    assert len(answers(sharing(gold=2, silver=3, red=3))) > 1


def test_equals_get_equal_shares_whoever_speaks():
    box = sharing(gold=2, silver=4)
    assert answers(box) == {box.advice("ann")} == {"offer ann=2silver+1gold bob=2silver+1gold"}
    assert answers(box.run("ann: offer even")) == {"accept 1"}


def test_it_asks_more_of_a_leader_and_of_a_bully():
    box = sharing(silver=20)
    assert box.advice("bob") == "offer ann=10silver bob=10silver"
    box.state.players[0].greedy = 6
    assert box.advice("bob") == "offer ann=9silver bob=11silver"
    box = sharing(players={"ann": {"tokens": {"gold": 8}}}, silver=20)
    box.state.players[0].seen = box.state.players[0].screen
    assert box.advice("bob") == "offer ann=9silver bob=11silver"


@pytest.mark.parametrize(("spoiler", "place"), [(1, 2), (2, 1)])
def test_it_fights_beside_the_fair_dealer(spoiler, place):
    box = gold({"dragons": [dragon(8, "bob knight4", gold=4), dragon(8, "cat knight4", gold=4)], "pile": 0})
    box.state.players[spoiler].talks = box.state.players[spoiler].failed = 2
    assert box.advice("ann").startswith(f"attack {place}")


def test_it_wants_its_part_of_a_trade_and_more_from_a_nibbler():
    box = market(ann={"silver": 2}, bob={"red": 1}).run("ann: trade bob 2silver for 1red")
    assert box.advice("bob") == "accept ann 1"
    box.run(*["ann: trade bob 2silver for 1red"] * 3)
    assert box.advice("bob") == "refuse ann 4"


def three_way():
    """ann, bob and cat have slain a dragon with equal attacks."""
    dragons = [dragon(9, "bob knight3", "cat knight3", green=3, blue=3, silver=3)]
    return gold({"dragons": dragons}).run("ann: attack 1 knight3")


def test_in_a_three_way_talk_each_bot_bargains_for_itself():
    countered = talks = 0
    for seed in range(6):
        box = gold(seed=seed)
        for seat in box.play_on(advised(box)):
            talk = box.state.sharing
            if box.state.phase.name == "negotiate" and len(talk.slayers) == 3 and len(talk.proposed) == 1:
                talks += 1
                countered += any(box.advice(NAMES[seat], n).startswith("offer") for n in range(6))
        assert not any(player.failed for player in box.state.players)
    assert talks / 5 < countered < talks


def test_a_bot_waits_before_it_opens_a_talk_but_answers_at_once():
    box = three_way()

    def pauses():
        return {box.roster.advisor.hesitation(box.state, 1, Rng.seeded(seed)) for seed in range(20)}

    assert len(pauses()) > 10 and 3 < min(pauses()) < max(pauses()) < box.state.config.timer / 5
    box.run("ann: offer even")
    assert pauses() == {0}


def counter_offers(box, seat):
    moves = box.game.actions.legal(box.state, seat)
    return [(m.spell(box.state, seat), m.explain(box.state, seat)) for m in moves if m.verb == "offer"]


@pytest.mark.parametrize(
    ("lines", "drawback"),
    [
        (["ann: offer even", "bob: refuse"], "just turned down"),
        (["ann: offer even", "bob: offer ann=3silver bob=rest"], "just turned down"),
        (["bob: offer ann=7silver bob=rest"], "less for you than now"),
    ],
)
def test_the_sensible_counter_offer_is_listed_first(lines, drawback):
    box = gold({"dragons": [dragon(5, "bob wizard", silver=10)]}).run("ann: attack 1 knight4", *lines)
    assert counter_offers(box, 0) == [
        ("offer ann=8silver bob=2silver", "more for who hit harder"),
        ("offer ann=5silver bob=5silver", drawback),
    ]


def test_no_bot_repeats_an_offer_but_to_bring_several_back_to_custom():
    haggles = 0
    for seed in range(4):
        box = gold(names=NAMES[:4], seed=seed, rules="advanced")
        honest, bully = advised(box), Exploiter("repeat", 0.5)

        def choose(state, seat, rng, box=box, honest=honest, bully=bully):
            if seat == 0:
                return bully.choose(box.roster.advisor, state, seat, rng)
            move = honest(state, seat, rng)
            if move.verb == "offer" and move.shares in state.sharing.proposed:
                assert len(move.shares) > 2 and state.sharing.proposed.count(move.shares) == 1
                assert move.shares == box.roster.advisor.customs.of(state).shares
            return move

        list(box.play_on(choose))
        haggles += box.state.players[0].refused
    assert haggles > 20


def test_a_bully_loses_and_a_fair_person_strikes_deals():
    bully = StyleTrial(Exploiter("ultimatum", 0.5), "basic", quick=True).play(range(4))
    fair = StyleTrial(FairPerson("even"), "basic", quick=True).play(range(10))
    assert sum(bully.margins) < 0 and bully.failed > bully.talks / 2
    assert fair.failed < fair.talks / 10
