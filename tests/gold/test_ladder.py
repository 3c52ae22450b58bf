"""The low rungs err as people do, and the bots cut a hoard as sharply as anybody."""

import pytest

from questbox.engine.chance import Rng
from questbox.engine.seat_view import SeatView
from questbox.games.gold.bot.mistakes import forgetful
from tests.gold.positions import NAMES, dragon, gold, sharing
from tools.tuning.gold_exploits import StyleTrial
from tools.tuning.gold_styles import Cutter


def moves_of(rung, box, name, seeds=40):
    seat = NAMES.index(name)
    view = SeatView(box.game, box.state, seat)
    return {view.spell(box.roster.make(rung, seat, seed).decide(view, 0)) for seed in range(seeds)}


def test_a_novice_takes_an_offer_that_only_looks_fair():
    # Equal numbers of gems, but bob has no hope in green and ann gets the contested blue.
    players = {"cat": {"tokens": {"green": 8}}}
    box = sharing(players=players, green=3, blue=3)
    box.state.players[2].seen = box.state.players[2].screen
    box.run("ann: offer ann=3blue bob=3green")
    assert "accept 1" in moves_of("novice", box, "bob")
    assert "accept 1" not in moves_of("normal", box, "bob")


def test_a_novice_does_not_take_a_plainly_unfair_one():
    assert "accept 1" not in moves_of("novice", sharing(gold=10).run("ann: offer ann=8gold bob=rest"), "bob")


def test_it_forgets_what_others_took_but_not_what_it_holds():
    box = sharing(gold=4).run("ann: offer even", "bob: accept")
    memories = [forgetful(box.state, 0, Rng.seeded(seed), 0.5).screens for seed in range(20)]
    assert {sum(screens[0]) for screens in memories} == {2}
    assert {sum(screens[1]) for screens in memories} == {0, 2}


def test_it_misjudges_close_attacks_but_never_misses_a_fortune():
    close = gold({"dragons": [dragon(8, gold=3), dragon(8, gold=2)], "pile": 0})
    assert len(moves_of("novice", close, "ann")) > len(moves_of("normal", close, "ann")) == 1
    plain = gold({"dragons": [dragon(9, silver=1), dragon(4, gold=9)], "pile": 0})
    assert moves_of("novice", plain, "ann") == {"attack 2 knight4"}


@pytest.mark.parametrize("rungs", [["novice"] * 4, ["novice", "easy", "normal", "easy"]])
def test_the_low_rungs_strike_their_deals(rungs):
    talks = failed = 0
    for seed in range(3):
        box = gold(names=NAMES[:4], seed=seed)
        bots = [box.roster.make(rung, seat, seed) for seat, rung in enumerate(rungs)]

        def choose(state, seat, rng, box=box, bots=bots):
            return bots[seat].decide(SeatView(box.game, state, seat), box.log.moves)

        list(box.play_on(choose))
        talks += sum(player.talks for player in box.state.players)
        failed += sum(player.failed for player in box.state.players)
    assert talks > 90 and failed < talks / 50


def test_a_divider_keeps_the_gems_that_only_it_needs():
    # bob's curse makes gems all but worthless to him, so the larger half of the silver tempts him away.
    players = {"ann": {"cards": []}, "bob": {"tokens": {"black": 1}, "cards": []}}
    box = sharing(players=players, options={"sharing": "divide", "rules": "advanced"}, blue=4, silver=4)
    box.state.players[1].seen = box.state.players[1].screen
    box.run(f"ann: {box.advice('ann')}")
    box.run(f"bob: {box.advice('bob')}")
    assert box.view()["players"]["ann"]["tokens"]["blue"] == 4


def test_no_cut_can_count_on_a_near_tie():
    box = sharing(options={"sharing": "divide"}, silver=3, gold=1).run("ann: divide 3silver / 1gold")
    assert moves_of("normal", box, "bob") == {"choose 1", "choose 2"}


def test_the_cutter_plays_legal_games_of_dividing():
    trial = StyleTrial(Cutter(), "advanced", quick=True).play(range(2))
    assert trial.roster.game.config.dividing and len(trial.wins) == 2 and not trial.talks
