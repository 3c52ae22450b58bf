"""A child's head start: in the save, in the next game, and in the browser's form."""

import pytest

from questbox.engine.errors import QuestboxError
from questbox.match.head_starts import head_starts_in, with_head_starts
from questbox.match.referee import Referee
from questbox.match.terms import make_terms
from questbox.registry import all_games
from questbox.storage.save import Save
from questbox.table.client import Client
from questbox.table.next_game import NextGame
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli.web.game_form import GameForm


def finished(path, game="ruby", size="large"):
    referee = Referee(with_head_starts(make_terms(game, "dad,mia,tom", 1), {"mia": size}))
    referee.play(referee.players.seat_of("tom"), "resign")
    Save(str(path)).create(referee)
    return Table.open(str(path))


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)
def test_every_head_start_fits_every_edition_and_table(spec):
    assert [each.name for each in spec.head_starts] == ["small", "large"]
    for edition in spec.editions:
        for count in (spec.min_players, spec.max_players):
            even = make_terms(spec.name, [f"p{n}" for n in range(count)], 1)._replace(edition=edition)
            for each in spec.head_starts:
                referee = Referee(with_head_starts(even, {"p0": each.name, "p1": each.name}))
                assert not referee.over and head_starts_in(referee.terms) == {
                    "p0": each.name,
                    "p1": each.name,
                }


def test_it_is_saved_and_scores(tmp_path):
    scores = Client(finished(tmp_path / "g.toml"), Rights.terminal()).onlooker().score()["scores"]
    assert [scores[name]["total"] for name in ("dad", "mia")] == [
        0,
        8,
    ]  # a large ruby is worth two small ones


def test_another_set_up_is_no_head_start():
    setup = {"players": {"mia": {"large": 3}, "dad": {"small": 1}}}
    assert head_starts_in(make_terms("ruby", "dad,mia", 1, None, setup)) == {}


@pytest.mark.parametrize(
    ("wish", "sizes"),
    [
        (NextGame(), {"mia": "large"}),
        (NextGame("gold"), {"mia": "large"}),
        (NextGame(players="dad,tom"), {}),
        (NextGame(head_starts={}), {}),
        (NextGame(head_starts={"tom": "small"}), {"tom": "small"}),
    ],
)
def test_it_lasts_until_it_is_changed(tmp_path, wish, sizes):
    client = Client(finished(tmp_path / "g.toml"), Rights.terminal())
    client.again(wish)
    assert client.onlooker().head_starts == sizes


def test_again_changes_it_at_the_prompt(tmp_path, cli):
    finished(tmp_path / "g.toml")
    out = cli("play", tmp_path / "g.toml", stdin="again head_start=tom\n").out
    assert "tom has a head start: 3 large rubies." in out
    assert head_starts_in(Save(str(tmp_path / "g-2.toml")).read().terms) == {"tom": "small"}


def test_a_guest_may_keep_one_but_not_take_one(tmp_path):
    tom = Client(finished(tmp_path / "g.toml"), Rights.guest("tom"))
    with pytest.raises(QuestboxError, match="head start"):
        tom.again(NextGame(head_starts={"tom": "large"}))
    tom.again(NextGame(head_starts={"mia": "large"}))
    assert tom.onlooker().head_starts == {"mia": "large"}


def test_the_form_gives_it_only_to_those_who_play():
    form, people = GameForm(None), ["dad", "mia", "tom"]
    sizes = {"head start dad": "huge", "head start mia": "small", "head start tom": "large"}
    form.fill({"game": "gold", "people": " ".join(people), "plays dad": "on", "plays mia": "on", **sizes})
    assert form.next_game(people).head_starts == {"mia": "small"}
