"""Seeded random play of any game, checked as it goes."""

import random
from importlib import import_module

from questbox.bots.bot import RandomBot
from questbox.bots.playout import play_out
from questbox.engine import referee
from questbox.engine.errors import MoveError
from questbox.engine.events import PUBLIC, REFEREE
from questbox.engine.section import Section
from questbox.games import find_box
from questbox.match import documents
from questbox.match.record import read_record, serialise
from questbox.match.table import Table
from questbox.match.terms import agree
from questbox.match.text import parse_toml
from tests.conformance import checks

NAMES = ["ann", "Bob", "cy", "Dörte", "eve", "花子"]
MAX_LINES = 50_000


def hooks_of(game):
    return import_module(f"tests.{game}.conformance")


def tables_of(game, hooks=None):
    """Every variant at every player count, as (options, players)."""
    box = find_box(game)
    counts = range(box.min_players, box.max_players + 1)
    return [(options, count) for options in (hooks or hooks_of(game)).VARIANTS for count in counts]


def deal(game, options, count, seed):
    return Table(agree(game, NAMES[:count], seed, options))


def check_random_game(table, hooks, looks=12):
    """Play to the end. Every move gets the cheap checks; about `looks` positions get all of them."""
    chance = random.Random(table.terms.seed)
    gap = max(1, _length_of_a_game(table) // looks)
    marks = []
    try:
        while not table.over:
            assert len(table.log) < MAX_LINES, "the game does not end"
            checks.check_nobody_is_stuck(table)
            hooks.audit(table.game, table.state)
            closely = chance.randrange(gap) == 0
            if closely:
                _look_closely(table, hooks, chance)
                marks.append((len(table.log), checks.snapshot(table.state), serialise(table)))
            seat, move = pick_move(table, hooks, chance)
            after = checks.check_clone(table, seat, move) if closely else None
            checks.check_entry(table, table.enter(seat, move))
            assert after is None or after == checks.snapshot(table.state), "listening changed the game"
        _check_the_end(table, hooks)
        if marks:
            _check_save_and_undo(table, *chance.choice(marks))
    except Exception as error:
        terms = table.terms
        error.add_note(
            f"{terms.box.name} {terms.options} {terms.names} seed {terms.seed}, line {len(table.log)}"
        )
        error.add_note(f"last lines: {table.lines[-6:]}")
        raise


def check_first_moves_end(table):
    """A game ends even if everybody always takes the first listed move."""
    for _ in range(MAX_LINES):
        if table.over:
            return
        seat = table.waiting[0]
        table.game.apply(table.state, seat, table.game.legal(table.state, seat)[0])
    raise AssertionError("the game does not end")


def _length_of_a_game(table):
    bots = [RandomBot(table.game, seat, table.terms.seed) for seat in range(len(table.names))]
    return play_out(table.game, table.state.clone(), bots)


def _look_closely(table, hooks, chance):
    game, state = table.game, table.state
    before = checks.snapshot(state)
    checks.check_views(table)
    mover = chance.choice(table.waiting)
    texts = [game.spell(state, mover, move) for move in game.legal(state, mover)]
    for seat in {mover, chance.randrange(len(table.names))}:
        checks.check_listed_moves(table, seat)
        earlier = [line.partition(": ")[2] for line in chance.sample(table.lines, min(4, len(table.log)))]
        tries = [
            *hooks.open_moves(game, state, seat, chance),
            *chance.sample(texts, min(4, len(texts))),
            *earlier,
        ]
        checks.check_sample(table, hooks, seat, [text for text in tries if text != "timeout"], chance)
    assert checks.snapshot(state) == before, "looking at a position, or refusing a move, changed it"


def pick_move(table, hooks, chance, oddness=0.12):
    """Mostly a listed move, read from its words; now and then an open form, a move out of turn or a timeout."""
    game, state = table.game, table.state
    luck = chance.random()
    if luck < 0.03 and game.talk(state) is not None:
        return referee.CLOCK, table.judge(referee.CLOCK, "timeout")
    if luck < oddness:
        seat = chance.randrange(len(table.names))
        listed = [game.spell(state, seat, move) for move in game.legal(state, seat)[:2]]
        texts = [*hooks.open_moves(game, state, seat, chance), *listed]
        try:
            move = table.judge(seat, chance.choice(texts or ["?"]))
        except MoveError:
            pass
        else:
            assert table.judge(seat, game.spell(state, seat, move)) == move, "an open move does not read back"
            return seat, move
    seat = chance.choice(table.waiting)
    move = chance.choice(game.legal(state, seat))
    assert table.judge(seat, game.spell(state, seat, move)) == move
    return seat, move


def _check_the_end(table, hooks):
    checks.check_nobody_is_stuck(table)
    checks.check_views(table)
    hooks.audit(table.game, table.state)
    score = documents.score(table, PUBLIC)
    assert score == documents.score(table, REFEREE), "the final score is no secret"
    assert score["winners"]


def _check_save_and_undo(table, at, position, saved):
    record = read_record(Section(parse_toml(saved).data))
    loaded = Table(record.terms)
    loaded.replay(record.moves)
    assert checks.snapshot(loaded.state) == position, "saving changed the game"
    loaded.replay(table.lines[at:])
    assert checks.snapshot(loaded.state) == checks.snapshot(table.state), "a loaded game goes on differently"
    loaded.undo(len(loaded.log) - at, force=True)
    assert checks.snapshot(loaded.state) == position, "undo did not restore everything"
    assert serialise(loaded) == saved
