"""The next word of a move, from what its player may know."""

from questbox.engine.errors import MalformedMoveError
from questbox.engine.referee import CLOCK, TIMEOUT, carry_out
from questbox.engine.words import fold
from questbox.match.save import Save
from questbox.match.table import Table
from questbox_cli.completion.answer import Offers


def next_words(save: Save, name: str | None, said: str) -> Offers:
    """The words that may follow `said`. Unless a player is named, others may be looking at the screen."""
    table = _last_position(save)
    speaker, said = table.split_line(said)
    if speaker is None and name is not None:
        speaker = table.mover_of(name)
    if table.over:
        return {}
    if speaker == CLOCK:
        moves = {} if table.game.talk(table.state) is None else {TIMEOUT.verb: "the sand has run out"}
    elif speaker is None:
        moves = _open_moves(table, table.the_person_waited_for(), watched=True)
    else:
        moves = _open_moves(table, speaker, watched=False)
    return _branches(table, moves, fold(said).split())


def _last_position(save: Save) -> Table:
    """The table with its moves played but neither told nor logged, which makes Tab quicker than a move."""
    record = save.read()
    table = save.lay_out(record, 0)
    table.state.events = None
    for line in record.moves:
        seat, text = table.split_line(line)
        if seat is None:
            raise MalformedMoveError("A line of the log names no player.")
        carry_out(table.game, table.state, seat, table.judge(seat, text))
    return table


def _open_moves(table: Table, seat: int, watched: bool) -> Offers:
    """The listed moves, and the fixed words with which the unlisted ones begin."""
    game, state = table.game, table.state
    hushed = watched and game.in_private(state, seat)
    moves = {
        game.spell(state, seat, move): "" if hushed else game.explain(state, seat, move)
        for move in game.legal(state, seat)
        if not (watched and game.betrays(state, seat, move))
    }
    for form in [] if hushed else game.forms(state, seat):
        moves.setdefault(form.split()[0], form if " " in form else "")
    return moves


def _branches(table: Table, moves: Offers, said: list[str]) -> Offers:
    """Each next word, with the meaning of its move if it leads to only one."""
    leads: dict[str, list[str]] = {}
    for text in moves:
        words = text.split()
        if len(words) > len(said) and [fold(word) for word in words[: len(said)]] == said:
            leads.setdefault(words[len(said)], []).append(text)
    verbs = {} if said else {verb.word: verb.help for verb in table.box.verbs}
    offers = {}
    for word, texts in leads.items():
        meanings = {moves[text] for text in texts}
        offers[word] = (meanings.pop() if len(meanings) == 1 else "") or verbs.get(word, "")
    return offers
