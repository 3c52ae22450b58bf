"""The checks on one position."""

import json

from questbox.bots.bot import HeuristicBot
from questbox.engine import referee
from questbox.engine.chance import Rng
from questbox.engine.errors import MalformedMoveError, MoveError
from questbox.engine.events import PUBLIC, REFEREE
from questbox.scenario.script import rule_ids


def snapshot(value):
    """All that a state holds, as plain data, in plain and compiled builds. Caches, named `_x`, do not count."""
    if value is None or isinstance(value, int | str | float):
        return value
    if isinstance(value, list | tuple):
        return [item if type(item) is int else snapshot(item) for item in value]
    if isinstance(value, dict):
        return {key: snapshot(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return set(value)
    names = getattr(value, "__mypyc_attrs__", None) or vars(value)
    return {n: snapshot(getattr(value, n)) for n in names if n[0] != "_" and n not in ("events", "tally")}


def verdict(table, state, seat, text):
    """The move's canonical words if it is legal, else the refusal."""
    try:
        move = referee.judge(table.box, table.game, state, seat, text)
    except MoveError as error:
        assert error.message
        assert isinstance(error, MalformedMoveError) or error.rule in rule_ids(table.box), (
            text,
            error.message,
        )
        return error.rule, error.message
    return table.game.spell(state, seat, move)


def check_nobody_is_stuck(table):
    waiting = table.game.waiting_for(table.state)
    assert bool(waiting) != table.over, "waiting_for is empty exactly when the game is over"
    assert waiting == sorted(set(waiting))
    for seat in waiting:
        assert table.game.legal(table.state, seat), f"seat {seat} is waited for and has no move"


def check_listed_moves(table, seat):
    game, state = table.game, table.state
    moves = game.legal(state, seat)
    texts = [game.spell(state, seat, move) for move in moves]
    assert len(set(texts)) == len(texts), f"a move is listed twice: {texts}"
    assert "resign" not in texts
    for move, text in zip(moves, texts, strict=True):
        assert table.judge(seat, text) == move, f"{text!r} does not read back"
    for text in texts[:3]:
        shouted = verdict(table, state, seat, text.upper())
        assert str(shouted).casefold() == text.casefold(), f"{text!r} depends on letter case: {shouted}"
    obvious = game.obvious(state, seat)
    assert obvious is None or obvious in moves


def check_views(table):
    for viewer in (PUBLIC, REFEREE, *range(len(table.names))):
        view = table.game.view(table.state, viewer)
        assert json.loads(json.dumps(view)) == view, "a view is plain JSON"


def check_sample(table, hooks, seat, texts, chance):
    """A seat learns nothing, by any channel, that would tell the position from a sample of its view."""
    game, state = table.game, table.state
    view = game.view(state, seat)
    twin = game.sample(json.loads(json.dumps(view)), seat, Rng.seeded(chance.getrandbits(60)))
    hooks.audit(game, twin)

    def known(position):
        moves = game.legal(position, seat)
        return {
            "view": game.view(position, seat),
            "public view": game.view(position, PUBLIC),
            "waiting_for": game.waiting_for(position),
            "moves": [(game.spell(position, seat, m), game.explain(position, seat, m)) for m in moves],
            "forms": game.forms(position, seat),
            "obvious": game.obvious(position, seat),
            "scores": [game.score(position, other, seat) for other in range(len(table.names))],
            "verdicts": [(text, verdict(table, position, seat, text)) for text in texts],
        }

    real, guessed = known(state), known(twin)
    for key in real:
        assert real[key] == guessed[key], (
            f"{key} of seat {seat} differs in a sample:\n{real[key]}\n{guessed[key]}"
        )
    if seat in table.waiting:
        check_advisor(table, twin, seat)


def check_advisor(table, twin, seat):
    game, state, advisor = table.game, table.state, table.roster.advisor
    before = snapshot(twin)
    bot = HeuristicBot(game, seat, table.terms.seed, advisor)
    move = bot.decide(state, len(table.log))
    assert move == bot.decide(twin, len(table.log))
    blind = [advisor.choose(position, seat, Rng.seeded(1)) for position in (state, twin)]
    assert blind[0] == blind[1], f"the advisor reads a secret: {blind}"
    for advised in (move, *advisor.candidates(twin, seat)):
        assert table.judge(seat, game.spell(state, seat, advised)) == advised
    chances = advisor.worth(twin)
    assert len(chances) == len(table.names) and all(0 <= chance <= 1 for chance in chances)
    assert snapshot(twin) == before, "the advisor changed its position"


def check_clone(table, seat, move):
    """Returns what the position must be after the move: listening to events makes no difference."""
    before = snapshot(table.state)
    copy = table.state.clone()
    assert snapshot(copy) == before, "a clone differs"
    referee.carry_out(table.game, copy, seat, move)
    assert snapshot(table.state) == before, "a clone shares something with its original"
    return snapshot(copy)


def check_entry(table, entry):
    assert entry.events, f"{entry.line!r} tells nothing"
    for event in entry.events:
        assert event.text and event.rule in rule_ids(table.box), (event.rule, event.text)
