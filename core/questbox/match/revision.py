"""Short hashes by which a script can tell that a game has changed. Giving a seat to a bot changes none."""

import json

from questbox.engine.hashing import blake2b
from questbox.engine.seats import PUBLIC
from questbox.engine.words import fold
from questbox.match.referee import Referee

# Keys that views gained after 1.1. They follow from the log, so leaving them out keeps stored revisions good.
_LATER_KEYS = ("in_doubt", "seen_in_doubt")


def current(referee: Referee) -> str:
    """A hash of what an onlooker knows. So it cannot be used to test a guess at the seed or at a secret move."""
    terms = referee.terms
    facts = [terms.spec.name, terms.edition, terms.names, terms.options, terms.components]
    view = json.dumps(referee.game.view(referee.state, PUBLIC))
    for key in _LATER_KEYS:
        view = view.replace(f', "{key}": true', "")
    lines = [view, *(entry.seen_by(PUBLIC) for entry in referee.log)]
    return blake2b(_spelled(facts, lines), digest_size=8).hexdigest()


def matches(referee: Referee, revision: str, with_secrets: bool) -> bool:
    """Whether the game is still at a revision. `with_secrets` also takes 1.0's hash, which covers the seed."""
    if fold(revision) == current(referee):
        return True
    terms = referee.terms
    facts = [
        terms.spec.name,
        terms.edition,
        terms.seed,
        terms.names,
        terms.options,
        terms.setup,
        terms.components,
    ]
    from hashlib import sha256

    return with_secrets and fold(revision) == sha256(_spelled(facts, referee.lines)).hexdigest()[:16]


def _spelled(facts: object, lines: list[str]) -> bytes:
    text = json.dumps(_plain(facts), sort_keys=True) + fold("\0".join(lines))
    return text.encode()


def _plain(value: object) -> object:
    """Data in a normal form, so that the file's spelling does not change the hash."""
    if isinstance(value, dict):
        return {fold(str(key)): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else fold(str(value))
