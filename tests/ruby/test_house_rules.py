"""Chapters that are switched off and figures that are changed. The scenarios pin what each one does."""

import pytest

from questbox.engine.components import overlaid
from questbox.engine.editions import read_data_file
from questbox.engine.errors import UsageError
from questbox.engine.rule_files import LEFT_OUT
from questbox.games.ruby import SPEC
from questbox.games.ruby.conformance import audit
from questbox.match import documents
from questbox.testing.conformance import RandomGame
from tests.boards import LARGE, board_of, drawn
from tests.ruby.positions import ruby, tweaked
from tools.docs.pages import DOCS

# Each chapter, with its rule and the kinds of event that only it tells.
CHAPTERS = {
    "collisions": ("ruby.collision", {"collision"}),
    "crusade": ("ruby.crusade", {"crusade", "crusade-offer"}),
    "jackpot": ("ruby.jackpot", {"jackpot", "save"}),
    "manners": ("ruby.manners", {"swear", "dismount"}),
    "songs": ("ruby.minstrel", {"minstrel", "song"}),
    "duels": ("ruby.duel", {"duel"}),
}
FIGURES = {
    **{"die.sides": 11, "die.lucky": 3, "songs.fewest_lines": 4, "crusade.per_card": 2, "crusade.most": 5},
    **{"rewards.pair": 2, "rewards.protector": 0, "rewards.lucky_roll": 2, "rewards.rescue": 3},
    **{"rewards.failed_song": 0, "payments.award": 0, "payments.ransom": 2},
}


def without(*chapters):
    return {f"{chapter}.enabled": False for chapter in chapters}


def rules_of(box):
    return {rule.id: rule for rule in SPEC.rules_of(box.game)}


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("off", [*[(chapter,) for chapter in CHAPTERS], tuple(CHAPTERS)], ids="+".join)
def test_bots_play_to_the_end_and_meet_nothing_that_is_left_out(off, level):
    box = tweaked(without(*off), level, names=4, seed=level)
    box.state.metrics = {}
    for _ in box.play_on(box.roster.advisor.choose):
        audit(box.state)
    audit(box.state)
    assert box.view()["winner"]
    left_out = {rule.id for rule in rules_of(box).values() if rule.brief == LEFT_OUT}
    assert left_out - {"ruby.on-foot", "ruby.horse"} == {CHAPTERS[chapter][0] for chapter in off}
    assert ({"ruby.on-foot", "ruby.horse"} <= left_out) == ({"manners", "duels"} <= set(off))
    assert left_out.isdisjoint(event["rule"] for event in box.told() if event["kind"] != "custom")
    assert all(CHAPTERS[chapter][1].isdisjoint(event["kind"] for event in box.told()) for chapter in off)
    assert set(box.state.metrics) <= set(box.game.scoring.metrics(box.game.config))


@pytest.mark.parametrize(
    "tweaks", [*map(without, CHAPTERS), without(*CHAPTERS), FIGURES], ids=[*CHAPTERS, "all", "figures"]
)
def test_random_play_passes_every_check(tweaks):
    box = tweaked(tweaks, names=4, seed=3)
    RandomGame(box, lambda referee: drawn(referee)).check(looks=2)
    assert box.over


def test_no_rule_speaks_of_a_chapter_that_is_left_out():
    rules = rules_of(tweaked(without(*CHAPTERS))).values()
    text = " ".join(" ".join(rule[2:]) for rule in rules).lower()
    assert [
        word for word in ("bump", "crusade", "jackpot", "swear", "song", "duel", "horse") if word in text
    ] == []


def test_rules_boards_and_hints_give_the_changed_figures():
    box = tweaked(FIGURES, captive="witch")
    rules = rules_of(box)
    assert rules["ruby.six"].brief == "Roll a 3, and you win 2 large rubies and the princess."
    assert rules["ruby.crusade"].brief == "A 3 just after a pair wins 2 small rubies a face-up card, up to 5."
    assert "11 sides" in rules["ruby.move"].ours and "four lines" in rules["ruby.minstrel"].brief
    assert not any(" 6" in " ".join(rule) or "?" in rule.brief[-2:] for rule in rules.values())
    assert "Roll a 3 or find the witch." in " ".join(drawn(box))


def test_a_listed_song_is_long_enough():
    box = tweaked({"songs.fewest_lines": 4}, captive="witch", dice=[1], cards={"a1": "witch"}).run(
        "ann: roll"
    )
    assert box.run(f"ann: {box.legal('ann')[0]}").view()["songs"][0].count("/") == 3


@pytest.mark.parametrize(("tweaks", "shown"), [({}, True), (without("jackpot"), False)])
def test_the_board_has_a_jackpot_only_if_the_game_has(tweaks, shown):
    box = tweaked(tweaks)
    for lines in (drawn(box), drawn(box, look=LARGE), board_of(box).sentences()):
        assert ("jackpot" in " ".join(lines).lower()) == shown


def test_without_manners_talk_is_only_chat():
    box = tweaked(without("manners")).run("ann: say you idiot")
    assert documents.legal(box, 0)["forms"] == []
    assert box.log[-1].chat and not box.view()["players"]["ann"]["on_foot"]


@pytest.mark.parametrize(
    ("tweaks", "setup", "reason"),
    [
        ({"die.sides": 4}, {}, "4 sides never shows a 6"),
        ({"crusade.enabled": "maybe"}, {}, "true or false"),
        ({"rewards.pair": 0}, {}, "1 to 10"),
        (without("jackpot"), {"jackpot": {"small": 1}}, "without the jackpot"),
        (without("jackpot"), {"players": {"ann": {"saves": 1}}}, "without the jackpot"),
        (without("manners", "duels"), {"players": {"ann": {"on_foot": True}}}, "without manners and duels"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(tweaks, setup, reason):
    with pytest.raises(UsageError, match=reason):
        tweaked(tweaks, **setup)


SMALL_CRUSADE = DOCS / "examples" / "ruby-small-crusade.toml"


def test_the_example_house_rule_pays_2_for_a_pair_and_1_for_a_crusade():
    cards = {"a1": "sun", "a2": "sun", "c1": "moon", "c2": "star", "d1": "rose", "b2": "harp"}
    box = ruby(edition=small_crusade(), dice=[1, 6], cards=cards, face_up=["c1", "c2", "d1"])
    assert box.run("ann: roll", "ann: turn a2").view()["players"]["ann"]["small"] == 2
    assert box.run("ann: roll", "ann: crusade").view()["players"]["ann"]["small"] == 3


def test_with_the_example_house_rule_crusades_no_longer_decide():
    assert wins_of_the_keener_crusader(small_crusade()) < 0.85 < wins_of_the_keener_crusader(None)


def small_crusade():
    changes = read_data_file(str(SMALL_CRUSADE))
    return overlaid(SPEC.components(changes.pop("base")), changes)


def wins_of_the_keener_crusader(edition):
    """Of the games in which one of two players goes on more crusades, the share that this player wins."""
    wins = []
    for seed in range(100):
        box = ruby(edition=edition, seed=seed)
        list(box.play_on(box.roster.advisor.choose))
        ann, bob = (box.lines.count(f"{name}: crusade") for name in box.names)
        if ann != bob:
            wins.append(box.view()["winner"] == ("ann" if ann > bob else "bob"))
    return sum(wins) / len(wins)
