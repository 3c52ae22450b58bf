"""Whatever is typed as a move: our own error, or a move that the log can spell and the game can bear."""

import random
from functools import cache

import pytest
from hypothesis import event, given
from hypothesis import strategies as st

from questbox.engine.dispatch import log_line
from questbox.engine.errors import MoveError
from questbox.engine.seats import REFEREE
from questbox.engine.words import is_harmless
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.storage.record import serialise
from questbox.storage.save import Save
from tests.trust.fuzzing import GAMES, ODD_WORDS, any_of, edited, fuzz, pieces_of, played
from tools.soak import hooks_of


@cache
def vocabulary(game):
    texts = [line for referee, _ in played(game) for line in referee.lines]
    texts += [action.usage for action in played(game)[0][0].game.actions.blanks]
    return any_of(sorted({piece for text in texts for piece in pieces_of(text)}))


@cache
def positions_by_verb(game):
    """Drawing the verb first gives a rare pause as many tries as a plain turn."""
    found = {}
    for referee, positions in played(game):
        for state, entry in zip(positions, referee.log, strict=True):
            found.setdefault(entry.line.split()[1], []).append((referee, state, entry))
    return list(found.values())


@pytest.mark.parametrize("game", GAMES)
@fuzz(200)
@given(data=st.data())
def test_a_move_is_refused_or_reads_back_from_the_log(game, data):
    referee, state, entry = data.draw(any_of(positions_by_verb(game)).flatmap(any_of))
    rules, hooks = referee.game, hooks_of(game)
    seat = data.draw(st.just(entry.seat) | st.integers(0, len(referee.names) - 1))
    chance = random.Random(data.draw(st.integers(0, 999)))
    open_moves = hooks.open_moves(state, seat, chance) if hooks.open_moves else []
    usages = [action.usage for action in rules.actions.blanks]
    model = data.draw(st.just(entry.line.partition(": ")[2]) | any_of([*open_moves, *usages]))
    words = vocabulary(game) | vocabulary(game).map(" {} ".format) | ODD_WORDS
    text = "".join(edited(data.draw, pieces_of(model), words))
    state = state.clone()
    before = rules.view(state, REFEREE)
    try:
        move = rules.actions.judge(state, seat, text)
    except MoveError as error:
        assert error.message and is_harmless(error.message) and len(error.message) < 1500
        assert rules.view(state, REFEREE) == before
        return
    event("accepted")
    logged = referee.players.split_line(log_line(state, seat, move))
    assert logged[0] == seat and rules.actions.judge(state, *logged) == move
    state.events = []
    move.play(state, seat)
    assert all(is_harmless(event.text) for event in state.events)
    hooks.audit(state)


@pytest.mark.parametrize("game", GAMES)
def test_a_log_replays_whatever_the_players_are_called(game):
    for referee, _ in played(game):
        again = Referee(referee.terms)
        again.replay(referee.lines)
        assert documents.show(again, REFEREE, 0) == documents.show(referee, REFEREE, 0)


@pytest.mark.parametrize("game", GAMES)
@fuzz(25)
@given(data=st.data())
def test_stdin_is_played_whole_or_not_at_all(cli, tmp_path, game, data):
    referee, _ = data.draw(any_of(played(game)))
    path, fresh = tmp_path / "g.toml", serialise(Referee(referee.terms))
    path.write_bytes(fresh)
    text = "\n".join(referee.lines[: data.draw(st.integers(1, 8))])
    text = "".join(edited(data.draw, pieces_of(text), ODD_WORDS))
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]))
    junk = data.draw(st.just(b"") | st.binary(max_size=4))
    outcome = cli("move", path, "-", "--json", stdin=text.encode(encoding, "replace") + junk)
    assert outcome.code in (0, 2, 3), outcome.err
    if outcome.code:
        assert outcome.json["error"]["message"] and path.read_bytes() == fresh
    else:
        assert len(Save(str(path)).open().log) == outcome.json["at"] > 0
