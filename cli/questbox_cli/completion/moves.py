"""The next word of a move, from what its player may know."""

from questbox.engine.errors import MalformedMoveError
from questbox.engine.seats import CLOCK, SeatId
from questbox.engine.words import fold
from questbox.match.referee import Referee
from questbox.storage.save import Save
from questbox_cli.completion.answer import Offers


def next_words(save: Save, name: str | None, said: str) -> Offers:
    """The words that may follow `said`. Unless a player is named, others may be looking at the screen."""
    referee = _last_position(save)
    speaker, said = referee.players.split_line(said)
    if speaker is None and name is not None:
        speaker = referee.players.mover_of(name)
    if referee.over:
        return {}
    if speaker == CLOCK:
        moves = {} if referee.state.talk() is None else {"timeout": "the sand has run out"}
    elif speaker is None:
        moves = _open_moves(referee, referee.the_person_waited_for(), watched=True)
    else:
        moves = _open_moves(referee, speaker, watched=False)
    return _branches(referee, moves, fold(said).split())


def _last_position(save: Save) -> Referee:
    """The game with its moves played but neither told nor logged, which makes Tab quicker than a move."""
    record = save.read()
    referee = save.replayed(record, 0)
    referee.state.events = None
    for line in record.moves:
        seat, text = referee.players.split_line(line)
        if seat is None:
            raise MalformedMoveError("A line of the log names no player.")
        referee.judge(seat, text).play(referee.state, seat)
    return referee


def _open_moves(referee: Referee, seat: SeatId, watched: bool) -> Offers:
    """The listed moves, and the fixed words with which the unlisted ones begin."""
    game, state = referee.game, referee.state
    hushed = watched and state.in_private(seat)
    moves = {
        move.spell(state, seat): "" if hushed else move.explain(state, seat)
        for move in game.actions.legal(state, seat)
        if not (watched and move.betrays(state, seat))
    }
    for form in [] if hushed else game.actions.forms(state, seat):
        moves.setdefault(form.split()[0], form if " " in form else "")
    return moves


def _branches(referee: Referee, moves: Offers, said: list[str]) -> Offers:
    """Each next word, with the meaning of its move if it leads to only one."""
    leads: dict[str, list[str]] = {}
    for text in moves:
        words = text.split()
        if len(words) > len(said) and [fold(word) for word in words[: len(said)]] == said:
            leads.setdefault(words[len(said)], []).append(text)
    verbs = {} if said else {action.verb: action.help for action in referee.game.actions.blanks}
    offers = {}
    for word, texts in leads.items():
        meanings = {moves[text] for text in texts}
        offers[word] = (meanings.pop() if len(meanings) == 1 else "") or verbs.get(word, "")
    return offers
