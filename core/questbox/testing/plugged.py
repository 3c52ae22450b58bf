"""The checks of what a game plugs in beside its rules: its Board and its Encoding."""

from collections.abc import Sequence
from random import Random

from questbox.engine.board import AnyBoard, Draft
from questbox.engine.encoding import Known, Numbering
from questbox.engine.errors import MoveError
from questbox.engine.look import Look
from questbox.engine.seats import PUBLIC, REFEREE
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.testing.checks import ConformanceError, require

KEYS = ("left", "right", "up", "down", " ", "+", "-")
SAMPLE = 4  # of the moves and the parts that a board is asked about
MAX_STEPS = 1000  # of an encoding's draft of one move


def check_boards(referee: Referee, chance: Random) -> None:
    """Ask an onlooker's, the referee's and one player's board all that a front end may ask."""
    game = referee.game
    seat = chance.choice(referee.waiting or game.seats)
    looks = {PUBLIC: Look(ascii=True), REFEREE: Look(), seat: Look(fullscreen=True, at_prompt=True)}
    for viewer, look in looks.items():
        board = referee.spec.board_for(game.config, game.view(referee.state, viewer), viewer)
        _check_lines(board.draw(look), "the board")
        for topic in board.topics:
            _check_lines(board.detail(topic, look), f"the topic {topic!r}")
        for member in (board.sentences, board.advice, board.score_notes):
            _check_lines(member(), f"the board's {member.__name__}")
        if viewer == seat:
            _check_picking(board, documents.legal(referee, seat)["moves"], look, chance)


def _check_lines(lines: Sequence[object], what: str) -> None:
    is_text = [isinstance(line, str) or hasattr(line, "plain") for line in lines]
    require(not isinstance(lines, str), f"{what} must be a list of lines, not one string")
    require(all(is_text), f"each line of {what} must be a str or Rich's Text")


def _check_picking(board: AnyBoard, moves: list[str], look: Look, chance: Random) -> None:
    choices = board.choices(moves)
    for choice in choices:
        require(choice.move in moves, f"the board offers {choice.move!r}, which is not listed")
        require(not isinstance(choice.parts, str), f"the parts of {choice.move!r} must be a tuple of names")
    parts = _some([part for choice in choices for part in choice.parts], chance)
    draft = board.draft(None)
    answers = [board.describe(part) for part in parts]
    for move in _some(moves, chance):
        board.is_puzzle(move)
        answers += [board.warning(move), board.expand(move, draft)]
    if draft is not None:
        answers += _use(draft, parts, chance)
        _check_lines(board.draw(look, draft), "the board with a draft")
        board.draft(draft)
    require(all(isinstance(answer, str) for answer in answers), f"the board must answer with text: {answers}")


def _use(draft: Draft, parts: list[str], chance: Random) -> list[str]:
    for key in chance.choices(KEYS, k=len(KEYS)):
        draft.press(key)
    for part in parts:
        draft.click(part)
    return [draft.help(), draft.move()]


def _some(items: list[str], chance: Random) -> list[str]:
    return chance.sample(items, min(SAMPLE, len(items)))


class EncodingCheck:
    """Plays a policy's part in the positions of one game, without moving."""

    def __init__(self, referee: Referee) -> None:
        make = referee.spec.encoding
        self._referee = referee
        self._numbering = None if make is None else Numbering(make(referee.game))
        self._size: int | None = None

    def check(self, chance: Random) -> None:
        numbering, referee = self._numbering, self._referee
        if numbering is None:
            return
        seat = chance.choice(referee.waiting or referee.game.seats)
        legal, view = documents.legal(referee, seat), referee.game.view(referee.state, seat)
        known = Known(referee.names[seat], view, legal["moves"], legal["forms"])
        steps: list[str] = []
        self._check_row(numbering.row(known, steps))
        while not referee.over:
            numbers = numbering.open_actions(known, steps)
            require(numbers, f"the encoding leaves {known.player} no action after the steps {steps}")
            require(len(steps) < MAX_STEPS, "the encoding's steps never make a move")
            words = numbering.words(chance.choice(numbers), known.player)
            move = numbering.encoding.choices(known, steps)[words]
            if move is not None:
                try:
                    referee.judge(seat, move)
                except MoveError as error:
                    raise ConformanceError(f"the encoding's {move!r} is refused: {error.message}") from error
                return
            steps.append(words)
            self._check_row(numbering.row(known, steps))

    def _check_row(self, row: list[float]) -> None:
        if self._size is None:
            self._size = len(row)
        require(len(row) == self._size, f"the encoding gives {self._size} features, and then {len(row)}")
        require(all(0 <= value <= 1 for value in row), "the encoding's features must be from 0 to 1")
