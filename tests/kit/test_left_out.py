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
