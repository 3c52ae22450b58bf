"""Moves that are made by pointing, and what each part of the board is."""

from collections.abc import Sequence

from questbox.engine.board import Choice
from questbox.engine.words import counted, listing
from questbox.games.gold.board.points import GEM_WORDS, leaders, worth
from questbox.games.gold.board.scene import Scene, told
from questbox.games.gold.board.sentences import (
    adventurer_words,
    dragon_sentence,
    screen_sentence,
    values_sentence,
)
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.heaps import from_json
from questbox.games.gold.narration import some
from questbox.games.gold.pieces import COLOUR_NAMED, GEMS


def by_pointing(scene: Scene, moves: Sequence[str]) -> list[Choice]:
    return [choice for move in moves for choice in _choices(scene, move)]


def _choices(scene: Scene, move: str) -> list[Choice]:
    verb, _, rest = move.partition(" ")
    first, _, second = rest.partition(" ")
    if verb == "attack":
        parts, meaning = (f"dragon {first}", f"party {second}"), _attack(scene, int(first), second)
        is_last = len(scene.players[scene.view["turn"]]["ready"]) == 1
        return [Choice(move, parts[:1] if is_last else parts, meaning), Choice(move, parts[::-1], meaning)]
    if verb == "play":
        targets = scene.config.magic[first].points_at(second.split())
        return [Choice(move, (f"card {first}", *targets))]
    if verb == "take":
        return [Choice(move, (f"token {first}",), _token(scene, first))]
    kind = {"choose": "share", "steal": "player"}.get(verb)
    return [Choice(move, (f"{kind} {first}",))] if kind else []


def _attack(scene: Scene, place: int, adventurer: str) -> str:
    dragon = next(dragon for dragon in scene.dragons if dragon["place"] == place)
    hits = scene.attacks[adventurer] + scene.view["bonus"]
    left = dragon["strength"] - dragon["damage"] - hits
    others = [one["player"] for one in dragon["attackers"] if one["player"] != scene.view["turn"]]
    others = list(dict.fromkeys(others))
    if left > 0:
        return f"hits {dragon['name']} for {hits}, and leaves {left} to go"
    sharing = f"you share with {listing(others)}" if others else "the hoard is all yours"
    return f"slays {dragon['name']}; {sharing}"


def _token(scene: Scene, word: str) -> str:
    colour = next(colour for name, colour in COLOUR_NAMED.items() if name == word)
    if colour not in GEMS:
        points = counted(scene.config.points.token[colour], "point")
        cursed = word == "black" and scene.config.curse
        return f"{points}, but your gems score nothing" if cursed else points
    ahead = leaders(scene, GEM_WORDS[GEMS.index(colour)])
    return f"most {word} gems wins {scene.config.lead}; seen with most: {listing(ahead) or 'nobody'}"


def describe(scene: Scene, part: str) -> str:
    config = scene.config
    kind, _, name = part.partition("/")[0].partition(" ")
    if kind == "dragon":
        return "".join(
            dragon_sentence(scene, dragon) for dragon in scene.dragons if str(dragon["place"]) == name
        )
    if kind in ("party", "attacker"):
        owner, _, adventurer = name.rpartition(" ")
        owner = owner or scene.own or scene.view["turn"]
        power = _special_power(config, adventurer)
        where = adventurer_words(scene, owner, adventurer)
        return f"{owner}'s {adventurer} hits for {scene.attacks[adventurer]}, and is {where}.{power}"
    if kind == "card" and name in config.edition.cards:
        printed = config.edition.cards[name]
        return f"{printed.name}: {printed.brief}"
    if kind == "player":
        return screen_sentence(scene, name)
    if kind == "token":
        return f"{name.capitalize()}: {_token(scene, name)}."
    if kind == "share" and (share := scene.share_of(name)) is not None:
        return f"This share is {told(share)}, worth {worth(config, from_json(share))}."
    return values_sentence(config) if kind in ("values", "points") else ""


def _special_power(config: GoldConfig, adventurer: str) -> str:
    """A further sentence on what an adventurer does beside fighting, if anything."""
    edition = config.edition
    if adventurer == "thief" and edition.steals:
        return f" After a sharing, a thief steals {some(edition.steals, 'token')} from another slayer."
    if adventurer != "wizard" or not edition.wizards:
        return ""
    if config.advanced:
        text = (
            f" With a wizard there, each red token that you get draws {some(edition.cards_per_red, 'card')}"
        )
        return f"{text}, and your thief may pick." if edition.steals else f"{text}."
    text = " A lone wizard takes the red tokens"
    return f"{text}, and lets your thief pick." if edition.steals else f"{text}."
