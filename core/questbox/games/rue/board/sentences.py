"""The table in sentences, for a screen reader, and the words of the score table."""

from questbox.engine.words import counted, listing
from questbox.games.rue import pieces, places, scoring
from questbox.games.rue.board import guide
from questbox.games.rue.board.scene import Scene
from questbox.games.rue.city import Level, Space
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card
from questbox.games.rue.narration import card_words, purse
from questbox.games.rue.pieces import BREAD, LAMP, SIDE_NAMES, SIDES, SUITS, Good, hourglasses
from questbox.games.rue.state import Player


def score_note(config: RueConfig) -> str:
    points = config.points
    return (
        f"A gate scores {points['gate']}, and a lamp in play {points['heavenly']}. "
        f"The tiles are the map, guidebook and compass: "
        f"each scores {points['heavenly']}, or {points['missing']} if it is missing."
    )


def whereabouts(player: Player) -> str:
    return "on START" if player.level.outside else f"at {player.space.title} on level {player.level.number}"


def offer_sentence(scene: Scene, level: Level, space: Space) -> str:
    return f"{space.title[0].upper()}{space.title[1:]}: {guide.offers(scene, level, space)}."


def space_sentence(scene: Scene, level: Level, space: Space) -> str:
    """What a space is, and what a gate on it still lacks."""
    gate = space.gate
    text = offer_sentence(scene, level, space)
    if gate is not None and gate not in scene.player.gates and (lacks := guide.lacking(scene, gate)):
        text += f" Still lacking: {listing(lacks)}."
    return text


def stock_sentence(player: Player, good: Good) -> str:
    stock = player.stock(good)
    counts = [(stock.row(side).filled, f"in play by {SIDE_NAMES[side]}") for side in SIDES]
    counts += [(stock.reserve, "in reserve"), (stock.spent, "spent")]
    told = listing([f"{count} {where}" for count, where in counts if count]) or "none"
    return f"{'Bread' if good == BREAD else 'Lamps'}: {told}."


def hourglass_sentence(scene: Scene, player: Player) -> str:
    text = f"Hourglasses in reserve: {player.short.reserve} one-hour and {player.long.reserve} two-hour."
    if not scene.is_moving(player):
        return text
    state = scene.state
    turn = [f"{hourglasses(min(state.hours, player.glasses()))} to spend"]
    if state.free_steps:
        turn.append(counted(state.free_steps, "free step"))
    if state.side in SIDES:
        turn.append(f"tiles go on the {SIDE_NAMES[state.side]} side")
    return f"This turn: {listing(turn)}. {text}"


def tile_sentence(player: Player) -> str:
    held = pieces.names([suit for suit in SUITS if player.has[suit]])
    held += [f"a {SIDE_NAMES[side]} clock" for side in SIDES if player.has_clock(side)]
    return f"Tiles: {listing(held) or 'none'}."


def card_sentence(player: Player, card: Card) -> str:
    tile = "" if guide.has_use_of(player, card) else f" It needs the {card.suit_name}, or a library."
    return f"{card.name.capitalize()}, a {card.suit_name} card: {card_words(card)}.{tile}"


def standing_sentence(scene: Scene, player: Player) -> str:
    points = counted(scoring.total(scene.config, player), "point")
    return f"{player.name} is {whereabouts(player)}, with {counted(len(player.gates), 'gate')} and {points}."


def treasury_sentences(scene: Scene, player: Player) -> list[str]:
    goods = [f"Crosses: {purse(player)}.", stock_sentence(player, BREAD), stock_sentence(player, LAMP)]
    return [" ".join([*goods, tile_sentence(player)]), hourglass_sentence(scene, player)]


def _ahead(scene: Scene) -> list[str]:
    player = scene.player
    if player.level.outside:
        return [f"Seeker's Gate {guide.outside_lacks(scene)}."]
    goals = [goal for goal in guide.goals(scene) if goal.steps]
    told = [
        f"{goal.space.name.capitalize()}, {counted(goal.steps, 'step')} away, {goal.need}." for goal in goals
    ]
    spaces = [
        space for space in player.level.spaces if space.place not in (places.STREET, places.GATE, places.UP)
    ]
    steps = sorted(
        (player.space.distance(space), space.name) for space in spaces if space is not player.space
    )
    return [
        " ".join(told),
        f"Steps to other places: {', '.join(f'{name} {count}' for count, name in steps)}.",
    ]


def position_sentences(scene: Scene) -> list[str]:
    player = scene.player
    if scene.over:
        return ["The game is over.", *[standing_sentence(scene, each) for each in scene.state.players]]
    who = "You are" if scene.is_own else f"{player.name} is"
    lines = [
        f"{who} {whereabouts(player)}: {guide.here(scene).replace('`', '')}.",
        *_ahead(scene),
        *treasury_sentences(scene, player),
        " ".join(card_sentence(player, card) for card in player.cards) or "No cards in play.",
        " ".join(standing_sentence(scene, other) for other in scene.others),
        guide.why_below_zero(scene),
        f"Round {scene.state.round}.",
    ]
    return [line for line in lines if line]
