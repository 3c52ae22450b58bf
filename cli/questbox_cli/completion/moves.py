"""The next word of a move, from what its player may know."""

from questbox.engine.game import Game
from questbox.engine.seats import CLOCK, PUBLIC
from questbox.engine.words import fold
from questbox.match.seat import Seat
from questbox.storage.seats import last_position
from questbox_cli.completion.answer import Offers


def next_words(path: str, name: str | None, said: str, guest: bool = False) -> Offers:
    """The words that may follow `said`. Unless a player is named, others may be looking at the screen."""
    seats = last_position(path)
    onlooker = seats(PUBLIC)
    named = None if name is None else onlooker.players.mover_of(name)
    speaker, said = onlooker.players.split_line(said)
    if onlooker.over or (guest and speaker not in (None, named)):
        return {}
    speaker = named if speaker is None else speaker
    if speaker == CLOCK:
        moves = {"timeout": "the sand has run out"} if onlooker.in_talk else {}
    elif speaker is None:
        moves = _open_moves(seats(onlooker.players.the_person_among(onlooker.waiting)), shared_screen=True)
    else:
        moves = _open_moves(seats(speaker), shared_screen=False)
    return _next_word_offers(onlooker.game, moves, fold(said).split())


def _open_moves(seat: Seat, shared_screen: bool) -> Offers:
    """The listed moves, and the first words of unlisted ones. A shared screen gets none that shows a secret."""
    position, hide_details = seat.position, shared_screen and seat.in_private
    moves = {
        position.spell(move): "" if hide_details else position.explain(move)
        for move in position.moves()
        if not (shared_screen and position.betrays(move))
    }
    for form in [] if hide_details else position.forms():
        moves.setdefault(form.split()[0], form if " " in form else "")
    return moves


def _next_word_offers(game: Game, moves: Offers, said: list[str]) -> Offers:
    """Each next word, with the meaning of its move if it leads to only one."""
    moves_by_word: dict[str, list[str]] = {}
    for text in moves:
        words = text.split()
        if len(words) > len(said) and [fold(word) for word in words[: len(said)]] == said:
            moves_by_word.setdefault(words[len(said)], []).append(text)
    verbs = {} if said else {action.verb: action.help for action in game.verbs_in_play()}
    offers = {}
    for word, texts in moves_by_word.items():
        meanings = {moves[text] for text in texts}
        offers[word] = (meanings.pop() if len(meanings) == 1 else "") or verbs.get(word, "")
    return offers
