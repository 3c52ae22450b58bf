"""What a player is told of a chapter that is left out, in each game that has such chapters."""

import pytest

import questbox
from questbox.registry import BUILT_IN_GAMES, find_game

OPTIONS = {"ruby": ("--set", "level=4"), "gold": ("--set", "rules=advanced")}
VERBS = {
    "crusade": {"crusade"},
    "manners": {"swear"},
    "songs": {"sing", "decline", "vote"},
    "market": {"trade", "reveal", "done"},
    "thieves": {"steal", "pass"},  # `take` also serves the Fair Scales
    "gifts": {"give"},
}
METRICS = {"market": "trades made", "thieves": "tokens stolen", "gifts": "gifts", "duels": "duels"}
CHAPTERS = [
    (game, chapter)
    for game in BUILT_IN_GAMES
    for chapter, table in find_game(game).components("1").items()
    if isinstance(table, dict) and "enabled" in table
]


def verbs_in(manual):
    rows = manual.rpartition("\nMoves\n")[2].splitlines()
    return {row.split()[0] for row in rows if row[2:3].strip()}


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_it_is_announced_and_its_moves_are_not_in_the_rules(cli, game, chapter):
    off = ("--tweak", f"{chapter}.enabled=false")
    gone = verbs_in(cli("rules", game).out) - verbs_in(cli("rules", game, *off).out)
    assert gone == VERBS.get(chapter, set())
    told = cli("new", game, "g.toml", "--players", "ann,bob,cy", *OPTIONS.get(game, ()), *off).out
    assert told.count("This game is played without") == 1


@pytest.mark.parametrize(("game", "chapter"), [pair for pair in CHAPTERS if pair[1] in METRICS])
def test_it_has_no_metric(game, chapter):
    for enabled in (True, False):
        options = {"level": 4} if game == "ruby" else {}
        played = questbox.start(game, 3, options=options, tweaks={f"{chapter}.enabled": enabled})._game
        assert (METRICS[chapter] in played.scoring.metrics(played.config)) == enabled


def new(cli, game, *tweaks, options=()):
    flags = [word for tweak in tweaks for word in ("--tweak", tweak)]
    return cli("new", game, "g.toml", "--force", "--players", "ann,bob,cy", *options, *flags)


@pytest.mark.parametrize("word", ["off", "0", "no", "FALSE"])
def test_a_switch_takes_the_usual_words(cli, word):
    assert "without the market" in new(cli, "gold", f"market.enabled={word}").out


@pytest.mark.parametrize(
    ("tweak", "advice"),
    [
        ("market=off", "tweak market.enabled=false"),
        ("market=none", "tweak market.enabled=false"),
        ("market.enabled=none", "give it a value"),
    ],
)
def test_other_ways_to_switch_off_are_put_right(cli, tweak, advice):
    assert advice in new(cli, "gold", tweak).err


@pytest.mark.parametrize(
    ("game", "switch", "figure"),
    [
        ("ruby", "crusade", "crusade.most=3"),
        ("gold", "market", "market_after=3"),
        ("gold", "thieves", "powers.glove=2"),
        ("rue", "clocks", "prices.shop.clock=9"),
        ("rue", "camel_gate", "gates.camel.give_all=9"),
    ],
)
def test_a_tweak_without_effect_is_warned_of(cli, game, switch, figure):
    options = OPTIONS.get(game, ())
    assert new(cli, game, figure, options=options).err == ""
    warned = new(cli, game, figure, f"{switch}.enabled=false", options=options)
    assert warned.code == 0 and f"has no effect, since {switch}.enabled is false" in warned.err


def test_a_whole_table_may_be_given_without_its_switch(cli):
    assert new(cli, "ruby", "jackpot={saves=2}").code == 0


def test_a_playtest_warns_only_of_what_is_idle_in_every_variant(cli):
    line = ("simulate", "ruby", "--games", 1, "--set", "max_rounds=1", "--tweak", "crusade.most=3")
    assert "comes in at level 4" in cli(*line, "--vary", "level=1,2").err
    assert "no effect" not in cli(*line, "--vary", "level=1,4").err


def test_an_optional_key_is_not_taken_for_a_misspelling(cli):
    refused = new(cli, "rue", "clocks.enabled=false", "gates.pearl.tiles=['day-clock']").err
    assert "nobody could show a clock" in refused and "Did you mean" not in refused
