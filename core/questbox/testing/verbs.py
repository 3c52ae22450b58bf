"""What `questbox check` learns about a game's verbs: which were never played, and which give a secret away."""

import json
import re
from collections.abc import Iterator
from random import Random

from questbox.engine.action import AnyAction
from questbox.engine.errors import MoveError
from questbox.engine.events import Event
from questbox.engine.seats import CLOCK, PUBLIC, SeatId
from questbox.engine.words import fold
from questbox.match.log import Entry
from questbox.match.referee import Referee
from questbox.registry import describe_crash
from questbox.testing.checks import Checks, ConformanceError

GUESSES = 6  # of the words for a verb, in each position


class VerbWatch:
    """Follows the verbs through many games. A verb's class in each edition counts for itself."""

    def __init__(self) -> None:
        self._verbs: dict[type, str] = {}
        self._played: set[type] = set()
        self._leaks: dict[str, str] = {}  # by verb, a line of a log

    def try_verbs(self, checks: Checks, chance: Random) -> None:
        """In copies of the position, play each verb that is open, also one that is never listed."""
        referee = checks.referee
        if referee.over:
            return
        for blank in referee.game.actions.blanks:
            seat = chance.choice(referee.waiting if blank.phases else referee.game.seats)
            if any(_try(checks, seat, blank, text) for text in _texts(referee, seat, blank, chance)):
                self._played.add(type(blank))

    def read_log(self, referee: Referee) -> None:
        classes = {blank.verb: type(blank) for blank in referee.game.verbs_in_play()}
        self._verbs |= {action: verb for verb, action in classes.items()}
        for entry in referee.log:
            if entry.seat != CLOCK and not entry.chat and entry.move.verb in classes:
                self._played.add(classes[entry.move.verb])
                if _shows_a_secret(entry):
                    self._leaks.setdefault(entry.move.verb, entry.line)

    def warnings(self) -> list[str]:
        unplayed = dict.fromkeys(verb for action, verb in self._verbs.items() if action not in self._played)
        return [
            *(
                f"The verb '{verb}' was never played, so it is not checked. Play more --games, list it, "
                "or give its words in Conformance.open_moves."
                for verb in unplayed
            ),
            *(
                f"The verb '{verb}' tells its words in an event that is only_for some, but has no `secret`, "
                f"so the log shows everybody {line!r}."
                for verb, line in self._leaks.items()
            ),
        ]


def _texts(referee: Referee, seat: SeatId, blank: AnyAction, chance: Random) -> Iterator[str]:
    """A listed move of a verb; then guesses, in which a name, a number or a word stands for each capital word."""
    actions, state = referee.game.actions, referee.state
    if listed := [move for move in actions.legal(state, seat) if move.verb == blank.verb]:
        yield chance.choice(listed).spell(state, seat)
    if blank.phases and state.phase_for(seat) not in blank.phases:
        return

    def guess(placeholder: re.Match[str]) -> str:
        if placeholder.group() in ("PLAYER", "NAME"):
            return chance.choice(referee.names)
        return chance.choice(["1", "1", "2", "3", "hello", chance.choice(referee.names)])

    patterns = [blank.usage, *blank.forms(state, seat)]
    for _ in range(GUESSES):
        pattern = re.sub(r"\[[^\]]*\]|\|\S+|\.\.\.", "", chance.choice(patterns))
        yield re.sub(r"\b[A-Z]+\b", guess, pattern)


def _try(checks: Checks, seat: SeatId, blank: AnyAction, text: str) -> bool:
    """Whether the words were a legal move of this verb, which has then been played in a copy."""
    referee = checks.referee
    line = f"{referee.names[seat]}: {text}"
    events: list[Event] = []
    try:
        try:
            move = referee.judge(seat, text)
        except MoveError:
            return False
        checks.clone(seat, move)
        copy = referee.state.clone()
        copy.events = events
        move.secret(copy, seat)
        move.play(copy, seat)
    except ConformanceError:
        raise
    except Exception as error:
        raise ConformanceError(f"{line!r} would crash here: {describe_crash(error)}") from error
    checks.reads_back(seat, move)
    checks.events(line, events)
    checks.pieces(copy)
    return move.verb == blank.verb and not move.is_chat


def _shows_a_secret(entry: Entry) -> bool:
    """Whether a public line holds a word that the mover's secret events tell, and no public event does."""
    secret_events = [
        event for event in entry.events if event.audience is not None and event.actor == entry.seat
    ]
    if entry.secret is not None or not secret_events:
        return False
    public = [seen for event in entry.events if (seen := event.seen_by(PUBLIC)) is not None]
    arguments = _words(entry.line.partition(": ")[2].partition(" ")[2])
    return bool((arguments & _told(secret_events)) - _told(public))


def _told(events: list[Event]) -> set[str]:
    return _words(json.dumps([[event.text, *event.data.values()] for event in events], ensure_ascii=False))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))
