"""What the board says of a walk, with no drawing."""

import subprocess
import sys

from questbox.games.rue.board.walks import walk_to
from tests.boards import board_of
from tests.rue.positions import position


def test_a_space_says_what_the_walk_costs_and_what_its_gate_then_lacks():
    board = board_of(position(space="market", bread={"reserve": 5}))
    told = board.describe("space 1 sowers")
    assert told.endswith("The walk is 2 steps for 2 bread and 1 hourglass; the gate then lacks 2 bread.")
    assert board.describe("space 1 square").endswith("1 step for 1 bread and 1 hourglass: `go square`")
    assert "walk" not in board.describe("space 1 market") + board.describe("space 2 cart")


def test_a_walk_that_cannot_be_made_says_why():
    box = position(space="market", bread={"reserve": 1})
    assert "4 steps for 4 bread, but you have 1 bread unspent" in board_of(box).describe("space 1 up")
    box.run("ann: end")
    assert board_of(box).describe("space 1 library").endswith("1 step for 1 bread, but it is bob's turn.")


def test_a_walk_has_no_obstacle_exactly_when_the_rules_allow_it():
    box = position(space="market", bread={"reserve": 2}, tiles=["map"], cards=["shortcut"])
    scene = board_of(box.run("ann: use shortcut")).scene
    walks = [walk_to(scene, space) for space in scene.player.level.spaces[1:]]
    assert [(walk.steps, walk.bread) for walk in walks[:5]] == [(1, 0), (2, 0), (3, 1), (4, 2), (5, 3)]
    assert [walk.steps for walk in walks if walk.obstacle] == [5, 6, 5]


def test_only_drawing_loads_rich():
    code = """
import sys
from questbox.testing.sandbox import Sandbox
box = Sandbox("rue", setup={"players": {"ann": {"level": 1}}})
board = box.spec.board_for(box.game.config, box.view(0), 0)
assert board.sentences() and board.choices(box.legal("ann")) and board.describe("space 1 inn")
assert all(board.passages(topic) for topic in board.topics) and not board.warning("end")
assert "rich" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
