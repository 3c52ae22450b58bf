"""Hand-written game files, whose next moves follow from their set-up and not from a seed."""

import json
from pathlib import Path

import tomli

from questbox.storage.busy import retry_while_busy


def write(path, text, moves=()):
    Path(path).write_text(f"moves = {json.dumps(list(moves))}\n{text}", encoding="utf-8")
    return str(path)


def pair(path="g.toml", players="ann,bob", small=0, large=0, moves=()):
    """Ruby: ann will roll a 1, to the sun on a1. The other sun lies on b3, and a moon on a2."""
    text = f"""
game = "ruby"
players = "{players}"
[setup]
first = "ann"
dice = [1, 2, 3]
cards = {{ a1 = "sun", b3 = "sun", a2 = "moon" }}
players.ann = {{ small = {small}, large = {large} }}
"""
    return write(path, text, moves)


def nearly_won(path="g.toml", players="ann,bob", moves=()):
    """The same, but that pair fills ann's castle."""
    return pair(path, players, small=4, large=5, moves=moves)


WINNING = ("ann: roll", "ann: turn b3")


def alarm(path="g.toml"):
    """Ruby: ann will ride to the witch's corner. Only bob's side holds a witch; cy's holds four roses."""
    text = """
game = "ruby"
players = "ann,bob,cy"
options.level = 3
[setup]
first = "ann"
dice = [5]
cards = { b2 = "witch", c1 = "rose", c2 = "rose", c3 = "rose", c4 = "rose" }
"""
    return write(path, text)


def talk(path="g.toml", players="ann,bob,cy", timer=60, moves=()):
    """Gold: ann and bob have slain a dragon, and must share 2 gold and 2 silver. ann hides 3 purple."""
    text = f"""
game = "gold"
players = "{players}"
options.timer = {timer}
[setup]
first = "ann"
dragons = [{{ strength = 5, treasure = {{ gold = 2, silver = 2 }}, hidden = 0 }}]
players.ann.tokens = {{ purple = 3 }}
"""
    return write(path, text, ["ann: attack 1 knight4", "bob: attack 1 knight3", *moves])


def talk_of_three(treasure, path="g.toml"):
    """Gold: ann, bob and cy have slain a dragon, and bob offers ann all of its hoard."""
    text = f"""
game = "gold"
players = "ann,bob,cy"
options.timer = 0
[setup]
first = "ann"
dragons = [{{ strength = 9, treasure = {treasure}, hidden = 0, attackers = ["bob knight3", "cy thief"] }}]
"""
    return write(path, text, ["ann: attack 1 knight4", "bob: offer ann=all"])


def market(path="g.toml"):
    """Gold: the market is open. ann hides 3 purple, and bob 2 white."""
    text = """
game = "gold"
players = "ann,bob,cy"
[setup]
first = "ann"
market_in = 1
dragons = [{ strength = 5, treasure = { gold = 1 }, hidden = 0, attackers = ["ann knight3"] }]
players.ann.tokens = { purple = 3 }
players.bob.tokens = { white = 2 }
"""
    return write(path, text, ["ann: attack 1 knight4"])


def log_of(path="g.toml"):
    return tomli.loads(retry_while_busy(Path(path).read_bytes).decode())["moves"]
