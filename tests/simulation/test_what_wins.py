import random

from pytest import approx

import questbox
from questbox.simulation.planning import make_plan
from questbox.simulation.results import GameResult
from questbox.simulation.what_wins import WhatWins
from tests.simulation.test_folder import Page

PLAN = make_plan("rue", None, 1)
CARDS = list(PLAN.variants[0].cards)
GATES = tuple(PLAN.variants[0].prizes)


def alarms(verdicts):
    return {each["about"]: each["verdict"] for each in verdicts if each["verdict"] in ("dominant", "dead")}


def made_up(seed, games, worth=0.0):
    """The first seat is stronger and gets the first card more often. The winner holds and uses all there is."""
    chance, tally = random.Random(seed), WhatWins(PLAN, PLAN.variants[0])
    for index in range(games):
        odds = [[first] + [0.4] * (len(CARDS) - 1) for first in (0.9, 0.1)]
        dealt = [
            tuple(card for card, each in zip(CARDS, row, strict=True) if chance.random() < each)
            for row in odds
        ]
        winner = int(chance.random() > 0.7 + worth * ((CARDS[1] in dealt[0]) - (CARDS[1] in dealt[1])))
        held = [(*CARDS, *GATES) if seat == winner else () for seat in (0, 1)]
        tally.add(
            GameResult(
                index, "finished", 1, 1, [winner], [], [], [1] * len(PLAN.metrics), dealt=dealt, held=held
            )
        )
    return tally


def test_being_ahead_or_in_a_strong_seat_raises_no_alarm_and_the_intervals_cover_0():
    tallies = [made_up(seed, 400) for seed in range(12)]
    assert [alarms(tally.verdicts()) for tally in tallies] == [{}] * 12
    changes = [
        piece["change"] for tally in tallies for piece in tally.document() if piece["compared"] == "dealt"
    ]
    assert 0.92 <= sum(each["low"] <= 0 <= each["high"] for each in changes) / len(changes) < 1


def test_a_cards_worth_is_measured():
    tally = made_up(1, 2000, worth=0.25)
    assert tally.document()[1]["change"]["value"] == approx(0.25, abs=0.04)
    assert alarms(tally.verdicts()) == {CARDS[1]: "dominant"}


def test_planted_cards_are_found_in_real_games():
    """In the first rounds of a poor city, where a good card counts for so much that few games will do."""
    tweaks = {
        "cards.boon": {"suit": "map", "gain": {"silver": 9, "bread": 9, "steps": 9, "hours": 9, "lamps": 9}},
        "cards.dud": {"suit": "map", "pay": {"gold": 99}, "gain": {"copper": 1}},
        "decks.pilgrim.cards": {"boon": 1, "dud": 2, "shortcut": 12},
        "level[1].income": 1,
    }
    options = {"decks": "pilgrim+pilgrim", "max_rounds": 9}
    document = questbox.simulate("rue", games=240, seed=1, options=options, tweaks=tweaks)
    assert alarms(document["verdicts"]) == {"card: boon": "dominant", "card: dud": "dead"}


def test_golds_own_cards_raise_no_alarm_and_the_run_resumes_with_them(simulate, request):
    line = "gold --set rules=advanced --players random,random,random --games 40 --seed 1 --out o --json"
    document = simulate(line).results
    assert len(document["what_wins"]) == 12 and not alarms(document["verdicts"])
    assert "What wins" in Page("o/report.html").text
    request.getfixturevalue("no_charts")
    assert simulate(line).results == document
