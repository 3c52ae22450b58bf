"""The city, each ring as a loop of two lines."""

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.games.rue import places
from questbox.games.rue.city import Level, Space
from questbox.games.rue.state import Player, RueState
from questbox_cli.render.look import SEAT_STYLES, Look

LABEL = 8


def piece(state: RueState, seat: SeatId) -> Text:
    """A player's initial if all are plain and differ, or else a letter by seat."""
    initials = [name[0].upper() for name in state.config.names]
    telling = len(set(initials)) == len(initials) and all(len(i) == 1 and i.isascii() for i in initials)
    return Text(initials[seat] if telling else "ABCD"[seat], SEAT_STYLES[seat] + " reverse")


def ring(state: RueState, level: Level, owner: Player, look: Look, width: int) -> list[Text]:
    half = (len(level.spaces) + 1) // 2
    rows = [level.spaces[:half], level.spaces[half:][::-1]]
    labels = [Text(f"Level {level.number}", "bold"), Text(f"+{level.income}c", "dim")]
    corners = [list(look.glyph("╭╮", "++")), list(look.glyph("╰╯", "++"))]
    room = width - LABEL - 2
    lines = []
    for row, label, (left, right) in zip(rows, labels, corners, strict=True):
        # Names are cut only when a designer's are too long to fit.
        for longest in range(12, 1, -1):
            spaces = [_space(state, level, space, owner, look, longest) for space in row]
            if sum(space.cell_len + 1 for space in spaces) <= room + 1:
                break
        lines.append(
            Text.assemble(look.fit(label, LABEL), (left, "dim"), _road(spaces, room, look), (right, "dim"))
        )
    return lines


def _space(state: RueState, level: Level, space: Space, owner: Player, look: Look, longest: int) -> Text:
    name = space.name[:longest]
    place = space.place
    if space.gate in owner.gates:
        text = Text(name + look.glyph("✓", "*"), "green")
    elif space.gate is not None:
        text = Text(name.upper(), "bold")
    elif place in places.WAYPOINTS:
        text = Text(
            f"{name} {level.toll_up}s" if place is places.UP else f"{name} {level.toll_down}c", "cyan"
        )
    else:
        text = Text(name, "dim" if place is places.STREET else "")
    here = [seat for seat in state.config.seats if state.players[seat].space is space]
    return Text.assemble(text, "[", *[piece(state, seat) for seat in here], "]") if here else text


def _road(spaces: list[Text], room: int, look: Look) -> Text:
    """Spaces spread evenly along a line."""
    spare = max(room - sum(space.cell_len for space in spaces), 0)
    joints = len(spaces) - 1
    edge = 1 if spare >= joints + 2 else 0
    road = Text(" " * edge)
    spare -= 2 * edge
    for index, space in enumerate(spaces):
        road.append_text(space)
        if index < joints:
            gap = spare * (index + 1) // joints - spare * index // joints
            dash = look.glyph("─", "-")
            road.append(f" {dash * (gap - 2)} " if gap > 2 else dash * gap, "dim")
    return look.fit(road, room)
