"""The lobby and the room's link: who gets a seat, and who chooses the game."""

import pytest

from questbox.registry import all_games
from questbox_cli.web.game_form import GameForm
from tests import positions
from tests.host.harness import until
from tests.web.harness import Html


def sit(party, name):
    """The path of the seat that the room's link gives, or else its refusal."""
    door = party.socket(party.web["join"]).send("sit", name=name)
    return door.shown.get("go") or door.text("note")


def start(party, game, **fields):
    return party.socket(party.web["owner"]).send("start", game=game, **fields)


def present_game(party):
    return party.server.tables[0].table.now.referee


def test_a_family_night_from_the_code_to_the_next_game(party, look, axe):
    party.host()
    owner, mia = look(party.web["owner"], size="tablet"), look(party.web["join"], dark=True)
    assert mia.axe() == []
    for screen, name in ((mia, "Mia"), (owner, "Dad")):
        screen.page.fill("input[name=name]", name)
        screen.page.get_by_role("button", name="Sit down").tap()
    mia.page.get_by_text("Welcome, Mia!").wait_for()
    mia.page.get_by_text("Dad").wait_for()
    for choice in (
        "[name='option level'][value='3']",
        "[value=race]",
        "text=A head start",
        "[name='head start Mia'][value=small]",
        "[name=bots][value='1']",
        "[value=easy]",
    ):
        owner.tap(choice)
    assert owner.axe() == []
    owner.page.get_by_role("button", name="Start").tap()
    for screen in (mia, owner):
        screen.page.wait_for_selector("body[data-shell=ruby][data-position]", state="attached")
    terms = present_game(party).terms
    assert [str(player) for player in terms.players] == ["Mia", "Dad", "robin:easy"]
    assert (terms.options["level"], terms.options["alarm"]) == (3, "race") and terms.secret
    assert terms.setup == {"players": {"Mia": {"large": 3}}}

    mia.page.goto(party.web["join"])
    mia.page.get_by_text("Back to your seat, Mia").tap()
    for control in ("[data-value=menu]", "[data-value=resign]", "[data-do=confirm]"):
        mia.tap(control)
    owner.page.get_by_text("Next game").tap()
    owner.tap("[name=game][value=gold]")
    owner.page.get_by_role("button", name="Start").tap()
    mia.page.wait_for_selector("body[data-shell=gold][data-position]", state="attached")
    assert present_game(party).names == ["Mia", "Dad", "robin"]


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_every_game_starts_with_the_forms_defaults(party, spec):
    party.host()
    sit(party, "ann")
    options = {f"option {option.name}": GameForm(None).value_of(option) for option in spec.options}
    owner = party.socket(party.web["owner"]).send("choose", game=spec.name)
    assert set(options) <= set(Html(owner.regions["lobby"]).values("name"))
    assert "go" in owner.send("start", game=spec.name, **options).shown
    terms = present_game(party).terms
    assert (terms.spec, terms.edition, len(terms.players)) == (spec, spec.editions[-1], spec.min_players)


def test_a_name_sits_once_and_six_fill_the_room(party):
    party.host()
    assert sit(party, "ann").startswith("/seat/")
    assert "called ANN already" in sit(party, "ANN")
    assert "name" in sit(party, "<b>x</b>") and "name" in sit(party, "-") and "name" in sit(party, ":owner")
    assert len({sit(party, name) for name in ("bob", "cy", "di", "ed", "flo")}) == 5
    assert "Every seat is taken" in sit(party, "gus")
    assert "2 to 4" in start(party, "ruby").text("note")
    assert "go" in start(party, "ruby", people="di ed").shown
    assert present_game(party).names == ["ann", "bob", "cy", "flo"]


def test_a_name_of_two_words_is_joined(party):
    party.host()
    for name in (" Uncle Bob ", "Anne-Marie", "D’Arcy"):
        sit(party, name)
    assert party.rooms[0].people() == ["Uncle_Bob", "Anne_Marie", "D_Arcy"]


def test_only_the_owners_link_rules_the_room(party):
    party.host()
    seat = sit(party, "ann")
    for link in (party.web["join"], seat):
        guest = party.socket(link)
        for do in ("start", "add", "remove", "release", "renew"):
            assert "Only the host" in guest.send(do, "ann", game="ruby").text("note")
        assert party.web["owner"][-32:] not in "".join(guest.frames)
    assert party.web["join"][-32:] not in "".join(guest.frames)
    assert party.get("/owner/" + party.web["join"][-32:]).status == 404
    assert not party.server.tables


def test_a_latecomer_cannot_name_themselves_into_a_bots_seat(party):
    party.host()
    sit(party, "ann")
    start(party, "ruby")
    assert "called robin already" in sit(party, "robin")
    late = party.socket(sit(party, "zoe"))
    assert "You play no seat" in late.send("play", "roll").text("note")


def test_a_given_games_link_gives_each_free_seat_once_and_fetching_takes_nothing(party):
    party.host(positions.talk(timer=0))
    assert party.get(party.web["join"]).status == party.get(party.url("bob")).status == 200
    assert party.command("ann", "show").code == 0
    assert party.rooms[0].free_seats() == ["bob", "cy"]
    assert party.url("bob").endswith(sit(party, "bob"))
    assert [sit(party, name) for name in ("ann", "bob", "zoe")] == ["That seat is not free."] * 3
    assert party.url(None).endswith(party.socket(party.web["join"]).send("look").shown["go"])


def test_the_owner_frees_the_seat_of_a_lost_phone(party):
    party.host(positions.talk(timer=0))
    old = sit(party, "bob")
    phone = party.socket(old)
    owner = party.socket(party.web["owner"]).send("release", "bob")
    assert "bob's link stops working" in owner.text("sheet") and party.get(old).status == 200
    owner.send("confirm")
    assert "withdrawn" in phone.refusal()
    until(lambda: "bob" in party.rooms[0].free_seats())
    assert party.get(sit(party, "bob")).status == 200 and party.get(old).status == 404


def test_seats_and_links_survive_restarts_and_a_game_that_is_left_unfinished(party):
    party.host()
    seat, links = sit(party, "ann"), party.web

    def restart():
        party.stop_host()
        party.host(port=links["port"])
        assert party.web == links and "called ann already" in sit(party, "ann")

    restart()
    assert "Welcome, ann" in party.socket(seat).text("lobby")
    start(party, "ruby")
    restart()
    at_ruby = party.socket(seat)
    assert at_ruby.shown["shell"] == "ruby"
    owner = start(party, "gold")
    assert "under way" in owner.text("sheet") and present_game(party).spec.name == "ruby"
    owner.send("confirm")
    assert "another game" in at_ruby.refusal() and len(party.server.tables) == 1
    restart()
    assert party.socket(seat).shown["shell"] == "gold"


def test_every_link_can_be_withdrawn_while_it_is_in_use(party, cli):
    party.host()
    links = {"ann": sit(party, "ann"), ":room": party.web["join"], ":owner": party.web["owner"]}
    sockets = [party.socket(link) for link in links.values()]
    done = cli("host", "--web", "--json", "--withdraw", "ann", "--withdraw", ":room", "--renew", ":owner")
    assert all("withdrawn" in socket.refusal() for socket in sockets)
    assert [party.get(link).status for link in links.values()] == [404] * 3
    assert done.json["web"]["join"] is None and party.get(done.json["web"]["owner"]).status == 200
