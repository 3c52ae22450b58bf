"""A position as a `[setup]`, for recorded scenarios."""

from collections import Counter
from itertools import pairwise
from typing import cast

from questbox.engine.action import AnyAction
from questbox.engine.events import Event
from questbox.engine.seats import REFEREE
from questbox.engine.section import TomlData
from questbox.engine.spec import Recording
from questbox.games.gold.actions.answers import Answer
from questbox.games.gold.heaps import to_json
from questbox.games.gold.pieces import COLOUR_WORDS
from questbox.games.gold.state import ATTACK, GoldState
from questbox.games.gold.view import DragonView, view


def _setup(states: list[GoldState], events: list[Event]) -> TomlData | None:
    state, last = states[0], states[-1]
    if state.phase is not ATTACK or state.bonus or state.extra_turns:
        return None
    seen = view(state, REFEREE)
    in_a_row = seen["dragons"][: len(state.face_up())]
    if any(dragon is None or dragon["ward"] for dragon in in_a_row):
        return None  # a set-up cannot express a gap between dragons, or a Ring of Fire
    setup: TomlData = {
        "first": seen["turn"],
        "market_in": state.market_in,
        "dragons": [_dragon(dragon) for dragon in seen["dragons"] if dragon is not None],
        "players": {
            name: {"tokens": player["tokens"], "cards": player["cards"], "resting": player["resting"]}
            for name, player in seen["players"].items()
        },
    }
    if draws := [colour for before, after in pairwise(states) for colour in _drawn(before, after)]:
        setup["bag"] = draws
    if cards := len(state.deck) - min(len(later.deck) for later in states):
        setup["deck"] = state.deck[::-1][:cards]
    if state.discards and any(event.kind in ("deck", "card") for event in events):
        setup["discards"] = state.discards
    if not last.pile:
        setup["pile"] = len(state.pile)
    if not last.bag:
        setup["bag_size"] = len(state.bag)
    return setup


def _dragon(dragon: DragonView) -> TomlData:
    entry: TomlData = {
        "strength": dragon["strength"],
        "treasure": dragon["treasure"],
        "hidden": dragon["hidden"],
    }
    if dragon["attackers"]:
        entry["attackers"] = [f"{one['player']} {one['adventurer']}" for one in dragon["attackers"]]
    return entry


def _drawn(before: GoldState, after: GoldState) -> list[str]:
    """The tokens that one move took from the bag: hidden treasure first, then that of a dragon that landed."""
    known = [dragon.name for dragon in before.face_up()]
    landed: Counter[str] = Counter()
    for dragon in after.face_up():
        if dragon.name not in known:
            landed.update(cast(dict[str, int], to_json(dragon.treasure)))
    drawn: Counter[str] = Counter(COLOUR_WORDS[colour] for colour in before.bag)
    drawn.subtract(COLOUR_WORDS[colour] for colour in after.bag)
    return [*(drawn - landed).elements(), *landed.elements()]


def _respell(start: GoldState, move: AnyAction, line: str) -> str:
    """Offers are numbered all through a game, and from 1 after a set-up."""
    words, _, number = line.rpartition(" ")
    return f"{words} {int(number) - start.offers_made}" if isinstance(move, Answer) else line


_BOOKKEEPING = (
    "round",
    "offers_made",
    "bag",
    "pile",
    "deck",
    "slain",
    "players.*.seen",
    "players.*.remembered",
    "players.*.in_doubt",
    "players.*.seen_in_doubt",
    "players.*.conduct",
)
_COUNTS = ("bag_count", "pile_count", "deck_count")
_NAMES = ("first", "last_blow", "dragons.*.name", "sharing.offer.number", "market.trades")

RECORDING = Recording(
    _setup,
    # A wrong hidden count still shows, in the hoard, once its dragon is slain.
    unsaid=(*_BOOKKEEPING, *_COUNTS, *_NAMES, "lost", "discards", "dragons.*.hidden"),
    unchecked=(
        *_BOOKKEEPING,
        *_COUNTS,
        *("asked", "turn", "dragons.*.name", "dragons.*.attackers", "sharing.proposed"),
        *("players.*.token_count", "players.*.card_count", "players.*.offers_left"),
    ),
    respell=_respell,
)
