import io

import pytest

from questbox.coach.review import _strokes, review
from questbox.coach.trials import Decision, Gap, Judge, sum_beyond_noise
from questbox.engine.look import Look
from questbox.storage.save import Save
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox.testing.sandbox import Sandbox
from questbox_cli.render.chart import draw_chart
from questbox_cli.render.device import Device
from questbox_cli.render.progress import progress_bar
from questbox_cli.render.screen import Screen
from questbox_cli.repl.app import App, Preferences
from tests import positions
from tests.coach.games import open_pair, played, saved, seat_of, with_secrets


def test_a_planted_blunder_is_found():
    found = review(seat_of(open_pair("ann: turn a2")), playouts=600)
    (moment,) = found["moments"]
    assert (moment["at"], moment["played"], moment["better"], moment["chance"]) == (
        2,
        "turn a2",
        "turn b3",
        1,
    )
    assert moment["loss"] > 0.2 and "sun" in moment["reason"]
    swing = found["swing"]
    assert swing["choices"] == -moment["loss"]
    assert swing["total"] == pytest.approx(swing["choices"] + swing["luck"], abs=0.002)


@pytest.mark.parametrize("purse", [1, 2])
def test_a_move_is_judged_by_the_odds_and_not_by_how_it_fell(coin, purse):
    # At 5 coins each, one or two are left. Taking two always loses; taking one wins if there are two.
    setup = {"purse": purse, "players": {"ann": {"taken": 5}, "bob": {"taken": 5}}}
    (moment,) = review(seat_of(Sandbox("coin", setup=setup).run("ann: take 2")))["moments"]
    assert (moment["better"], moment["loss"]) == ("take 1", pytest.approx(0.5, abs=0.08))
    assert review(seat_of(Sandbox("coin", setup=setup).run("ann: take 1")))["moments"] == []


def test_the_largest_of_many_noisy_gaps_is_no_mistake():
    # Nobody has seen any of these cards, so one is as good as another.
    seat = seat_of(Sandbox("ruby", setup={"dice": [1]}).run("ann: roll"))
    first, second = (seat.position.judge(f"turn {place}") for place in ("b2", "c3"))
    decisions = [Decision(at, 1, seat.view(), first, [second]) for at in range(1, 41)]
    judge = Judge(seat, 1000, lambda share: None)
    assert judge.examine(decisions).mistakes == []


@pytest.mark.parametrize(("each", "counted"), [(0.02, 0.0), (0.05, 2.4), (-0.05, -2.4)])
def test_small_losses_count_together_only_beyond_their_noise(each, counted):
    # A hundred errors of 0.1 make one of 1, and 2.6 of those are taken off.
    assert sum_beyond_noise([Gap(each, 0.1, 0.5, 4)] * 100) == pytest.approx(counted)


@pytest.mark.parametrize(("afterwards", "strokes"), [(0.5, []), (0.8, [(1, 0.3)])])
def test_a_rise_is_a_stroke_of_luck_only_if_it_lasts_until_the_next_choice(afterwards, strokes):
    seat = seat_of(open_pair("ann: turn a2", "bob: say hm", "bob: say well"))
    chances = [0.5, 0.8, *(0.8 + (afterwards - 0.8) * step / 3 for step in (1, 2, 3))]
    found = _strokes(seat, seat.lines(), chances, [(1, 0), (1, 1), (1, 1), (1, 1)], chosen=set())
    assert [(stroke["at"], stroke["change"]) for stroke in found if stroke["change"] > 0] == strokes


@pytest.mark.parametrize(("last", "strokes"), [(0.5, []), (0.3, [(2, -0.2)]), (0.7, [(3, 0.2)])])
def test_the_ups_and_downs_within_one_turn_count_together(last, strokes):
    seat = seat_of(open_pair("ann: turn a2", "bob: say hm", "bob: say well"))
    found = _strokes(seat, seat.lines(), [0.5, 0.5, 0.2, 0.55, last], [(1, 1)] * 4, chosen=set())
    assert [(stroke["at"], stroke["change"]) for stroke in found] == strokes


def test_following_the_hints_leaves_no_moments(coin):
    moments = []
    for seed in range(6):
        box = Sandbox("coin", seed=seed)
        while not box.over:
            box.play(box.waiting[0], seat_of(box, box.names[box.waiting[0]]).hint()["move"])
        moments += review(seat_of(box), playouts=400)["moments"]
    assert len(moments) <= 1


def test_a_game_in_progress_leaks_neither_secrets_nor_the_seed(cli, quick):
    printed, bobs = set(), set()
    for secrets in (("purple", "sword", 1), ("white", "ward", 2)):
        box = with_secrets(*secrets)
        printed.add(
            (cli("review", saved(box), "--as", "ann"), cli("review", "g.toml", "--as", "ann", "--json"))
        )
        bobs.add(str(seat_of(box, "bob").view()))
    assert (len(printed), len(bobs)) == (1, 2)
    assert all(outcome.code == 0 for outcome in printed.pop())


def test_chat_changes_no_judgement():
    quiet = review(seat_of(open_pair("ann: turn a2")), playouts=200)
    chatty = review(seat_of(open_pair("ann: say hm", "bob: say go on", "ann: turn a2")), playouts=200)
    assert [moment | {"at": 4} for moment in quiet["moments"]] == chatty["moments"] != []


@pytest.mark.parametrize(("game", "players"), [("ruby", 3), ("gold", 3), ("rue", 2)])
def test_every_game_can_be_reviewed_to_its_end(quick, game, players):
    box = played(game, players, lines=14).run("ann: resign")
    shares = []
    found = review(seat_of(box), shares.append, playouts=10)
    assert [point["at"] for point in found["chances"]] == list(range(16))
    assert found["chances"][-1]["chance"] == 0 and found["decisions"] > 0
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1)


def test_the_printed_command_plays_on_from_before_the_move(cli, quick):
    told = cli("review", saved(open_pair("ann: turn a2")), "--as", "ann")
    assert "Better: turn b3" in told.out and "\r" not in told.out and not told.err
    (command,) = [line.split() for line in told.out.splitlines() if "--fork" in line]
    assert cli(*command[1:]).code == 0
    assert "ann wins" in cli("move", command[-1], "turn", "b3").out


def test_whose_review_it_is(cli, quick):
    assert "ann or bob" in cli("review", positions.pair()).err
    assert cli("review", "g.toml", "--as", "zed").code == 2
    assert "nothing to review" in cli("review", "g.toml", "--as", "bob").out
    assert cli("review", positions.pair(players="ann,bob:random"), "--json").json["player"] == "ann"
    assert cli("review", "gone.toml").code == 4


def test_the_prompt_offers_a_review_only_after_the_end(cli, quick):
    positions.nearly_won()
    before, after = cli("play", "g.toml", stdin="review\nroll\nb3\nreview\nreview ann\n").out.split(
        "Game over", 1
    )
    assert "is for after the end" in before and "`review` to" in after
    assert "`review ann` or `review bob`" in after and "ann's chance of winning" in after


def test_a_guest_gets_one_without_a_path(quick, tmp_path, capsys):
    class Piped(Device):
        input = io.BytesIO(b"review\n")

    referee = seat_of(open_pair("ann: turn a2", "bob: resign"))._referee
    App(Piped(), Preferences()).run(
        Client(Table(Save(str(tmp_path / "g.toml")), referee), Rights.guest("ann")), True
    )
    said = " ".join(capsys.readouterr().out.split())
    assert "Better: turn b3" in said and "g.toml" not in said and "fork" not in said


def test_the_chart_has_a_bar_for_each_chance_and_a_number_for_each_moment():
    lines = [
        line.plain for line in draw_chart([1, 1, 1, 1, 0.5, 0.5, 0.5, 0, 0, 0], [7, 4], Look(17, ascii=True))
    ]
    assert lines[0] == "100% |####" and lines[3] == " 50% |#######" and lines[6] == "     +----2--1--"


def test_a_terminal_gets_a_progress_bar_that_goes_away():
    class Terminal(Device):
        output = io.StringIO()
        output.isatty = lambda: True

    with progress_bar(Screen(True, Terminal()), "Reviewing") as progress:
        progress(0.5)
    _, bar, blank, rest = Terminal.output.getvalue().split("\r")
    assert bar == f"Reviewing {'#' * 15}{'.' * 15}  50%" and (blank, rest) == (" " * len(bar), "")


def test_who_is_behind_with_no_turn_left_has_no_chance_and_suffers_no_blow():
    setup = {
        "first": "ann",
        "round": 3,
        "dice": [5, 5, 5, 1],
        "cards": {"a1": "sun", "c1": "sun"},
        "players": {"bob": {"small": 1}},
    }
    box = Sandbox("ruby", options={"max_rounds": 4}, setup=setup).run("ann: roll", "bob: roll", "ann: roll")
    assert box.state.round == 4 and box.state.waiting_for() == [1]
    found = review(seat_of(box.run("bob: resign")), playouts=20)
    assert found["chances"][3]["chance"] == 0
    assert 2 not in [stroke["at"] for stroke in found["strokes"]]
