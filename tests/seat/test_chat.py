"""`say` is open in every game, in and out of turn."""

import pytest

import questbox
from tests import positions


@pytest.mark.parametrize(
    ("game", "options"),
    [("gold", {}), ("rue", {}), ("ruby", {"level": 1}), ("ruby", {"level": 3}), ("bees", {})],
)
def test_chat_changes_nothing(game, options, example_game, tmp_path):
    match = questbox.new(game, "ann,bob,cy", seed=1, options=options)
    before = match.view(referee=True), match.waiting_for
    for name in match.players:
        (event,) = match.play(name, "SAY Good  luck, darn it!")
        assert (event["kind"], event["text"]) == ("say", f'{name} says: "Good luck, darn it!"')
    match.save(tmp_path / "g.toml")
    loaded = questbox.load(tmp_path / "g.toml")
    assert (loaded.view(referee=True), loaded.waiting_for) == before


@pytest.mark.parametrize("words", ["say", "say \x1b[2J", "say a\u202eb"])
def test_chat_is_plain_text(words):
    with pytest.raises(questbox.MoveError):
        questbox.new("rue", "ann,bob", seed=1).play("ann", words)


def test_chat_is_no_reply_for_a_bot_to_go_on_from(cli):
    positions.talk(players="ann,bob:heuristic,cy")
    cli("advance", "g.toml")
    offered = positions.log_of()
    cli("move", "g.toml", "--as", "ann", "say hmm")
    assert positions.log_of() == [*offered, "ann: say hmm"]


def test_undo_looks_past_chat(cli):
    positions.talk(moves=["ann: offer even", "ann: say oops"])
    cli("undo", "g.toml")
    assert len(positions.log_of()) == 2
