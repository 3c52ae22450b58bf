"""What the templates need beyond the view: which picture a piece has, and the shares on show."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from questbox.engine.events import EventDoc
from questbox.games.gold.board.drafts import TradeDraft, last_offer
from questbox.games.gold.board.points import GEM_WORDS, leaders, points_so_far, worth
from questbox.games.gold.board.scene import Scene, told
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.heaps import Counts, Tokens, from_json
from questbox.games.gold.pieces import COLOUR_NAMED, COLOUR_WORDS
from questbox.games.gold.view import DragonView, SharingView

_BREEDS = ["whelp", "drake", "wyrm", "elder", "monarch"]
_BREED_FROM = [6, 8, 10, 11]  # the least strength of each breed after the first
_SKINS = {
    "ember": ["Cinderling", "Copperclaw", "Old Karrak"],
    "moss": ["Mossback", "Nettlewing", "Bramblehorn"],
    "ash": ["Sootwhisker", "Ashmaw", "Ironbelly"],
    "sea": ["Puddlefang", "Stormgullet"],
    "dusk": ["Thistletail", "Duskcoil", "Vexmorrow"],
    "frost": ["Fogbreath", "Rimescale"],
    "blood": ["Gloomfire", "Queen Pyrrha"],
}
_SKIN_OF = {name: skin for skin, names in _SKINS.items() for name in names}
_FIGURES = ["champion", "knight", "thief", "wizard"]


class ShareRow(NamedTuple):
    """One row of a sharing. `owner` is a slayer, or the number of a share that is still to be chosen."""

    owner: str
    tokens: Tokens
    worth: str


def web_values(scene: Scene, draft: TokenDraft | None) -> dict[str, object]:
    shown: dict[str, object] = {
        "scene": scene,
        "colours": COLOUR_WORDS,
        "told": told,
        "breed": _breed,
        "skin": _skin,
        "figures": dict(zip(scene.attacks, _FIGURES, strict=True)),
        "leaders": {gem: leaders(scene, gem) for gem in GEM_WORDS},
        "points": partial(points_so_far, scene),
        "winnings": _winnings,
    }
    if scene.sharing is not None:
        shown["shares"] = _shares(scene, scene.sharing, draft)
        shown["giver"] = partial(_giver, scene.sharing, draft)
    if isinstance(draft, TradeDraft):
        shown["given"], shown["wanted"] = _tokens(draft.given()), _tokens(draft.wanted())
    return shown


def _breed(dragon: DragonView) -> str:
    return _BREEDS[bisect_right(_BREED_FROM, dragon["strength"])]


def _skin(dragon: DragonView) -> str:
    """A dragon's colours. One that is not listed gets them by the letters of its name."""
    name = dragon["name"]
    return _SKIN_OF.get(name) or list(_SKINS)[sum(name.encode()) % len(_SKINS)]


def _tokens(counts: Counts) -> Tokens:
    return {word: counts[colour] for word, colour in COLOUR_NAMED.items() if counts[colour]}


def _shares(scene: Scene, sharing: SharingView, draft: TokenDraft | None) -> list[ShareRow]:
    """The shares to show: the draft's, those to choose from, or the last offer's. Empty while there is one heap."""
    shares: Mapping[str, Tokens | None] = {}
    if draft is not None:
        shares = {owner: _tokens(share) for owner, share in draft.shares.items()}
    elif scene.view["phase"] == "choose":
        shares = {str(number): share for number, share in enumerate(sharing["shares"], 1)}
    elif scene.view["phase"] == "negotiate" and (offered := last_offer(sharing)):
        shares = {name: _tokens(offered[name]) for name in scene.own_first(sharing["slayers"])}
    return [
        ShareRow(owner, tokens, worth(scene.config, from_json(tokens)))
        for owner, tokens in shares.items()
        if tokens is not None
    ]


def _giver(sharing: SharingView, draft: TokenDraft | None, colour: str) -> str:
    """The part of the board from which a token is animated when it is new in a share."""
    if draft is not None and draft.last_giver:
        return f"share {draft.last_giver}"
    if len(sharing["proposed"]) > 1:
        earlier, later = sharing["proposed"][-2:]
        for name, share in earlier.items():
            if any(word == colour and count > later[name].get(word, 0) for word, count in share.items()):
                return f"share {name}"
    return f"dragon {sharing['place']}"


def _winnings(events: Sequence[EventDoc]) -> dict[tuple[object, object], str]:
    """For animation: by player and colour, the part of the board that the last move's won tokens came from."""
    sources: dict[tuple[object, object], str] = {}
    hoard = "hoard"
    for event in events:
        data = event["data"]
        tokens = data.get("tokens")
        if event["kind"] == "kill":
            hoard = f"dragon {data['place']}"
        elif event["kind"] == "share" and isinstance(tokens, dict):
            sources.update({(data["player"], colour): hoard for colour in tokens})
        elif event["kind"] == "steal" and "token" in data:
            sources[data["player"], data["token"]] = f"player {data['victim']}"
    return sources
