"""The dragons as cards: a name, a picture if there is room, the treasure, the attackers and the hits."""

from collections.abc import Hashable, Iterator
from functools import cache

from rich.text import Text

from questbox.games.gold.board.terminal.canvas import Canvas
from questbox.games.gold.board.terminal.tokens import labelled
from questbox.games.gold.view import AttackerView, DragonView
from questbox.kit.terminal import Frame, beside, cut, first_that_fits, flow, padded, part, reused, spread

NARROWEST = 16
PICTURE = r"""
   |\  /\     __/(
   | \/  \   (  o \__
 ^ |______\  / .-vv-'
 \__       `'  /
    `-||---||-'
""".strip("\n").splitlines()
FLAME, MOUTH = " ~<*", 2  # the flame, and the line that it comes out of
TEXT_LINES = 5  # enough for a card's treasure and attackers
TALLEST = len(PICTURE) + TEXT_LINES + 3


def dragon_lines(scene: Canvas, lines: int) -> list[Text]:
    """Cards as tall as `lines` allow, or else a line for each, or one for all."""
    slain = [scene.is_slain(dragon) for dragon in scene.dragons]
    facts = "dragons", repr(scene.view["dragons"]), *slain, _common_facts(scene), lines
    return reused(facts, lambda: _draw_dragons(scene, lines))


def _common_facts(scene: Canvas) -> Hashable:
    """What a dragon's drawing depends on, besides the dragon."""
    config = scene.config
    return *config.names, *config.edition.adventurers, bool(scene.view["bag_count"]), scene.look


def _draw_dragons(scene: Canvas, lines: int) -> list[Text]:
    places = scene.view["dragons"]
    across = len(places) if scene.width // len(places) >= NARROWEST else (len(places) + 1) // 2
    rows = [places[start : start + across] for start in range(0, len(places), across)]
    inside = min(lines // len(rows), TALLEST) - 2
    if inside < 2 and len(rows) > 1 and lines >= len(scene.dragons):
        return [_line(scene, dragon) for dragon in scene.dragons]
    if inside < 0:
        cells = scene.width // len(scene.dragons) - 2
        return [Text("  ").join(_brief(scene, dragon, cells) for dragon in scene.dragons)]
    width = min(scene.width // across, 34)
    pictured = inside >= len(PICTURE) + TEXT_LINES - 1 and width >= len(PICTURE[MOUTH] + FLAME) + 3
    if not pictured:
        inside = min(inside, TEXT_LINES) if inside > 1 else 0
    cards = [[_card(scene, dragon, width, inside, pictured) for dragon in row] for row in rows]
    return [line for row in cards for line in beside(row)]


def _line(scene: Canvas, dragon: DragonView) -> Text:
    """A dragon on one line."""
    start = scene.look.fit(_brief(scene, dragon, 18), 19)
    attackers = Text(" ").join(list(_attackers(scene, dragon, scene.width))[-2])
    room = scene.width - start.cell_len - attackers.cell_len - 2
    wordings = (Text(" ").join(_treasure(scene, dragon, room, " ", short)) for short in (False, True))
    treasure = part(f"dragon {dragon['place']}/tokens", first_that_fits(wordings, room, scene.look))
    return spread(start + treasure, attackers, scene.width, scene.look)


def _brief(scene: Canvas, dragon: DragonView, cells: int) -> Text:
    hits = "slain" if scene.is_slain(dragon) else f"{dragon['damage']}/{dragon['strength']}"
    name = cut(Text(dragon["name"]), max(cells - len(hits) - 3, 1), scene.look)
    return part(f"dragon {dragon['place']}", Text.assemble((f"{dragon['place']} ", "bold"), name, f" {hits}"))


def _card(scene: Canvas, dragon: DragonView | None, width: int, inside: int, pictured: bool) -> list[Text]:
    if dragon is None:
        return [Text(" " * width) for _ in range(inside + 2)]
    facts = "dragon", repr(dragon), scene.is_slain(dragon), _common_facts(scene), width, inside, pictured
    return reused(facts, lambda: _draw_card(scene, dragon, width, inside, pictured))


def _draw_card(scene: Canvas, dragon: DragonView, width: int, inside: int, pictured: bool) -> list[Text]:
    name = f"dragon {dragon['place']}"
    frame = Frame(width, scene.look, "red" if scene.is_slain(dragon) else "dim", name)
    picture: list[Text] = []
    if pictured:
        picture += _picture(f"{name}/picture", dragon["strength"], scene.is_slain(dragon))
    if inside > len(PICTURE) + TEXT_LINES:
        picture.append(Text())
    body = picture + _text(scene, dragon, frame.room, inside - len(picture))
    title = Text(f"{dragon['place']} {dragon['name']}", "bold")
    hits = part(f"{name}/hits", _hits(scene, dragon, width - 4))
    return [frame.top(title), *frame.sides(body), frame.bottom(hits)]


@cache
def _picture(name: str, strength: int, slain: bool) -> tuple[Text, ...]:
    """The eye and the flame are left out of the part, or it would be marked as changed when the dragon dies."""
    style = "dim" if slain else _colour_for(strength)
    eye = Text("x" if slain else "o", "bold")
    lines = [Text.assemble(eye).join(part(name, half, style) for half in line.split("o")) for line in PICTURE]
    lines[MOUTH].append("" if slain else FLAME, "bold yellow")
    return tuple(lines)


def _colour_for(strength: int) -> str:
    if strength < 7:
        return "green"
    return "magenta" if strength < 10 else "red"


def _hits(scene: Canvas, dragon: DragonView, cells: int) -> Text:
    """A bar that fills in the attackers' colours."""
    strength = dragon["strength"]
    if scene.is_slain(dragon):
        return Text("slain!", "bold red")
    count = f"{dragon['damage']}/{strength}"
    length = max(min(strength, cells - len(count) - 1), 0)
    bar, damage = Text(), 0
    for attacker in dragon["attackers"]:
        damage += attacker["attack"]
        filled = min(damage * length // strength, length) - len(bar)
        bar.append(scene.look.glyph("■", "#") * filled, scene.style(attacker["player"]))
    bar.append(scene.look.glyph("□", ".") * (length - len(bar)), "dim")
    return Text.assemble(bar, " ", (count, "bold"))


def _text(scene: Canvas, dragon: DragonView, room: int, lines: int) -> list[Text]:
    """The treasure above and the attackers below, in the fullest words that fit."""
    if not lines:
        return []
    treasure = _treasure(scene, dragon, room, " ")
    attackers: list[Text] = []
    for attackers in _attackers(scene, dragon, room):
        if len(attackers) <= max(lines - len(treasure), lines // 3, 1):
            break
    airy = _treasure(scene, dragon, room, "  ")
    if len(airy + attackers) <= lines:
        treasure = airy
    elif len(treasure + attackers) > lines:
        treasure = _treasure(scene, dragon, room, " ", short=True)
    attackers = _at_most(scene, attackers, lines // 2 if len(treasure + attackers) > lines else lines, room)
    spare = lines - len(attackers)
    named = [
        part(f"dragon {dragon['place']}/tokens", line) for line in _at_most(scene, treasure, spare, room)
    ]
    return padded(named, spare) + attackers


def _at_most(scene: Canvas, lines: list[Text], most: int, room: int) -> list[Text]:
    """At most so many lines. The rest is joined to the last one, whose ellipsis then shows that something is cut."""
    if len(lines) <= most or not most:
        return lines[:most]
    return [*lines[: most - 1], cut(Text(" ").join(lines[most - 1 :]), room, scene.look)]


def _treasure(scene: Canvas, dragon: DragonView, room: int, gap: str, short: bool = False) -> list[Text]:
    lines = flow(labelled(dragon["treasure"], scene.look, short), room - len(gap) + 1, gap)
    if scene.is_slain(dragon) or not scene.view["bag_count"]:
        return lines
    hidden = f"+{'?' if dragon['hidden'] is None else dragon['hidden']}"
    label = Text(f"{hidden} hidden" if len(gap) > 1 else hidden, "dim")
    return lines[:-1] + flow([*lines[-1:], label], room, gap)


def _attackers(scene: Canvas, dragon: DragonView, room: int) -> Iterator[list[Text]]:
    """Ever shorter ways to say who is there: "ann knight4+thief", "ann 4+thief", "ann 4+2"."""
    parties: dict[str, list[AttackerView]] = {}
    for attacker in dragon["attackers"]:
        parties.setdefault(attacker["player"], []).append(attacker)
    everyone = scene.config.edition.adventurers
    for named, cells in ((everyone, 12), (everyone[2:], 8), ([], 8), ([], 4)):
        items = [
            Text.assemble(
                scene.name(name, cells), " ", Text("+").join(_attacker(one, named) for one in party)
            )
            for name, party in parties.items()
        ]
        if dragon["ward"] is not None:
            ring = Text.assemble(scene.name(dragon["ward"], cells), ("'s ring", "red"))
            items.insert(0, part(f"dragon {dragon['place']}/ring", ring))
        if not named or all(item.cell_len <= room for item in items):
            yield flow(items, room, ", " if named else " ")


def _attacker(attacker: AttackerView, named: list[str]) -> Text:
    adventurer = attacker["adventurer"]
    words = adventurer if adventurer in named else str(attacker["attack"])
    return part(f"attacker {attacker['player']} {adventurer}", words)
