"""The board in words, for a screen reader and for somebody who points at a part."""

from questbox.engine.words import counted, listing
from questbox.games.ruby.board.scene import KnightShown, Scene, SquareShown
from questbox.games.ruby.pieces import START_NAME
from questbox.games.ruby.verse import LINE_BREAK


def position(scene: Scene) -> list[str]:
    """The whole table."""
    view = scene.view
    if scene.is_over:
        return [scene.headline.sentence(), *_cards(scene), *_knights(scene)]
    told = [f"Round {view['round']}, {view['turn']}'s turn.", *_cards(scene), *_knights(scene)]
    if scene.config.has_princess:
        told.append(f"{scene.headline.sentence()} {rubylight(scene)}".rstrip())
    if scene.config.has_jackpot:
        told.append(jackpot(scene))
    if song := scene.song():
        told.append(f"The song: {LINE_BREAK.join(song)}")
    return told


def card(scene: Scene, place: SquareShown) -> str:
    """What a card is, but not whether it makes a pair."""
    if place.card is None:
        return "a face-down card"
    if place.card == scene.captor:
        return f"the {place.card}, who has caught the princess"
    return f"the {place.card}" if place.shows_face else f"the {place.card}, face down"


def square(scene: Scene, shown: SquareShown) -> str:
    if not shown.is_corner:
        return f"{shown.name}: {card(scene, shown)}."
    if shown.holds_princess:
        return f"The {shown.name}'s corner, where the princess is caught."
    return f"The {shown.name}'s corner, which has no card."


def _knight(scene: Scene, shown: KnightShown) -> str:
    where = shown.square
    if where == START_NAME:
        where = "the start"
    elif scene.squares[where].is_corner:
        where = f"the {where}'s corner"
    if shown.on_foot:
        where += ", on foot"
    owned = f"{_rubies(shown.large, 'large')} and {_rubies(shown.small, 'small')}"
    told = f"{shown.name} is at {where}, with {owned}: {shown.score} of {scene.config.full_castle}."
    if spare := shown.spare_large:
        told += f" {_rubies(spare, 'spare large')} {'does' if spare == 1 else 'do'} not count."
    return told


def player(scene: Scene, shown: KnightShown) -> str:
    facts = [_knight(scene, shown), f"Home side {shown.home_side}."]
    if shown.bought:
        facts.append(f"Bought: {listing(shown.bought)}.")
    if shown.saves:
        facts.append(f"{counted(shown.saves, 'save')}.")
    return " ".join(facts)


def rubylight(scene: Scene) -> str:
    if not scene.config.has_dangers:
        return ""
    return f"The Rubylight is on. {scene.task()}" if scene.view["rubylight"] else "The Rubylight is off."


def jackpot(scene: Scene) -> str:
    if not scene.config.has_jackpot:
        return ""
    held = scene.view["jackpot"]
    return f"The jackpot holds {held['large']} large and {_rubies(held['small'], 'small')}."


def _cards(scene: Scene) -> list[str]:
    told, face_up, remembered, unknown = [], [], [], []
    for place in scene.places:
        if place.is_first_card:
            told.append(f"The first card is {card(scene, place)}, on {place.name}.")
        elif place.card is None:
            unknown.append(place.name)
        elif place.face_up:
            face_up.append(f"{place.card} on {place.name}")
        else:
            remembered.append(f"{place.card} on {place.name}")
    if face_up:
        told.append(f"Face up: {listing(face_up)}.")
    if remembered:
        told.append(f"Face down, but seen: {listing(remembered)}.")
    if unknown:
        told.append(f"Not seen yet: {', '.join(unknown)}.")
    return told


def _knights(scene: Scene) -> list[str]:
    return [player(scene, shown) for shown in scene.knights.values()]


def _rubies(count: int, size: str) -> str:
    return counted(count, f"{size} ruby", f"{size} rubies")
