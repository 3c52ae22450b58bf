"""Dragon's Gold in a browser: its HTML over whole games, its drafts, and one bargain by touch."""

from collections import Counter
from itertools import cycle, islice

import pytest

from questbox.engine.seats import PUBLIC
from questbox.games.gold import SPEC
from questbox.games.gold.board import GoldBoard
from questbox.games.gold.edition import CHAPTERS
from tests.gold.positions import NAMES, advised, dragon, gold, market, sharing
from tests.gold.test_editions import holding, lantern  # noqa: F401
from tests.web.boards import Drawn, crowned, pictures_in, smallest_target, tapped

PICTURES = pictures_in(GoldBoard.web_folder)
SHARINGS = next(option.choices for option in SPEC.options if option.name == "sharing")
LEFT_TO_THE_PAGE = {"walk", "pass", "done", "reveal"}


def by_picking(box, seat, choice):
    """The moves that one more tap plays, once all but the last of a choice's parts are picked."""
    for step, part in enumerate(choice.parts):
        drawn = Drawn(box, seat, choice.parts[:step])
        assert part in drawn.values("data-part"), choice
    if part.startswith("card "):  # a card is read first, and then the page has its button
        return [each.move for each in Drawn(box, seat, choice.parts).picking.complete()]
    return drawn.values("data-move")


def check(box, seat):
    drawn = Drawn(box, seat)
    assert drawn.pictures <= PICTURES and len(drawn.html) < 24_000
    assert max(Counter(drawn.values("data-piece")).values(), default=1) == 1
    assert {move.split()[0] for move in set(drawn.moves) - drawn.drawing.moves_drawn()} <= LEFT_TO_THE_PAGE
    for choice in drawn.picking.choices[-1:]:
        assert choice.move in by_picking(box, seat, choice)
    for move in drawn.values("data-move"):
        box.canonical(f"{box.names[seat]}: {move}")  # raises unless it is legal
    return drawn


@pytest.mark.parametrize(("players", "how"), list(zip(range(3, 7), cycle(SHARINGS))))
def test_all_through_a_game_every_move_can_be_made_by_touch(players, how):
    rules = "basic" if players == 5 else "advanced"
    box = gold(names=NAMES[:players], seed=players, rules=rules, sharing=how)
    visits = Counter()
    for seat in box.play_on(advised(box, careless=[1])):
        phase = box.state.phase.name
        visits[phase] += 1
        if visits[phase] % 25 == 1:
            check(box, seat)
            assert not check(box, PUBLIC).values("data-move")
    assert {"attack", how, "market"} <= set(visits)
    assert crowned(check(box, PUBLIC)) == box.game.scoring.winners(box.state)


def test_so_it_is_without_any_chapter():
    components = SPEC.components("1")
    off = {chapter: {**components.get(chapter, {}), "enabled": False} for chapter in CHAPTERS}
    box = gold(components={**components, **off}, rules="advanced")
    for seat in islice(box.play_on(advised(box)), 0, None, 19):
        assert "market" not in check(box, seat).text


@pytest.mark.parametrize("card", gold(rules="advanced").game.config.magic)
def test_every_card_has_its_picture_and_is_played_by_taps(card):
    dragons = [dragon(12, "ann thief", "bob thief", gold=3, red=1), dragon(9, "cat wizard", silver=2)]
    players = {"ann": {"cards": [card], "resting": ["wizard"]}, "bob": {"tokens": {"gold": 1}}}
    box = gold(
        {"dragons": [*dragons, dragon(7, "bob knight4", "cat thief", gold=2)], "players": players},
        rules="advanced",
    )
    if not any(move.startswith("play ") for move in box.legal("ann")):
        box.run("ann: attack 3 knight4")
    plays = [choice for choice in Drawn(box).picking.choices if choice.move.startswith(f"play {card}")]
    assert plays and f"card-{card}" in check(box, 0).pictures
    assert all(choice.move in by_picking(box, 0, choice) for choice in plays)


def test_so_is_a_card_from_another_package(lantern):  # noqa: F811
    box = holding("lantern", "lantern", "ann thief")
    assert "Lantern" in Drawn(box).text and "scroll" in Drawn(box).pictures
    assert Drawn(box, picked=("card lantern",)).values("data-move") == ["play lantern 1"]


def test_between_two_a_counter_offer_is_two_taps():
    box = sharing(gold=2, silver=2).run("bob: offer ann=2silver bob=2gold")
    assert "You 2 points" in Drawn(box).text and "bob 6 points" in Drawn(box).text
    drawn = Drawn(box, draft=tapped(box, "lift bob/gold"))
    assert "You 5 points" in drawn.text and "bob 3 points" in drawn.text
    assert drawn.values("data-move") == ["offer ann=2silver+1gold bob=1gold"]


def test_among_three_it_is_three_taps_and_all_see_who_has_accepted():
    box = gold({"dragons": [dragon(12, "bob knight4", "cat knight4", gold=3)]})
    box.run("ann: attack 1 knight4", "bob: offer ann=1gold bob=2gold cat=nothing", "cat: accept")
    answers = {"ann has not answered", "bob agrees", "cat agrees"}
    assert answers <= set(Drawn(box, PUBLIC).values("aria-label"))
    draft = tapped(box, "lift bob/gold", "drop cat")
    assert Drawn(box, draft=draft).values("data-move") == ["offer ann=1gold bob=1gold cat=1gold"]
    assert tapped(box, "lift bob/gold", "drop cat", "reset").move() == ""


def test_a_drag_to_nowhere_changes_nothing():
    draft = tapped(sharing(gold=2))
    for source, target in [("lift bob/gold", "dragon 1"), ("lift cat/gold", "share ann"), ("lift bob/x", "")]:
        draft.drag(source, target)
    draft.click("drop ann")
    assert not draft.changed


def test_a_trade_is_made_at_the_stalls_and_only_its_sides_see_the_terms():
    box = market(ann={"gold": 1}, bob={}, cat={"blue": 2})
    draft = tapped(box, "player cat", "lift cat/blue", "lift ann/gold", "lift ann/gold")
    assert Drawn(box, draft=draft).values("data-move") == ["trade cat 1gold for 1blue"]
    box.run(f"ann: {draft.move()}")
    assert Drawn(box, 2).values("data-move") == ["accept ann 1", "refuse ann 1"]
    assert "1 gold" in Drawn(box, 2).values("aria-label")
    assert "ann offers cat a trade" in Drawn(box, 1).text


def test_a_division_is_made_by_taps_and_a_share_chosen_by_one():
    box = sharing(options={"sharing": "divide"}, gold=4)
    divider = box.waiting[0]
    box.run(f"{box.names[divider]}: {tapped(box, 'lift 1/gold', seat=divider).move()}")
    assert box.lines[-1].endswith("divide 1gold / 3gold")
    assert Drawn(box, 1 - divider).values("data-move") == ["choose 1", "choose 2"]


def test_a_screen_shows_no_secret():
    boxes = [gold({"players": {"bob": {"cards": [card]}}}, rules="advanced") for card in ("sword", "boots")]
    assert Drawn(boxes[0]).html == Drawn(boxes[1]).html
    assert Drawn(boxes[0], 1).html != Drawn(boxes[1], 1).html


SAVE = """
game = "gold"
players = ["ann", "bob", "cat"]
[setup]
first = "ann"
dragons = [{ strength = 8, treasure = { gold = 2, silver = 2 }, hidden = 0, attackers = ["bob knight4"] }]
"""


def test_a_kill_and_a_bargain_on_two_phones(tmp_path, serve, look, axe):
    (tmp_path / "g.toml").write_text(SAVE)
    served = serve(tmp_path / "g.toml")
    ann, bob = look(served.url("ann")), look(served.url("bob"), dark=True)
    assert smallest_target(ann) >= 44
    ann.drag("party knight4", "dragon 1")
    ann.drag("lift bob/gold", "share ann")
    ann.tap("#board .qb-primary")
    bob.page.fill("input[name=say]", "<b>Too greedy")
    bob.page.press("input[name=say]", "Enter")
    bob.page.wait_for_selector("#board .chat p")
    assert bob.text("#board .chat") == "bob <b>Too greedy"
    bob.tap_part("lift ann/silver")
    assert bob.axe() == [] and smallest_target(bob) >= 44 and not bob.scrolls_sideways()
    bob.tap("#board .qb-primary")
    ann.tap('#board [data-move="accept 2"]')
    players = served.table.now.referee.game.view(served.table.now.referee.state, PUBLIC)["players"]
    assert (players["ann"]["seen"], players["bob"]["seen"]) == ({"gold": 2}, {"silver": 2})
