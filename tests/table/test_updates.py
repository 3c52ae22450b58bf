"""An Update is JSON, holds one viewer's knowledge, and is enough to draw a board and to play."""

import json
import threading

import pytest

import questbox
from questbox.engine.look import Look
from questbox.registry import all_games
from questbox.table import rates
from questbox.table.bot_turns import Hesitation
from questbox.table.client import Client
from questbox.table.errors import StaleError
from questbox.table.feed import MOST_WAITING
from questbox.table.presenting import board_of
from questbox.table.rights import Rights
from questbox.table.table import Table
from tests import positions

EDITIONS = [(spec.name, edition) for spec in all_games() for edition in spec.editions]


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_guest_plays_from_json_alone(guest, game, edition):
    questbox.new(game, "ann,bob:random,cy:random", seed=1, edition=edition).save("g.toml")
    ann = guest("ann")
    ann.feed.close()
    feed, log, events = ann.follow(), [], []
    for _ in range(15):
        update = json.loads(json.dumps(feed.latest()))
        log[update["kept"] :] = [line["text"] for line in update["lines"]]
        events += [event["text"] for event in update["events"]]
        assert board_of(update).draw(Look())
        assert [move["move"] for move in update["moves"]] == ann.seat().legal()["moves"]
        told = ann.seat().replay()
        assert (log, events) == (told["log"], [event["text"] for event in told["events"]])
        ann.move(update["moves"][-1]["move"], position=update["position"])
        ann.let_bots_reply()


def test_an_update_does_not_depend_on_the_secrets_of_others(open_table):
    told = {}
    for tokens in ("1purple", "2purple"):
        positions.market(f"{tokens}.toml")
        table = open_table(f"{tokens}.toml")
        feeds = {name: Client(table, Rights.guest(name)).follow() for name in ("bob", "cy", "-")}
        Client(table, Rights.guest("ann")).move(f"trade bob {tokens} for 1white")
        told[tokens] = {name: list(iter(feed.next, None)) for name, feed in feeds.items()}
    same = {name: updates == told["2purple"][name] for name, updates in told["1purple"].items()}
    assert same == {"bob": False, "cy": True, "-": True}


def test_a_shared_screen_lists_no_card_in_hand_until_it_is_handed_over(terminal):
    setup = 'setup = { first = "ann", players.ann.cards = ["sword"] }'
    positions.write("g.toml", f'game = "gold"\nplayers = "ann,bob,cy"\noptions.rules = "advanced"\n{setup}\n')
    shared = terminal()
    assert "sword" not in json.dumps(shared.feed.again())
    with pytest.raises(questbox.MoveError, match="may be a secret"):
        shared.read("play horn")
    shared.peek("ann")
    update = shared.feed.again()
    assert update["whole"] and "play sword" in [move["move"] for move in update["moves"]]
    shared.peek(None)
    assert "sword" not in json.dumps(shared.feed.again())


def test_a_second_tap_is_no_second_move(guest):
    positions.talk(timer=0)
    ann = guest("ann")
    position = ann.update()["position"]
    ann.move("say one moment")
    ann.move("offer even", position=position)
    with pytest.raises(StaleError):
        ann.move("offer even", position=position)
    with pytest.raises(StaleError):
        ann.move("walk", position="of another game")
    assert len(positions.log_of()) == 4


def test_an_accept_never_takes_a_newer_offer_but_an_offer_may_cross_another(guest):
    positions.talk(timer=0, moves=["ann: offer even"])
    ann, bob = guest("ann"), guest("bob")
    position = bob.update()["position"]
    ann.move("offer ann=all")
    with pytest.raises(questbox.QuestboxError):
        bob.move("accept", position=position)
    assert bob.move("offer bob=all", position=position).at == 5


def test_a_slow_reader_misses_nothing(terminal):
    positions.pair()
    ann = terminal("ann")
    for number in range(MOST_WAITING + 10):
        ann.move(f"say {number}")
    updates = list(iter(ann.feed.next, None))
    assert len(updates) == MOST_WAITING
    assert [line["text"] for update in updates for line in update["lines"]] == positions.log_of()


def test_remarks_are_rationed_at_their_real_rate(guest):
    positions.talk(timer=0)
    ann = guest("ann", rates.Allowance())
    for _ in range(int(rates.REMARKS.burst)):
        ann.move("say hello")
    with pytest.raises(questbox.ConflictError, match="too many remarks"):
        ann.move("say hello")
    ann.move("offer even")


def test_nobody_waits_for_a_bot_that_thinks(tmp_path):
    thinking, may_answer = threading.Event(), threading.Event()

    class Slow:
        def choose(self, request):
            thinking.set()
            assert may_answer.wait(60)
            return request["moves"][0]

    path = str(tmp_path / "g.toml")
    questbox.new("rue", "ann,bob:slow,cy", seed=1, setup={"first": "ann"}, bots={"slow": Slow()}).save(path)
    with Table.open(path, {"slow": Slow()}, hosted=True).running() as table:
        ann, cy = (Client(table, Rights.guest(name)) for name in ("ann", "cy"))
        ann.move("end")
        assert thinking.wait(60)
        cy.move("say hurry")
        assert positions.log_of(path) == ["ann: end", "cy: say hurry"]
        may_answer.set()
        ann.let_bots_reply(60)
        assert ann.seat().show()["waiting_for"] == ["cy"]


def test_a_hosted_table_does_not_follow_its_file_into_another_game(guest):
    positions.pair()
    ann = guest("ann")
    questbox.new("ruby", "ann,bob", seed=99).save("g.toml", force=True)
    for _ in range(2):
        with pytest.raises(questbox.FileError):
            ann.move("say hello")
    assert positions.log_of() == []


def test_a_bot_in_a_race_keeps_its_time_once_the_people_have_answered(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    setup = {"first": "ann", "dice": [5], "cards": {"b2": "witch"}}
    match = questbox.new(
        "ruby", "ann,bob,cy:heuristic", options={"level": 3, "alarm": "race"}, setup=setup, seed=1
    )
    match.play("ann", "roll", advance=False)
    hesitation = Hesitation()
    seat, seconds = hesitation.next_bot(match._referee)
    assert seat == 2 and seconds > 1
    for name in set(match.waiting_for) - {"cy"}:
        match.play(name, "pass", advance=False)
    assert hesitation.next_bot(match._referee) == (seat, seconds)
