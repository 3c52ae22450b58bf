"""Each game to its end in Chromium: ann by taps, bob by keys, and cy over SSH."""

import json
import random
from pathlib import Path

import pytest

from questbox.match import autoplay
from questbox.registry import all_games
from questbox.table.presenting import choices_of
from tests.host.harness import until

FIRST_LOAD_BYTES = 300_000
# A game that is not named here is played in full.
SHORT = {
    "ruby": """
options.level = 3
[setup]
players = { ann = { small = 4, large = 5 }, bob = { small = 4, large = 5 }, cy = { small = 4, large = 5 } }
""",
    "gold": """
options = { rules = "advanced", timer = 0 }
[setup]
pile = 0
dragons = [{ strength = 9, treasure = { gold = 2, blue = 2 }, hidden = 1 }, { strength = 4, hidden = 1 }]
""",
    "rue": "options.max_rounds = 2",
}


def next_move(referee, chance):
    """Who moves, and what: the move of a bot in their place, or else any that is listed."""
    seat, twin = referee.waiting[0], referee.copy()
    listed = [move.spell(twin.state, seat) for move in twin.game.actions.legal(twin.state, seat)]
    twin.reseat(seat, "heuristic")
    advised = autoplay.think(twin, seat).spell(twin.state, seat)
    return referee.names[seat], advised if advised in listed else chance.choice(listed)


def make(screen, move, update, activate):
    """On the board if it can be, part by part; otherwise in the list of all moves."""

    def first(selector):
        found = screen.page.locator(f"{selector} >> visible=true")
        return found.first if found.count() else None

    def use(control):
        activate(control)
        screen.settle()

    screen.page.wait_for_selector(f'body[data-position="{update["position"]}"]', state="attached")
    assert set(screen.moves()) >= {listed["move"] for listed in update["moves"]}
    button = f"[data-move={json.dumps(move, ensure_ascii=False)}]"
    for name in next((choice.parts for choice in choices_of(update) if choice.move == move), ()):
        if first(button) or not (part := first(f'[data-part="{name}"][data-state=open]:not([data-move])')):
            break
        use(part)
    if not first(button):
        use(first(".qb-moves summary"))
    use(first(button))
    if asked := first("[data-do=confirm]"):
        use(asked)


def play_to_the_end(party, screens, guest):
    table, chance, movers = party.server.tables[0].table, random.Random(1), set()
    ways = {"ann": lambda control: control.tap(), "bob": lambda control: control.press("Enter")}
    while not (before := table.now).referee.over:
        name, move = next_move(before.referee, chance)
        if name in screens:
            feed = party.guest(name).client().follow(present=False)
            make(screens[name], move, feed.latest(), ways[name])
            feed.close()
        else:
            party.run(guest.run("move -", input=move, check=True))
        assert table.now.referee.lines[len(before.referee.log)] == f"{name}: {move}"
        movers.add(name)
    return movers


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_a_whole_game(party, look, axe, spec):
    head = f'game = "{spec.name}"\nplayers = "ann,bob,cy"\nseed = 3\n'
    Path("g.toml").write_text(head + SHORT.get(spec.name, ""))
    party.host("g.toml")
    screens = {"ann": look(party.url("ann")), "bob": look(party.url("bob"), dark=True)}
    assert screens["ann"].bytes_loaded() < FIRST_LOAD_BYTES
    assert screens["ann"].axe() == []

    assert play_to_the_end(party, screens, party.connect("cy")) == {"ann", "bob", "cy"}
    for screen in screens.values():
        until(lambda screen=screen: "Game over" in screen.text("#head"), screen.text)
        assert not screen.scrolls_sideways()
