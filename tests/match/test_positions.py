"""Positions: fast games without a log, guesses from a view, and built-in bots to call."""

import copy
import json
import os
import random
import runpy
import subprocess
import sys

import pytest

import questbox
from tools.docs.pages import DOCS

GAMES = [("ruby", 3, {"level": 4}), ("gold", 4, {"rules": "advanced"}), ("rue", 2, {"max_rounds": 12})]
every_game = pytest.mark.parametrize(("game", "count", "options"), GAMES)


def play_on(position, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if not position.over:
            seat = position.waiting_for[0]
            position.apply(seat, chance.choice(position.legal(seat)))
    return position


def seen(position):
    return [position.view(seat) for seat in range(len(position.players))], position.scores


class Recorder:
    def __init__(self):
        self.requests = []

    def choose(self, request):
        self.requests.append(json.loads(json.dumps(request)))
        return request["moves"][request["random"] % len(request["moves"])]


def requests_of(game, count, options, **more):
    recorder = Recorder()
    players = [f"p{seat}:mine" for seat in range(count)]
    questbox.new(game, players, seed=3, options=options, bots={"mine": recorder}, **more)
    return recorder.requests


@every_game
def test_a_position_plays_the_game_of_a_match(game, count, options):
    position = questbox.start(game, count, seed=7, options=options)
    match, chance = questbox.new(game, position.players, seed=7, options=options), random.Random(1)
    while not position.over:
        seat = position.waiting_for[0]
        move = chance.choice(position.legal(seat))
        match.play(position.players[seat], position.spell(seat, move))
        position.apply(seat, move)
    score = match.score()
    assert [position.players[seat] for seat in position.winners] == score["winners"]
    assert position.scores == [entry["total"] for entry in score["scores"].values()]
    assert (position.view(0), position.waiting_for) == (match.view("p0"), [])


@every_game
@pytest.mark.parametrize("duplicate", [questbox.Position.clone, copy.copy, copy.deepcopy])
def test_a_clone_is_independent(game, count, options, duplicate):
    position = play_on(questbox.start(game, count, seed=1, options=options), 20)
    before, twin = seen(position), play_on(duplicate(position), 30)
    assert seen(position) == before != seen(twin)
    assert seen(play_on(position, 30)) == seen(twin)


@every_game
def test_a_strange_move_is_legal_or_changes_nothing(game, count, options):
    strangers = ["roll", None, 3]
    for other, players, settings in [*GAMES, ("gold", 6, {}), ("rue", 4, {})]:
        source = questbox.start(other, players, seed=2, options=settings)
        for step in range(60):
            strangers += source.legal(source.waiting_for[0])[-2:] if not play_on(source, 1, step).over else []
    refused = 0
    for moves in (0, 15, 40, 10_000):
        position = play_on(questbox.start(game, count, seed=5, options=options), moves)
        before = seen(position)
        for seat in range(2):
            for move in dict.fromkeys(strangers):
                try:
                    words = position.spell(seat, move)
                except questbox.MoveError:
                    refused += 1
                    with pytest.raises(questbox.MoveError):
                        position.apply(seat, move)
                else:
                    assert position.parse(seat, words) == move
        assert seen(position) == before
    assert refused


def test_a_listed_move_is_checked_again_once_it_is_stale():
    position = questbox.start("ruby", 2, seed=1, setup={"first": "p0", "dice": [1]})
    moves = position.legal(0)
    roll = moves.pop()
    with pytest.raises(questbox.MoveError):
        position.apply(1, roll)
    position.apply(0, roll)
    with pytest.raises(questbox.MoveError):
        position.apply(0, roll)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: questbox.start("chess", 2),
        lambda: questbox.start("gold", 2),
        lambda: questbox.start("gold", 10**9),
        lambda: questbox.start("gold", 4.0),
        lambda: questbox.start("ruby", 2, seed=-1),
        lambda: questbox.start("ruby", 2, seed="7"),
        lambda: questbox.start("ruby", 2, options={"level": 9}),
        lambda: questbox.start("ruby", 2, options=["level"]),
        lambda: questbox.start("ruby", 2, setup={"first": "zed"}),
        lambda: questbox.start("ruby", 2).legal(2),
        lambda: questbox.start("ruby", 2).legal(-1),
        lambda: questbox.start("ruby", 2).view("p0"),
        lambda: questbox.guess({}),
        lambda: questbox.guess(None),
        lambda: questbox.bot("person"),
    ],
)
def test_bad_input_is_a_usage_error(attempt):
    with pytest.raises(questbox.UsageError):
        attempt()


@every_game
def test_a_request_is_enough_for_a_guess_and_for_a_built_in_bot(game, count, options):
    requests = requests_of(game, count, options)
    for request in requests[:: len(requests) // 8]:
        position, seat = questbox.guess(request, seed=1), request["players"].index(request["player"])
        assert position.view(seat) == request["view"]
        assert [position.spell(seat, move) for move in position.legal(seat)] == request["moves"]
        for name in ("random", "heuristic", "search:8"):
            position.clone().apply(seat, position.parse(seat, questbox.bot(name).choose(request)))


def test_a_request_of_another_game():
    ruby, rue = requests_of(*GAMES[0])[0], requests_of("rue", 3, {"max_rounds": 1})[0]
    for attempt in (questbox.guess, questbox.bot("heuristic").choose):
        with pytest.raises(questbox.UsageError):
            attempt(rue | {"view": ruby["view"]})


def test_a_guess_plays_by_a_designers_components(cli):
    components = cli("rules", "rue", "--components").out
    with open("mine.toml", "w", encoding="utf-8") as file:
        file.write(components.replace("empty_lamp = ", "empty_lamp = -100 # "))
    request = requests_of("rue", 2, {"max_rounds": 1}, edition="mine.toml")[0]
    mine = questbox.new("rue", "p0,p1", seed=3, edition="mine.toml").score()["scores"]["p0"]["total"]
    assert questbox.guess(request).scores[0] == mine != questbox.start("rue", 2, seed=3).scores[0]


def test_a_guess_does_not_know_the_dice():
    match = questbox.new("ruby", "ann,bob", seed=1, setup={"first": "ann", "dice": [3]})
    rolls = set()
    for seed in range(40):
        position = match.guess("ann", seed=seed)
        position.apply(0, position.parse(0, "roll"))
        rolls.add(position.view()["die"])
    assert len(rolls - {None}) > 3


def test_a_copy_of_a_match_is_independent():
    match = questbox.new("rue", "ann,bob", seed=1, setup={"first": "ann"})
    twin = copy.copy(match)
    twin.play("ann", "end")
    assert (match.waiting_for, twin.waiting_for) == (["ann"], ["bob"])


def test_the_manuals_look_ahead_bot_beats_random():
    bots = {"mine": runpy.run_path(str(DOCS / "examples" / "lookahead.py"))["LookAhead"]()}
    games = [questbox.new("ruby", "a:mine,b:random", seed=seed, bots=bots) for seed in range(10)]
    assert sum(game.score()["winners"] == ["a"] for game in games) >= 8


DEEP_TREE = """
import questbox
from questbox.registry import all_games

for spec in all_games():
    position, tree = questbox.start(spec.name, spec.min_players, seed=1), None
    for _ in range(500):
        tree = [tree, position.clone(), position.clone()]
    del tree
"""


def test_a_bots_deep_tree_of_positions_is_freed_safely():
    """Compiled, it needs core/no_trashcan.h. Python's debugging allocator stops at the first overwritten byte."""
    environment = os.environ | {"PYTHONMALLOC": "debug"}
    run = subprocess.run(
        [sys.executable, "-P", "-c", DEEP_TREE], env=environment, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
