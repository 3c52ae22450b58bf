import doctest

import pytest

import questbox
from questbox import api
from tests import positions


def test_the_docstrings_examples():
    assert doctest.testmod(api) == (0, 2)


def test_a_whole_game(tmp_path):
    match = questbox.new("ruby", players=["ann", "bob"], seed=7, options={"level": 2, "max_rounds": 5})
    while not match.over:
        name = match.waiting_for[0]
        match.play(name, match.legal(name)[0])
    match.save(tmp_path / "g.toml")
    loaded = questbox.load(tmp_path / "g.toml")
    assert match.score()["winners"] and loaded.score() == match.score()
    assert loaded.show("ann") == match.show("ann")
    assert loaded.show("ann")["view"] == match.view("ann")
    assert loaded.legal("ann") == loaded.forms("ann") == []


def test_a_refused_move_cites_its_rule_and_changes_nothing(tmp_path):
    match = questbox.load(positions.pair(tmp_path / "g.toml"))
    before = match.show(referee=True)
    with pytest.raises(questbox.MoveError) as refusal:
        match.play("ann", "exchange")
    assert refusal.value.rule == "ruby.exchange"
    assert match.show(referee=True) == before


def test_bots_reply_unless_told_not_to(tmp_path):
    match = questbox.load(positions.pair(tmp_path / "g.toml", "ann,bob:random", moves=["ann: roll"]))
    match.play("ann", "turn a2", advance=False)
    assert match.waiting_for == ["bob"]
    assert match.advance()[0]["at"] == 3
    assert match.waiting_for == ["ann"]
    with pytest.raises(questbox.MoveError):
        match.undo()
    match.undo(force=True)
    assert match.show()["at"] == 1


def test_views_are_public_by_default(tmp_path):
    match = questbox.load(positions.talk(tmp_path / "g.toml"))
    tokens = [
        view["players"]["ann"]["tokens"] for view in (match.view(), match.view("bob"), match.view("ANN"))
    ]
    assert tokens == [None, None, {"purple": 3}]
    assert match.score(referee=True)["scores"]["ann"]["total"] == 15
    with pytest.raises(questbox.UsageError):
        match.view("ann", referee=True)
    match.play("clock", "timeout")
    assert match.waiting_for == ["cy"]


def test_saving_never_loses_somebody_elses_move(tmp_path):
    path = positions.pair(tmp_path / "g.toml")
    ours, theirs = questbox.load(path), questbox.load(path)
    theirs.play("ann", "roll")
    theirs.save(path)
    theirs.save(path)
    with pytest.raises(questbox.ConflictError):
        ours.save(path)
    assert positions.log_of(path) == ["ann: roll"]
    ours.save(path, force=True)
    assert positions.log_of(path) == []


def test_saving_replaces_only_an_earlier_stage_of_the_same_game(tmp_path):
    match = questbox.new("ruby", "ann,bob", seed=7)
    notes, other, earlier = (tmp_path / name for name in ("notes.txt", "other.toml", "earlier.toml"))
    notes.write_text("my notes")
    questbox.new("ruby", "ann,bob", seed=8).save(other)
    questbox.new("ruby", "ann,bob", seed=7).save(earlier)
    match.play(match.waiting_for[0], "roll")
    for path in (notes, other, other):
        before = path.read_bytes()
        with pytest.raises(questbox.ConflictError):
            match.save(path)
        assert path.read_bytes() == before
    match.save(earlier)
    assert len(positions.log_of(earlier)) == 1
    match.undo(force=True)
    match.save(earlier)
    assert positions.log_of(earlier) == []


@pytest.mark.parametrize("wrong", [{"options": "level=2"}, {"setup": [1]}, {"edition": 2}, {"seed": "x"}])
def test_a_wrong_argument_is_a_usage_error(wrong):
    with pytest.raises(questbox.UsageError):
        questbox.new("ruby", "ann,bob", **wrong)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [("level = 2", "under the line .options"), ("[options]\nmoves = []", "above the first")],
)
def test_a_key_in_the_wrong_table_is_told_where_it_belongs(tmp_path, lines, advice):
    (tmp_path / "g.toml").write_text(f'game = "ruby"\nplayers = "a,b"\n{lines}')
    with pytest.raises(questbox.FileError, match=advice):
        questbox.load(tmp_path / "g.toml")


def test_changing_ones_setup_afterwards_changes_no_game(tmp_path):
    setup = {"first": "bob", "players": {"bob": {"small": 3}}}
    match = questbox.new("ruby", "ann,bob", setup=setup)
    setup["players"]["bob"]["small"] = 0
    match.save(tmp_path / "g.toml")
    assert questbox.load(tmp_path / "g.toml").score()["scores"]["bob"]["total"] == 3


class Answering:
    def __init__(self, answer):
        self.choose = answer


def test_any_object_with_choose_is_a_bot(tmp_path):
    bot = Answering(lambda request: request["moves"][0])
    match = questbox.new("ruby", "a:mine,b:mine", seed=1, options={"max_rounds": 3}, bots={"mine": bot})
    assert match.score()["ending"] == "round-limit"
    match.save(tmp_path / "g.toml")
    assert questbox.load(tmp_path / "g.toml").show()["bots"] == {"a": "outside:mine", "b": "outside:mine"}
    with pytest.raises(questbox.UsageError, match="choose"):
        questbox.new("ruby", "a,b:mine", bots={"mine": object()})


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda request: 1 / 0, "ZeroDivisionError"),
        (lambda request: None, "not text"),
        (lambda request: "exchange", "ruby.exchange"),
        (lambda request: "say la", "remarks in a row"),
    ],
)
def test_a_bad_bot_forfeits_with_a_reason(tmp_path, answer, reason):
    path = positions.pair(tmp_path / "g.toml", "ann:outside:mine,bob")
    with open(path, "a") as file:
        file.write("[options]\nlevel = 4\n")
    match = questbox.load(path, bots={"mine": Answering(answer)})
    with pytest.warns(UserWarning, match=reason):
        assert reason in match.advance()[-1]["text"]
    assert (match.score()["ending"], match.score()["winners"]) == ("forfeit", ["bob"])
