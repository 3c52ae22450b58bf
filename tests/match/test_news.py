import copy
import json
import pickle

import pytest

import questbox
from questbox.match.flooding import MAX_REMARK_LENGTH, MAX_REMARKS_IN_A_ROW
from questbox.registry import BUILT_IN_GAMES, find_game
from questbox.simulation.plan import Plan
from questbox.simulation.proceedings import PlayoutProceedings
from questbox.storage.save import Unsaved
from questbox.table.bot_turns import play_bots
from questbox.table.table import Table
from tests.scenario.test_batch import GOOD, scenario

EDITIONS = [(game, edition) for game in BUILT_IN_GAMES for edition in find_game(game).editions]
ANN_FIRST = {"first": "ann", "dice": [1]}


class Listener:
    """Keeps its requests. It gives its `answers`, then picks by chance, and resigns after `patience` requests."""

    def __init__(self, *answers, keep=copy.deepcopy, patience=25):
        self.answers, self.keep, self.patience = list(answers), keep, patience
        self.requests = []

    def choose(self, request):
        self.requests.append(self.keep(request))
        if len(self.requests) > self.patience:
            return "resign"
        moves = request["moves"]
        return self.answers.pop(0) if self.answers else moves[request["random"] % len(moves)]


def ruby(bot, **more):
    return questbox.new("ruby", ["ann:mine", "bob"], seed=1, setup=ANN_FIRST, bots={"mine": bot}, **more)


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_bot_hears_each_of_its_events_once(game, edition):
    bot = Listener("say hello")
    match = questbox.new(
        game, ["a:mine", "b:heuristic", "c:random"], seed=3, edition=edition, bots={"mine": bot}
    )
    heard = [event for request in bot.requests for event in request["events"]]
    assert heard == [event for event in match.events("a") if event["kind"] != "resign"]
    for request in bot.requests:
        assert list(request["meanings"]) == request["moves"] and all(request["meanings"].values())


def test_a_bot_hears_chat_after_a_restart_and_no_secret_of_another(tmp_path):
    setup = {"first": "bob", "players": {"ann": {"cards": []}}}
    match = questbox.new(
        "gold",
        ["bob", "ann:mine", "cy"],
        options={"rules": "advanced"},
        setup=setup,
        bots={"mine": Listener()},
    )
    match.play("cy", "say half each?")
    match.play("bob", match.legal("bob")[0], advance=False)
    match.save(tmp_path / "g.toml")
    bot = Listener()
    questbox.load(tmp_path / "g.toml", bots={"mine": bot}).advance()
    kinds = {event["kind"]: event["data"] for event in bot.requests[0]["events"]}
    assert kinds["say"]["text"] == "half each?" and "hand" not in kinds
    assert "hand" in [event["kind"] for event in match.events("bob")]


def test_chat_that_comes_while_a_bot_thinks_is_not_lost():
    class Interrupted(Listener):
        def choose(self, request):
            if not self.requests:
                with table.changing() as referee:
                    referee.play_line("bob: say hurry")
            return super().choose(request)

    bot = Interrupted()
    match = questbox.new("ruby", ["ann", "bob"], seed=1, setup=ANN_FIRST, bots={"mine": bot})
    match._referee.reseat(0, "mine")
    table = Table(Unsaved(), match._referee)
    play_bots(table)
    assert bot.requests[1]["events"][0]["data"]["text"] == "hurry"


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_playtest_tells_what_a_match_does_however_late_it_is_read(game, edition, monkeypatch):
    monkeypatch.setattr(Plan, "seed_of", lambda plan, index: 5)
    early, late, matched = Listener("say hi"), Listener("say hi", keep=lambda it: it), Listener("say hi")
    for bot in (early, late):
        with pytest.warns(UserWarning, match="resigned"):
            questbox.simulate(game, "mine,random,random", games=1, edition=edition, bots={"mine": bot})
    players = ["p1:mine", "p2:random", "p3:random"]
    questbox.new(game, players, seed=5, edition=edition, bots={"mine": matched})
    assert late.requests[::-1] == early.requests[::-1]
    for in_playtest, in_match in zip(early.requests, matched.requests, strict=True):
        assert in_playtest | in_match == in_playtest


def playtest(bot, **more):
    return questbox.simulate(
        "ruby", "mine,random", games=1, seed=1, options={"max_rounds": 6}, bots={"mine": bot}, **more
    )


def test_news_that_nobody_reads_is_not_worked_out(monkeypatch):
    monkeypatch.delattr(PlayoutProceedings, "_after")
    bot = Listener(
        keep=lambda request: (request.get("refusal"), questbox.guess(request), "events" in request)
    )
    assert not playtest(bot)["problems"] and bot.requests[0][2]


@pytest.mark.parametrize(
    "read",
    [
        dict,
        copy.copy,
        lambda request: {**request},
        lambda request: {} | request,
        lambda request: json.loads(json.dumps(request)),
        lambda request: json.loads(json.dumps(request, indent=1)),
        lambda request: pickle.loads(pickle.dumps(request)),
    ],
)
def test_a_lazy_request_is_whole_however_it_is_read(read):
    bot = Listener(keep=read, patience=99)
    playtest(bot)
    assert (
        type(bot.requests[0]) is dict and bot.requests[0]["events"] and "roll" in bot.requests[0]["meanings"]
    )


def test_a_refused_move_comes_back_with_its_rule():
    bot = Listener("exchange", "fly", "roll", "fly")
    assert not ruby(bot, bot_retries=2).over
    refusals = [request.get("refusal", {}).get("rule", "none") for request in bot.requests[:5]]
    assert refusals == ["none", "ruby.exchange", None, "none", None]
    with pytest.warns(UserWarning, match="answered 'swim'"):
        assert ruby(Listener("fly", "swim"), bot_retries=1).over
    assert not playtest(Listener("fly", patience=99), bot_retries=1)["problems"]
    with pytest.raises(questbox.UsageError, match="bot_retries"):
        ruby(bot, bot_retries=-1)


@pytest.mark.parametrize("play", [ruby, playtest])
def test_a_bot_talks_within_the_limits(play):
    play(Listener(*["say hi"] * MAX_REMARKS_IN_A_ROW, patience=99))
    with pytest.warns(UserWarning, match="remarks in a row"):
        play(Listener(*["say hi"] * (MAX_REMARKS_IN_A_ROW + 1)))
    with pytest.warns(UserWarning, match="characters long"):
        play(Listener("say " + "a" * MAX_REMARK_LENGTH))


def test_past_events_are_those_of_show(cli):
    match = questbox.new("gold", "ann,bob,cy", seed=1, options={"rules": "advanced"})
    match.play("bob", "say hi")
    match.save("g.toml")
    for since in (-1, 0, 1):
        shown = cli("show", "g.toml", "--as", "ann", "--since", since, "--json").json
        assert match.events("ann", since=since) == shown["events"]
    with pytest.raises(questbox.ConflictError):
        match.events("ann", since=2)
    with pytest.raises(questbox.UsageError):
        match.events("ann", since="soon")


@pytest.mark.parametrize("text", [":)", ": hi", "bob: hi", ":-) at 5:30"])
def test_text_with_a_colon_is_said(cli, text):
    cli("new", "ruby", "g.toml", "--players", "ann,bob")
    for words in ([f"say {text}"], ["say", *text.split()], [f"bob : say {text}"]):
        assert cli("move", "g.toml", "--json", *words).json["events"][0]["data"]["text"] == text
    assert "Did you mean 'ann'?" in cli("move", "g.toml", "anm: roll").err


def test_numpy_values_are_taken_and_saved(tmp_path):
    numpy = pytest.importorskip("numpy")

    def terms(number, array):
        setup = {"dice": array([1, 2]), "players": {"p0": {"small": number(2)}}}
        tweaks = {"crusade.most": number(3)}
        return {"seed": number(7), "options": {"level": number(4)}, "setup": setup, "tweaks": tweaks}

    plain, odd = terms(int, list), terms(numpy.int64, numpy.array)
    for name, given in (("a", plain), ("b", odd)):
        questbox.new("ruby", ["p0", "p1"], **given).save(tmp_path / name)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert questbox.start("ruby", numpy.int8(2), **odd).view() == questbox.start("ruby", 2, **plain).view()
    assert questbox.start("ruby", 2, options={"level": numpy.int64(2)}).view()["level"] == 2
    run = questbox.simulate(
        "ruby", games=numpy.int64(1), seed=numpy.int64(1), vary={"level": numpy.arange(1, 3)}
    )
    assert json.loads(json.dumps(run))["seed"] == 1


def test_an_unknown_rule_suggests_the_one_about_it(cli):
    for slip, meant in {"ruby.swear": "ruby.manners", "ruby.pari": "ruby.pair", "move": "ruby.move"}.items():
        scenario("a.toml", GOOD, f'covers = ["{slip}"]')
        assert f"Did you mean '{meant}'?" in cli("batch", "a.toml").out


def test_a_bot_that_never_ends_its_turn_forfeits():
    with pytest.warns(UserWarning, match="1,000 moves in one round"):
        ruby(Listener(*["swear"] * 1000, keep=bool, patience=2000), options={"level": 4})
